//! What only the teacher may do.

use guesswork_rules::{Input, Kind, Refusal as Rule, Seat, one_secret, whos_who};

use super::Decision;
use crate::class::Class;
use crate::class::limits::{DEVICES, PAIR_RULES};
use crate::class::log::state::State;
use crate::class::log::table::Table;
use crate::class::log::{Fact, Look};
use crate::class::wire::{Command, Keep, Phase, PupilId, TableId};
use crate::matches::AnyData;
use crate::people::player::tidy_name;
use crate::wire::token::TokenHash;
use crate::{Dice, Refusal};

impl Class {
    pub(super) fn teach(&mut self, command: Command) -> Decision {
        let Self { state, dice, .. } = self;
        match command {
            Command::Start { game } => {
                let game = game.unwrap_or(state.game);
                let is_news = (state.phase, state.game) != (Phase::Lesson, game);
                Ok(Vec::from_iter(
                    is_news.then_some(Fact::Turned(Phase::Lesson, game)),
                ))
            }
            Command::Pause { on } => Refusal::LessonOver
                .unless(state.phase != Phase::Ended)
                .map(|()| vec![Fact::Paused(on)]),
            Command::End => Ok(vec![Fact::Turned(Phase::Ended, state.game)]),
            Command::SetSettings { settings } => self.set_settings(settings),
            Command::Repair { table: None } => Ok(state
                .tables
                .iter()
                .map(|one| Fact::Closed(one.id))
                .collect()),
            Command::Repair { table: Some(id) } => state.table(id).map(|_| vec![Fact::Parted(id)]),
            Command::Skip { table, seat } => state.skip(table, seat, dice),
            Command::SetPair { pupils, keep } => state.set_pair(pupils, keep),
            Command::Rename { pupil, name } => {
                let look = Look {
                    name: tidy_name(&name),
                    ..state.pupil(pupil)?.look
                };
                Ok(vec![Fact::Looks(pupil, look)])
            }
            Command::Remove { pupil } => state.remove(pupil, dice),
            Command::Readmit { pupil } => state.readmit(pupil),
            Command::AnswerKnocks { knocks, admit } => {
                let waiting = self.sockets.iter().filter(|socket| !socket.inside);
                let named = waiting.filter(|socket| knocks.contains(&socket.hash.knock().id));
                match admit {
                    true => state.let_in(named.map(|socket| socket.hash)),
                    false => Ok(named.map(|socket| Fact::TurnedAway(socket.hash)).collect()),
                }
            }
            Command::HandOver { claim, pupil } => {
                Refusal::Removed.unless(!state.pupil(pupil)?.removed)?;
                let claimant = self.claimants().find(|one| one.hash.knock().id == claim);
                Ok(vec![Fact::Moved(
                    pupil,
                    claimant.ok_or(Refusal::NoSuchPlayer)?.hash,
                )])
            }
            Command::SetHostKey { key } => Ok(vec![Fact::HostKey(key.hash())]),
            Command::Pick { question, on } => {
                Refusal::from(Rule::Stale)
                    .unless(!on || state.questions.find(question).is_some())?;
                Ok(vec![Fact::Picked(question, on)])
            }
            Command::Join { .. }
            | Command::Play { .. }
            | Command::Next { .. }
            | Command::Delete => Err(Rule::NotInThisMode.into()),
        }
    }
}

impl State {
    pub(super) fn let_in(&self, devices: impl Iterator<Item = TokenHash>) -> Decision {
        let mut new = Vec::new();
        for token in devices {
            if !self.admits(token) && !new.contains(&token) {
                new.push(token);
            }
        }
        Refusal::RoomCrowded { most: DEVICES }.unless(self.let_in.len() + new.len() <= DEVICES)?;
        Ok(new.into_iter().map(Fact::LetIn).collect())
    }

    fn skip(&self, table: TableId, seat: Seat, dice: &mut Dice) -> Decision {
        let table = self.table(table)?;
        Refusal::from(Rule::Stale).unless(table.current.awaited().contains(&seat))?;
        let view = table.current.view(None);
        let skip = match table.kind() {
            Kind::WhosWho => {
                let turn = view.get::<whos_who::View>()?.turn;
                AnyData::new(whos_who::Move::Skip { turn })
            }
            Kind::OneSecret => {
                let turn = view.get::<one_secret::View>()?.turn;
                AnyData::new(one_secret::Move::Skip { turn })
            }
            Kind::Fearz => table.current.without(seat).ok_or(Rule::Stale)?,
        };
        table.play(Input::Move(None, skip), dice)
    }

    /// Two who are to be kept apart are parted at once. A fixed pair meets once both are free.
    fn set_pair(&self, pupils @ [one, other]: [PupilId; 2], keep: Option<Keep>) -> Decision {
        self.pupil(one).and(self.pupil(other))?;
        Refusal::NoSuchPlayer.unless(one != other)?;
        Refusal::TooManyChanges.unless(keep.is_none() || self.pair_rules.len() < PAIR_RULES)?;
        let is_theirs = |table: &&Table| {
            let seats_both = pupils.iter().all(|&pupil| table.seat_of(pupil).is_some());
            keep == Some(Keep::Apart) && table.kind() == Kind::WhosWho && seats_both
        };
        let parted = self.tables.iter().chain(&self.shelved).filter(is_theirs);
        let parted = parted.map(|table| Fact::Closed(table.id));
        Ok(parted.chain([Fact::PairRule(pupils, keep)]).collect())
    }

    /// Their games go on without them.
    fn remove(&self, pupil: PupilId, dice: &mut Dice) -> Decision {
        self.pupil(pupil)?;
        let mut facts = vec![Fact::Removed(pupil, true)];
        for table in self.tables.iter().chain(&self.shelved) {
            let Some(seat) = table.seat_of(pupil) else {
                continue;
            };
            if table.kind() == Kind::OneSecret {
                let without = table.current.without(seat);
                facts.extend(table.play_all(without.map(|one| Input::Move(None, one)), dice)?);
            }
            facts.push(Fact::Left(table.id, seat));
        }
        Ok(facts)
    }

    /// Their colour and animal may have been taken meanwhile.
    fn readmit(&self, id: PupilId) -> Decision {
        let pupil = self.pupil(id)?;
        if !pupil.removed {
            return Ok(Vec::new());
        }
        let look = self.free_look(pupil.look.name.clone(), Some(pupil.look.avatar))?;
        Ok(vec![Fact::Looks(id, look), Fact::Removed(id, false)])
    }
}
