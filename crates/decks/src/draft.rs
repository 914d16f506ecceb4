//! A deck as its maker keeps it, which may be unfinished.

use std::collections::{BTreeSet, HashSet};

use guesswork_rules::whos_who::{Character, Deck, Faces, RawDeck, ReadyDeck, Trait, Wording};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::PhotoId;

pub(crate) const FEWEST_CHARACTERS: usize = 4;
pub(crate) const MOST_CHARACTERS: usize = Faces::MOST;
/// The length of a title, a name, a trait or a word.
pub(crate) const MOST_LETTERS: usize = 60;
/// The length of a question or an answer that the author writes.
const MOST_SENTENCE_LETTERS: usize = 120;
const MOST_TRAITS: usize = 100;
const MOST_KILOBYTES: usize = 200;

/// Whether a `picture` names one of the picture library's, which needs no file.
pub fn is_library_picture(picture: &str) -> bool {
    let fits = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    (picture.strip_prefix("emoji:")).is_some_and(|name| !name.is_empty() && name.bytes().all(fits))
}

/// Cuts a text to the length that a draft allows.
pub fn truncate(text: &str) -> String {
    text.chars().take(MOST_LETTERS).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Draft {
    pub title: String,
    /// A `picture` is a built-in portrait's name, `emoji:NAME`, or a photo's [`PhotoId`].
    pub characters: Vec<Character>,
    /// A save that leaves it out keeps what is stored.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub wording: Option<Wording>,
    /// One for each character, or none. By these, editors know a character that was renamed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<String>>")]
    pub ids: Vec<String>,
    /// Editors mark their saves here, and so learn of one whose reply was lost.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<String>>")]
    pub saves: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum DraftFault {
    #[error(
        "a deck holds {FEWEST_CHARACTERS} to {MOST_CHARACTERS} characters, and this one has {count}"
    )]
    DeckSize { count: usize },
    #[error("character {number} has no name")]
    Unnamed { number: usize },
    #[error("two characters are called \"{name}\"; add an initial to one")]
    SameName { name: String },
    #[error("\"{start}…\" is longer than {most} letters")]
    TextTooLong { start: String, most: usize },
    #[error("a deck may have {most} traits")]
    TooManyTraits { most: usize },
    #[error("a deck's names and traits may fill {most} kB")]
    DeckTooBig { most: usize },
}

impl From<ReadyDeck> for Draft {
    fn from(ready: ReadyDeck) -> Self {
        let (first, rest) = ready.name().split_at(1);
        Self {
            title: first.to_uppercase() + rest,
            characters: ready.deck().characters().to_vec(),
            wording: Some(ready.deck().wording().clone()).filter(|it| !it.is_empty()),
            ..Self::default()
        }
    }
}

impl Draft {
    /// The oldest stored format that can hold it.
    pub fn format(&self) -> u8 {
        1 + u8::from(self.wording.is_some())
    }

    /// As it is to be stored in place of `stored`. Earlier clients send only a title and characters.
    pub fn replacing(mut self, stored: &Self) -> Self {
        let wording = self.wording.or_else(|| stored.wording.clone());
        self.wording = wording.filter(|wording| !wording.is_empty());
        if self.ids.len() != self.characters.len() {
            let is_same = self.characters == stored.characters;
            self.ids = if is_same {
                stored.ids.clone()
            } else {
                Vec::new()
            };
        }
        if self.saves.is_empty() {
            self.saves.clone_from(&stored.saves);
        }
        self
    }

