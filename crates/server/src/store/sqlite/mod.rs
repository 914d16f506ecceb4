//! One file in a data folder, which one server has to itself.

mod backup;
mod decks;
mod logs;
mod schema;
mod writer;

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use async_trait::async_trait;
use guesswork_decks::{Photo, PhotoId};
use guesswork_room::{Code, Token};
use rusqlite::{Connection, ErrorCode};
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

pub use backup::{BackupError, backup};
pub use schema::FolderError;
pub(super) use schema::open as open_file;
use writer::{Write, Writer};

use super::{
    Claim, DeckId, DeckWrite, Found, Holder, Idle, Lease, NewRoom, RoomId, Store, StoreError,
    Stored, StoredDeck,
};

pub(super) fn exists(folder: &Path) -> bool {
    folder.join(schema::FILE).is_file()
}

pub(crate) struct Sqlite {
    writer: Writer,
    reader: Arc<Mutex<Connection>>,
    _lock: Option<File>,
}

impl Sqlite {
    pub fn open(folder: &Path) -> Result<Self, FolderError> {
        schema::open(folder).map(Self::start)
    }

    /// Opens it even if a server has it, and keeps no server out.
    pub fn open_beside(folder: &Path) -> Result<Self, FolderError> {
        schema::open_beside(folder).map(Self::start)
    }

    fn start(opened: schema::Opened) -> Self {
        Self {
            writer: Writer::start(opened.writer),
            reader: Arc::new(Mutex::new(opened.reader)),
            _lock: opened.lock,
        }
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> Stored<T> + Send + 'static,
    ) -> Stored<T> {
        // Waiting here, and not on a thread, keeps a rush of players from starting hundreds.
        let reader = self.reader.clone().lock_owned().await;
        let read = spawn_blocking(move || query(&reader));
        read.await.unwrap_or(Err(StoreError::Unavailable))
    }
}

#[async_trait]
impl Store for Sqlite {
    async fn create(&self, room: NewRoom) -> Stored<()> {
        self.writer.write(Write::Create(room)).await
    }

    async fn find(&self, code: Code) -> Stored<Found> {
        self.read(move |db| logs::find(db, code)).await
    }

    /// The folder's lock has already kept every other server out.
    async fn claim(&self, room: RoomId) -> Stored<Claim> {
        Ok(Claim::Ours(Lease { room, epoch: 0 }))
    }

    async fn log(&self, room: RoomId) -> Stored<Vec<String>> {
        self.read(move |db| logs::log(db, room)).await
    }

    async fn append(&self, Lease { room, .. }: Lease, seq: usize, entry: String) -> Stored<()> {
        self.writer
            .write(Write::Append(room, seq as i64, entry))
            .await
    }

    async fn release(&self, _: Lease) -> Stored<()> {
        Ok(())
    }

    async fn idle(&self, days: u32, after: RoomId) -> Stored<Vec<Idle>> {
        self.read(move |db| logs::idle(db, days, after)).await
    }

    async fn delete(&self, room: RoomId, length: i64) -> Stored<()> {
        self.writer.write(Write::Delete { room, length }).await
    }

    async fn change_deck(&self, write: DeckWrite) -> Stored<()> {
        self.writer.write(Write::Deck(write)).await
    }

    async fn deck(&self, key: Token) -> Stored<StoredDeck> {
        self.read(move |db| decks::find(db, key)).await
    }

    async fn deck_keys(&self) -> Stored<Vec<(DeckId, String)>> {
        self.read(decks::keys).await
    }

    async fn photo(&self, holder: Holder, id: PhotoId) -> Stored<Photo> {
        self.read(move |db| decks::photo(db, holder, id)).await
    }

    async fn checkpoint(&self) -> Stored<()> {
        self.writer.write(Write::Checkpoint).await
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let code = error.sqlite_error_code();
        if code == Some(ErrorCode::ConstraintViolation) {
            return Self::CodeTaken;
        }
        tracing::error!("the database failed: {error}");
        match code {
            // Without a code, SQLite was content but the value was not of the column's type.
            Some(ErrorCode::DatabaseCorrupt) | None => Self::Damaged,
            Some(_) => Self::Unavailable,
        }
    }
}
