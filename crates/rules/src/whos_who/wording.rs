//! How a deck's cards and traits are put into sentences. The rules never look at it.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::fearz::Reaction;

/// Whatever is left out is guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(optional_fields)]
pub struct Wording {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Cards>,
    /// By a card's name and a language, what it is called there: `"a |cat"`, with any article
    /// before the bar.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    #[ts(as = "Option<IndexMap<String, IndexMap<String, String>>>", optional)]
    pub names: IndexMap<String, IndexMap<String, String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<TraitWording>>", optional)]
    pub traits: Vec<TraitWording>,
    /// For Fearz!, what is acted out in place of a reaction.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    #[ts(as = "Option<IndexMap<Reaction, Reworded>>", optional)]
    pub reactions: IndexMap<Reaction, Reworded>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Reworded {
    /// While these are blank, the usual reaction stays.
    #[serde(default)]
    pub words: String,
    /// Of the same kinds as a card's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub picture: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Cards {
    People,
    Things,
}

/// For a yes-or-no trait, or one word of a trait.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct TraitWording {
    #[serde(rename = "trait")]
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<TraitKind>,
    /// In which `kind` makes sentences.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub yes: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub no: Option<String>,
    /// Its tile: `emoji:NAME`, or `letters`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TraitKind {
    Is,
    IsA,
    Has,
    Wears,
    Can,
    Does,
    LivesIn,
    Colour,
    /// "Its material is wood."
    Its,
}

impl Wording {
    pub fn is_empty(&self) -> bool {
        self.cards.is_none()
            && self.names.is_empty()
            && self.traits.is_empty()
            && self.reactions.is_empty()
    }

    /// What a card is called in a language, without its article.
    pub fn name_in(&self, card: &str, language: &str) -> Option<&str> {
        let called = self.names.get(card)?.get(language)?;
        Some(called.split_once('|').map_or(called, |(_, name)| name))
    }

    /// The same as it is written on the card.
    pub fn label_in(&self, card: &str, language: &str) -> Option<String> {
        let mut letters = self.name_in(card, language)?.chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        Some(first.chain(letters).collect())
    }

    pub fn reaction_pictures(&self) -> impl Iterator<Item = &String> {
        self.reactions.values().flat_map(|one| &one.picture)
    }
}
