use std::ops::Not;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Answer, Face, Faces, Hindsight, Question, WhosWho};
use crate::{Game, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "WhosWhoView")]
pub struct View {
    pub stage: Stage,
    /// Counts deals from 1.
    pub round: u32,
    pub turn: u32,
    /// Whose turn it is.
    pub active: Seat,
    /// The seat without which the round cannot go on, if there is one.
    pub awaited: Vec<Seat>,
    pub players: Vec<Player>,
    /// This round's questions, oldest first.
    pub questions: Vec<Asked>,
    /// How the round ended.
    pub call: Option<Call>,
    /// Comes with the call.
    #[ts(optional = nullable)]
    pub hindsight: Option<Hindsight>,
    pub winner: Option<Seat>,
    pub me: Option<Me>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "WhosWhoStage")]
pub enum Stage {
    /// The active player may ask, call or end the turn.
    Asking,
    /// The other player must answer: a question in words or, under `partner_answers`, any.
    Answering,
    /// The active player has had an answer, and may call or end the turn.
    Closing,
    /// Waiting for a deal.
    Between,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "WhosWhoPlayer")]
pub struct Player {
    pub wins: u8,
    /// Who fits the answers to this player's questions about the deck, own card counted.
    pub fits: Faces,
    /// How many characters all their answers leave; unknown after one in their own words.
    pub left: Option<usize>,
    /// May be given hints.
    pub coach: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Asked {
    pub by: Seat,
    #[serde(flatten)]
    pub put: Put,
    pub answer: Option<Answer>,
}

/// How a question was put.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Put {
    Deck {
        question: Question,
        /// The characters for whom the answer is Yes.
        fits: Faces,
        /// The asker's own words for it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        typed: Option<String>,
    },
    Words {
        words: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Call {
    pub by: Seat,
    pub face: Face,
    pub right: bool,
    /// Who won the round.
    pub winner: Seat,
    /// The card that each seat held.
    pub cards: Vec<Face>,
    /// The caller could not be certain. Left out if they could, or may have learnt more unheard.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub gamble: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "WhosWhoMe")]
pub struct Me {
    pub seat: Seat,
    pub card: Face,
    pub open: Faces,
    pub helper: bool,
    /// Whom this player may call now.
    pub callable: Faces,
    /// Who the other card may be. A node of the release before sends neither this nor the next.
    #[serde(default)]
    #[ts(as = "Option<Faces>", optional)]
    pub suspects: Faces,
    /// Has closed a suspect's flap in this turn, where questions are spoken, and not asked the game.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub asked_aloud: bool,
}

impl View {
    pub(super) fn new(game: &WhosWho, viewer: Option<Seat>) -> Self {
        let player = |(seat, wins): (Seat, u8)| {
            let board = seat.of(&game.boards).ok();
            let fits = board.map_or(game.deck.everyone(), |board| board.fits);
            let counted = board.is_none_or(|board| !board.used_words);
            Player {
                wins,
                fits,
                left: counted.then_some(fits.len()),
                coach: seat.of(&game.coaches) == Ok(&true),
            }
        };
        Self {
            stage: game.stage,
            round: game.round,
            turn: game.turn,
            active: game.active,
            awaited: game.awaited(),
            players: Seat::all(2).zip(game.wins).map(player).collect(),
            questions: game.questions.iter().map(|q| q.asked.clone()).collect(),
            call: game.call.clone(),
            hindsight: game.call.is_some().then(|| Hindsight::new(game, viewer)),
            winner: game.winner,
            me: viewer.and_then(|seat| Me::new(game, seat)),
        }
    }
}

impl Me {
    fn new(game: &WhosWho, seat: Seat) -> Option<Self> {
        let board = seat.of(&game.boards).ok()?;
        Some(Self {
            seat,
            card: board.card,
            open: board.open,
            helper: seat.of(&game.helpers) == Ok(&true),
            callable: game.callable(seat).unwrap_or_default(),
            suspects: game.suspects(board),
            asked_aloud: game.asked_aloud(seat, board),
        })
    }
}
