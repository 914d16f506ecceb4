//! A deck's pictures in the monsters' places. Moves, views and records keep the monsters' ids.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Monster, Reaction};
use crate::Refusal;
use crate::whos_who::{Deck, Reworded};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "FearzSet")]
pub struct Set {
    /// Holds every monster that is in play.
    pub monsters: IndexMap<Monster, OwnMonster>,
    /// Only those that are reworded. They are for where reactions are acted out.
    pub reactions: IndexMap<Reaction, Reworded>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct OwnMonster {
    pub name: String,
    /// As in a deck: a built-in portrait's name, `emoji:NAME`, or a photo.
    pub picture: String,
    /// What to show in place of `name`, by language, if the deck is translated.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    #[ts(as = "Option<IndexMap<String, String>>", optional)]
    pub names: IndexMap<String, String>,
}

impl Set {
    /// The first ten cards that have pictures. The easy game's monsters come first.
    pub fn of(deck: &Deck) -> Self {
        let wording = deck.wording();
        let (mut monsters, mut reactions) = (IndexMap::new(), IndexMap::new());
        let cards = deck.characters().iter();
        let pictured = cards.filter_map(|card| Some((&card.name, card.picture.as_ref()?)));
        for (&monster, (name, picture)) in Monster::deck(false).iter().zip(pictured) {
            let mut names = IndexMap::new();
            for language in wording.names.get(name).into_iter().flat_map(IndexMap::keys) {
                if let Some(label) = wording.label_in(name, language) {
                    names.insert(language.clone(), label);
                }
            }
            let (name, picture) = (name.clone(), picture.clone());
            monsters.insert(
                monster,
                OwnMonster {
                    name,
                    picture,
                    names,
                },
            );
        }
        for &reaction in Reaction::deck(false) {
            let own = wording.reactions.get(&reaction);
            if let Some(own) = own.filter(|own| !own.words.trim().is_empty()) {
                let (words, picture) = (own.words.trim().to_owned(), own.picture.clone());
                reactions.insert(reaction, Reworded { words, picture });
            }
        }
        Self {
            monsters,
            reactions,
        }
    }

    /// Whether it has a picture for every monster in play.
    pub fn check(&self, easy: bool) -> Result<(), Refusal> {
        let count = self.monsters.len();
        Refusal::TooFewPictures { count }.unless(count >= Monster::deck(easy).len())
    }

    /// Whether it takes the easy game to play it, or why not even that will do.
    pub fn only_easy(&self) -> Result<bool, Refusal> {
        self.check(true).map(|()| self.check(false).is_err())
    }
}
