//! Computer players. Each is given its seat's view, never the game's state, and keeps no memory
//! of its own, so it can sit down in mid-round and outlives a restart.

pub mod fearz;
mod schedule;
pub mod whos_who;

use std::ops::Range;
use std::time::Duration;

use guesswork_english::Reading;
use guesswork_rules::{Data, Game, Refusal, Seat, Timer};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use schedule::{Due, Schedule};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    TS,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    #[default]
    Gentle,
    Clever,
    Master,
}

/// A game that the computer can play.
pub trait Bot: Game {
    /// What the coach says.
    type Advice: Data;

    /// How long to seem to think, if there may be something to do. Cheap, and blind to secrets,
    /// because everyone can see how long a player takes.
    fn pause(view: &Self::View, level: Level, dice: &mut impl Rng) -> Option<Timer>;

    fn choose(sight: &Sight<Self>, level: Level, dice: &mut impl Rng) -> Option<Self::Move>;

    /// The coach knows only what the one who asks has been sent, so it can give nothing away.
    fn advise(sight: &Sight<Self>) -> Option<Self::Advice>;

    /// What a typed question means, in a game that has them.
    fn read(_words: &str, _pack: &Self::Pack) -> Option<Reading> {
        None
    }
}

/// A game that computer players can play among themselves, with no room around them.
pub trait Simulated: Bot {
    /// What the bouts are, to head their count.
    const BOUTS: &str;

    /// Plays one of a numbered series under the usual rules, and says who won it.
    fn bout(levels: &[Level], number: u64, dice: &mut impl Rng) -> Result<Seat, Refusal>;
}

/// All that a computer player is told.
pub struct Sight<G: Game> {
    pub view: G::View,
    pub options: G::Options,
    pub pack: G::Pack,
}

fn some_millis(range: Range<u64>, dice: &mut impl Rng) -> Duration {
    Duration::from_millis(dice.random_range(range))
}
