//! Fearz! as it is written in a record.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Choice, Event, Fearz, Guess, Hand, Options, Reaction};
use crate::record::{Object, Players, Recorded, True};
use crate::{Refusal, Seat};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    scream: bool,
    look_again: bool,
    easy: bool,
}

impl From<Terms> for Options {
    fn from(
        Terms {
            scream,
            look_again,
            easy,
        }: Terms,
    ) -> Self {
        Self {
            scream,
            look_again,
            easy,
            ..Self::default()
        }
    }
}

impl From<Options> for Terms {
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
pub enum Step {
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

    type Terms = Terms;
    type Step = Step;

    fn referee(&self, step: &Step) -> Result<Vec<Event>, Refusal> {
        match step {
            Step::Deal { deal: None } => self.deal_ready(None),
            Step::Deal { deal: Some(hands) } => {
                let hands = hands
                    .iter()
                    .map(|Object(hand)| hand.read(self.options.scream));
                self.deal_ready(Some(hands.collect::<Result<_, _>>()?))
            }
            Step::Flip { flip } => self.flip((*flip).try_into()?),
            Step::React { seat, react } => {
                let reaction = react.as_deref().map(card).transpose()?;
                self.react(
                    Seat::try_from(*seat)?,
                    reaction.map_or(Choice::Pass, Choice::React),
                )
            }
            Step::Guess {
                seat: by,
                guess: WrittenGuess::Named { seat, monster },
            } => self.guess(Seat::try_from(*by)?, Seat::try_from(*seat)?, card(monster)?),
            Step::Guess {
                seat: by,
                guess: WrittenGuess::Judged { seat, right },
            } => self.verdict(Seat::try_from(*by)?, Seat::try_from(*seat)?, *right),
            Step::Undo { .. } => self.take_back(),
        }
    }

    fn step(event: &Event, options: &Options, (): &()) -> Option<Step> {
        let written = |hand: &Hand| WrittenHand {
            monster: hand.monster.to_string(),
            reaction: (!options.scream).then(|| hand.reaction.to_string()),
        };
        Some(match *event {
            Event::Dealt(ref hands) => Step::Deal {
                deal: hands
                    .as_ref()
                    .map(|hands| hands.iter().map(written).map(Object).collect()),
            },
            Event::Flipped(card) => Step::Flip {
                flip: card.number().into(),
            },
            Event::Chose(seat, Choice::Pass) => Step::React {
                seat: seat.0.into(),
                react: None,
            },
            Event::Chose(seat, Choice::React(reaction)) => Step::React {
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
                Step::Guess {
                    seat: by.0.into(),
                    guess,
                }
            }
            Event::TookBack => Step::Undo { undo: True },
            _ => return None,
        })
    }

    fn tell(&self, event: &Event, players: &Players) -> Option<String> {
        super::story::tell(self, event, players)
    }
}