    /// Whether it is small enough to keep. Names may still be missing or repeated.
    pub fn within_limits(&self) -> Result<(), DraftFault> {
        let count = self.characters.len();
        if count > MOST_CHARACTERS {
            return Err(DraftFault::DeckSize { count });
        }
        let short = self.texts().map(|text| (text, MOST_LETTERS));
        let mut texts = short.chain(self.sentences().map(|text| (text, MOST_SENTENCE_LETTERS)));
        if let Some((text, most)) = texts.find(|(text, most)| text.chars().count() > *most) {
            let start = text.chars().take(20).collect();
            return Err(DraftFault::TextTooLong { start, most });
        }
        let traits = self.characters.iter().flat_map(|c| c.traits.keys());
        if traits.collect::<HashSet<_>>().len() > MOST_TRAITS {
            return Err(DraftFault::TooManyTraits { most: MOST_TRAITS });
        }
        let most = MOST_KILOBYTES;
        match serde_json::to_vec(self) {
            Ok(json) if json.len() <= most * 1000 => Ok(()),
            _ => Err(DraftFault::DeckTooBig { most }),
        }
    }

    pub fn playable(&self) -> Result<Deck, DraftFault> {
        self.within_limits()?;
        let count = self.characters.len();
        let mut characters = self.characters.clone();
        let mut names = HashSet::new();
        for (number, Character { name, .. }) in (1..).zip(&mut characters) {
            *name = name.trim().to_owned();
            if name.is_empty() {
                return Err(DraftFault::Unnamed { number });
            }
            // Case is ignored, because a spoken or typed question cannot tell "sam" from "Sam".
            if !names.insert(name.to_lowercase()) {
                return Err(DraftFault::SameName { name: name.clone() });
            }
        }
        let wording = self.wording.clone().unwrap_or_default();
        let deck = Deck::try_from(RawDeck {
            characters,
            wording,
        })
        .ok();
        deck.filter(|_| count >= FEWEST_CHARACTERS)
            .ok_or(DraftFault::DeckSize { count })
    }

    /// Without the cards that have no name yet, or that repeat one.
    pub fn finished_part(mut self) -> Self {
        let mut names = HashSet::from([String::new()]);
        (self.characters).retain(|card| names.insert(card.name.trim().to_lowercase()));
        self.ids.clear();
        self
    }

    pub fn photos(&self) -> BTreeSet<PhotoId> {
        let cards = self.characters.iter().flat_map(|card| &card.picture);
        let reactions = self.wording.iter().flat_map(Wording::reaction_pictures);
        let pictures = cards.chain(reactions);
        pictures
            .filter_map(|picture| picture.parse().ok())
            .collect()
    }

    /// Characters and reactions whose photos are not kept have only their words.
    pub fn keep_photos(&mut self, keep: impl Fn(PhotoId) -> bool) {
        let cards = self.characters.iter_mut().map(|card| &mut card.picture);
        let reactions = self
            .wording
            .iter_mut()
            .flat_map(|it| it.reactions.values_mut());
        for picture in cards.chain(reactions.map(|one| &mut one.picture)) {
            picture.take_if(|picture| picture.parse().is_ok_and(|photo| !keep(photo)));
        }
    }

    /// What players are shown of its wording.
    fn sentences(&self) -> impl Iterator<Item = &String> {
        self.wording
            .iter()
            .flat_map(|Wording { names, traits, .. }| {
                let said = traits
                    .iter()
                    .flat_map(|one| [&one.question, &one.yes, &one.no, &one.picture]);
                said.flatten()
                    .chain(names.values().flat_map(|called| called.values()))
            })
    }

    fn texts(&self) -> impl Iterator<Item = &String> {
        let own = self.characters.iter().flat_map(|character| {
            let words = character.traits.values().flat_map(|value| match value {
                Trait::Is(_) => &[],
                Trait::Word(word) => std::slice::from_ref(word),
                Trait::Words(words) => words.as_slice(),
            });
            let labels = character.traits.keys().chain(&character.picture);
            labels.chain([&character.name]).chain(words)
        });
        let reactions = self.wording.iter().flat_map(|it| it.reactions.values());
        let acted = reactions.flat_map(|one| one.picture.iter().chain([&one.words]));
        own.chain(acted).chain([&self.title])
    }
}
