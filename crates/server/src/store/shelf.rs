//! The stored decks, for the command line. Servers may be using them meanwhile.

use guesswork_decks::{Draft, Photo};
use guesswork_room::{Refusal, Token};

use super::{Database, DeckWrite, OpenError, Postgres, Sqlite, Store, Stored, StoredDeck, sqlite};

pub struct Shelf(Box<dyn Store>);

pub struct Shelved {
    pub number: i64,
    pub key: String,
    pub draft: Draft,
}

/// A deck's number, and the deck or why it cannot be read.
type Listed = (i64, Result<Shelved, Refusal>);

impl From<StoredDeck> for Shelved {
    fn from(StoredDeck { id, key, draft, .. }: StoredDeck) -> Self {
        let number = id;
        Self { number, key, draft }
    }
}

impl Shelf {
    /// Whether opening it would not make a new data folder.
    pub fn exists(database: &Database) -> bool {
        !matches!(database, Database::Folder(folder) if !sqlite::exists(folder))
    }

    pub async fn open(database: &Database) -> Result<Self, OpenError> {
        Ok(Self(match database {
            Database::Folder(folder) => Box::new(Sqlite::open_beside(folder)?),
            Database::Postgres(url) => Box::new(Postgres::open(url).await?),
        }))
    }

    pub async fn list(&self) -> Result<Vec<Listed>, Refusal> {
        let mut decks = Vec::new();
        for (number, key) in self.0.deck_keys().await? {
            let deck = self.deck(&key).await;
            decks.push((number, deck.map(Shelved::from).map_err(Refusal::from)));
        }
        Ok(decks)
    }

    pub async fn fetch(&self, key: &str) -> Result<(Draft, Vec<Photo>), Refusal> {
        Ok(self.0.with_photos(self.deck(key).await?).await?)
    }

    pub async fn add(&self, draft: Draft, photos: Vec<Photo>) -> Result<Shelved, Refusal> {
        let key = Token::random(&mut rand::rng());
        self.0
            .change_deck(DeckWrite::Import { key, draft, photos })
            .await?;
        self.0.checkpoint().await?;
        Ok(self.0.deck(key).await?.into())
    }

    async fn deck(&self, key: &str) -> Stored<StoredDeck> {
        let key = key.parse().or(Err(super::StoreError::DeckDamaged))?;
        self.0.deck(key).await
    }
}
