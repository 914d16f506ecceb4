//! The decks of a data folder, for the command line. A server may be using it meanwhile.

use std::path::Path;

use guesswork_decks::{Draft, Photo};
use guesswork_room::{Refusal, Token};
use rusqlite::{Connection, TransactionBehavior};

use super::decks::{self, DeckWrite, Quota, StoredDeck};
use super::{OpenError, StoreError, schema};

pub struct Shelf(Connection);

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
    pub fn exists(folder: &Path) -> bool {
        folder.join(schema::FILE).exists()
    }

    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        schema::open_beside(folder).map(Self)
    }

    pub fn list(&self) -> Result<Vec<Listed>, Refusal> {
        let numbers = || -> rusqlite::Result<Vec<i64>> {
            let mut select = self.0.prepare("SELECT id FROM decks ORDER BY id")?;
            select.query_map([], |row| row.get(0))?.collect()
        };
        let load = |number| {
            (
                number,
                decks::load(&self.0, number)
                    .map(Shelved::from)
                    .map_err(Refusal::from),
            )
        };
        Ok(numbers()
            .map_err(StoreError::from)?
            .into_iter()
            .map(load)
            .collect())
    }

    pub fn fetch(&self, number: i64) -> Result<(Draft, Vec<Photo>), Refusal> {
        let deck = decks::load(&self.0, number)?;
        let photos = decks::photos(&self.0, &deck)?;
        Ok((deck.draft, photos))
    }

    /// Whole or not at all. The quotas are for visitors, not for the operator.
    pub fn add(&mut self, draft: Draft, photos: Vec<Photo>) -> Result<Shelved, Refusal> {
        let key = Token::random(&mut rand::rng());
        let quota = Quota {
            decks: u32::MAX,
            photo_megabytes: u32::MAX,
        };
        let add = || -> Result<StoredDeck, StoreError> {
            let db = self
                .0
                .transaction_with_behavior(TransactionBehavior::Immediate)?;
            decks::execute(&db, &DeckWrite::Create { key, quota })?;
            let StoredDeck {
                id: deck, revision, ..
            } = decks::find(&db, key)?;
            decks::execute(
                &db,
                &DeckWrite::AddPhotos {
                    deck,
                    photos,
                    quota,
                },
            )?;
            decks::execute(
                &db,
                &DeckWrite::Save {
                    deck,
                    revision,
                    draft,
                },
            )?;
            let added = decks::load(&db, deck)?;
            db.commit()?;
            Ok(added)
        };
        Ok(add()?.into())
    }
}
