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
    /// Who had this round's first turn.
    pub(super) first: Seat,
    /// Empty before the first deal.
    pub(super) boards: Vec<Board>,
    pub(super) questions: VecDeque<PastQuestion>,
    pub(super) call: Option<Call>,
}

/// One player's side of a round.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Board {
    pub card: Face,
    pub open: Faces,
    /// Who fits the answers about the deck that this player has had. Public, unlike the flaps.
    pub fits: Faces,
    /// Has had an answer to a question in their own words.
    pub used_words: bool,
    /// The flaps that were open when this player's latest turn began.
    pub open_before: Faces,
    /// The flaps that were open when they asked the game, until that turn ends. A turn has one
    /// question, so closing one of these shows nothing learnt aloud.
    pub open_at_question: Faces,
}

impl Board {
    /// Whom the game's answers leave, own card aside.
    fn candidates(&self) -> Faces {
        self.fits - self.card.into()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct PastQuestion {
    pub asked: Asked,
    /// Each seat's suspects at the time, if they were fewer than the game's answers left.
    pub unheard: Vec<Option<Faces>>,
}

impl WhosWho {
    pub(super) fn set_up(options: Options, deck: Deck) -> Self {
        Self {
            active: options.first,
            first: options.first,
            options,
            deck,
            wins: [0; 2],
            helpers: [true; 2],
            coaches: [false; 2],
            winner: None,
            round: 0,
            turn: 0,
            stage: Stage::Between,
            boards: Vec::new(),
            questions: VecDeque::new(),
            call: None,
        }
    }

    /// Whose turn it is, which is no secret.
    pub fn active(&self) -> Seat {
        self.active
    }

    /// Whether the game has heard all that this player can have learnt.
    pub(super) fn hears_all(&self, board: &Board) -> bool {
        !board.used_words && !self.options.mode.is_spoken()
    }

    /// Who the other card may be. Only the flaps show what was learnt aloud or in words.
    pub(super) fn suspects(&self, board: &Board) -> Faces {
        if self.hears_all(board) {
            board.candidates()
        } else {
            board.candidates() & (board.open | board.open_at_question)
        }
    }

    /// The only sign of a question asked aloud is that its asker closes a suspect's flap.
    pub(super) fn asked_aloud(&self, seat: Seat, board: &Board) -> bool {
        let closed = (board.candidates() & board.open_before) - board.open;
        let may_ask = seat == self.active && self.stage == Stage::Asking;
        self.options.mode.is_spoken() && may_ask && !closed.is_empty()
    }

    pub(super) fn record(&mut self, event: &Event) {
        match *event {
            Event::Dealt { cards, first } => {
                let all = self.deck.everyone();
                let board = |card| Board {
                    card,
                    open: all,
                    fits: all,
                    used_words: false,
                    open_before: all,
                    open_at_question: Faces::default(),
                };
                self.boards = cards.map(board).into();
                self.round += 1;
                self.questions.clear();
                self.call = None;
                self.first = first;
                self.begin_turn(first);
            }
            Event::Asked {
                by,
                ref question,
                fits,
                answer,
                ref typed,
            } => {
                let put = Put::Deck {
                    question: question.clone(),
                    fits,
                    typed: typed.clone(),
                };
                if self.stage == Stage::Answering {
                    self.questions.pop_back();
                }
                self.remember(Asked {
                    by,
                    put,
                    answer: Some(Some(answer).into()),
                });
                by.update(&mut self.boards, |board| {
                    board.fits = board.fits.after(fits, answer);
                    board.open_at_question = board.open;
                });
                self.stage = Stage::Closing;
            }
            Event::Put(by, ref put) => self.await_answer(by, put.clone()),
            Event::AskedWords(by, ref words) => {
                let words = words.clone();
                self.await_answer(by, Put::Words { words });
            }
            Event::Answered(by, answer) => {
                if let Some(last) = self.questions.back_mut() {
                    last.asked.answer = Some(answer);
                }
                if answer == Answer::Unclear {
                    self.begin_turn(opponent(by));
                } else {
                    opponent(by).update(&mut self.boards, |board| board.used_words = true);
                    self.stage = Stage::Closing;
                }
            }
            Event::Closed(by, faces) => {
                by.update(&mut self.boards, |board| board.open = board.open - faces);
            }
            Event::Opened(by, faces) => {
                by.update(&mut self.boards, |board| board.open = board.open | faces);
            }
            Event::Called { by, face, right } => {
                let winner = if right { by } else { opponent(by) };
                let cards = self.boards.iter().map(|board| board.card).collect();
                let unsure = |board: &Board| self.hears_all(board) && board.candidates().len() > 1;
                let gamble = by.of(&self.boards).is_ok_and(unsure);
                self.call = Some(Call {
                    by,
                    face,
                    right,
                    winner,
                    cards,
                    gamble,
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
            Event::Done(by) => {
                by.update(&mut self.boards, |board| {
                    board.open_at_question = Faces::default()
                });
                self.begin_turn(opponent(by));
            }
            Event::Helper(seat, on) => seat.update(&mut self.helpers, |helper| *helper = on),
            Event::Coach(seat, on) => seat.update(&mut self.coaches, |coach| *coach = on),
        }
    }

    fn begin_turn(&mut self, seat: Seat) {
        self.turn += 1;
        self.active = seat;
        self.stage = Stage::Asking;
        seat.update(&mut self.boards, |board| board.open_before = board.open);
    }

    fn await_answer(&mut self, by: Seat, put: Put) {
        let answer = None;
        self.remember(Asked { by, put, answer });
        self.stage = Stage::Answering;
    }

    fn remember(&mut self, asked: Asked) {
        if self.questions.len() == REMEMBERED {
            self.questions.pop_front();
        }
        let unheard = |board| Some(self.suspects(board)).filter(|&left| left != board.candidates());
        let unheard = self.boards.iter().map(unheard).collect();
        self.questions.push_back(PastQuestion { asked, unheard });
    }
}
