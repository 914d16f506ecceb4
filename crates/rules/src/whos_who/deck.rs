use std::fmt;
use std::sync::{Arc, OnceLock};

use indexmap::{IndexMap, IndexSet};
use rand::Rng;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

use super::{Face, Faces, ReadyDeck, TraitValue, Wording};
use crate::Refusal;

/// A deck as it is written down, not yet known to be playable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "Deck")]
pub struct RawDeck {
    pub characters: Vec<Character>,
    #[serde(default, skip_serializing_if = "Wording::is_empty")]
    #[ts(as = "Option<Wording>", optional)]
    pub wording: Wording,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Character {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub picture: Option<String>,
    #[serde(default)]
    pub traits: IndexMap<String, Trait>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(
    untagged,
    expecting = "a trait must be true, false, a word or a list of words"
)]
pub enum Trait {
    Is(bool),
    Word(String),
    Words(Vec<String>),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDeck {
    #[error("a deck holds 2 to {most} characters, and this one has {0}", most = Faces::MOST)]
    Size(usize),
    #[error("characters[{0}] has no name")]
    Unnamed(usize),
    #[error("characters[{0}] repeats the name {1:?}")]
    Repeated(usize, String),
}

/// A playable deck. Clones share their characters.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "RawDeck")]
pub struct Deck(Arc<Indexed>);

/// For each trait, who has each value that anyone has.
type Holders = IndexMap<String, IndexMap<TraitValue, Faces>>;

struct Indexed {
    raw: RawDeck,
    /// Made when first needed, as replaying a log passes many decks that nobody asks about.
    holders: OnceLock<Holders>,
}

impl PartialEq for Indexed {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl Eq for Indexed {}

impl fmt::Debug for Indexed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.raw.fmt(f)
    }
}

impl Default for Deck {
    fn default() -> Self {
        ReadyDeck::Classic.deck().clone()
    }
}

impl TryFrom<RawDeck> for Deck {
    type Error = BadDeck;

    fn try_from(raw: RawDeck) -> Result<Self, BadDeck> {
        if let Some(shared) = ReadyDeck::equal_to(&raw) {
            return Ok(shared.clone());
        }
        if !(2..=Faces::MOST).contains(&raw.characters.len()) {
            return Err(BadDeck::Size(raw.characters.len()));
        }
        let mut names = IndexSet::new();
        for (position, Character { name, .. }) in raw.characters.iter().enumerate() {
            if name.trim().is_empty() {
                return Err(BadDeck::Unnamed(position));
            }
            if !names.insert(name) {
                return Err(BadDeck::Repeated(position, name.clone()));
            }
        }
        Ok(Self::new(raw))
    }
}

impl Serialize for Deck {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.raw.serialize(serializer)
    }
}

impl RawDeck {
    fn holders(&self) -> Holders {
        let names: IndexSet<_> = self
            .characters
            .iter()
            .flat_map(|c| c.traits.keys())
            .collect();
        let mut traits = Holders::new();
        for name in names {
            let holders = traits.entry(name.clone()).or_default();
            for (face, character) in Faces::first(Faces::MOST).iter().zip(&self.characters) {
                let values = match character.traits.get(name).cloned() {
                    // Someone whose glasses go unmentioned has none.
                    None => vec![TraitValue::Is(false)],
                    Some(Trait::Is(has)) => vec![TraitValue::Is(has)],
                    Some(Trait::Word(word)) => vec![TraitValue::Word(word)],
                    Some(Trait::Words(words)) => words.into_iter().map(TraitValue::Word).collect(),
                };
                for value in values {
                    let faces = holders.entry(value).or_default();
                    *faces = *faces | face.into();
                }
            }
        }
        traits
    }
}

impl Deck {
    pub(super) fn new(raw: RawDeck) -> Self {
        let holders = OnceLock::new();
        Self(Arc::new(Indexed { raw, holders }))
    }

    fn holders(&self) -> &Holders {
        self.0.holders.get_or_init(|| self.0.raw.holders())
    }

    pub(super) fn only(&self, positions: &[u8]) -> Self {
        let all = (0..).zip(self.characters());
        let chosen = all.filter(|(position, _)| positions.contains(position));
        let mut characters = Vec::from_iter(chosen.map(|(_, character)| character.clone()));
        // A trait that none of them has is still a word of the deck, whose answer is no.
        let traits = self.characters().iter().flat_map(|one| &one.traits);
        for (name, _) in traits.filter(|(_, value)| **value == Trait::Is(true)) {
            let is_lost = characters.iter().all(|one| !one.traits.contains_key(name));
            if let Some(last) = characters.last_mut().filter(|_| is_lost) {
                last.traits.insert(name.clone(), Trait::Is(false));
            }
        }
        Self::new(RawDeck {
            characters,
            wording: self.wording().clone(),
        })
    }

    /// With its index. A ready deck is shared, and so counts as nothing.
    pub(super) fn memory(&self) -> usize {
        match ReadyDeck::equal_to(self.raw()) {
            Some(_) => 0,
            None => crate::game::memory_of(self),
        }
    }

    pub(super) fn raw(&self) -> &RawDeck {
        &self.0.raw
    }

    /// The positions of so many of its characters, unless that is all of them.
    pub(crate) fn draw(&self, size: u8, dice: &mut impl Rng) -> Option<Vec<u8>> {
        let faces = Faces::from_iter(self.everyone().iter().sample(dice, size.into()));
        let positions = faces.iter().map(|face| face.index() as u8);
        (usize::from(size) < self.characters().len()).then(|| positions.collect())
    }

    pub fn wording(&self) -> &Wording {
        &self.0.raw.wording
    }

    pub fn characters(&self) -> &[Character] {
        &self.0.raw.characters
    }

    pub fn everyone(&self) -> Faces {
        Faces::first(self.characters().len())
    }

    pub fn name(&self, face: Face) -> &str {
        self.characters()
            .get(face.index())
            .map_or("", |character| &character.name)
    }

    pub fn named(&self, name: &str) -> Result<Face, Refusal> {
        self.everyone()
            .iter()
            .find(|&face| self.name(face) == name)
            .ok_or(Refusal::NoSuchCharacter)
    }

    pub(crate) fn check(&self, faces: Faces) -> Result<Faces, Refusal> {
        Refusal::NoSuchCharacter
            .unless((faces - self.everyone()).is_empty())
            .map(|()| faces)
    }

    /// Who has this value of a trait. A value that nobody has is a fair thing to ask.
    pub fn having(&self, name: &str, value: &TraitValue) -> Result<Faces, Refusal> {
        let holders = self.holders().get(name).ok_or(Refusal::NoSuchTrait)?;
        Ok(holders.get(value).copied().unwrap_or_default())
    }

    /// Every single-trait question, without those that only negate another, and whom it fits.
    pub fn trait_questions(&self) -> impl Iterator<Item = (&str, &TraitValue, Faces)> {
        let all = self.holders().iter().flat_map(|(name, holders)| {
            holders
                .iter()
                .map(move |(value, &faces)| (name.as_str(), value, faces))
        });
        all.filter(|&(_, value, _)| *value != TraitValue::Is(false))
    }
}
