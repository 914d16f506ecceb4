//! Fearz! as it is written in a record.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Choice, Event, Fearz, Guess, Hand, Options, Reaction};
use crate::record::{Object, Players, Recorded, True};
use crate::{Refusal, Seat};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct WrittenOptions {
    scream: bool,
    look_again: bool,
    easy: bool,
}

impl From<WrittenOptions> for Options {
    fn from(
        WrittenOptions {
            scream,
            look_again,
            easy,
        }: WrittenOptions,
    ) -> Self {
        Self {
            scream,
            look_again,
            easy,
            ..Self::default()
        }
    }
}

impl From<Options> for WrittenOptions {
    fn from(
        Options {
            scream,
            look_again,
            easy,
            ..
        }: Options,
    ) -> Self {
        Self {
            scream,
            look_again,
            easy,
        }
    }
}

// Naming a deserialiser makes an `Option` key required: it may be null, but not left out.
#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
#[serde(
    expecting = r#"not a Fearz! move, which is one of {"deal": [{"monster": "ghost", "reaction": "laugh"}, …] or null}, {"flip": 7}, {"seat": 0, "react": "laugh" or null}, {"seat": 0, "guess": {"seat": 1, "monster": "ghost"}}, {"seat": 0, "guess": {"seat": 1, "right": true}} and {"undo": true}"#
)]
pub enum WrittenMove {
    Deal {
        #[serde(deserialize_with = "Option::deserialize")]
        deal: Option<Vec<Object<WrittenHand>>>,
    },
    Flip {
        flip: i64,
    },
    React {
        seat: i64,
        #[serde(deserialize_with = "Option::deserialize")]
        react: Option<String>,
    },
    Guess {
        seat: i64,
        guess: WrittenGuess,
    },
    Undo {
        undo: True,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenHand {
    monster: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    reaction: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum WrittenGuess {
    Named { seat: i64, monster: String },
    Judged { seat: i64, right: bool },
}

fn card<T: FromStr>(name: &str) -> Result<T, Refusal> {
    name.parse().or(Err(Refusal::NoSuchCard))
}

impl WrittenHand {
    fn read(&self, scream: bool) -> Result<Hand, Refusal> {
        let reaction = match (&self.reaction, scream) {
            (None, true) => Reaction::Scream,
            (Some(name), false) => card(name)?,
            _ => return Err(Refusal::BadDeal),
        };
        Ok(Hand {
            monster: card(&self.monster)?,
            reaction,
        })
    }
}

impl Recorded for Fearz {
    const TITLE: &str = "Fearz!";
    const HAS_DECK: bool = false;

    type WrittenOptions = WrittenOptions;
    type WrittenMove = WrittenMove;

    fn referee(&self, written: &WrittenMove) -> Result<Vec<Event>, Refusal> {
        match written {
            WrittenMove::Deal { deal: None } => self.deal_ready(None),
            WrittenMove::Deal { deal: Some(hands) } => {
                let hands = hands
                    .iter()
                    .map(|Object(hand)| hand.read(self.options.scream));
                self.deal_ready(Some(hands.collect::<Result<_, _>>()?))
            }
            WrittenMove::Flip { flip } => self.flip((*flip).try_into()?),
            WrittenMove::React { seat, react } => {
                let reaction = react.as_deref().map(card).transpose()?;
                self.react(
                    Seat::try_from(*seat)?,
                    reaction.map_or(Choice::Pass, Choice::React),
                )
            }
            WrittenMove::Guess {
                seat: by,
                guess: WrittenGuess::Named { seat, monster },
            } => self.guess(Seat::try_from(*by)?, Seat::try_from(*seat)?, card(monster)?),
            WrittenMove::Guess {
                seat: by,
                guess: WrittenGuess::Judged { seat, right },
            } => self.verdict(Seat::try_from(*by)?, Seat::try_from(*seat)?, *right),
            WrittenMove::Undo { .. } => self.take_back(),
        }
    }

    fn written_move(event: &Event, options: &Options, _: &Self::Pack) -> Option<WrittenMove> {
        let written = |hand: &Hand| WrittenHand {
            monster: hand.monster.to_string(),
            reaction: (!options.scream).then(|| hand.reaction.to_string()),
        };
        Some(match *event {
            Event::Dealt(ref hands) => WrittenMove::Deal {
                deal: hands
                    .as_ref()
                    .map(|hands| hands.iter().map(written).map(Object).collect()),
            },
            Event::Flipped(card) => WrittenMove::Flip {
                flip: card.number().into(),
            },
            Event::Chose(seat, Choice::Pass) => WrittenMove::React {
                seat: seat.0.into(),
                react: None,
            },
            Event::Chose(seat, Choice::React(reaction)) => WrittenMove::React {
                seat: seat.0.into(),
                react: Some(reaction.to_string()),
            },
            Event::Guessed(Guess {
                by,
                seat,
                monster,
                right,
            }) => {
                let seat = seat.0.into();
                let guess = match monster {
                    Some(monster) => WrittenGuess::Named {
                        seat,
                        monster: monster.to_string(),
                    },
                    None => WrittenGuess::Judged { seat, right },
                };
                WrittenMove::Guess {
                    seat: by.0.into(),
                    guess,
                }
            }
            Event::TookBack => WrittenMove::Undo { undo: True },
            _ => return None,
        })
    }

    fn commentary(&self, event: &Event, players: &Players) -> Option<String> {
        super::commentary::line(self, event, players)
    }
}
