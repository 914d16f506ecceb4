//! Fearz!: spot another player's monster from how they react to the Fear cards.

mod cards;
mod commentary;
mod decide;
mod event;
mod live;
mod moves;
mod options;
mod record;
mod set;
mod state;
mod view;

use rand::Rng;

pub use cards::{Choice, FearCard, Hand, Monster, Reaction};
pub use event::{Event, Guess};
pub use moves::Move;
pub use options::{Mode, Options};
pub use set::{OwnMonster, Set};
pub use state::Fearz;
pub use view::{Me, Note, Player, Recap, Stage, View};

use crate::whos_who::{Deck, ReadyDeck, UnknownReadyDeck};
use crate::{Game, Input, Kind, Permission, Refusal, Seat, Seating, Timer};

pub const STARTING_POINTS: u8 = 2;
pub const WINNING_POINTS: u8 = 5;
/// The `deck` that brings the usual monsters back to a room that has a set.
const USUAL_MONSTERS: &str = "builtin:monsters";

impl Game for Fearz {
    const KIND: Kind = Kind::Fearz;

    type Options = Options;
    /// None for the usual monsters.
    type Pack = Option<Set>;
    type Move = Move;
    type Event = Event;
    type View = View;

    fn seating(options: &Options) -> Result<Seating, Refusal> {
        options.seating()
    }

    fn pack_of(deck: &Deck) -> Option<Set> {
        Some(Set::of(deck))
    }

    fn ready_pack(key: &str) -> Option<Result<Option<Set>, UnknownReadyDeck>> {
        if key.eq_ignore_ascii_case(USUAL_MONSTERS) {
            return Some(Ok(None));
        }
        Some(ReadyDeck::from_key(key)?.map(|ready| Self::pack_of(ready.deck())))
    }

    fn check_pack(set: &Option<Set>, options: &Options) -> Result<(), Refusal> {
        set.as_ref().map_or(Ok(()), |set| set.check(options.easy))
    }

    fn pack_format(set: &Option<Set>) -> u8 {
        1 + u8::from(set.is_some())
    }

    fn memory(set: &Option<Set>) -> usize {
        set.as_ref().map_or(0, crate::game::memory_of)
    }

    fn new(options: Options, _: Option<Set>, seats: usize) -> Self {
        Self::set_up(options, seats)
    }

    fn decide(&self, input: Input<Move>, dice: &mut impl Rng) -> Result<Vec<Event>, Refusal> {
        match input {
            // Printed cards take a while to hand out, so those players say when they are ready.
            Input::Begin if self.options.mode.printed() => Ok(Vec::new()),
            Input::Begin => self.shuffle_and_deal(dice),
            Input::Move(seat, asked) => self.play(seat, asked, dice),
            Input::Arrival => Err(Refusal::Stale),
            Input::Timer => self.time_up(dice),
        }
    }

    fn needs(&self, asked: &Move) -> Option<Permission> {
        match *asked {
            Move::Skip { .. } => Some(Permission::Skip),
            Move::Hurry { .. } => Some(Permission::Alone),
            Move::Guess { seat, .. } => Some(Permission::Rival(seat)),
            _ => None,
        }
    }

    fn without(&self, seat: Seat) -> Option<Move> {
        let (round, turned) = (self.round.number, self.round.turned);
        self.awaited().contains(&seat).then_some(Move::Skip {
            round,
            turned,
            seat,
        })
    }

    /// The person has not seen the cards that the computer puts down for them.
    fn by_stand_in(&self, seat: Seat, chosen: Move) -> Move {
        match chosen {
            Move::Ready { .. } => self.without(seat).unwrap_or(chosen),
            _ => chosen,
        }
    }

    fn settings(&self, seat: Seat) -> Vec<Move> {
        let keeps_notes = seat.of(&self.notes) == Ok(&true);
        Vec::from_iter(keeps_notes.then_some(Move::Notes { on: true }))
    }

    fn apply(&mut self, event: &Event) {
        self.record(event);
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View::new(self, viewer, false)
    }

    fn recall(&self, seat: Seat) -> View {
        View::new(self, Some(seat), true)
    }

    fn timer(&self) -> Option<Timer> {
        self.next_beat()
    }

    fn awaited(&self) -> Vec<Seat> {
        self.awaited_seats()
    }

    fn scores(&self) -> Vec<u8> {
        self.points.clone()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.winner.map(|seat| vec![seat])
    }
}

impl Fearz {
    pub fn winner(&self) -> Option<Seat> {
        self.winner
    }
}
