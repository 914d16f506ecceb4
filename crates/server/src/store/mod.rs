//! Rooms, their logs and decks, in SQLite.

mod backup;
mod decks;
mod schema;
mod shelf;
mod writer;

use std::collections::BTreeSet;
use std::fs::File;
use std::path::Path;
use std::sync::{Arc, Mutex};

use guesswork_decks::{Draft, Photo, PhotoId};
use guesswork_room::{Code, Refusal, Token};
use guesswork_rules::Kind;
use rusqlite::{Connection, ErrorCode, OptionalExtension};
use tokio::task::spawn_blocking;

pub use backup::{BackupError, backup};
pub use decks::Quota;
pub(crate) use decks::{DeckWrite, Holder, StoredDeck};
pub use schema::OpenError;
pub use shelf::{Shelf, Shelved};
use writer::{Write, Writer};

use crate::gate::lock;

/// Unlike a code, this is no way into the room, so logs may hold it.
pub(crate) type RoomId = i64;

pub(crate) struct Found {
    pub id: RoomId,
    pub game: Kind,
}

pub(crate) struct Age {
    pub id: RoomId,
    pub code: Option<Code>,
    pub last_seq: i64,
    pub idle_days: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StoreError {
    NoSuchRoom,
    /// The code, or that position in the log, has been written by someone else.
    Taken,
    Full,
    NoSuchDeck,
    NoSuchPhoto,
    DeckChanged,
    DeckDamaged,
    DecksFull,
    PhotosFull,
    Damaged,
    Unavailable,
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let code = error.sqlite_error_code();
        if code == Some(ErrorCode::ConstraintViolation) {
            return Self::Taken;
        }
        tracing::error!("the database failed: {error}");
        match code {
            // Without a code, SQLite was content but the value was not of the column's type.
            Some(ErrorCode::DatabaseCorrupt) | None => Self::Damaged,
            Some(_) => Self::Unavailable,
        }
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::NoSuchRoom => Self::NoSuchRoom,
            StoreError::Full => Self::ServerFull,
            StoreError::NoSuchDeck => Self::NoSuchDeck,
            StoreError::NoSuchPhoto => Self::NoSuchPhoto,
            StoreError::DeckChanged => Self::DeckChanged,
            StoreError::DeckDamaged => Self::DeckDamaged,
            StoreError::DecksFull => Self::DecksFull,
            StoreError::PhotosFull => Self::PhotosFull,
            StoreError::Damaged => Self::RoomDamaged,
            StoreError::Taken | StoreError::Unavailable => Self::NotSaved,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Store {
    writer: Writer,
    reader: Arc<Mutex<Connection>>,
    most_rooms: u32,
    _lock: Arc<File>,
}

impl Store {
    pub fn open(folder: &Path, most_rooms: u32) -> Result<Self, OpenError> {
        let schema::Database {
            writer,
            reader,
            lock,
        } = schema::open(folder)?;
        Ok(Self {
            writer: Writer::start(writer),
            reader: Arc::new(Mutex::new(reader)),
            most_rooms,
            _lock: Arc::new(lock),
        })
    }

    /// Returns once the room is on disk.
    pub async fn create(
        &self,
        code: Code,
        game: Kind,
        entry: String,
        photos: BTreeSet<PhotoId>,
    ) -> Result<(), StoreError> {
        self.writer
            .write(Write::Create {
                code,
                game,
                most_rooms: self.most_rooms,
                entry,
                photos,
            })
            .await
    }

    /// Returns once the entry is on disk.
    pub async fn append(&self, room: RoomId, seq: usize, entry: String) -> Result<(), StoreError> {
        self.writer
            .write(Write::Append {
                room,
                seq: seq as i64,
                entry,
            })
            .await
    }

    pub async fn delete(&self, room: RoomId, last_seq: i64) -> Result<(), StoreError> {
        self.writer.write(Write::Delete { room, last_seq }).await
    }

    /// Returns once every earlier write is in the database file itself.
    pub async fn checkpoint(&self) -> Result<(), StoreError> {
        self.writer.write(Write::Checkpoint).await
    }

    /// The next few rooms after this one, so that a sweep never holds the reader for long.
    pub async fn ages(&self, after: RoomId) -> Result<Vec<Age>, StoreError> {
        self.read(move |db| {
            let mut select = db.prepare_cached(
                "SELECT id, code, seq, (unixepoch() - at) / 86400 FROM rooms CROSS JOIN entries
                 WHERE id > ? AND room = id AND seq = (SELECT max(seq) FROM entries WHERE room = id)
                 ORDER BY id LIMIT 200",
            )?;
            let ages = select.query_map([after], |row| {
                let code = row.get::<_, String>(1)?.parse().ok();
                Ok(Age {
                    id: row.get(0)?,
                    code,
                    last_seq: row.get(2)?,
                    idle_days: row.get(3)?,
                })
            })?;
            Ok(ages.collect::<Result<_, _>>()?)
        })
        .await
    }

    pub async fn find(&self, code: Code) -> Result<Found, StoreError> {
        self.read(move |db| {
            let mut select = db.prepare_cached("SELECT id, game FROM rooms WHERE code = ?")?;
            let row = select.query_row([code.as_str()], |row| Ok((row.get(0)?, row.get(1)?)));
            let (id, game): (_, String) = row.optional()?.ok_or(StoreError::NoSuchRoom)?;
            Ok(Found {
                id,
                game: game.parse().or(Err(StoreError::Damaged))?,
            })
        })
        .await
    }

    pub async fn log(&self, room: RoomId) -> Result<Vec<String>, StoreError> {
        self.read(move |db| {
            let mut select =
                db.prepare_cached("SELECT seq, entry FROM entries WHERE room = ? ORDER BY seq")?;
            let rows = select.query_map([room], |row| Ok((row.get::<_, i64>(0)?, row.get(1)?)))?;
            let unbroken = |(row, expected): (rusqlite::Result<(i64, String)>, i64)| {
                let (seq, entry) = row?;
                if seq != expected {
                    tracing::error!(
                        "stored room {room} is damaged: entry {expected} of its log is missing"
                    );
                    return Err(StoreError::Damaged);
                }
                Ok(entry)
            };
            rows.zip(0..).map(unbroken).collect()
        })
        .await
    }

    pub async fn change_deck(&self, write: DeckWrite) -> Result<(), StoreError> {
        self.writer.write(Write::Deck(write)).await
    }

    pub async fn deck(&self, key: Token) -> Result<StoredDeck, StoreError> {
        self.read(move |db| decks::find(db, key)).await
    }

    pub async fn photo(&self, holder: Holder, id: PhotoId) -> Result<Photo, StoreError> {
        self.read(move |db| decks::photo(db, holder, id)).await
    }

    pub async fn with_photos(&self, deck: StoredDeck) -> Result<(Draft, Vec<Photo>), StoreError> {
        self.read(|db| decks::photos(db, &deck).map(|photos| (deck.draft, photos)))
            .await
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let reader = self.reader.clone();
        let read = spawn_blocking(move || query(&lock(&reader)));
        read.await.unwrap_or(Err(StoreError::Unavailable))
    }
}
