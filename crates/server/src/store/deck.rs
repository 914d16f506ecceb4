//! A deck as both stores keep it.

use std::collections::BTreeSet;

use guesswork_decks::{Draft, Photo};
use guesswork_room::Token;

use super::{RoomId, StoreError, Stored};

/// A photo that its deck no longer names is kept for a while, so that a change can be undone.
pub(super) const SPARE_SECONDS: i64 = 24 * 3600;
pub(super) const MOST_SPARES: i64 = 128;

pub(crate) type DeckId = i64;

#[derive(Clone, Copy)]
pub struct Quota {
    pub decks: u32,
    pub photo_megabytes: u32,
}

impl Quota {
    pub(super) const NONE: Self = Self {
        decks: u32::MAX,
        photo_megabytes: u32::MAX,
    };

    pub(super) fn fits_deck(self, stored: i64) -> Stored<()> {
        (stored < self.decks.into())
            .then_some(())
            .ok_or(StoreError::DecksFull)
    }

    pub(super) fn fits_photos(self, stored_bytes: i64, photos: &[Photo]) -> Stored<()> {
        let adding: usize = photos.iter().map(|photo| photo.jpeg.len()).sum();
        let most = i64::from(self.photo_megabytes) * 1_000_000;
        let fits = adding == 0 || stored_bytes + adding as i64 <= most;
        fits.then_some(()).ok_or(StoreError::PhotosFull)
    }
}

pub(crate) struct StoredDeck {
    pub id: DeckId,
    pub key: String,
    pub play_key: Option<String>,
    pub revision: u32,
    pub draft: Draft,
}

/// The columns `id, key, play_key, revision, draft`.
pub(super) type DeckRow = (DeckId, String, Option<String>, i64, String);

impl StoredDeck {
    pub(super) fn read(row: DeckRow, held: BTreeSet<String>) -> Stored<Self> {
        let (id, key, play_key, revision, draft) = row;
        let mut draft: Draft = serde_json::from_str(&draft).or(Err(StoreError::DeckDamaged))?;
        // Naming a photo is not owning it.
        draft.keep_photos(|photo| held.contains(&photo.to_string()));
        Ok(Self {
            id,
            key,
            play_key,
            revision: revision.try_into().or(Err(StoreError::DeckDamaged))?,
            draft,
        })
    }
}

pub(crate) enum DeckWrite {
    Create {
        key: Token,
        quota: Quota,
    },
    /// Whole or not at all. The quotas are for visitors, not for the operator.
    Import {
        key: Token,
        draft: Draft,
        photos: Vec<Photo>,
    },
    Save {
        deck: DeckId,
        revision: u32,
        draft: Draft,
    },
    AddPhotos {
        deck: DeckId,
        photos: Vec<Photo>,
        quota: Quota,
    },
    Share {
        deck: DeckId,
        play_key: Option<Token>,
    },
    Delete(DeckId),
    DropSpares,
}

#[derive(Clone, Copy)]
pub(crate) enum Holder {
    Deck(DeckId),
    Room(RoomId),
}

impl Holder {
    /// SQL that both stores take, with the holder as `$1` and the photo as `$2`; and `$1`.
    pub(super) fn select_jpeg(self) -> (&'static str, i64) {
        match self {
            Self::Deck(deck) => (
                "SELECT jpeg FROM deck_photos JOIN photos ON photos.id = photo WHERE deck = $1 AND photo = $2",
                deck,
            ),
            Self::Room(room) => (
                "SELECT jpeg FROM room_photos JOIN photos ON photos.id = photo WHERE room = $1 AND photo = $2",
                room,
            ),
        }
    }
}
