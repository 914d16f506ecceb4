//! One secret: the game holds one card of a Who's Who deck, and up to four teams find it together.

mod commentary;
mod daily;
mod decide;
mod event;
mod live;
mod moves;
mod options;
mod par;
mod record;
mod state;
mod view;

use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use event::Event;
pub use moves::{Choice, Move};
pub use options::{Mode, Options};
pub use par::par;
pub use state::OneSecret;
pub use view::{Proposal, Stage, TeamView, Turn, View};

use crate::whos_who::{Deck, WhosWho};
use crate::{Game, HouseRules, Input, Kind, Permission, Refusal, Seat, Seating, Timer};

/// Counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Team(pub u8);

impl Team {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// How long a round's card stays in sight before the next is dealt, where everyone has a phone.
const REVEAL: Duration = Duration::from_secs(15);
/// How long the host has to sort the teams before the first is.
const SORTING: Duration = Duration::from_secs(120);
/// After so many turns in a row without a proposal, nobody is there and the clock stops.
const MOST_IDLE_TURNS: u8 = 60;

impl Game for OneSecret {
    const KIND: Kind = Kind::OneSecret;

    type Options = Options;
    type Pack = Deck;
    type Move = Move;
    type Event = Event;
    type View = View;

    fn seating(options: &Options) -> Result<Seating, Refusal> {
        options.seating()
    }

    fn house_rules(options: &Options) -> HouseRules {
        HouseRules {
            open_seats: options.mode == Mode::Phones,
            one_try: options.mode == Mode::Daily,
            ..HouseRules::default()
        }
    }

    fn pack_of(deck: &Deck) -> Deck {
        deck.clone()
    }

    fn fixed_pack(options: &Options) -> Option<Deck> {
        options.daily().map(daily::deck)
    }

    fn pack_format(deck: &Deck) -> u8 {
        WhosWho::pack_format(deck)
    }

    fn options_format(_: &Options) -> u8 {
        2
    }

    fn event_format(_: &Event) -> u8 {
        2
    }

    fn draw(deck: &Deck, options: &Options, dice: &mut impl Rng) -> Option<Vec<u8>> {
        match options.daily() {
            Some(day) => Some(daily::board(day, deck)),
            None => deck.draw(options.faces?, dice),
        }
    }

    fn part(deck: &Deck, drawn: &[u8]) -> Deck {
        WhosWho::part(deck, drawn)
    }

    fn memory(deck: &Deck) -> usize {
        WhosWho::memory(deck)
    }

    fn new(options: Options, deck: Deck, seats: usize) -> Self {
        Self::set_up(options, deck, seats)
    }

    fn decide(&self, input: Input<Move>, dice: &mut impl Rng) -> Result<Vec<Event>, Refusal> {
        match input {
            Input::Begin => self.begin(dice),
            Input::Arrival => self.arrive(),
            Input::Move(seat, asked) => self.play(seat, asked, dice),
            Input::Timer if self.stage == Stage::Asking => self.go_on(),
            Input::Timer => self.shuffle_and_deal(dice),
        }
    }

    fn needs(&self, asked: &Move) -> Option<Permission> {
        match asked {
            Move::Skip { .. } | Move::Deal { .. } | Move::Assign { .. } | Move::KeepTeam { .. } => {
                Some(Permission::Host)
            }
            _ => (self.own_letters(asked) > 0).then_some(Permission::FreeText),
        }
    }

    fn without(&self, seat: Seat) -> Option<Move> {
        let is_awaited = self.team_of(seat).is_some() && self.stage != Stage::Over;
        is_awaited.then_some(Move::Assign { seat, team: None })
    }

    fn settings(&self, seat: Seat) -> Vec<Move> {
        let of = self.options.teams();
        Vec::from_iter(self.team_of(seat).map(|team| Move::KeepTeam { team, of }))
    }

    fn apply(&mut self, event: &Event) {
        self.record(event);
    }

    /// Everything but the card is public, so all see the same.
    fn view(&self, _: Option<Seat>) -> View {
        View::new(self)
    }

    fn timer(&self) -> Option<Timer> {
        let vote = Duration::from_secs(self.options.timer.into());
        let others_wait = self.next_team() != self.active && self.idle < MOST_IDLE_TURNS;
        let (step, after) = match self.stage {
            _ if self.options.mode != Mode::Phones => return None,
            Stage::Teams => (0, SORTING),
            Stage::Between => (0, REVEAL),
            Stage::Asking if !self.proposals.is_empty() => (1, vote),
            Stage::Asking if others_wait => (2, 2 * vote),
            Stage::Asking | Stage::Over => return None,
        };
        let moment = [self.round, self.turn, step];
        Some(Timer { moment, after })
    }

    fn awaited(&self) -> Vec<Seat> {
        let has_voted = |seat: &Seat| self.proposals.iter().any(|one| one.backers.contains(seat));
        let voters = self
            .members(self.active)
            .filter(|_| self.stage == Stage::Asking);
        voters.filter(|seat| !has_voted(seat)).collect()
    }

    fn scores(&self) -> Vec<u8> {
        let wins = |team: &Option<Team>| team.map_or(0, |team| self.wins_of(team));
        self.teams.iter().map(wins).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        Some(self.members(self.winner?).collect())
    }
}
