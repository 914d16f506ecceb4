use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Team;
use crate::Seat;
use crate::whos_who::{Face, Question};

/// What a team can do with its turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "OneSecretChoice")]
pub enum Choice {
    Ask(Question),
    Call(Face),
}

/// `round` and `turn` repeat the view that the player acted on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "OneSecretMove")]
pub enum Move {
    /// Starts the round after `round`.
    Deal { round: u32 },
    /// Puts a choice to the team's vote. On one screen it is played at once.
    Propose {
        turn: u32,
        choice: Choice,
        /// What the player typed, if the question was read from that. Only a class keeps it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        typed: Option<String>,
    },
    /// Moves one's vote to a proposal.
    Back { turn: u32, proposal: u32 },
    /// The asker plays the proposal that leads.
    Close { turn: u32 },
    /// The host does the same or, with nothing proposed, passes the turn on.
    Skip { turn: u32 },
    /// The host puts a player in a team, or in none.
    Assign { seat: Seat, team: Option<Team> },
    /// A player who has no team joins the smallest.
    Join,
    /// Carries a player's team into the next match, if that has as many.
    KeepTeam { team: Team, of: u8 },
}
