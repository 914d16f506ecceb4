//! Where rooms, their logs and decks are kept: SQLite for one server, PostgreSQL for several.

#[cfg(test)]
mod contract;
mod deck;
mod migrate;
mod postgres;
mod shelf;
mod sqlite;

use std::collections::BTreeSet;
use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use async_trait::async_trait;
use guesswork_decks::{Draft, Photo, PhotoId};
use guesswork_room::{Code, Refusal, Token};
use guesswork_rules::Kind;

pub use deck::Quota;
pub(crate) use deck::{DeckId, DeckWrite, Holder, StoredDeck};
pub use migrate::{Copied, MigrateError, migrate};
pub use postgres::{ConnectError, PostgresUrl};
pub(crate) use postgres::{LEASE, Node, NodeId, Postgres};
pub use shelf::{Shelf, Shelved};
pub(crate) use sqlite::Sqlite;
pub use sqlite::{BackupError, FolderError, backup};

/// The most writes that wait, and the most in one commit.
const GROUP: usize = 1024;
/// A sync costs the processor far more than a move does, so commits begin at least this far apart.
const PACE: Duration = Duration::from_millis(5);

#[derive(Clone)]
pub enum Database {
    Folder(PathBuf),
    Postgres(Box<PostgresUrl>),
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Folder(folder) => folder.display().fmt(f),
            Self::Postgres(url) => url.fmt(f),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    Folder(#[from] FolderError),
    #[error(transparent)]
    Postgres(#[from] ConnectError),
}

pub(crate) type Stored<T> = Result<T, StoreError>;

/// A write returns once it is on disk. `contract.rs` holds both stores to the same tests.
#[async_trait]
pub(crate) trait Store: Send + Sync {
    async fn create(&self, room: NewRoom) -> Stored<()>;

    async fn find(&self, code: Code) -> Stored<Found>;

    /// Takes a room, unless a living node has it. Read its log only afterwards.
    async fn claim(&self, room: RoomId) -> Stored<Claim>;

    async fn log(&self, room: RoomId) -> Stored<Vec<String>>;

    async fn append(&self, lease: Lease, seq: usize, entry: String) -> Stored<()>;

    async fn release(&self, lease: Lease) -> Stored<()>;

    /// The next few rooms after this one that have had no entry for so many days.
    async fn idle(&self, days: u32, after: RoomId) -> Stored<Vec<Idle>>;

    /// Unless its log has grown past this length, or another node has it.
    async fn delete(&self, room: RoomId, length: i64) -> Stored<()>;

    async fn change_deck(&self, write: DeckWrite) -> Stored<()>;

    /// By either of its keys.
    async fn deck(&self, key: Token) -> Stored<StoredDeck>;

    /// Every deck and its owner's key, oldest first.
    async fn deck_keys(&self) -> Stored<Vec<(DeckId, String)>>;

    async fn photo(&self, holder: Holder, id: PhotoId) -> Stored<Photo>;

    /// Leaves no deleted data in the store's own log, where that is ours to do.
    async fn checkpoint(&self) -> Stored<()>;

    async fn with_photos(&self, deck: StoredDeck) -> Stored<(Draft, Vec<Photo>)> {
        let mut photos = Vec::new();
        for id in deck.draft.photos() {
            photos.push(self.photo(Holder::Deck(deck.id), id).await?);
        }
        Ok((deck.draft, photos))
    }
}

/// Unlike a code, this is no way into the room, so logs may hold it.
pub(crate) type RoomId = i64;

#[derive(Clone)]
pub(crate) struct NewRoom {
    pub code: Code,
    pub game: Kind,
    pub entry: String,
    pub photos: BTreeSet<PhotoId>,
    pub most_rooms: u32,
}

#[derive(Debug)]
pub(crate) struct Found {
    pub id: RoomId,
    pub game: Kind,
}

impl Found {
    fn read(row: Option<(RoomId, String)>) -> Stored<Self> {
        let (id, game) = row.ok_or(StoreError::NoSuchRoom)?;
        let game = game.parse().or(Err(StoreError::Damaged))?;
        Ok(Self { id, game })
    }
}

#[derive(Debug)]
pub(crate) enum Claim {
    Ours(Lease),
    Theirs(NodeId, Node),
}

/// The right to append to a room. Each claim raises the epoch, which voids all earlier leases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lease {
    pub room: RoomId,
    epoch: i64,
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
    CodeTaken,
    /// The room has a newer owner, or this node has lost its place.
    NotOwner,
    Full,
    NoSuchDeck,
    NoSuchPhoto,
    DeckChanged,
    DeckDamaged,
    DecksFull,
    PhotosFull,
    Damaged,
    Unavailable,
    /// The entry was sent and no answer came, so only the log can say whether it is there.
    InDoubt,
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        use StoreError::*;
        match error {
            NoSuchRoom => Self::NoSuchRoom,
            Full => Self::ServerFull,
            NoSuchDeck => Self::NoSuchDeck,
            NoSuchPhoto => Self::NoSuchPhoto,
            DeckChanged => Self::DeckChanged,
            DeckDamaged => Self::DeckDamaged,
            DecksFull => Self::DecksFull,
            PhotosFull => Self::PhotosFull,
            Damaged => Self::RoomDamaged,
            CodeTaken | NotOwner | Unavailable | InDoubt => Self::NotSaved,
        }
    }
}

/// A room's whole log from its numbered entries, newest first. It never has a gap.
fn unbroken(
    room: RoomId,
    length: i64,
    mut rows: impl Iterator<Item = Stored<(i64, String)>>,
) -> Stored<Vec<String>> {
    let mut log = Vec::new();
    for expected in (0..length).rev() {
        let row = rows.next().transpose()?;
        let Some((_, entry)) = row.filter(|&(seq, _)| seq == expected) else {
            tracing::error!(
                "stored room {room} is damaged: entry {expected} of its log is missing"
            );
            return Err(StoreError::Damaged);
        };
        log.push(entry);
    }
    log.reverse();
    Ok(log)
}
