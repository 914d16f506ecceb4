//! Who's Who: find the opponent's character by yes-or-no questions.

pub(crate) mod commentary;
mod decide;
mod deck;
mod event;
mod faces;
pub mod fewest;
mod flap_helper;
mod hindsight;
mod live;
mod moves;
mod options;
mod question;
mod ready;
pub(crate) mod record;
mod state;
mod view;
mod wording;

use rand::Rng;

pub use deck::{BadDeck, Character, Deck, RawDeck, Trait};
pub use event::{Answer, Event};
pub use faces::{Face, Faces};
pub use hindsight::{Hindsight, Knew};
pub use moves::Move;
pub use options::{Mode, Options};
pub use question::{Question, TraitValue};
pub use ready::{ReadyDeck, UnknownReadyDeck};
pub use state::{REMEMBERED, WhosWho};
pub use view::{Asked, Call, Me, Player, Put, Stage, View};
pub use wording::{Cards, Reworded, TraitKind, TraitWording, Wording};

use crate::{Game, HouseRules, Input, Kind, Permission, Refusal, Seat, Seating, Timer};

pub fn opponent(seat: Seat) -> Seat {
    Seat(u8::from(seat.0 == 0))
}

impl Game for WhosWho {
    const KIND: Kind = Kind::WhosWho;

    type Options = Options;
    type Pack = Deck;
    type Move = Move;
    type Event = Event;
    type View = View;

    fn seating(options: &Options) -> Result<Seating, Refusal> {
        options.seating()
    }

    fn house_rules(options: &Options) -> HouseRules {
        options.house_rules()
    }

    fn options_format(options: &Options) -> u8 {
        1 + u8::from(options.winner_stays || options.take_your_time || options.partner_answers)
    }

    fn pack_of(deck: &Deck) -> Deck {
        deck.clone()
    }

    fn pack_format(deck: &Deck) -> u8 {
        1 + u8::from(!deck.wording().is_empty())
    }

    fn event_format(event: &Event) -> u8 {
        1 + u8::from(matches!(
            event,
            Event::Asked { typed: Some(_), .. } | Event::Put(..)
        ))
    }

    fn draw(deck: &Deck, options: &Options, dice: &mut impl Rng) -> Option<Vec<u8>> {
        deck.draw(options.faces?, dice)
    }

    fn part(deck: &Deck, drawn: &[u8]) -> Deck {
        deck.only(drawn)
    }

    fn memory(deck: &Deck) -> usize {
        // A match may draw a copy of nearly all of it.
        2 * deck.memory()
    }

    fn new(options: Options, deck: Deck, _seats: usize) -> Self {
        Self::set_up(options, deck)
    }

    fn decide(&self, input: Input<Move>, dice: &mut impl Rng) -> Result<Vec<Event>, Refusal> {
        let mut events = match input {
            Input::Begin => self.shuffle_and_deal(dice),
            Input::Move(seat, asked) => self.play(seat, asked, dice),
            Input::Timer | Input::Arrival => Err(Refusal::Stale),
        }?;
        let help = events.first().map(|event| self.help_after(event));
        events.extend(help.unwrap_or_default());
        Ok(events)
    }

    fn needs(&self, asked: &Move) -> Option<Permission> {
        match asked {
            Move::Skip { .. } => Some(Permission::Skip),
            _ => (self.own_letters(asked) > 0).then_some(Permission::FreeText),
        }
    }

    fn settings(&self, seat: Seat) -> Vec<Move> {
        let unhelped = seat.of(&self.helpers) == Ok(&false);
        let coached = seat.of(&self.coaches) == Ok(&true);
        let helper = unhelped.then_some(Move::Helper { on: false });
        let coach = coached.then_some(Move::Coach { on: true });
        helper.into_iter().chain(coach).collect()
    }

    fn apply(&mut self, event: &Event) {
        self.record(event);
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View::new(self, viewer)
    }

    fn timer(&self) -> Option<Timer> {
        None
    }

    fn awaited(&self) -> Vec<Seat> {
        match (self.stage, &self.call) {
            (Stage::Asking | Stage::Closing, _) => vec![self.active],
            (Stage::Answering, _) => vec![opponent(self.active)],
            // Either may deal, but someone has to be told to: the one who starts the next round.
            (Stage::Between, Some(call)) if self.options.house_rules().unhurried => {
                vec![opponent(call.winner)]
            }
            (Stage::Between | Stage::Over, _) => Vec::new(),
        }
    }

    fn scores(&self) -> Vec<u8> {
        self.wins.to_vec()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.winner.map(|seat| vec![seat])
    }
}

impl WhosWho {
    pub fn winner(&self) -> Option<Seat> {
        self.winner
    }
}
