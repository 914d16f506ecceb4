//! Every word in the kits, from `web/src/messages/LANGUAGE/kit.json`.

use std::collections::HashMap;

use guesswork_rules::fearz::{Monster, Reaction};
use serde::Deserialize;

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
