//! The rules. Live play and records both come through the methods of the second block.

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::state::Unit;
use super::{Answer, Event, Face, Faces, Move, Question, Stage, WhosWho, opponent};
use crate::{Refusal, Seat};

/// A part nests up to two levels of JSON, and a stored game or record can be read only to 128.
const MOST_PARTS: usize = 48;
const MOST_LETTERS: usize = 200;

type Decision = Result<Vec<Event>, Refusal>;

/// Live play: staleness, limits and chance.
impl WhosWho {
    pub(super) fn play(&self, by: Option<Seat>, asked: Move, dice: &mut impl Rng) -> Decision {
        let current = match asked {
            Move::Deal { round } | Move::Close { round, .. } | Move::Open { round, .. } => {
                round == self.round
            }
            Move::Ask { turn, .. }
            | Move::AskWords { turn, .. }
            | Move::Answer { turn, .. }
            | Move::Call { turn, .. }
            | Move::Skip { turn }
            | Move::Done { turn } => turn == self.turn,
            Move::Helper { .. } | Move::Coach { .. } => true,
        };
        Refusal::Stale.unless(current)?;
        let most = MOST_LETTERS;
        Refusal::WordsTooLong { most }.unless(self.own_letters(&asked) <= most)?;
        let by = by.ok_or(Refusal::NotSeated);
        match asked {
            Move::Deal { .. } => self.shuffle_and_deal(dice),
            Move::Ask { question, .. } => {
                let most = MOST_PARTS;
                Refusal::QuestionTooBig { most }.unless(question.parts() <= most)?;
                self.ask(by?, question)
            }
            Move::AskWords { words, .. } => self.ask_words(by?, words.trim().to_owned()),
            Move::Answer { answer, .. } => self.answer(by?, answer),
            Move::Close { faces, .. } => self.flaps(by?, faces, Event::Closed),
            Move::Open { faces, .. } => self.flaps(by?, faces, Event::Opened),
            Move::Call { face, .. } => self.call(by?, face),
            Move::Done { .. } => self.end_turn(by?),
            Move::Skip { .. } => match self.stage {
                Stage::Answering => self.answer(opponent(self.active), Answer::Unclear),
                _ => self.end_turn(self.active),
            },
            Move::Helper { on } => Ok(vec![Event::Helper(self.in_match(by)?, on)]),
            Move::Coach { on } => Ok(vec![Event::Coach(self.in_match(by)?, on)]),
        }
    }

    fn in_match(&self, by: Result<Seat, Refusal>) -> Result<Seat, Refusal> {
        Refusal::GameOver.unless(self.winner.is_none())?;
        by?.of(&self.wins).and(by)
    }

    /// How much text a move holds that is not the deck's.
    pub(super) fn own_letters(&self, asked: &Move) -> usize {
        match asked {
            Move::AskWords { words, .. } => words.trim().chars().count(),
            Move::Ask { question, .. } => question.own_letters(&self.deck),
            _ => 0,
        }
    }

    pub(super) fn shuffle_and_deal(&self, dice: &mut impl Rng) -> Decision {
        let mut cards = self.deck.everyone().iter().sample(dice, 2);
        // A sample comes in no particular order, which is not a random one.
        cards.shuffle(dice);
        self.deal(&cards)
    }
}

impl WhosWho {
    /// A seat's side of the round under way.
    pub(super) fn unit(&self, seat: Seat) -> Result<&Unit, Refusal> {
        Refusal::GameOver.unless(self.stage != Stage::Over)?;
        Refusal::NoRound.unless(self.stage != Stage::Between)?;
        seat.of(&self.units)
    }

    pub(super) fn on_turn(&self, seat: Seat) -> Result<&Unit, Refusal> {
        let unit = self.unit(seat)?;
        Refusal::NotYourTurn.unless(seat == self.active)?;
        Refusal::AwaitingAnswer.unless(self.stage != Stage::Answering)?;
        Ok(unit)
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

    pub(super) fn ask(&self, by: Seat, question: Question) -> Decision {
        self.may_ask(by)?;
        let fits = question.fits(&self.deck)?;
        let answer = fits.contains(self.unit(opponent(by))?.card);
        Ok(vec![Event::Asked {
            by,
            question,
            fits,
            answer,
        }])
    }

    pub(super) fn ask_words(&self, by: Seat, words: String) -> Decision {
        self.may_ask(by)?;
        Ok(vec![Event::AskedWords(by, words)])
    }

    pub(super) fn answer(&self, by: Seat, answer: Answer) -> Decision {
        self.unit(by)?;
        Refusal::NothingToAnswer.unless(self.stage == Stage::Answering && by != self.active)?;
        Ok(vec![Event::Answered(by, answer)])
    }

    pub(super) fn flaps(
        &self,
        by: Seat,
        faces: Faces,
        moved: fn(Seat, Faces) -> Event,
    ) -> Decision {
        self.unit(by)?;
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

        let right = self.unit(opponent(by))?.card == face;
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
