//! What a pupil may do. Like a game's `decide`, this changes nothing that is stored.

use guesswork_rules::{Input, Kind, Permission, Refusal as Rule, Seat, one_secret, whos_who};
use serde_json::Value;
use strum::VariantArray;

use super::Decision;
use crate::class::limits::{DEVICES, PUPILS};
use crate::class::log::state::State;
use crate::class::log::table::Table;
use crate::class::log::{Fact, Look};
use crate::class::wire::{Asking, Phase, PupilId, TableId};
use crate::matches::agenda::Agenda;
use crate::matches::{AnyData, read_move};
use crate::people::player::tidy_name;
use crate::wire::token::TokenHash;
use crate::{Avatar, Dice, Refusal};

impl State {
    pub(super) fn join(&self, token: TokenHash, name: &str, avatar: Option<Avatar>) -> Decision {
        Refusal::AlreadySeated.unless(self.holder(token).is_none())?;
        Refusal::LessonOver.unless(self.phase != Phase::Ended)?;
        Refusal::RoomLocked.unless(!self.settings.locked)?;
        Refusal::RoomCrowded { most: DEVICES }.unless(self.people.len() <= DEVICES)?;
        let name = if self.settings.animal_names { "" } else { name };
        let look = self.free_look(tidy_name(name), avatar)?;
        Ok(vec![Fact::Joined(token, look)])
    }

    /// The wanted animal in its first free colour, or else another. There are as many as pupils.
    pub(super) fn free_look(&self, name: String, wanted: Option<Avatar>) -> Result<Look, Refusal> {
        let colours = 0..PUPILS.div_ceil(Avatar::VARIANTS.len()) as u8;
        let wanted = colours.clone().filter_map(|colour| Some((wanted?, colour)));
        let any = colours.flat_map(|colour| Avatar::VARIANTS.iter().map(move |&one| (one, colour)));
        let is_free = |look: &(Avatar, u8)| {
            (self.pupils()).all(|pupil| (pupil.look.avatar, pupil.look.colour) != *look)
        };
        let free = wanted.chain(any).find(is_free);
        let (avatar, colour) = free.ok_or(Refusal::ClassFull { most: PUPILS })?;
        Ok(Look {
            name,
            avatar,
            colour,
        })
    }

    pub(super) fn make_move(
        &self,
        by: PupilId,
        table: TableId,
        asked: Value,
        agenda: Option<&mut Agenda>,
        dice: &mut Dice,
    ) -> Decision {
        let table = self.table(table)?;
        let seat = table.seat_of(by).ok_or(Refusal::NotYours)?;
        Refusal::Paused.unless(!self.paused)?;
        let asked = read_move(table.kind(), asked).map_err(Refusal::malformed)?;
        self.allows(table, seat, &asked)?;
        let hurries = table.current.needs(&asked) == Some(Permission::Alone);
        // They may move before the class has noticed that they are back.
        let was_away = seat.of(&table.chairs)?.stand_in;
        let mut facts = Vec::from_iter(was_away.then_some(Fact::StandIn(table.id, seat, false)));
        if let Ok(one_secret::Move::Propose {
            choice: one_secret::Choice::Ask(question),
            typed,
            ..
        }) = asked.cloned()
        {
            facts.push(Fact::Proposed(table.id, seat, question, typed));
        }
        facts.extend(table.play(Input::Move(Some(seat), asked), dice)?);
        if let Some(agenda) = agenda.filter(|_| hurries) {
            agenda.schedule.hurry();
        }
        Ok(facts)
    }

    fn allows(&self, table: &Table, by: Seat, asked: &AnyData) -> Result<(), Refusal> {
        let may_type = matches!(self.asking_at(table), Asking::Any | Asking::Typing);
        match table.current.needs(asked) {
            Some(Permission::Skip | Permission::Host) => return Err(Refusal::NotHost),
            Some(Permission::FreeText) => Refusal::NoFreeText.unless(may_type)?,
            Some(Permission::Alone) => {
                let mut others = table.seats().filter(|&(seat, _)| seat != by);
                Refusal::NotAlone.unless(others.all(|(_, chair)| table.is_computer(chair)))?;
            }
            Some(Permission::Rival(_)) | None => {}
        }
        Refusal::from(Rule::NotInThisMode).unless(match asked.get() {
            Ok(whos_who::Move::Helper { on: true }) => self.settings.helper,
            Ok(whos_who::Move::Coach { on: true }) => self.settings.coach,
            Ok(whos_who::Move::AskWords { .. }) => may_type,
            _ => true,
        })
    }

    /// A game is spoken or not from its start, and the computer cannot hear.
    pub fn asking_at(&self, table: &Table) -> Asking {
        let options = table.options.get::<whos_who::Options>();
        let is_spoken = options.is_ok_and(|options| options.mode == whos_who::Mode::FaceToFace);
        match self.settings.asking {
            _ if is_spoken => Asking::Aloud,
            Asking::Aloud => Asking::Pictures,
            asking => asking,
        }
    }

    pub(super) fn go_on(&self, by: PupilId, table: TableId) -> Decision {
        let table = self.table(table)?;
        let seat = table.seat_of(by).ok_or(Rule::Stale)?;
        Refusal::GameUnderWay.unless(table.is_over())?;
        Refusal::from(Rule::NotInThisMode).unless(table.kind() != Kind::OneSecret)?;
        Ok(vec![Fact::Left(table.id, seat)])
    }
}
