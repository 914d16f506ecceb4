//! What the deck routes send and take. `docs/protocol.md` describes them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Draft;
use crate::table::Note;

/// A deck, for its owner.
#[derive(Debug, Serialize, TS)]
pub struct SavedDeck {
    /// Lets its holder do anything with the deck.
    pub key: String,
    /// Lets its holder open rooms with the deck.
    pub play_key: Option<String>,
    /// Counts the saves.
    pub revision: u32,
    pub draft: Draft,
}

#[derive(Debug, Deserialize, TS)]
pub struct DeckEdit {
    /// The one that was edited, so that two pages cannot undo each other's work unawares.
    pub revision: u32,
    pub draft: Draft,
}

/// What either key shows of a deck.
#[derive(Debug, Serialize, TS)]
pub struct DeckCover {
    pub title: String,
    pub characters: usize,
    pub playable: bool,
    pub owner: bool,
}

/// What a file held. Its photos have been stored, but the deck has not changed.
#[derive(Debug, Serialize, TS)]
pub struct DeckImport {
    pub draft: Draft,
    pub notes: Vec<Note>,
}
