//! What a class stores: one log for its people and all of its games, so that a pairing is one entry.
//! These types may only ever grow.

mod apply;
mod questions;
pub mod state;
pub mod table;

use guesswork_rules::whos_who::Deck;
use guesswork_rules::whos_who::Question;
use guesswork_rules::{Kind, Seat};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::wire::{Keep, Phase, PupilId, Settings, TableId};
use crate::wire::token::TokenHash;
use crate::{Avatar, Damaged, FORMAT, Refusal, Write};
use state::State;

/// The oldest format that holds a class.
const CLASS_FORMAT: u8 = 2;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Entry {
    v: u8,
    /// The command that caused this, so that it acts once even across a restart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<(PupilId, u64)>,
    pub facts: Vec<Fact>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Fact {
    /// The first, and only there.
    Opened(Box<Opening>),
    Settings(Settings),
    /// Also ends a pause and clears the projector. Every table goes, but Who's Who's come
    /// back when the lesson returns to it.
    Turned(Phase, Kind),
    Paused(bool),
    LetIn(TokenHash),
    TurnedAway(TokenHash),
    Joined(TokenHash, Look),
    Looks(PupilId, Look),
    Removed(PupilId, bool),
    /// Is on another device from now on. For the teacher, this also voids the key.
    Moved(PupilId, TokenHash),
    HostKey(TokenHash),
    PairRule([PupilId; 2], Option<Keep>),
    Picked(u32, bool),
    Seated(Box<Seating>),
    /// Takes a new seat at a table that is under way.
    Arrived(TableId, PupilId),
    StandIn(TableId, Seat, bool),
    /// The computer has the seat for good. A table goes with its last person.
    Left(TableId, Seat),
    Closed(TableId),
    /// The same, and its pupils are not to meet in their next game.
    Parted(TableId),
    /// A question for One secret's vote, with the words as typed. The game notes neither those nor
    /// who proposed a question second.
    Proposed(TableId, Seat, Question, Option<String>),
    /// An event of that table's game.
    Game(TableId, Box<RawValue>),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Opening {
    pub teacher: TokenHash,
    pub deck: Deck,
    /// The deck has photos, so the teacher lets each device in.
    pub private: bool,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Look {
    pub name: String,
    pub avatar: Avatar,
    pub colour: u8,
}

/// A new table.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Seating {
    pub id: TableId,
    pub game: Kind,
    pub options: Value,
    /// The positions in the deck that it is played with, if not all.
    pub drawn: Option<Vec<u8>>,
    /// Whether a game that needs no deck takes its pack from the deck all the same.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub with_deck: bool,
    /// Each seat's pupil, or none for a computer player, and the order of their board.
    pub seats: Vec<(Option<PupilId>, Vec<u8>)>,
}

impl Entry {
    pub fn new(by: Option<(PupilId, u64)>, facts: Vec<Fact>) -> Self {
        let v = CLASS_FORMAT;
        Self { v, by, facts }
    }

    pub fn write(&self, position: usize) -> Result<Write, Refusal> {
        Ok(Write {
            position,
            entry: serde_json::to_string(self).or(Err(Refusal::NotSaved))?,
            format: self.v,
            game: None,
            moderates: false,
        })
    }

    fn read(text: &str) -> Option<Self> {
        let entry: Self = serde_json::from_str(text).ok()?;
        (entry.v <= FORMAT).then_some(entry)
    }
}

/// What a log adds up to, with so many of its latest questions.
pub(super) fn replay(log: &[String], questions: usize) -> Result<State, Damaged> {
    let first = log.first().and_then(|text| Entry::read(text));
    let Some(Fact::Opened(opening)) = first.and_then(|mut first| first.facts.pop()) else {
        return Err(Damaged(0));
    };
    let mut state = State::new(*opening, questions);
    for text in log {
        let position = state.entries;
        let applied = Entry::read(text).and_then(|entry| state.apply(&entry, text.len()));
        applied.ok_or(Damaged(position))?;
    }
    Ok(state)
}
