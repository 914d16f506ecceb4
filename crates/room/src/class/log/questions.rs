//! The questions that pupils ask, as the teacher and the report get them.

use std::collections::VecDeque;

use guesswork_rules::whos_who::{self, Face, Faces, Put, Question};
use guesswork_rules::{Seat, one_secret};

use super::table::Table;
use crate::class::limits::PICKED;
use crate::class::wire::{PupilId, PupilQuestion};
use crate::matches::AnyData;

/// A longer question is kept as the faces that it fits, which bounds a list of them.
const MOST_PARTS: usize = 12;

/// Who asks what, the faces that were left before it, and any answer.
type Asking = (Seat, Put, Faces, Option<whos_who::Answer>);

pub(in crate::class) struct Questions {
    /// Oldest first, each with the value of `changes` when it last changed.
    pub latest: VecDeque<(u32, PupilQuestion)>,
    pub changes: u32,
    /// Those on the projector.
    pub picked: Vec<PupilQuestion>,
    asked: u32,
    most: usize,
}

impl Questions {
    pub fn new(most: usize) -> Self {
        Self {
            latest: VecDeque::new(),
            changes: 0,
            picked: Vec::new(),
            asked: 0,
            most,
        }
    }

    pub fn find(&self, number: u32) -> Option<&PupilQuestion> {
        let mut questions = self.latest.iter().map(|(_, question)| question);
        questions.rfind(|question| question.number == number)
    }

    /// With no space left, the one that was picked first makes way.
    pub fn pick(&mut self, number: u32, on: bool) {
        self.picked.retain(|picked| picked.number != number);
        self.picked
            .extend(self.find(number).filter(|_| on).cloned());
        self.picked
            .drain(..self.picked.len().saturating_sub(PICKED));
    }

    /// Takes an event that a table is about to apply, and says whether a person asks in it.
    pub fn note(&mut self, table: &Table, event: &AnyData, practice: bool) -> bool {
        if let Ok(one_secret::Event::Asked {
            question, answer, ..
        }) = event.get()
        {
            self.answer_proposals(table, question, *answer);
        }
        let asked = self.read(table, event);
        asked.is_some_and(|asked| self.add(table, asked, practice))
    }

    pub fn note_proposal(
        &mut self,
        table: &Table,
        by: Seat,
        question: &Question,
        typed: Option<String>,
    ) -> Option<()> {
        let view: one_secret::View = table.current.view(None).cloned().ok()?;
        let put = Put::Deck {
            fits: question.fits(table.pack.get().ok()?).ok()?,
            question: question.clone(),
            typed,
        };
        self.add(table, (by, put, view.open, None), false);
        Some(())
    }

    fn answer_proposals(&mut self, table: &Table, question: &Question, answer: bool) {
        let played = Some(in_deck(question.clone(), table.drawn.as_deref()));
        self.changes += 1;
        for (changed, one) in &mut self.latest {
            if one.table == table.id && one.question == played {
                (*changed, one.answer) = (self.changes, Some(Some(answer).into()));
            }
        }
    }

    fn add(&mut self, table: &Table, (seat, put, left, answer): Asking, practice: bool) -> bool {
        let chair = seat.of(&table.chairs).ok();
        let by = chair.filter(|chair| !table.is_computer(chair));
        let by = by.and_then(|chair| chair.person);
        let Some(by) = by.filter(|&by| by != PupilId::TEACHER) else {
            return false;
        };
        let (typed, question, split) = match put {
            Put::Words { words } => (Some(words), None, None),
            Put::Deck {
                question,
                fits,
                typed,
            } => {
                let is_short = question.parts() <= MOST_PARTS;
                let question = if is_short {
                    question
                } else {
                    Question::Faces { faces: fits }
                };
                let split = [left & fits, left - fits].map(Faces::len);
                (
                    typed,
                    Some(in_deck(question, table.drawn.as_deref())),
                    Some(split),
                )
            }
        };
        (self.asked, self.changes) = (self.asked + 1, self.changes + 1);
        let question = PupilQuestion {
            number: self.asked,
            table: table.id,
            game: table.kind(),
            practice,
            by,
            typed,
            question,
            split,
            answer,
        };
        self.latest.push_back((self.changes, question));
        self.latest
            .drain(..self.latest.len().saturating_sub(self.most));
        true
    }

    /// A new question of Who's Who. An answer is noted on the way.
    fn read(&mut self, table: &Table, event: &AnyData) -> Option<Asking> {
        use whos_who::Event::{Answered, Asked, AskedWords};

        let (by, put, answer) = match event.cloned().ok()? {
            Asked {
                by,
                question,
                fits,
                answer,
                typed,
            } => {
                let put = Put::Deck {
                    question,
                    fits,
                    typed,
                };
                (by, put, Some(Some(answer).into()))
            }
            whos_who::Event::Put(by, put) => (by, put, None),
            AskedWords(by, words) => (by, Put::Words { words }, None),
            Answered(_, answer) => return self.answer(table, answer).and(None),
            _ => return None,
        };
        let view: whos_who::View = table.current.view(None).cloned().ok()?;
        if view.stage == whos_who::Stage::Answering {
            return self.answer(table, answer?).and(None);
        }
        Some((by, put, by.of(&view.players).ok()?.fits, answer))
    }

    /// If the computer asked, the table's last question here already has its answer.
    fn answer(&mut self, table: &Table, answer: whos_who::Answer) -> Option<()> {
        let (changed, last) = (self.latest.iter_mut()).rfind(|(_, one)| one.table == table.id)?;
        self.changes += 1;
        (*changed, last.answer) = (self.changes, last.answer.or(Some(answer)));
        Some(())
    }
}

/// From positions on a table's board to those in the whole deck.
fn in_deck(question: Question, drawn: Option<&[u8]>) -> Question {
    let each = |parts: Vec<Question>| parts.into_iter().map(|one| in_deck(one, drawn)).collect();
    match (question, drawn) {
        (Question::Faces { faces }, Some(drawn)) => {
            let whole = |face: Face| Face::try_from(*drawn.get(face.index())?).ok();
            let faces = faces.iter().filter_map(whole).collect();
            Question::Faces { faces }
        }
        (Question::Not { not }, _) => Question::Not {
            not: in_deck(*not, drawn).into(),
        },
        (Question::Any { any }, _) => Question::Any { any: each(any) },
        (Question::All { all }, _) => Question::All { all: each(all) },
        (question, _) => question,
    }
}
