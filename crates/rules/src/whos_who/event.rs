use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Face, Faces, Put, Question};
use crate::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Dealt {
        cards: [Face; 2],
        first: Seat,
    },
    Asked {
        by: Seat,
        question: Question,
        fits: Faces,
        answer: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        typed: Option<String>,
    },
    /// A question about the deck, for the opponent to answer. `Asked` follows once they have.
    Put(Seat, Put),
    AskedWords(Seat, String),
    Answered(Seat, Answer),
    Closed(Seat, Faces),
    Opened(Seat, Faces),
    Called {
        by: Seat,
        face: Face,
        right: bool,
    },
    Scored {
        wins: [u8; 2],
        winner: Option<Seat>,
    },
    Done(Seat),
    Helper(Seat, bool),
    Coach(Seat, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Yes,
    No,
    /// Hands the question back.
    Unclear,
}

impl From<Option<bool>> for Answer {
    fn from(answer: Option<bool>) -> Self {
        answer.map_or(Self::Unclear, |yes| if yes { Self::Yes } else { Self::No })
    }
}

impl From<Answer> for Option<bool> {
    fn from(answer: Answer) -> Self {
        (answer != Answer::Unclear).then_some(answer == Answer::Yes)
    }
}
