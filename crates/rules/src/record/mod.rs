//! Game records: one JSON file a game, refereed by the same rules as live play.

mod object;
mod read;
mod replay;
mod write;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(crate) use object::Object;
pub use read::Malformed;
pub use replay::{Replay, TeamScores, replay};
pub use write::write;

use crate::{Game, Refusal, Seat};

const FORMAT: u32 = 1;

/// A game that can be written down, read back and described.
pub trait Recorded: Game {
    const TITLE: &str;
    /// Whether its pack is a deck, which its records hold under the key `deck`.
    const HAS_DECK: bool;

    /// The options that decide what the rules allow.
    type WrittenOptions: Default
        + Serialize
        + DeserializeOwned
        + Into<Self::Options>
        + From<Self::Options>;
    /// One move as it is written, which may name things that the game does not have.
    type WrittenMove: Serialize + DeserializeOwned;

    /// Like `decide`, but the record gives the deals and cards, and no helper or timer acts.
    fn referee(&self, written: &Self::WrittenMove) -> Result<Vec<Self::Event>, Refusal>;

    /// The move that an event records; none for an event that follows from others.
    fn written_move(
        event: &Self::Event,
        options: &Self::Options,
        pack: &Self::Pack,
    ) -> Option<Self::WrittenMove>;

    /// A line that describes an event that has just been applied.
    fn commentary(&self, event: &Self::Event, players: &Players) -> Option<String>;

    /// How the record ends, where that is more than which seat has won.
    fn ending(&self) -> Option<String> {
        None
    }

    fn team_scores(&self) -> Option<TeamScores> {
        None
    }

    /// The answers that were given, in a game of questions.
    fn answers(_events: &[Self::Event]) -> Option<Vec<bool>> {
        None
    }
}

/// The players' names, in seat order.
pub struct Players(Vec<String>);

impl Players {
    pub(crate) fn name(&self, seat: Seat) -> &str {
        seat.of(&self.0).map_or("", String::as_str)
    }

    /// "Ana 3, Ben 2".
    pub(crate) fn each(&self, values: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
        let pairs = self
            .0
            .iter()
            .zip(values)
            .map(|(name, value)| format!("{name} {value}"));
        pairs.collect::<Vec<_>>().join(", ")
    }
}

/// The `true` of `{"done": true}`, where `false` is no move at all.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "bool", into = "bool")]
pub struct True;

impl TryFrom<bool> for True {
    type Error = &'static str;

    fn try_from(value: bool) -> Result<Self, Self::Error> {
        value.then_some(Self).ok_or("expected true")
    }
}

impl From<True> for bool {
    fn from(_: True) -> Self {
        true
    }
}
