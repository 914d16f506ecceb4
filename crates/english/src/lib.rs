//! Reads a typed Who's Who question, or says why it cannot.
//!
//! Text is cut into tokens, which a [`vocabulary`] turns into terms, correcting their spelling.
//! The names and values of the deck's traits become terms in the same way, and from them come the
//! [`features`] that can be asked about. The [`grammar`] must then account for every term of the
//! question, because a wrong answer is far worse than none.

mod clause;
mod column;
mod combine;
mod correct;
mod derived;
mod feature;
mod features;
mod framing;
mod grammar;
mod letters;
mod lexicon;
mod logic;
mod spelling;
mod suggest;
mod tokens;
mod vocabulary;

use std::fmt;

use guesswork_rules::whos_who::{Deck, Question, TraitValue};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use correct::{Correction, Slip};
use features::Features;
pub use letters::Letters;
use lexicon::Term;
use tokens::tokens;
use vocabulary::Vocabulary;

/// The longest question, in characters.
pub const LONGEST: usize = Question::MOST_LETTERS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reading {
    Understood {
        /// The rules accept it for this deck.
        question: Question,
        /// If all that was asked is whether a name passes any of these tests. Otherwise empty.
        letters: Vec<Letters>,
        /// Absent if the question is well formed, or if it is not certain what is wrong.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        correction: Option<Correction>,
    },
    NotUnderstood {
        reason: Doubt,
        /// Questions that tell some of this deck's characters apart, nearest first.
        suggestions: Vec<Question>,
    },
}

/// Why a question was not understood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Doubt {
    TooLong { most: usize },
    NothingAsked,
    NotYesOrNo,
    NotInDeck { word: String },
    Unclear,
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLong { most } => write!(f, "a question may have at most {most} characters"),
            Self::NothingAsked => write!(f, "it asks about nothing; name a trait or a character"),
            Self::NotYesOrNo => write!(f, "its answer is not yes or no; ask about one case"),
            Self::NotInDeck { word } => write!(f, "the deck says nothing about {word:?}"),
            Self::Unclear => write!(f, "its meaning is not certain; ask one thing at a time"),
        }
    }
}

/// A question that the deck's author wrote, word for word.
fn authors_question(text: &str, deck: &Deck) -> Option<Question> {
    let typed = tokens(text);
    let own = deck.wording().traits.iter().find(|own| {
        (own.question.as_ref())
            .is_some_and(|question| !typed.is_empty() && tokens(question) == typed)
    })?;
    let question = Question::Trait {
        name: own.name.clone(),
        is: (own.word.clone()).map_or(TraitValue::Is(true), TraitValue::Word),
    };
    question.fits(deck).is_ok().then_some(question)
}

type Parsed = Result<(Question, Vec<Letters>), Doubt>;

/// The terms are empty if the text was not read word by word.
fn parse(text: &str, vocabulary: &Vocabulary, features: &Features) -> (Vec<Term>, Parsed) {
    if text.chars().nth(LONGEST).is_some() {
        (Vec::new(), Err(Doubt::TooLong { most: LONGEST }))
    } else if let Some(question) = authors_question(text, features.deck) {
        (Vec::new(), Ok((question, Vec::new())))
    } else {
        let terms = vocabulary.question(text);
        let core = framing::strip(features.without_own_joins(terms.clone()), features);
        let parsed = core.and_then(|core| grammar::parse(&core, features));
        (terms, parsed)
    }
}

pub fn read(text: &str, deck: &Deck) -> Reading {
    let mut vocabulary = Vocabulary::of_names(deck);
    let features = Features::new(deck, &mut vocabulary);
    let (terms, parsed) = parse(text, &vocabulary, &features);
    match parsed {
        Ok(asked) => {
            let same = |mended: &str| {
                let (terms, parsed) = parse(mended, &vocabulary, &features);
                (parsed.as_ref() == Ok(&asked)).then_some(terms)
            };
            // An author's own question has no terms, and is never corrected.
            let correction = match terms.is_empty() {
                true => None,
                false => correct::correct(text, &terms, deck, same),
            };
            let (question, letters) = asked;
            Reading::Understood {
                question,
                letters,
                correction,
            }
        }
        Err(reason) => Reading::NotUnderstood {
            reason,
            suggestions: suggest::nearest(&terms, &features),
        },
    }
}
