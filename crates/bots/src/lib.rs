//! Computer players. Each is given its seat's view, never the game's state, and keeps no memory
//! of its own, so it can sit down in mid-round and outlives a restart.

mod fearz;
mod whos_who;

use std::ops::Range;
use std::time::Duration;

use guesswork_rules::{Game, Timer};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    #[default]
    Gentle,
}

/// A game that the computer can play.
pub trait Bot: Game {
    /// How long to seem to think, if there may be something to do. Cheap, and blind to secrets,
    /// because everyone can see how long a player takes.
    fn pause(view: &Self::View, level: Level, dice: &mut impl Rng) -> Option<Timer>;

    fn choose(sight: &Sight<Self>, level: Level, dice: &mut impl Rng) -> Option<Self::Move>;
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
