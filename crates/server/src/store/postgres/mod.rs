//! A database that any number of nodes share. It alone says who is alive and who owns a room.

mod appender;
mod decks;
mod leases;
mod logs;
mod pool;
mod schema;
mod tls;
mod url;

use std::error::Error;
use std::iter::successors;
use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::time::Duration;

use async_trait::async_trait;
use deadpool_postgres::Client;
use guesswork_decks::{Photo, PhotoId};
use guesswork_room::{Code, Token};
use tokio::sync::Mutex;

pub(crate) use leases::{LEASE, Node, NodeId};
pub use url::PostgresUrl;

use super::{
    Claim, DeckId, DeckWrite, Found, Holder, Idle, Lease, NewRoom, RoomId, Store, Stored,
    StoredDeck,
};
use appender::Appender;
use pool::Pool;

/// For a connection, a move or a renewal. Less than a lease, and than a page waits for a reply.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
pub enum ConnectError {
    #[error(
        "cannot connect to {0} ({1}); check that it is running, and the user, password and sslmode in --database"
    )]
    Unreachable(String, String),
    #[error("cannot set up {0} ({1}); give Guesswork an empty database that its user owns")]
    Unusable(String, String),
    #[error("the database {0} was made by a newer Guesswork; upgrade")]
    Newer(String),
}

pub(crate) struct Postgres {
    pool: Pool,
    /// For moves and the lease, which must not wait behind photos or a rush of players.
    urgent: Arc<Pool>,
    appender: Appender,
    /// Deck writes queue here. Waiting for the totals' lock, they would fill the pool.
    deck_turn: Mutex<()>,
    /// This node's row, or 0.
    me: AtomicI64,
}

impl Postgres {
    pub async fn open(url: &PostgresUrl) -> Result<Self, ConnectError> {
        let unreachable =
            |cause: &dyn Error| ConnectError::Unreachable(url.to_string(), cause.to_string());
        let pool =
            |size, patience| Pool::new(url, size, patience).map_err(|error| unreachable(&*error));
        let (pool, urgent) = (
            pool(6, Duration::from_secs(10))?,
            Arc::new(pool(2, PATIENCE)?),
        );
        let mut db = pool.get().await.map_err(|failure| unreachable(&failure))?;
        let unusable = |cause| ConnectError::Unusable(url.to_string(), cause);
        let encoding = db
            .query_one("SHOW server_encoding", &[])
            .await
            .and_then(|row| row.try_get(0));
        let encoding: String = encoding.map_err(|error| unusable(cause(&error)))?;
        // Any other would refuse some players' names.
        if !["UTF8", "SQL_ASCII"].contains(&encoding.as_str()) {
            return Err(unusable(format!("its encoding is {encoding}, not UTF8")));
        }
        if !schema::migrate(&mut db)
            .await
            .map_err(|error| unusable(cause(&error)))?
        {
            return Err(ConnectError::Newer(url.to_string()));
        }
        Ok(Self {
            pool,
            appender: Appender::start(urgent.clone()),
            urgent,
            deck_turn: Mutex::new(()),
            me: AtomicI64::new(0),
        })
    }

    /// A connection with no time limit on its work.
    pub(super) async fn connection(&self) -> Result<Client, String> {
        self.pool.get().await.map_err(|failure| failure.to_string())
    }
}

/// Without a database error's detail, which can quote a row.
pub(super) fn cause(error: &tokio_postgres::Error) -> String {
    let chain = || successors(Some(error as &dyn Error), |&error| error.source());
    match error.as_db_error() {
        Some(refusal) => refusal.message().to_owned(),
        None => Vec::from_iter(chain().map(ToString::to_string)).join(": "),
    }
}

#[async_trait]
impl Store for Postgres {
    async fn create(&self, room: NewRoom) -> Stored<()> {
        self.pool.run(|db| logs::create(db, room)).await
    }

    async fn find(&self, code: Code) -> Stored<Found> {
        self.pool.run(|db| logs::find(db, code)).await
    }

    async fn claim(&self, room: RoomId) -> Stored<Claim> {
        self.pool.run(|db| leases::claim(db, room, self.me())).await
    }

    async fn log(&self, room: RoomId) -> Stored<Vec<String>> {
        self.pool.run(|db| logs::log(db, room)).await
    }

    async fn append(&self, lease: Lease, seq: usize, entry: String) -> Stored<()> {
        self.appender.append(lease, seq as i64, entry).await
    }

    async fn release(&self, lease: Lease) -> Stored<()> {
        self.pool.run(|db| leases::release(db, lease)).await
    }

    async fn idle(&self, days: u32, after: RoomId) -> Stored<Vec<Idle>> {
        self.pool.run(|db| logs::idle(db, days, after)).await
    }

    async fn delete(&self, room: RoomId, length: i64) -> Stored<()> {
        self.pool
            .run(|db| logs::delete(db, room, length, self.me()))
            .await
    }

    async fn change_deck(&self, write: DeckWrite) -> Stored<()> {
        let _turn = self.deck_turn.lock().await;
        self.pool.run(|db| decks::execute(db, write)).await
    }

    async fn deck(&self, key: Token) -> Stored<StoredDeck> {
        self.pool.run(|db| decks::find(db, key)).await
    }

    async fn deck_keys(&self) -> Stored<Vec<(DeckId, String)>> {
        self.pool.run(decks::keys).await
    }

    async fn photo(&self, holder: Holder, id: PhotoId) -> Stored<Photo> {
        self.pool.run(|db| decks::photo(db, holder, id)).await
    }

    /// PostgreSQL's own log and vacuum are its operator's.
    async fn checkpoint(&self) -> Stored<()> {
        Ok(())
    }
}
