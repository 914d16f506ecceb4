//! Live play: staleness, chance and time.

use std::time::Duration;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::decide::Decision;
use super::{Event, Fearz, Hand, Monster, Move, Reaction, Stage};
use crate::{Refusal, Seat, Timer};

const BEFORE_FIRST_CARD: Duration = Duration::from_millis(1500);
const REACTIONS_PLAY: Duration = Duration::from_secs(3);

impl Fearz {
    pub(super) fn play(&self, by: Option<Seat>, asked: Move, dice: &mut impl Rng) -> Decision {
        let by = by.ok_or(Refusal::NotSeated);
        let on_screen = self.options.mode.on_screen();
        match asked {
            Move::Deal { round } => {
                Refusal::Stale.unless(round == self.round.number)?;
                self.shuffle_and_deal(dice)
            }
            Move::Ready { round } => {
                Refusal::Stale.unless(round == self.round.number)?;
                self.put_down(by?)
            }
            Move::React {
                round,
                turned,
                choice,
            } => {
                Refusal::NotInThisMode.unless(on_screen)?;
                self.check_current(round, turned)?;
                self.react(by?, choice)
            }
            Move::Guess {
                round,
                seat,
                monster,
            } => {
                self.check_in_time(round)?;
                self.guess(by?, seat, monster)
            }
            Move::Flip { round, turned } => {
                Refusal::NotInThisMode.unless(!on_screen)?;
                self.check_current(round, turned)?;
                self.draw(dice)
            }
            // Nothing happens in the game: it is the room whose clock runs on.
            Move::Hurry { round, turned } => {
                Refusal::NotInThisMode.unless(on_screen)?;
                by?.of(&self.points)?;
                self.check_current(round, turned)?;
                Refusal::Stale.unless(self.stage() == Stage::Showing)?;
                Ok(Vec::new())
            }
            Move::Pause { round, paused } => {
                Refusal::NotInThisMode.unless(!on_screen)?;
                Refusal::Stale.unless(round == self.round.number)?;
                self.begun().map(|_| vec![Event::Paused(paused)])
            }
            Move::Verdict { round, seat, right } => {
                self.check_in_time(round)?;
                self.verdict(by?, seat, right)
            }
            Move::Undo { guessed } => {
                Refusal::Stale.unless(guessed == self.guessed)?;
                self.take_back()
            }
            Move::Skip {
                round,
                turned,
                seat,
            } => {
                self.check_current(round, turned)?;
                Refusal::Stale.unless(self.awaited_seats().contains(&seat))?;
                match self.stage() {
                    Stage::Looking if self.options.no_peeking => {
                        Ok(vec![Event::Ready(seat), Event::Skipped(seat)])
                    }
                    Stage::Looking => self.put_down(seat),
                    _ => Ok(self.and_show_if_last(seat, Event::Skipped(seat))),
                }
            }
            Move::Notes { on } => {
                Refusal::GameOver.unless(self.winner.is_none())?;
                by?.of(&self.notes)?;
                Ok(vec![Event::Notes(by?, on)])
            }
        }
    }

    fn check_current(&self, round: u32, turned: u32) -> Result<(), Refusal> {
        Refusal::Stale.unless((round, turned) == (self.round.number, self.round.turned))
    }

    fn check_in_time(&self, round: u32) -> Result<(), Refusal> {
        Refusal::TooLate.unless(round == self.round.number && self.round.under_way)
    }

    pub(super) fn shuffle_and_deal(&self, dice: &mut impl Rng) -> Decision {
        if self.options.mode.printed() {
            return self.deal_ready(None);
        }
        let mut monsters = Monster::deck(self.options.easy).to_vec();
        let mut reactions = Reaction::deck(self.options.scream).to_vec();
        monsters.shuffle(dice);
        reactions.shuffle(dice);
        let cards = monsters.into_iter().zip(reactions.into_iter().cycle());
        let hands = cards.map(|(monster, reaction)| Hand { monster, reaction });
        self.deal(Some(hands.take(self.points.len()).collect()))
    }

    fn put_down(&self, by: Seat) -> Decision {
        let round = self.under_way()?;
        Refusal::AlreadyReady.unless(!*by.of(&round.ready)? || round.is_unseen(by))?;
        Ok(vec![Event::Ready(by)])
    }

    fn draw(&self, dice: &mut impl Rng) -> Decision {
        self.flip(*self.begun()?.pile.choose(dice).ok_or(Refusal::NotInPile)?)
    }

    pub(super) fn next_beat(&self) -> Option<Timer> {
        let seconds = |seconds: u8| Duration::from_secs(seconds.into());
        let stage = self.stage();
        let after = match stage {
            _ if self.round.paused => None,
            Stage::Starting => Some(BEFORE_FIRST_CARD),
            Stage::Choosing => self.options.timer.map(seconds),
            Stage::Showing => Some(REACTIONS_PLAY),
            Stage::Acting => self.options.pace.map(seconds),
            Stage::Looking | Stage::Between | Stage::Over => None,
        }?;
        Some(Timer {
            moment: [self.round.number, self.round.turned, stage as u32],
            after,
        })
    }

    pub(super) fn time_up(&self, dice: &mut impl Rng) -> Decision {
        self.next_beat().ok_or(Refusal::Stale)?;
        match self.stage() {
            Stage::Choosing => Ok(vec![Event::Shown]),
            _ => self.draw(dice),
        }
    }
}
