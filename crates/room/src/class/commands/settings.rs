//! Changing the lesson's settings, which also changes the games that are under way.

use guesswork_rules::fearz::Set;
use guesswork_rules::whos_who::{self, Deck, WhosWho};
use guesswork_rules::{Game, Kind};
use serde_json::{Map, Value};

use super::Decision;
use crate::Refusal;
use crate::class::Class;
use crate::class::log::Fact;
use crate::class::wire::{Phase, Role, Settings};

impl Settings {
    pub(in crate::class) fn check(&self, deck: &Deck) -> Result<(), Refusal> {
        let options = whos_who::Options {
            faces: self.faces,
            ..whos_who::Options::default()
        };
        WhosWho::seating(&options)?;
        if self.own_monsters {
            Set::of(deck).check(true)?;
        }
        let is_code = |code: &str| {
            (2..=3).contains(&code.len()) && code.bytes().all(|one| one.is_ascii_lowercase())
        };
        Refusal::malformed("a language is a code such as \"fr\"")
            .unless(self.language.as_deref().is_none_or(is_code))
    }

    fn with(&self, changes: Map<String, Value>) -> serde_json::Result<Self> {
        let mut all: Map<String, Value> = serde_json::from_value(serde_json::to_value(self)?)?;
        all.extend(changes);
        serde_json::from_value(all.into())
    }
}

impl Class {
    pub(super) fn set_settings(&mut self, changes: Map<String, Value>) -> Decision {
        let (state, old) = (&self.state, &self.state.settings);
        let new = old.with(changes).map_err(Refusal::malformed)?;
        new.check(&state.deck)?;
        let mut facts = Vec::new();
        if state.phase == Phase::Practice
            && (new.faces, new.partner_answers) != (old.faces, old.partner_answers)
        {
            facts.extend(state.tables.iter().map(|table| Fact::Closed(table.id)));
        } else if (new.helper, new.coach) != (old.helper, old.coach) {
            let tables = state.tables.iter().chain(&state.shelved);
            for table in tables.filter(|one| one.kind() == Kind::WhosWho && !one.is_over()) {
                facts.extend(table.play_all(state.aids(table, &new), &mut self.dice)?);
            }
        }
        // The projector must outlast a reload of its page.
        if new.locked && !old.locked {
            let screens = self
                .sockets
                .iter()
                .filter(|one| one.inside && one.role() == Role::Screen);
            facts.extend(
                state
                    .let_in(screens.map(|screen| screen.hash))
                    .unwrap_or_default(),
            );
        }
        facts.push(Fact::Settings(new));
        Ok(facts)
    }
}
