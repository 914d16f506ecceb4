use std::collections::VecDeque;

use super::{Answer, Asked, Call, Deck, Event, Face, Faces, Options, Put, Stage, opponent};
use crate::Seat;

/// A round can go on for ever, so it remembers only this many questions.
pub const REMEMBERED: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct WhosWho {
    pub(super) options: Options,
    pub(super) deck: Deck,
    pub(super) wins: [u8; 2],
    pub(super) helpers: [bool; 2],
    pub(super) coaches: [bool; 2],
    pub(super) winner: Option<Seat>,
    pub(super) round: u32,
    /// Rises whenever a player may ask afresh, and never repeats within a match.
    pub(super) turn: u32,
    pub(super) stage: Stage,
    pub(super) active: Seat,
    /// Empty before the first deal.
    pub(super) units: Vec<Unit>,
    pub(super) questions: VecDeque<Asked>,
    pub(super) call: Option<Call>,
}

/// One player's side of a round.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Unit {
    pub card: Face,
    pub open: Faces,
    /// Who fits the answers about the deck that this player has had. Public, unlike the flaps.
    pub fits: Faces,
    /// Has had an answer to a question in their own words.
    pub used_words: bool,
}

impl WhosWho {
    pub(super) fn set_up(options: Options, deck: Deck) -> Self {
        Self {
            active: options.first,
            options,
            deck,
            wins: [0; 2],
            helpers: [true; 2],
            coaches: [false; 2],
            winner: None,
            round: 0,
            turn: 0,
            stage: Stage::Between,
            units: Vec::new(),
            questions: VecDeque::new(),
            call: None,
        }
    }

    /// Whose turn it is, which is no secret.
    pub fn active(&self) -> Seat {
        self.active
    }

    pub(super) fn record(&mut self, event: &Event) {
        match *event {
            Event::Dealt { cards, first } => {
                let all = self.deck.everyone();
                let unit = |card| Unit {
                    card,
                    open: all,
                    fits: all,
                    used_words: false,
                };
                self.units = cards.map(unit).into();
                self.round += 1;
                self.questions.clear();
                self.call = None;
                self.begin_turn(first);
            }
            Event::Asked {
                by,
                ref question,
                fits,
                answer,
            } => {
                by.update(&mut self.units, |unit| {
                    unit.fits = unit.fits.after(fits, answer)
                });
                let put = Put::Deck {
                    question: question.clone(),
                    fits,
                };
                self.remember(Asked {
                    by,
                    put,
                    answer: Some(Some(answer).into()),
                });
                self.stage = Stage::Closing;
            }
            Event::AskedWords(by, ref words) => {
                self.remember(Asked {
                    by,
                    put: Put::Words {
                        words: words.clone(),
                    },
                    answer: None,
                });
                self.stage = Stage::Answering;
            }
            Event::Answered(by, answer) => {
                if let Some(asked) = self.questions.back_mut() {
                    asked.answer = Some(answer);
                }
                if answer == Answer::Unclear {
                    self.begin_turn(opponent(by));
                } else {
                    opponent(by).update(&mut self.units, |unit| unit.used_words = true);
                    self.stage = Stage::Closing;
                }
            }
            Event::Closed(by, faces) => {
                by.update(&mut self.units, |unit| unit.open = unit.open - faces);
            }
            Event::Opened(by, faces) => {
                by.update(&mut self.units, |unit| unit.open = unit.open | faces);
            }
            Event::Called { by, face, right } => {
                let winner = if right { by } else { opponent(by) };
                let cards = self.units.iter().map(|unit| unit.card).collect();
                self.call = Some(Call {
                    by,
                    face,
                    right,
                    winner,
                    cards,
                });
                self.stage = Stage::Between;
            }
            Event::Scored { wins, winner } => {
                self.wins = wins;
                self.winner = winner;
                if winner.is_some() {
                    self.stage = Stage::Over;
                }
            }
            Event::Done(by) => self.begin_turn(opponent(by)),
            Event::Helper(seat, on) => seat.update(&mut self.helpers, |helper| *helper = on),
            Event::Coach(seat, on) => seat.update(&mut self.coaches, |coach| *coach = on),
        }
    }

    fn begin_turn(&mut self, seat: Seat) {
        self.turn += 1;
        self.active = seat;
        self.stage = Stage::Asking;
    }

    fn remember(&mut self, asked: Asked) {
        if self.questions.len() == REMEMBERED {
            self.questions.pop_front();
        }
        self.questions.push_back(asked);
    }
}
