//! Who plays whom. The class looks at this every second, and after each change to its people.
//!
//! All of it follows from the log and from who is here, so a restart loses only the waits.

mod groups;
mod new_table;
mod pairs;

use std::time::Duration;

use guesswork_rules::{Input, Kind, fearz};

use super::Class;
use super::commands::Decision;
use super::limits::{FEARZ_SECONDS, GROUP_RESULT_WAIT, RESULT_WAIT, STAND_IN_WAIT};
use super::log::Fact;
use super::log::state::State;
use super::log::table::{Chair, Table};
use super::wire::{Phase, PupilId};
use crate::Dice;
use new_table::NewTables;

/// By id, what each person has been doing, and since when.
#[derive(Default)]
pub(super) struct Clocks(Vec<(Doing, Duration)>);

#[derive(Clone, Copy, PartialEq)]
enum Doing {
    Away,
    Waiting,
    Seated,
}

impl Clocks {
    pub fn update(&mut self, state: &State, is_here: impl Fn(PupilId) -> bool, now: Duration) {
        self.0.resize(state.people.len(), (Doing::Away, now));
        for (person, (doing, since)) in state.people.iter().zip(&mut self.0) {
            let latest = match is_here(person.id) {
                false => Doing::Away,
                true if state.place_of(person.id).is_none() => Doing::Waiting,
                true => Doing::Seated,
            };
            if latest != *doing {
                (*doing, *since) = (latest, now);
            }
        }
    }

    pub fn is_here(&self, person: PupilId) -> bool {
        self.0.get(person.0).is_some_and(|one| one.0 != Doing::Away)
    }

    fn time(&self, person: PupilId, doing: Doing, now: Duration) -> Option<Duration> {
        let &(_, since) = self.0.get(person.0).filter(|one| one.0 == doing)?;
        Some(now.saturating_sub(since))
    }
}

/// The class at one moment.
struct Scene<'a> {
    state: &'a State,
    clocks: &'a Clocks,
    now: Duration,
}

impl Scene<'_> {
    /// None unless they are here, and at no table.
    fn waited(&self, person: PupilId) -> Option<Duration> {
        self.clocks.time(person, Doing::Waiting, self.now)
    }

    fn waiting(&self) -> Vec<PupilId> {
        let pupils = self.state.pupils().map(|pupil| pupil.id);
        pupils.filter(|&id| self.waited(id).is_some()).collect()
    }

    fn is_attended(&self, table: &Table) -> bool {
        table.sitters().any(|(_, one)| self.clocks.is_here(one))
    }

    /// `still` is how long nothing public has happened at the table.
    fn tidy(&self, table: &Table, still: Duration) -> Vec<Fact> {
        if table.is_over() {
            let wait = match table.kind() {
                Kind::WhosWho => RESULT_WAIT,
                Kind::Fearz | Kind::OneSecret => GROUP_RESULT_WAIT,
            };
            return Vec::from_iter((still >= wait).then_some(Fact::Closed(table.id)));
        }
        let has_computers = table.kind() != Kind::OneSecret;
        let stand_in = |(seat, chair): (_, &Chair)| {
            let away = self.clocks.time(chair.sitter()?, Doing::Away, self.now);
            let on = away.is_some_and(|away| {
                chair.stand_in || (away >= STAND_IN_WAIT && self.is_attended(table))
            });
            (has_computers && on != chair.stand_in).then_some(Fact::StandIn(table.id, seat, on))
        };
        table.seats().filter_map(stand_in).collect()
    }

    fn seat(&self, dice: &mut Dice) -> Decision {
        let mut tables = NewTables::new(self.state, dice);
        match (self.state.phase, self.state.game) {
            (Phase::Ended, _) => {}
            (Phase::Practice, _) => {
                for pupil in self.waiting() {
                    tables.pair([Some(pupil), None])?;
                }
            }
            (Phase::Lesson, Kind::WhosWho) => self.seat_pairs(&mut tables)?,
            (Phase::Lesson, Kind::Fearz) => self.seat_fearz(&mut tables)?,
            (Phase::Lesson, Kind::OneSecret) => self.seat_one_secret(&mut tables)?,
        }
        Ok(tables.facts)
    }
}

impl Class {
    /// Stand-ins and finished games come first. Whom that frees is seated at the next look.
    pub(super) fn look_round(&mut self, now: Duration) -> Decision {
        let Self { state, clocks, .. } = &*self;
        if state.paused {
            return Ok(Vec::new());
        }
        let scene = Scene { state, clocks, now };
        let tidy = |table| scene.tidy(table, self.still_for(table, now));
        let facts = Vec::from_iter(state.tables.iter().flat_map(tidy));
        if !facts.is_empty() {
            return Ok(facts);
        }
        let held_up = (self.state.tables.iter()).find(|table| {
            scene.is_attended(table) && is_held_up(table, self.still_for(table, now))
        });
        let (state, clocks) = (&self.state, &self.clocks);
        match held_up {
            Some(table) => {
                let late = table.current.awaited().into_iter();
                let skips = late.filter_map(|seat| table.current.without(seat));
                table.play_all(skips.map(|skip| Input::Move(None, skip)), &mut self.dice)
            }
            None => Scene { state, clocks, now }.seat(&mut self.dice),
        }
    }
}

/// The rules have no clock for the first look at the cards.
fn is_held_up(table: &Table, still: Duration) -> bool {
    let is_looking = |view: &fearz::View| view.stage == fearz::Stage::Looking;
    still.as_secs() >= FEARZ_SECONDS.into() && table.current.view(None).get().is_ok_and(is_looking)
}
