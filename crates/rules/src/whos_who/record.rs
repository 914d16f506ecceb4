//! Who's Who as it is written in a record, where characters go by name.

use serde::{Deserialize, Serialize};

use super::{Deck, Event, Faces, Options, Question, TraitValue, WhosWho};
use crate::record::{Players, Recorded, True};
use crate::{Refusal, Seat};

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    target: u8,
    first: Seat,
    early_call: bool,
    identifications_only: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Options::default().into()
    }
}

impl From<Terms> for Options {
    fn from(
        Terms {
            target,
            first,
            early_call,
            identifications_only,
        }: Terms,
    ) -> Self {
        Self {
            target,
            first,
            early_call,
            identifications_only,
            ..Self::default()
        }
    }
}

impl From<Options> for Terms {
    fn from(
        Options {
            target,
            first,
            early_call,
            identifications_only,
            ..
        }: Options,
    ) -> Self {
        Self {
            target,
            first,
            early_call,
            identifications_only,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
#[serde(
    expecting = r#"not a Who's Who move, which is {"deal": ["Ana", "Ben"]}, or a "seat" number with one of "ask": a question, "answer": true, false or null, "close": names, "open": names, "call": a name and "done": true; a question is {"trait": "hair", "is": "red"}, {"names": […]}, {"not": …}, {"any": […]}, {"all": […]} or, only at the top, {"words": "…"}"#
)]
pub enum Step {
    Deal {
        deal: Vec<String>,
    },
    Ask {
        seat: i64,
        ask: Asking,
    },
    Answer {
        seat: i64,
        // Naming a deserialiser makes the key required: it may be null, but not left out.
        #[serde(deserialize_with = "Option::deserialize")]
        answer: Option<bool>,
    },
    Close {
        seat: i64,
        close: Vec<String>,
    },
    Open {
        seat: i64,
        open: Vec<String>,
    },
    Call {
        seat: i64,
        call: String,
    },
    Done {
        seat: i64,
        done: True,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum Asking {
    Words { words: String },
    Deck(Written),
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum Written {
    Trait {
        #[serde(rename = "trait")]
        name: String,
        is: TraitValue,
    },
    Names {
        names: Vec<String>,
    },
    Not {
        not: Box<Written>,
    },
    Any {
        any: Vec<Written>,
    },
    All {
        all: Vec<Written>,
    },
}

impl Written {
    fn new(question: &Question, deck: &Deck) -> Self {
        let each = |parts: &[Question]| parts.iter().map(|part| Self::new(part, deck)).collect();
        match question {
            Question::Trait { name, is } => Self::Trait {
                name: name.clone(),
                is: is.clone(),
            },
            Question::Faces { faces } => Self::Names {
                names: names(*faces, deck),
            },
            Question::Not { not } => Self::Not {
                not: Box::new(Self::new(not, deck)),
            },
            Question::Any { any } => Self::Any { any: each(any) },
            Question::All { all } => Self::All { all: each(all) },
        }
    }

    fn read(&self, deck: &Deck) -> Result<Question, Refusal> {
        let each = |parts: &[Self]| parts.iter().map(|p| p.read(deck)).collect::<Result<_, _>>();
        Ok(match self {
            Self::Trait { name, is } => Question::Trait {
                name: name.clone(),
                is: is.clone(),
            },
            Self::Names { names } => Question::Faces {
                faces: faces(names, deck)?,
            },
            Self::Not { not } => Question::Not {
                not: Box::new(not.read(deck)?),
            },
            Self::Any { any } => Question::Any { any: each(any)? },
            Self::All { all } => Question::All { all: each(all)? },
        })
    }
}

pub(super) fn names(faces: Faces, deck: &Deck) -> Vec<String> {
    faces
        .iter()
        .map(|face| deck.name(face).to_owned())
        .collect()
}

fn faces(names: &[String], deck: &Deck) -> Result<Faces, Refusal> {
    names.iter().map(|name| deck.named(name)).collect()
}

impl Recorded for WhosWho {
    const TITLE: &str = "Who's Who";
    const HAS_DECK: bool = true;

    type Terms = Terms;
    type Step = Step;

    fn referee(&self, step: &Step) -> Result<Vec<Event>, Refusal> {
        let deck = &self.deck;
        let by = |seat: &i64| Seat::try_from(*seat);
        match step {
            Step::Deal { deal } => self.deal(
                &deal
                    .iter()
                    .map(|name| deck.named(name))
                    .collect::<Result<Vec<_>, _>>()?,
            ),
            Step::Ask {
                seat,
                ask: Asking::Deck(asked),
            } => self.ask(by(seat)?, asked.read(deck)?),
            Step::Ask {
                seat,
                ask: Asking::Words { words },
            } => self.ask_words(by(seat)?, words.clone()),
            Step::Answer { seat, answer } => self.answer(by(seat)?, (*answer).into()),
            Step::Close { seat, close } => {
                self.flaps(by(seat)?, faces(close, deck)?, Event::Closed)
            }
            Step::Open { seat, open } => self.flaps(by(seat)?, faces(open, deck)?, Event::Opened),
            Step::Call { seat, call } => self.call(by(seat)?, deck.named(call)?),
            Step::Done { seat, .. } => self.end_turn(by(seat)?),
        }
    }

    fn step(event: &Event, _: &Options, deck: &Deck) -> Option<Step> {
        let name = |face| deck.name(face).to_owned();
        Some(match *event {
            Event::Dealt { cards, .. } => Step::Deal {
                deal: cards.map(name).into(),
            },
            Event::Asked {
                by, ref question, ..
            } => Step::Ask {
                seat: by.0.into(),
                ask: Asking::Deck(Written::new(question, deck)),
            },
            Event::AskedWords(by, ref words) => Step::Ask {
                seat: by.0.into(),
                ask: Asking::Words {
                    words: words.clone(),
                },
            },
            Event::Answered(by, answer) => Step::Answer {
                seat: by.0.into(),
                answer: answer.into(),
            },
            Event::Closed(by, faces) => Step::Close {
                seat: by.0.into(),
                close: names(faces, deck),
            },
            Event::Opened(by, faces) => Step::Open {
                seat: by.0.into(),
                open: names(faces, deck),
            },
            Event::Called { by, face, .. } => Step::Call {
                seat: by.0.into(),
                call: name(face),
            },
            Event::Done(by) => Step::Done {
                seat: by.0.into(),
                done: True,
            },
            Event::Scored { .. } | Event::Helper(..) | Event::Coach(..) => return None,
        })
    }

    fn tell(&self, event: &Event, players: &Players) -> Option<String> {
        super::story::tell(self, event, players)
    }

    fn answers(events: &[Event]) -> Option<Vec<bool>> {
        let answer = |event: &Event| match *event {
            Event::Asked { answer, .. } => Some(answer),
            Event::Answered(_, answer) => answer.into(),
            _ => None,
        };
        Some(events.iter().filter_map(answer).collect())
    }
}
