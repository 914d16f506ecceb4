//! What every store promises, run against each, and the helpers that those tests share.

/// Runs each of these functions on an empty [`TestDatabase`] of each kind.
macro_rules! against_both {
    ($($test:ident),* $(,)?) => {
        mod sqlite {$(
            #[tokio::test]
            async fn $test() {
                super::$test(&crate::tests::TestDatabase::sqlite()).await;
            }
        )*}
        mod postgres {$(
            #[tokio::test]
            async fn $test() {
                super::$test(&crate::tests::TestDatabase::postgres()).await;
            }
        )*}
    };
}

mod contract;
mod first_release;
mod formats;
mod space;

use guesswork_rules::Kind;
use serde_json::json;
use tempfile::TempDir;

use crate::*;

enum TestDatabase {
    Sqlite(TempDir),
    Postgres(guesswork_rig::Postgres),
}

impl TestDatabase {
    fn sqlite() -> Self {
        Self::Sqlite(tempfile::tempdir().unwrap())
    }

    fn postgres() -> Self {
        Self::Postgres(guesswork_rig::Postgres::start().unwrap())
    }

    /// The store of a server that reads formats up to `reads`.
    async fn server(&self, reads: u8) -> Result<Box<dyn Store>, OpenError> {
        Ok(match self {
            Self::Sqlite(folder) => Box::new(Sqlite::open(folder.path(), reads)?),
            Self::Postgres(database) => Box::new(node(database, reads).await?),
        })
    }

    /// The store of a program that runs while a server does: a command, or another node.
    async fn beside(&self, reads: u8) -> Result<Box<dyn Store>, OpenError> {
        match self {
            Self::Sqlite(folder) => Ok(Box::new(Sqlite::open_beside(folder.path(), reads)?)),
            Self::Postgres(_) => self.server(reads).await,
        }
    }

    fn sql(&self, statement: &str) {
        match self {
            Self::Sqlite(folder) => {
                let db = rusqlite::Connection::open(folder.path().join("guesswork.sqlite"));
                db.unwrap().execute_batch(statement).unwrap();
            }
            Self::Postgres(database) => _ = database.sql(statement).unwrap(),
        }
    }

    /// As by `kill -9`, and then a wait for its lease to run out. Of several, it must be the oldest.
    fn kill(&self, server: Box<dyn Store>) {
        drop(server);
        if let Self::Postgres(database) = self {
            let expire = "UPDATE nodes SET until = now()
                WHERE id = (SELECT min(id) FROM nodes WHERE until > now())";
            database.sql(expire).unwrap();
        }
    }
}

async fn node(database: &guesswork_rig::Postgres, reads: u8) -> Result<Postgres, ConnectError> {
    let store = Postgres::open(&database.url().parse().unwrap(), reads).await?;
    store.join(&new_node()).await.unwrap();
    // Tests do not renew their leases, which must not run out on a slow machine.
    let extend = "UPDATE nodes SET until = 'infinity' WHERE id =";
    database
        .sql(&format!("{extend} {}", store.node_id()))
        .unwrap();
    Ok(store)
}

fn new_node() -> Node {
    Node {
        address: "nowhere.invalid:1".into(),
        request_key: token(),
        reply_key: token(),
    }
}

const QUOTA: Quota = Quota {
    decks: 2,
    photo_megabytes: 1,
};

fn token() -> Token {
    Token::random(&mut rand::rng())
}

fn new_room(photos: &[&Photo]) -> NewRoom {
    NewRoom {
        code: Code::random(&mut rand::rng()),
        game: Some(Kind::WhosWho),
        entry: "first".into(),
        format: FIRST_FORMAT,
        photos: photos.iter().map(|photo| photo.id).collect(),
        most_rooms: 3,
    }
}

fn write(position: usize, entry: &str) -> Write {
    Write {
        position,
        entry: entry.into(),
        format: FIRST_FORMAT,
        game: None,
        moderates: false,
    }
}

async fn own(store: &dyn Store, room: RoomId) -> Lease {
    let Ownership::Ours(lease) = store.acquire(room).await.unwrap() else {
        panic!("another node has it")
    };
    lease
}

async fn open(store: &dyn Store, room: NewRoom) -> Lease {
    store.create(room.clone()).await.unwrap();
    let found = store.find(room.code).await.unwrap();
    assert_eq!(found.game, room.game);
    own(store, found.id).await
}

fn photo(number: u32, bytes: usize) -> Photo {
    Photo {
        id: format!("photo-{number:032x}").parse().unwrap(),
        jpeg: vec![number as u8; bytes],
    }
}

fn draft(photos: &[&Photo]) -> Draft {
    let character =
        |photo: &&Photo| json!({"name": "李 \u{0}'\\", "picture": photo.id.to_string()});
    let characters = Vec::from_iter(photos.iter().map(character));
    serde_json::from_value(json!({"title": "Zoë", "characters": characters})).unwrap()
}

async fn new_deck(store: &dyn Store) -> (Token, DeckId) {
    let key = token();
    store
        .change_deck(DeckWrite::Create { key, quota: QUOTA })
        .await
        .unwrap();
    (key, store.deck(key).await.unwrap().id)
}
