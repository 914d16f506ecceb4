//! The rules. Live play and records both come through here.

use super::state::Board;
use super::{Answer, Event, Face, Faces, Put, Question, Stage, WhosWho, opponent};
use crate::{Refusal, Seat};

pub(super) type Decision = Result<Vec<Event>, Refusal>;

impl WhosWho {
    /// A seat's side of the round under way.
    pub(super) fn board(&self, seat: Seat) -> Result<&Board, Refusal> {
        Refusal::GameOver.unless(self.stage != Stage::Over)?;
        Refusal::NoRound.unless(self.stage != Stage::Between)?;
        seat.of(&self.boards)
    }

    pub(super) fn on_turn(&self, seat: Seat) -> Result<&Board, Refusal> {
        let board = self.board(seat)?;
        Refusal::NotYourTurn.unless(seat == self.active)?;
        Refusal::AwaitingAnswer.unless(self.stage != Stage::Answering)?;
        Ok(board)
    }

    fn may_ask(&self, seat: Seat) -> Result<(), Refusal> {
        self.on_turn(seat)?;
        Refusal::AlreadyAsked.unless(self.stage == Stage::Asking)
    }

    pub(super) fn deal(&self, cards: &[Face]) -> Decision {
        Refusal::GameOver.unless(self.stage != Stage::Over)?;
        Refusal::RoundUnderWay.unless(self.stage == Stage::Between)?;
        let first = self
            .call
            .as_ref()
            .map_or(self.options.first, |call| opponent(call.winner));
        match *cards {
            [a, b] if a != b => Ok(vec![Event::Dealt {
                cards: [a, b],
                first,
            }]),
            _ => Err(Refusal::BadDeal),
        }
    }

    pub(super) fn ask(&self, by: Seat, question: Question, typed: Option<String>) -> Decision {
        self.may_ask(by)?;
        let fits = question.fits(&self.deck)?;
        let put = Put::Deck {
            question,
            fits,
            typed,
        };
        match self.options.partner_answers {
            true => Ok(vec![Event::Put(by, put)]),
            false => Ok(Vec::from_iter(self.true_answer(by, &put))),
        }
    }

    /// None for a question in words, which the game cannot judge.
    fn true_answer(&self, by: Seat, put: &Put) -> Option<Event> {
        let Put::Deck {
            question,
            fits,
            typed,
        } = put.clone()
        else {
            return None;
        };
        let answer = fits.contains(self.board(opponent(by)).ok()?.card);
        Some(Event::Asked {
            by,
            question,
            fits,
            answer,
            typed,
        })
    }

    /// The same for the question that awaits an answer.
    pub(super) fn owed_answer(&self) -> Option<Event> {
        self.true_answer(self.active, &self.questions.back()?.asked.put)
    }

    pub(super) fn ask_words(&self, by: Seat, words: String) -> Decision {
        self.may_ask(by)?;
        Ok(vec![Event::AskedWords(by, words)])
    }

    pub(super) fn answer(&self, by: Seat, answer: Answer) -> Decision {
        self.board(by)?;
        Refusal::NothingToAnswer.unless(self.stage == Stage::Answering && by != self.active)?;
        match self.owed_answer() {
            Some(owed @ Event::Asked { answer: truth, .. }) => Refusal::LookAgain
                .unless(answer == Some(truth).into())
                .map(|()| vec![owed]),
            _ => Ok(vec![Event::Answered(by, answer)]),
        }
    }

    pub(super) fn flaps(
        &self,
        by: Seat,
        faces: Faces,
        moved: fn(Seat, Faces) -> Event,
    ) -> Decision {
        self.board(by)?;
        Ok(vec![moved(by, self.deck.check(faces)?)])
    }

    /// Whom a seat may call now.
    pub(super) fn callable(&self, by: Seat) -> Result<Faces, Refusal> {
        let open = self.on_turn(by)?.open;
        if self.options.early_call {
            return Ok(self.deck.everyone());
        }
        Refusal::NotOneFlap { open: open.len() }
            .unless(open.len() == 1)
            .map(|()| open)
    }

    pub(super) fn call(&self, by: Seat, face: Face) -> Decision {
        let callable = self.callable(by)?;
        self.deck.check(face.into())?;
        Refusal::NotTheOpenFlap.unless(callable.contains(face))?;

        let right = self.board(opponent(by))?.card == face;
        let takes_round = if right { by } else { opponent(by) };
        let mut wins = self.wins;
        if right || !self.options.identifications_only {
            takes_round.update(&mut wins, |wins| *wins += 1);
        }
        let winner = (*takes_round.of(&wins)? >= self.options.target).then_some(takes_round);
        Ok(vec![
            Event::Called { by, face, right },
            Event::Scored { wins, winner },
        ])
    }

    pub(super) fn end_turn(&self, by: Seat) -> Decision {
        self.on_turn(by)?;
        Ok(vec![Event::Done(by)])
    }
}
