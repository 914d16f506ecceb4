//! The facts that open a table and deal, and those of any moves at one.

use guesswork_rules::whos_who::{self, Deck};
use guesswork_rules::{Data, Input, Kind, fearz, one_secret};
use rand::seq::SliceRandom;
use serde_json::value::to_raw_value;

use crate::class::commands::Decision;
use crate::class::limits::FEARZ_SECONDS;
use crate::class::log::state::State;
use crate::class::log::table::Table;
use crate::class::log::{Fact, Seating};
use crate::class::wire::{Asking, PupilId, Settings, TableId};
use crate::matches::{AnyData, game_of};
use crate::{Dice, Refusal};

/// The tables that one entry opens.
pub(super) struct NewTables<'a> {
    state: &'a State,
    pub dice: &'a mut Dice,
    last: TableId,
    pub facts: Vec<Fact>,
}

impl<'a> NewTables<'a> {
    pub fn new(state: &'a State, dice: &'a mut Dice) -> Self {
        Self {
            state,
            dice,
            last: state.last_table,
            facts: Vec::new(),
        }
    }

    /// The first seat starts. None is the computer.
    pub fn pair(&mut self, seats: [Option<PupilId>; 2]) -> Result<(), Refusal> {
        let settings = &self.state.settings;
        let is_spoken = settings.asking == Asking::Aloud && !seats.contains(&None);
        let options = whos_who::Options {
            mode: match is_spoken {
                true => whos_who::Mode::FaceToFace,
                false => whos_who::Mode::Distance,
            },
            target: 1,
            faces: settings.faces,
            partner_answers: settings.partner_answers,
            ..whos_who::Options::default()
        };
        self.open(Kind::WhosWho, options, &seats)
    }

    pub fn fearz(&mut self, seats: &[Option<PupilId>]) -> Result<(), Refusal> {
        let State { settings, deck, .. } = self.state;
        let options = fearz::Options {
            timer: Some(FEARZ_SECONDS),
            // No table has more seats than the easy game has monsters.
            easy: settings.own_monsters && fearz::Set::of(deck).only_easy()?,
            ..fearz::Options::default()
        };
        self.open(Kind::Fearz, options, seats)
    }

    pub fn one_secret(&mut self, seats: &[Option<PupilId>]) -> Result<(), Refusal> {
        let options = one_secret::Options {
            faces: self.state.settings.faces,
            ..one_secret::Options::default()
        };
        self.open(Kind::OneSecret, options, seats)
    }

    fn open(
        &mut self,
        game: Kind,
        options: impl Data,
        people: &[Option<PupilId>],
    ) -> Result<(), Refusal> {
        let (state, options) = (self.state, AnyData::new(options));
        let drawn = game_of(game).draw(&state.pack, &options, self.dice);
        let faces = (drawn.as_ref()).map_or(state.pack.get::<Deck>()?.characters().len(), Vec::len);
        let mut seats: Vec<(_, Vec<u8>)> = Vec::new();
        for &person in people {
            let has_own_board = game == Kind::WhosWho && person.is_some();
            let mut order = Vec::from_iter((0..faces as u8).filter(|_| has_own_board));
            order.shuffle(self.dice);
            if has_own_board && seats.iter().any(|(_, other)| *other == order) {
                order.rotate_left(1);
            }
            seats.push((person, order));
        }
        self.last = TableId(self.last.0 + 1);
        let seating = Seating {
            id: self.last,
            game,
            options: serde_json::to_value(options).or(Err(Refusal::NotSaved))?,
            drawn,
            with_deck: game == Kind::Fearz && state.settings.own_monsters,
            seats,
        };
        let table = Table::new(&seating, &state.pack).ok_or(Refusal::RoomDamaged)?;
        let aids = state.aids(&table, &state.settings);
        let dealt = table.play_all(aids.into_iter().chain([Input::Begin]), self.dice)?;
        self.facts.push(Fact::Seated(seating.into()));
        self.facts.extend(dealt);
        Ok(())
    }
}

impl State {
    /// The moves that give a table's pupils the flap helper and coach that they want and may have.
    pub fn aids(&self, table: &Table, settings: &Settings) -> Vec<Input<AnyData>> {
        let mut moves = Vec::new();
        for (seat, id) in table.sitters().filter(|_| table.kind() == Kind::WhosWho) {
            let Ok(person) = self.person(id) else {
                continue;
            };
            let (helper, coach) = (
                settings.helper && person.wants_helper,
                settings.coach && person.wants_coach,
            );
            let both = [
                whos_who::Move::Helper { on: helper },
                whos_who::Move::Coach { on: coach },
            ];
            moves.extend(both.map(|one| Input::Move(Some(seat), AnyData::new(one))));
        }
        moves
    }
}

impl Table {
    /// People, computer players and timers all reach a game through here.
    pub fn play(&self, input: Input<AnyData>, dice: &mut Dice) -> Decision {
        self.facts(&self.current.decide(input, dice)?)
    }

    /// One after another, on a copy of the game.
    pub fn play_all(
        &self,
        inputs: impl IntoIterator<Item = Input<AnyData>>,
        dice: &mut Dice,
    ) -> Decision {
        let (mut copy, mut facts) = (self.current.copy(), Vec::new());
        for input in inputs {
            let events = copy.decide(input, dice)?;
            events.iter().for_each(|event| copy.apply(event));
            facts.extend(self.facts(&events)?);
        }
        Ok(facts)
    }

    fn facts(&self, events: &[AnyData]) -> Decision {
        let fact = |event| {
            Ok(Fact::Game(
                self.id,
                to_raw_value(event).or(Err(Refusal::NotSaved))?,
            ))
        };
        events.iter().map(fact).collect()
    }
}
