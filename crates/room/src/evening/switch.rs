//! Changing the game, its options or its deck, with everyone coming along.

use guesswork_rules::{Refusal as Rule, Seating};
use serde_json::Value;

use crate::decide::{Decision, Sender};
use crate::log::Fact;
use crate::log::state::State;
use crate::matches::{AnyData, AnyGame, game_of};
use crate::people::player::{PlayedBy, Player};
use crate::people::presence::Presence;
use crate::{CreateRoom, OwnPack, Refusal};

impl Presence<'_> {
    /// Asked before a deck is fetched, so that not just anyone can have one loaded.
    pub fn may_switch(&self, sender: Sender) -> Result<(), Refusal> {
        Refusal::NotHost.unless(sender.manages)?;
        Refusal::GameUnderWay.unless(self.state.is_between_matches())
    }

    /// `own` is the deck that the request's key names.
    pub fn switch_game(
        &self,
        sender: Sender,
        mut request: CreateRoom,
        own: Option<OwnPack>,
    ) -> Decision {
        self.may_switch(sender)?;
        let (state, game) = (self.state, game_of(request.game));
        let mut known = state.earlier.iter().cloned().chain([state.setup()]);
        let before = known.find(|setup| setup.game == request.game);
        let keeps_pack = request.deck.is_none();
        if let Some(before) = &before {
            request.options = Some(with_changes(&before.options, request.options)?);
        }
        let (mut setup, has_photos) = request.setup(own)?;
        // A game that is new to the room takes over the deck that is on the table.
        let on_table = (game.has_deck() && state.game.has_deck()).then(|| state.whole_pack.clone());
        let kept = before.map(|before| before.pack).or(on_table);
        if let Some(pack) = kept.filter(|_| keeps_pack && game.fixed_pack(&setup.options).is_none())
        {
            game.check_pack(&pack, &setup.options)?;
            setup.pack = pack;
        }

        let seating = game.seating(&setup.options)?;
        Refusal::OneDevice.unless(!seating.one_device || sender.member == state.host)?;
        let mut roster = self.roster_after_match(false)?;
        roster.fill(seating, |_| true);
        let mut facts = Vec::from_iter(state.current.is_some().then_some(Fact::Stopped));
        facts.extend(roster.changes(state));
        facts.extend(state.guard_for(game, &setup.options));
        facts.push(Fact::Setup(setup));
        if has_photos && !state.private {
            facts.extend([Fact::Private, Fact::LetIn(sender.member)]);
        }
        Ok(facts)
    }
}

impl State {
    /// Unlike a switch, this sends nobody to the queue.
    pub fn set_options(&self, options: AnyData) -> Decision {
        Refusal::GameUnderWay.unless(self.current.is_none())?;
        let seating = self.game.seating(&options)?;
        self.game.check_pack(&self.whole_pack, &options)?;
        self.players_fit(seating)?;
        let mut roster = self.roster();
        roster.fill(seating, |_| true);
        let guard = self.guard_for(self.game, &options);
        let pack = self.game.fixed_pack(&options).map(Fact::Pack);
        let facts = [Fact::Options(options)]
            .into_iter()
            .chain(pack)
            .chain(guard);
        Ok(facts.chain(roster.changes(self)).collect())
    }

    fn players_fit(&self, seating: Seating) -> Result<(), Refusal> {
        if self.players.len() > seating.most {
            return Err(Rule::TooManyPlayers { most: seating.most }.into());
        }
        let fits = |player: &Player| match player.played_by {
            PlayedBy::Computer(_) => seating.computers,
            PlayedBy::Person(member) if seating.one_device => {
                self.one_device() || member == self.host
            }
            PlayedBy::Person(_) => !player.borrows,
        };
        Refusal::PlayersDoNotFit.unless(self.players.iter().all(fits))
    }

    /// A game that may take days turns `only_host` on, as its host will mostly be away.
    fn guard_for(&self, game: &dyn AnyGame, options: &AnyData) -> Option<Fact> {
        let slows = game.house_rules(options).unhurried && !self.house_rules().unhurried;
        (slows && !self.guards.only_host).then_some(Fact::OnlyHost(true))
    }
}

/// Changes that are no object are passed on as they are, for the game to refuse.
fn with_changes(options: &AnyData, changes: Option<Value>) -> Result<Value, Refusal> {
    let options = serde_json::to_value(options).or(Err(Refusal::RoomDamaged))?;
    Ok(match (options, changes) {
        (Value::Object(mut options), Some(Value::Object(changes))) => {
            options.extend(changes);
            options.into()
        }
        (options, changes) => changes.unwrap_or(options),
    })
}
