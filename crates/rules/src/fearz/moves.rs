use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Choice, Monster};
use crate::Seat;

/// `round`, `turned` and `guessed` repeat the view that the player acted on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "FearzMove")]
pub enum Move {
    /// Starts the round after `round`.
    Deal { round: u32 },
    /// Puts one's cards face down.
    Ready { round: u32 },
    React {
        round: u32,
        turned: u32,
        choice: Choice,
    },
    Guess {
        round: u32,
        seat: Seat,
        monster: Monster,
    },
    /// Turns the next Fear card, where reactions are acted out.
    Flip { round: u32, turned: u32 },
    /// A person among computers goes on to the next Fear card, once they have had their chance to guess.
    Hurry { round: u32, turned: u32 },
    /// Holds the Fear card still, or lets it go, where reactions are acted out.
    Pause { round: u32, paused: bool },
    /// A guess with printed cards, as the guessed player judged it.
    Verdict { round: u32, seat: Seat, right: bool },
    /// Takes back the last guess, with printed cards.
    Undo { guessed: u32 },
    /// The host goes on without an awaited seat.
    Skip { round: u32, turned: u32, seat: Seat },
    /// Keeps this round's earlier cards and reactions in one's own view.
    Notes { on: bool },
}
