use std::fmt::Debug;
use std::time::Duration;

use rand::Rng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::whos_who::{Deck, ReadyDeck, UnknownReadyDeck};
use crate::{Kind, Refusal, Seat};

/// A hidden-identity game. There is no "current player" here, because Fearz! has none.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    const KIND: Kind;

    /// What the players agree on before they start.
    type Options: Data + Default;
    /// What is in the box, where that can differ from room to room.
    type Pack: Data + Default;
    /// What a player asks for.
    type Move: Data;
    /// What happened. Events are stored, so their JSON may only ever gain variants and fields.
    type Event: Data;
    /// What one viewer may know.
    type View: Data;

    /// Who can play with these options, or why nobody can.
    fn seating(options: &Self::Options) -> Result<Seating, Refusal>;

    /// What these options ask of the room.
    fn house_rules(_options: &Self::Options) -> HouseRules {
        HouseRules::default()
    }

    /// What the game takes from a deck.
    fn pack_of(deck: &Deck) -> Self::Pack;

    /// The pack that a room's `deck` names, if that is meant as one that comes with the game.
    fn ready_pack(key: &str) -> Option<Result<Self::Pack, UnknownReadyDeck>> {
        Some(ReadyDeck::from_key(key)?.map(|ready| Self::pack_of(ready.deck())))
    }

    /// Whether the pack holds all that these options need.
    fn check_pack(_pack: &Self::Pack, _options: &Self::Options) -> Result<(), Refusal> {
        Ok(())
    }

    /// The pack that these options demand, whatever deck was asked for.
    fn fixed_pack(_options: &Self::Options) -> Option<Self::Pack> {
        None
    }

    /// The oldest stored format that can hold this pack.
    fn pack_format(_pack: &Self::Pack) -> u8 {
        1
    }

    /// The same for options.
    fn options_format(_options: &Self::Options) -> u8 {
        1
    }

    /// The same for an event.
    fn event_format(_event: &Self::Event) -> u8 {
        1
    }

    /// The positions in the pack that a new game uses, if the options ask for less than all of it.
    fn draw(_pack: &Self::Pack, _options: &Self::Options, _dice: &mut impl Rng) -> Option<Vec<u8>> {
        None
    }

    /// The part of the pack that was drawn.
    fn part(pack: &Self::Pack, _drawn: &[u8]) -> Self::Pack {
        pack.clone()
    }

    /// The most memory that a room needs for a pack of its own.
    fn memory(_pack: &Self::Pack) -> usize {
        0
    }

    /// A game in which nothing has been dealt. The number of seats must suit [`Game::seating`].
    fn new(options: Self::Options, pack: Self::Pack, seats: usize) -> Self;

    /// Holds every rule and all chance, and changes nothing.
    fn decide(
        &self,
        input: Input<Self::Move>,
        dice: &mut impl Rng,
    ) -> Result<Vec<Self::Event>, Refusal>;

    /// What a move needs from the room, besides being legal.
    fn needs(&self, asked: &Self::Move) -> Option<Permission>;

    /// The move that goes on without a seat that nobody plays any more, if the game awaits it.
    fn without(&self, _seat: Seat) -> Option<Self::Move> {
        None
    }

    /// A move as it is made by a computer that stands in for a person.
    fn by_stand_in(&self, _seat: Seat, chosen: Self::Move) -> Self::Move {
        chosen
    }

    /// The moves that give a seat its present settings in a new game, before the deal.
    fn settings(&self, _seat: Seat) -> Vec<Self::Move> {
        Vec::new()
    }

    /// Records a fact without judging it, so that a rule fix cannot rewrite a stored game.
    fn apply(&mut self, event: &Self::Event);

    /// Built by adding what the viewer may know. `None` is an onlooker.
    fn view(&self, viewer: Option<Seat>) -> Self::View;

    /// A seat's view, with what it was shown earlier and a person would have to remember.
    fn recall(&self, seat: Seat) -> Self::View {
        self.view(Some(seat))
    }

    /// When the game next moves by itself.
    fn timer(&self) -> Option<Timer>;

    /// The seats without which the match cannot go on.
    fn awaited(&self) -> Vec<Seat>;

    fn scores(&self) -> Vec<u8>;

    /// None until the match is over. It may be won by one seat, by several or by none.
    fn winners(&self) -> Option<Vec<Seat>>;
}

/// The most memory that a value which is mostly text takes, with an index of it.
pub(crate) fn memory_of(value: &impl Serialize) -> usize {
    const FOR_EACH_TEXT: usize = 130;
    let json = serde_json::to_vec(value).unwrap_or_default();
    let texts = json.iter().filter(|&&byte| byte == b'"').count() / 2;
    texts * FOR_EACH_TEXT + 2 * json.len()
}

/// A plain value that can be sent or stored.
pub trait Data:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

impl<T> Data for T where
    T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input<M> {
    /// The players have sat down.
    Begin,
    /// A seat's move or, with no seat, one for the whole table, such as dealing.
    Move(Option<Seat>, M),
    /// One more has sat down, in a game with [`HouseRules::open_seats`].
    Arrival,
    /// The time that [`Game::timer`] asked for has passed.
    Timer,
}

/// Options that change how a room treats its people, and no rule of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HouseRules {
    /// After each match the loser makes way for the next in the queue.
    pub winner_stays: bool,
    /// Turns may be days apart, so nobody is skipped or stood in for.
    pub unhurried: bool,
    /// People may sit down during a match.
    pub open_seats: bool,
    /// A second match would have the same secret, so the first can be neither stopped nor repeated.
    pub one_try: bool,
}

/// What only the room can grant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    /// The move goes on without somebody.
    Skip,
    /// The move is only for whoever has the controls, since the game's clock goes on without them.
    Host,
    /// The move shows others words that its player chose.
    FreeText,
    /// The move can score for this seat too, so somebody must be playing it.
    Rival(Seat),
    /// The move cuts the present wait short, so no other person may be playing.
    Alone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    /// Stays the same while the game waits for one thing, so that other moves do not restart it.
    pub moment: [u32; 3],
    pub after: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Seating {
    pub least: usize,
    pub most: usize,
    /// Whether a computer player could follow the game.
    pub computers: bool,
    /// Whether all seats share one device.
    pub one_device: bool,
}

impl Seating {
    pub fn check(self, players: usize) -> Result<(), Refusal> {
        let Self { least, most, .. } = self;
        Refusal::TooFewPlayers { least }.unless(players >= least)?;
        Refusal::TooManyPlayers { most }.unless(players <= most)
    }
}
