//! Who's Who as it is written in a record, where characters go by name.

use serde::{Deserialize, Serialize};

use super::{Deck, Event, Faces, Options, Question, TraitValue, WhosWho};
use crate::record::{Players, Recorded, True};
use crate::{Refusal, Seat};

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct WrittenOptions {
    target: u8,
    first: Seat,
    early_call: bool,
    identifications_only: bool,
}

impl Default for WrittenOptions {
    fn default() -> Self {
        Options::default().into()
    }
}

impl From<WrittenOptions> for Options {
    fn from(
        WrittenOptions {
            target,
            first,
            early_call,
            identifications_only,
        }: WrittenOptions,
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

impl From<Options> for WrittenOptions {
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
pub enum WrittenMove {
    Deal {
        deal: Vec<String>,
    },
    Ask {
        seat: i64,
        ask: WrittenAsk,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        typed: Option<String>,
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
pub enum WrittenAsk {
    Words { words: String },
    Deck(WrittenQuestion),
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum WrittenQuestion {
    Trait {
        #[serde(rename = "trait")]
        name: String,
        is: TraitValue,
    },
    Names {
        names: Vec<String>,
    },
    Not {
        not: Box<WrittenQuestion>,
    },
    Any {
        any: Vec<WrittenQuestion>,
    },
    All {
        all: Vec<WrittenQuestion>,
    },
}

impl WrittenQuestion {
    pub(crate) fn new(question: &Question, deck: &Deck) -> Self {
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

    pub(crate) fn read(&self, deck: &Deck) -> Result<Question, Refusal> {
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

    type WrittenOptions = WrittenOptions;
    type WrittenMove = WrittenMove;

    fn referee(&self, written: &WrittenMove) -> Result<Vec<Event>, Refusal> {
        let deck = &self.deck;
        let by = |seat: &i64| Seat::try_from(*seat);
        match written {
            WrittenMove::Deal { deal } => self.deal(
                &deal
                    .iter()
                    .map(|name| deck.named(name))
                    .collect::<Result<Vec<_>, _>>()?,
            ),
            WrittenMove::Ask {
                seat,
                ask: WrittenAsk::Deck(asked),
                typed,
            } => self.ask(by(seat)?, asked.read(deck)?, typed.clone()),
            WrittenMove::Ask {
                seat,
                ask: WrittenAsk::Words { words },
                ..
            } => self.ask_words(by(seat)?, words.clone()),
            WrittenMove::Answer { seat, answer } => self.answer(by(seat)?, (*answer).into()),
            WrittenMove::Close { seat, close } => {
                self.flaps(by(seat)?, faces(close, deck)?, Event::Closed)
            }
            WrittenMove::Open { seat, open } => {
                self.flaps(by(seat)?, faces(open, deck)?, Event::Opened)
            }
            WrittenMove::Call { seat, call } => self.call(by(seat)?, deck.named(call)?),
            WrittenMove::Done { seat, .. } => self.end_turn(by(seat)?),
        }
    }

    fn written_move(event: &Event, _: &Options, deck: &Deck) -> Option<WrittenMove> {
        let name = |face| deck.name(face).to_owned();
        Some(match *event {
            Event::Dealt { cards, .. } => WrittenMove::Deal {
                deal: cards.map(name).into(),
            },
            Event::Asked {
                by,
                ref question,
                ref typed,
                ..
            } => WrittenMove::Ask {
                seat: by.0.into(),
                ask: WrittenAsk::Deck(WrittenQuestion::new(question, deck)),
                typed: typed.clone(),
            },
            Event::AskedWords(by, ref words) => WrittenMove::Ask {
                seat: by.0.into(),
                ask: WrittenAsk::Words {
                    words: words.clone(),
                },
                typed: None,
            },
            Event::Answered(by, answer) => WrittenMove::Answer {
                seat: by.0.into(),
                answer: answer.into(),
            },
            Event::Closed(by, faces) => WrittenMove::Close {
                seat: by.0.into(),
                close: names(faces, deck),
            },
            Event::Opened(by, faces) => WrittenMove::Open {
                seat: by.0.into(),
                open: names(faces, deck),
            },
            Event::Called { by, face, .. } => WrittenMove::Call {
                seat: by.0.into(),
                call: name(face),
            },
            Event::Done(by) => WrittenMove::Done {
                seat: by.0.into(),
                done: True,
            },
            Event::Put(..) | Event::Scored { .. } | Event::Helper(..) | Event::Coach(..) => {
                return None;
            }
        })
    }

    fn commentary(&self, event: &Event, players: &Players) -> Option<String> {
        super::commentary::line(self, event, players)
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
