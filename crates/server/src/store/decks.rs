//! Users' decks and their photos, in SQL.

use std::collections::BTreeSet;

use guesswork_decks::{Draft, Photo, PhotoId};
use guesswork_room::Token;
use rusqlite::{Connection, OptionalExtension};

use super::{RoomId, StoreError};

/// A photo that its deck no longer names is kept for a while, so that a change can be undone.
const SPARE_SECONDS: u32 = 24 * 3600;
const MOST_SPARES: u32 = 128;

pub(crate) type DeckId = i64;

#[derive(Clone, Copy)]
pub struct Quota {
    pub decks: u32,
    pub photo_megabytes: u32,
}

pub(crate) struct StoredDeck {
    pub id: DeckId,
    pub key: String,
    pub play_key: Option<String>,
    pub revision: u32,
    pub draft: Draft,
}

pub(crate) enum DeckWrite {
    Create {
        key: Token,
        quota: Quota,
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

/// By either of its keys.
pub(crate) fn find(db: &Connection, key: Token) -> Result<StoredDeck, StoreError> {
    let mut select = db.prepare_cached("SELECT id FROM decks WHERE key = ?1 OR play_key = ?1")?;
    let id = select
        .query_row([key.reveal()], |row| row.get(0))
        .optional()?;
    load(db, id.ok_or(StoreError::NoSuchDeck)?)
}

pub(crate) fn load(db: &Connection, id: DeckId) -> Result<StoredDeck, StoreError> {
    let mut select =
        db.prepare_cached("SELECT key, play_key, revision, draft FROM decks WHERE id = ?")?;
    let row = select.query_row([id], |row| row.try_into()).optional()?;
    let (key, play_key, revision, draft): (_, _, _, String) = row.ok_or(StoreError::NoSuchDeck)?;
    let mut draft: Draft = serde_json::from_str(&draft).or(Err(StoreError::DeckDamaged))?;
    // Naming a photo is not owning it.
    let mut select = db.prepare_cached("SELECT photo FROM deck_photos WHERE deck = ?")?;
    let owned = select.query_map([id], |row| row.get(0))?;
    let owned: BTreeSet<String> = owned.collect::<Result<_, _>>()?;
    draft.keep_photos(|photo| owned.contains(&photo.to_string()));
    Ok(StoredDeck {
        id,
        key,
        play_key,
        revision,
        draft,
    })
}

#[derive(Clone, Copy)]
pub(crate) enum Holder {
    Deck(DeckId),
    Room(RoomId),
}

pub(crate) fn photo(db: &Connection, holder: Holder, id: PhotoId) -> Result<Photo, StoreError> {
    let (query, holder) = match holder {
        Holder::Deck(deck) => (
            "SELECT jpeg FROM deck_photos JOIN photos ON id = photo WHERE deck = ? AND id = ?",
            deck,
        ),
        Holder::Room(room) => (
            "SELECT jpeg FROM room_photos JOIN photos ON id = photo WHERE room = ? AND id = ?",
            room,
        ),
    };
    let mut select = db.prepare_cached(query)?;
    let jpeg = select.query_row((holder, id.to_string()), |row| row.get(0));
    let jpeg = jpeg.optional()?.ok_or(StoreError::NoSuchPhoto)?;
    Ok(Photo { id, jpeg })
}

pub(crate) fn photos(db: &Connection, deck: &StoredDeck) -> Result<Vec<Photo>, StoreError> {
    let named = deck.draft.photos().into_iter();
    named
        .map(|id| photo(db, Holder::Deck(deck.id), id))
        .collect()
}

/// Whatever can refuse a write is checked before anything is changed.
pub(crate) fn execute(db: &Connection, write: &DeckWrite) -> Result<(), StoreError> {
    match write {
        DeckWrite::Create { key, quota } => {
            let count: u32 = db.query_row("SELECT count(*) FROM decks", [], |row| row.get(0))?;
            if count >= quota.decks {
                return Err(StoreError::DecksFull);
            }
            db.execute("INSERT INTO decks (key) VALUES (?)", [key.reveal()])?;
        }
        DeckWrite::Save {
            deck,
            revision,
            draft,
        } => save(db, *deck, *revision, draft)?,
        DeckWrite::AddPhotos {
            deck,
            photos,
            quota,
        } => add_photos(db, *deck, photos, *quota)?,
        DeckWrite::Share { deck, play_key } => {
            let play_key = play_key.map(Token::reveal);
            db.execute(
                "UPDATE decks SET play_key = ? WHERE id = ?",
                (play_key, deck),
            )?;
        }
        DeckWrite::Delete(deck) => drop(db.execute("DELETE FROM decks WHERE id = ?", [deck])?),
        DeckWrite::DropSpares => {
            let old = "DELETE FROM deck_photos WHERE spare_since < unixepoch() - ?";
            db.execute(old, [SPARE_SECONDS])?;
        }
    }
    Ok(())
}

fn save(db: &Connection, deck: DeckId, revision: u32, draft: &Draft) -> Result<(), StoreError> {
    let text = serde_json::to_string(draft).or(Err(StoreError::Unavailable))?;
    let update = "UPDATE decks SET draft = ?, revision = revision + 1, at = unixepoch()
        WHERE id = ? AND revision = ?";
    if db.execute(update, (text, deck, revision))? == 0 {
        return Err(StoreError::DeckChanged);
    }
    let mark = "UPDATE deck_photos SET spare_since = CASE
            WHEN photo IN (SELECT value ->> 'picture' FROM decks, json_each(draft, '$.characters')
                WHERE decks.id = ?1) THEN NULL
            ELSE coalesce(spare_since, unixepoch()) END
        WHERE deck = ?1";
    db.execute(mark, [deck])?;
    Ok(())
}

fn add_photos(
    db: &Connection,
    deck: DeckId,
    photos: &[Photo],
    quota: Quota,
) -> Result<(), StoreError> {
    let stored = db.query_row(
        "SELECT bytes FROM photo_space, decks WHERE id = ?",
        [deck],
        |row| row.get(0),
    );
    let stored: i64 = stored.optional()?.ok_or(StoreError::NoSuchDeck)?;
    let adding: usize = photos.iter().map(|photo| photo.jpeg.len()).sum();
    if adding > 0 && stored + adding as i64 > i64::from(quota.photo_megabytes) * 1_000_000 {
        return Err(StoreError::PhotosFull);
    }
    for Photo { id, jpeg } in photos {
        let id = id.to_string();
        db.execute(
            "INSERT INTO photos VALUES (?, ?) ON CONFLICT DO NOTHING",
            (&id, jpeg),
        )?;
        let hold = "INSERT INTO deck_photos (deck, photo) VALUES (?, ?) ON CONFLICT
            DO UPDATE SET spare_since = unixepoch() WHERE spare_since IS NOT NULL";
        db.execute(hold, (deck, &id))?;
    }
    let oldest = "DELETE FROM deck_photos WHERE rowid IN (SELECT rowid FROM deck_photos
        WHERE deck = ? AND spare_since IS NOT NULL ORDER BY spare_since DESC, rowid DESC LIMIT -1 OFFSET ?)";
    db.execute(oldest, (deck, MOST_SPARES))?;
    Ok(())
}
