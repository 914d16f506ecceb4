//! Users' decks and their photos.

use std::collections::BTreeSet;

use guesswork_decks::wire::DeckRefusal;
use guesswork_decks::{Draft, Photo, PhotoId};
use guesswork_room::Token;
use rusqlite::{Connection, OptionalExtension};

use crate::deck::{DROP_UNSAVED_DECKS, DeckRow, MOST_SPARES, SPARE_SECONDS};
use crate::{DeckId, DeckWrite, PhotoHolder, Quota, StoreError, StoreResult, StoredDeck};

pub(super) fn find(db: &Connection, key: Token) -> StoreResult<StoredDeck> {
    let mut select = db.prepare_cached(
        "SELECT id, key, play_key, revision, draft FROM decks WHERE key = ?1 OR play_key = ?1",
    )?;
    let row = select.query_row([key.reveal()], |row| row.try_into());
    let row: DeckRow = row
        .optional()?
        .ok_or(StoreError::Deck(DeckRefusal::NoSuchDeck))?;
    let mut select = db.prepare_cached("SELECT photo FROM deck_photos WHERE deck = ?")?;
    let held = select.query_map([row.0], |row| row.get(0))?;
    StoredDeck::read(row, held.collect::<Result<_, _>>()?)
}

pub(super) fn keys(db: &Connection) -> StoreResult<Vec<(DeckId, String)>> {
    let mut select = db.prepare("SELECT id, key FROM decks ORDER BY id")?;
    let keys = select.query_map([], |row| row.try_into())?;
    Ok(keys.collect::<Result<_, _>>()?)
}

pub(super) fn photo(db: &Connection, holder: PhotoHolder, id: PhotoId) -> StoreResult<Photo> {
    let (query, holder) = holder.select_jpeg();
    let mut select = db.prepare_cached(query)?;
    let jpeg = select.query_row((holder, id.to_string()), |row| row.get(0));
    let jpeg = jpeg
        .optional()?
        .ok_or(StoreError::Deck(DeckRefusal::NoSuchPhoto))?;
    Ok(Photo { id, jpeg })
}

pub(super) fn photo_bytes(db: &Connection, photos: &BTreeSet<PhotoId>) -> StoreResult<u64> {
    let mut select = db.prepare_cached("SELECT length(jpeg) FROM photos WHERE id = ?")?;
    let size = |id: &PhotoId| {
        let size = select.query_row([id.to_string()], |row| row.get::<_, u32>(0));
        Ok(size.optional()?.map_or(0, u64::from))
    };
    photos.iter().map(size).sum()
}

/// Whatever can refuse a write is checked before anything is changed.
pub(super) fn execute(db: &Connection, write: &DeckWrite) -> StoreResult<()> {
    match write {
        DeckWrite::Create { key, quota } => _ = create(db, *key, *quota)?,
        DeckWrite::Import {
            key, draft, photos, ..
        } => {
            let deck = create(db, *key, Quota::NONE)?;
            add_photos(db, deck, photos, Quota::NONE)?;
            save(db, deck, 0, draft)?;
        }
        DeckWrite::Save {
            deck,
            revision,
            draft,
            ..
        } => save(db, *deck, *revision, draft)?,
        DeckWrite::AddPhotos {
            deck,
            photos,
            quota,
        } => add_photos(db, *deck, photos, *quota)?,
        DeckWrite::Share { deck, play_key } => {
            let share = "UPDATE decks SET play_key = ? WHERE id = ?";
            db.execute(share, (play_key.map(Token::reveal), deck))?;
        }
        DeckWrite::Delete(deck) => _ = db.execute("DELETE FROM decks WHERE id = ?", [deck])?,
        DeckWrite::DropUnused => {
            let old = "DELETE FROM deck_photos WHERE spare_since < unixepoch() - ?";
            db.execute(old, [SPARE_SECONDS])?;
            db.execute(DROP_UNSAVED_DECKS, [SPARE_SECONDS])?;
        }
    }
    Ok(())
}

fn create(db: &Connection, key: Token, quota: Quota) -> StoreResult<DeckId> {
    quota.fits_deck(db.query_row("SELECT count(*) FROM decks", [], |row| row.get(0))?)?;
    db.execute("INSERT INTO decks (key) VALUES (?)", [key.reveal()])?;
    Ok(db.last_insert_rowid())
}

fn save(db: &Connection, deck: DeckId, revision: u32, draft: &Draft) -> StoreResult<()> {
    let text = serde_json::to_string(draft).or(Err(StoreError::Unavailable))?;
    let update = "UPDATE decks SET draft = ?, revision = revision + 1, at = unixepoch()
        WHERE id = ? AND revision = ?";
    if db.execute(update, (text, deck, revision))? == 0 {
        return Err(StoreError::Deck(DeckRefusal::DeckChanged));
    }
    let mark = "UPDATE deck_photos SET spare_since = CASE
            WHEN photo IN (SELECT value FROM json_each(?2)) THEN NULL
            ELSE coalesce(spare_since, unixepoch()) END
        WHERE deck = ?1";
    let named = Vec::from_iter(draft.photos().iter().map(ToString::to_string));
    db.execute(mark, (deck, serde_json::json!(named).to_string()))?;
    Ok(())
}

fn add_photos(db: &Connection, deck: DeckId, photos: &[Photo], quota: Quota) -> StoreResult<()> {
    let stored = db.query_row(
        "SELECT bytes FROM photo_space, decks WHERE id = ?",
        [deck],
        |row| row.get(0),
    );
    quota.fits_photos(
        stored
            .optional()?
            .ok_or(StoreError::Deck(DeckRefusal::NoSuchDeck))?,
        photos,
    )?;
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
