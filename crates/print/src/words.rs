//! Every word in the kits, from `web/src/messages/LANGUAGE/kit.json`.

use std::collections::{BTreeMap, HashMap};
use std::str::FromStr;
use std::sync::LazyLock;

use guesswork_rules::fearz::{Monster, Reaction};
use serde::Deserialize;
use serde_json::Value;

use crate::Error;

/// By language. One that lacks a word does not keep the others from printing.
static KITS: LazyLock<BTreeMap<String, serde_json::Result<Words>>> = LazyLock::new(|| {
    guesswork_assets::client_file("kits.json", false)
        .and_then(|file| serde_json::from_slice::<BTreeMap<String, Value>>(&file.bytes).ok())
        .unwrap_or_default()
        .into_iter()
        .map(|(code, kit)| (code, serde_json::from_value(kit)))
        .collect()
});

/// A language that the kits are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static str);

#[derive(Debug, thiserror::Error)]
#[error("the kits' languages are {}", Vec::from_iter(Language::all().map(Language::code)).join(", "))]
pub struct UnknownLanguage;

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        KITS.keys().map(|code| Self(code))
    }

    pub fn code(self) -> &'static str {
        self.0
    }

    pub(crate) fn words(self) -> Result<&'static Words, Error> {
        let file = format!("{}/kit.json", self.0);
        match KITS.get(self.0) {
            Some(Ok(words)) => Ok(words),
            Some(Err(cause)) => Err(Error::Missing(format!("{file} ({cause})"))),
            None => Err(Error::Missing(file)),
        }
    }
}

impl Default for Language {
    fn default() -> Self {
        Self("en")
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(code: &str) -> Result<Self, UnknownLanguage> {
        Self::all()
            .find(|language| language.0.eq_ignore_ascii_case(code))
            .ok_or(UnknownLanguage)
    }
}

/// A heading and its paragraphs.
pub type Section<'a> = (&'a str, &'a [&'a str]);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Words {
    pub print_advice: String,
    pub cutting: String,
    pub getting_ready: String,
    pub a_round: String,
    pub winning: String,
    pub art_credit: String,
    pub fearz: Fearz,
    pub whos_who: WhosWho,
}

/// What a kind of card is called at the top of its sheets, and on its back.
#[derive(Deserialize)]
pub struct Names {
    pub heading: String,
    pub back: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Fearz {
    pub title: String,
    monsters: HashMap<Monster, String>,
    reactions: HashMap<Reaction, String>,
    pub monster_cards: Names,
    pub reaction_cards: Names,
    pub fear_cards: Names,
    pub scoring_cards: Names,
    pub start: String,
    pub win: String,
    pub players: String,
    pub idea: String,
    pub with_cards: Way,
    pub with_tablet: Way,
    pub guessing: String,
    pub verdicts: String,
    pub next_round: String,
    pub winner: String,
    pub screaming_game: String,
    pub scream: String,
    pub credit: String,
}

/// The catalogue's tests see that every language names them all.
impl Fearz {
    pub fn monster(&self, monster: Monster) -> &str {
        self.monsters.get(&monster).map_or("", String::as_str)
    }

    pub fn reaction(&self, reaction: Reaction) -> &str {
        self.reactions.get(&reaction).map_or("", String::as_str)
    }
}

/// The rules that a tablet changes.
#[derive(Deserialize)]
pub struct Way {
    pub ready: String,
    pub deal: String,
    pub react: String,
    pub guess: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct WhosWho {
    pub title: String,
    pub character_cards: Names,
    pub play_units: [String; 2],
    pub play_unit_steps: Vec<String>,
    pub play_unit_reminder: String,
    pub your_card: String,
    pub players: String,
    pub idea: String,
    pub ready: String,
    pub deal: String,
    pub ask: String,
    pub calling: String,
    pub call: String,
    pub verdicts: String,
    pub winner: String,
    pub credit: String,
}
