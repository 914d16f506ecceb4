//! Rooms, their logs and decks, in SQLite.

mod backup;
mod decks;
mod logs;
mod schema;
mod shelf;
mod writer;

use std::collections::BTreeSet;
use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use guesswork_decks::{Draft, Photo, PhotoId};
use guesswork_room::{Code, Refusal, Token};
use guesswork_rules::Kind;
use rusqlite::{Connection, ErrorCode};
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

pub use backup::{BackupError, backup};
pub use decks::Quota;
pub(crate) use decks::{DeckWrite, Holder, StoredDeck};
pub use schema::OpenError;
pub use shelf::{Shelf, Shelved};
use writer::{Write, Writer};

/// Unlike a code, this is no way into the room, so logs may hold it.
pub(crate) type RoomId = i64;

pub(crate) struct Found {
    pub id: RoomId,
    pub game: Kind,
}

pub(crate) struct Idle {
    pub id: RoomId,
    pub code: Option<Code>,
    /// Of its log.
    pub length: i64,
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

    pub async fn delete(&self, room: RoomId, length: i64) -> Result<(), StoreError> {
        self.writer.write(Write::Delete { room, length }).await
    }

    /// Returns once every earlier write is in the database file itself.
    pub async fn checkpoint(&self) -> Result<(), StoreError> {
        self.writer.write(Write::Checkpoint).await
    }

    /// A few at a time, so that a sweep never holds the reader for long.
    pub async fn idle(&self, days: u32, after: RoomId) -> Result<Vec<Idle>, StoreError> {
        self.read(move |db| logs::idle(db, days, after)).await
    }

    pub async fn find(&self, code: Code) -> Result<Found, StoreError> {
        self.read(move |db| logs::find(db, code)).await
    }

    pub async fn log(&self, room: RoomId) -> Result<Vec<String>, StoreError> {
        self.read(move |db| logs::log(db, room)).await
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
        // Waiting here, and not on a thread, keeps a rush of players from starting hundreds.
        let reader = self.reader.clone().lock_owned().await;
        let read = spawn_blocking(move || query(&reader));
        read.await.unwrap_or(Err(StoreError::Unavailable))
    }
}
