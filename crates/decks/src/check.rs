//! How good a deck is.

use guesswork_rules::whos_who::Deck;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "DeckReport")]
pub struct Report {
    pub characters: usize,
    /// Groups of names that no trait tells apart.
    pub twins: Vec<Vec<String>>,
    /// Traits that tell nobody apart.
    pub useless: Vec<String>,
    /// The least mean number of single-trait questions that finds a character. Null with twins.
    pub mean_questions: Option<f64>,
    /// The same, if any question could be asked.
    pub floor: f64,
    /// False if the search was cut short, so that the true mean may be lower.
    pub exact: bool,
}

pub fn check(deck: &Deck) -> Report {
    Report {
        characters: deck.characters().len(),
        twins: Vec::new(),
        useless: Vec::new(),
        mean_questions: None,
        floor: 0.0,
        exact: false,
    }
}
