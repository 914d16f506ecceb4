//! Finds the slips in a question that was understood, and mends them.
//!
//! This follows the common shapes of a question, with the words of `data/grammar.txt`. Where it
//! cannot follow it says nothing, because calling a right sentence wrong is the worst fault.

mod deck_words;
mod draft;
mod lists;
mod nouns;
mod opening;
mod phrase;
mod predicate;
mod respell;
mod subject;

use guesswork_rules::whos_who::Deck;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::lexicon::{Class, Term};
use deck_words::DeckWords;
use draft::Draft;

/// For the author of a question that was understood but is not well formed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Correction {
    /// What was wrong, never empty, no repeats.
    pub slips: Vec<Slip>,
    /// The author's own sentence, mended with the fewest changes, with a capital and a question mark.
    /// None if that cannot be done with certainty (a bare "hat"); the page then shows its own sentence for the question.
    pub sentence: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Slip {
    /// Does it can fly?
    TwoHelpers,
    /// Is it have wings?
    WrongHelper,
    /// He has a hat?
    NoHelper,
    /// She is blond?
    WordOrder,
    /// Do he have a hat?
    Agreement,
    /// Does she has a hat?
    VerbForm,
    /// Does he have hat?
    Article,
    /// Duz he have glases?
    Spelling,
    /// Brown hair
    NotASentence,
}

/// `terms` are those of `text`. `same` gives the terms of another text, if it asks the same.
pub fn correct(
    text: &str,
    terms: &[Term],
    deck: &Deck,
    same: impl Fn(&str) -> Option<Vec<Term>>,
) -> Option<Correction> {
    let deck = DeckWords::new(deck);
    let (found, sentence) = mend(text, terms, &deck)?;
    // In a fixed order, with no repeats.
    let mut slips = Vec::new();
    for slip in found {
        if let Err(place) = slips.binary_search(&slip) {
            slips.insert(place, slip);
        }
    }
    if slips.is_empty() {
        return None;
    }
    let sentence = sentence.filter(|sentence| {
        let again = same(sentence).and_then(|terms| mend(sentence, &terms, &deck));
        again.is_some_and(|(slips, sure)| slips.is_empty() && sure.is_some())
    });
    Some(Correction { slips, sentence })
}

/// The slips, and the mended sentence if every word of it is accounted for.
fn mend(text: &str, terms: &[Term], deck: &DeckWords) -> Option<(Vec<Slip>, Option<String>)> {
    let mut draft = Draft::new(text, deck)?;
    draft.respell(terms);
    let mut start = 0;
    while draft.is("opener", start) || draft.word(start) == "," {
        start += 1;
    }
    if lacks_subject(&draft, start, terms) {
        draft.slips.truncate(draft.firm);
        draft.slips.push(Slip::NotASentence);
        return Some((draft.slips, None));
    }
    if draft.clause(start).is_none() {
        draft.slips.truncate(draft.firm);
        draft.sure = false;
    }
    let sentence = draft.sure.then(|| draft.sentence());
    Some((draft.slips, sentence))
}

/// "Brown hair" and "has a hat", but not a name alone, which is a fair guess.
fn lacks_subject(draft: &Draft, start: usize, terms: &[Term]) -> bool {
    use Class::*;
    let may_be_subject = |term: &Term| {
        matches!(term.class, Subject | Possessive | The | Filler | Named)
            || !term.named.is_empty()
            || term.typed == "that"
    };
    let is_helper = |term: &Term| matches!(term.class, Be | Do | Have);
    !terms.iter().any(may_be_subject)
        && (!terms.iter().any(is_helper) || draft.is_only_predicate(start))
}
