//! Live play: staleness, limits and chance.

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::decide::Decision;
use super::{Answer, Event, Move, Question, Stage, WhosWho, opponent};
use crate::{Refusal, Seat};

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
        let most = Question::MOST_LETTERS;
        Refusal::WordsTooLong { most }.unless(self.own_letters(&asked) <= most)?;
        let by = by.ok_or(Refusal::NotSeated);
        match asked {
            Move::Deal { .. } => self.shuffle_and_deal(dice),
            Move::Ask {
                question, typed, ..
            } => {
                let most = Question::MOST_PARTS;
                Refusal::QuestionTooBig { most }.unless(question.parts() <= most)?;
                let typed = typed.map(|typed| typed.trim().to_owned());
                self.ask(by?, question, typed.filter(|typed| !typed.is_empty()))
            }
            Move::AskWords { words, .. } => self.ask_words(by?, words.trim().to_owned()),
            Move::Answer { answer, .. } => self.answer(by?, answer),
            Move::Close { faces, .. } => self.flaps(by?, faces, Event::Closed),
            Move::Open { faces, .. } => self.flaps(by?, faces, Event::Opened),
            Move::Call { face, .. } => self.call(by?, face),
            Move::Done { .. } => self.end_turn(by?),
            Move::Skip { .. } => match self.stage {
                Stage::Answering => match self.owed_answer() {
                    Some(owed) => Ok(vec![owed]),
                    None => self.answer(opponent(self.active), Answer::Unclear),
                },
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
            Move::Ask {
                question, typed, ..
            } => {
                let typed = typed.as_deref().unwrap_or_default().trim();
                question.own_letters(&self.deck).max(typed.chars().count())
            }
            _ => 0,
        }
    }

    pub(super) fn shuffle_and_deal(&self, dice: &mut impl Rng) -> Decision {
        let mut cards = self.deck.everyone().iter().sample(dice, 2);
        // `sample` does not promise a random order.
        cards.shuffle(dice);
        self.deal(&cards)
    }
}
