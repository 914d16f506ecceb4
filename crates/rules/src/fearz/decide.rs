//! The rules. Live play and records both come through the methods of the second block.

use std::time::Duration;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::WINNING_POINTS;
use super::state::Round;
use super::{Choice, Event, FearCard, Fearz, Guess, Hand, Monster, Move, Reaction, Stage};
use crate::{Refusal, Seat, Timer};

const BEFORE_FIRST_CARD: Duration = Duration::from_millis(1500);
const REACTIONS_PLAY: Duration = Duration::from_secs(3);

type Decision = Result<Vec<Event>, Refusal>;

/// Live play: staleness, chance and time.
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
                self.still_at(round, turned)?;
                self.react(by?, choice)
            }
            Move::Guess {
                round,
                seat,
                monster,
            } => {
                self.in_time(round)?;
                self.guess(by?, seat, monster)
            }
            Move::Flip { round, turned } => {
                Refusal::NotInThisMode.unless(!on_screen)?;
                self.still_at(round, turned)?;
                self.draw(dice)
            }
            Move::Pause { round, paused } => {
                Refusal::NotInThisMode.unless(!on_screen)?;
                Refusal::Stale.unless(round == self.round.number)?;
                self.begun().map(|_| vec![Event::Paused(paused)])
            }
            Move::Verdict { round, seat, right } => {
                self.in_time(round)?;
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
                self.still_at(round, turned)?;
                Refusal::Stale.unless(self.awaited().contains(&seat))?;
                match self.stage() {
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

    fn still_at(&self, round: u32, turned: u32) -> Result<(), Refusal> {
        Refusal::Stale.unless((round, turned) == (self.round.number, self.round.turned))
    }

    fn in_time(&self, round: u32) -> Result<(), Refusal> {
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
        Refusal::AlreadyReady.unless(!*by.of(&self.under_way()?.ready)?)?;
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

impl Fearz {
    fn under_way(&self) -> Result<&Round, Refusal> {
        Refusal::GameOver.unless(self.winner.is_none())?;
        Refusal::NoRound.unless(self.round.under_way)?;
        Ok(&self.round)
    }

    fn begun(&self) -> Result<&Round, Refusal> {
        let round = self.under_way()?;
        Refusal::StillLooking.unless(self.stage() != Stage::Looking)?;
        Ok(round)
    }

    fn deal(&self, hands: Option<Vec<Hand>>) -> Decision {
        Refusal::GameOver.unless(self.winner.is_none())?;
        Refusal::RoundUnderWay.unless(!self.round.under_way)?;
        if let Some(hands) = &hands {
            Refusal::BadDeal.unless(hands.len() == self.points.len())?;
            for (position, hand) in hands.iter().enumerate() {
                self.in_play(hand.monster)?;
                self.can_be_made(hand.reaction)?;
                let repeats = |other: &Hand| {
                    other.monster == hand.monster
                        || (other.reaction == hand.reaction && !self.options.scream)
                };
                Refusal::BadDeal.unless(!hands.iter().take(position).any(repeats))?;
            }
        }
        Ok(vec![Event::Dealt(hands)])
    }

    /// A deal that everyone has already looked at.
    pub(super) fn deal_ready(&self, hands: Option<Vec<Hand>>) -> Decision {
        let mut events = self.deal(hands)?;
        events.extend(self.seats().map(Event::Ready));
        Ok(events)
    }

    fn in_play(&self, monster: Monster) -> Result<(), Refusal> {
        Refusal::NoSuchCard.unless(Monster::deck(self.options.easy).contains(&monster))
    }

    fn can_be_made(&self, reaction: Reaction) -> Result<(), Refusal> {
        Refusal::NoSuchCard.unless(Reaction::deck(self.options.scream).contains(&reaction))
    }

    pub(super) fn flip(&self, card: FearCard) -> Decision {
        Refusal::NotInPile.unless(self.begun()?.pile.contains(&card))?;
        Ok(vec![Event::Flipped(card)])
    }

    pub(super) fn react(&self, by: Seat, choice: Choice) -> Decision {
        let round = self.begun()?;
        let fear = round.fears.back().ok_or(Refusal::NoFearCard)?;
        Refusal::AlreadyReacted.unless(by.of(&fear.choices)?.is_none())?;
        Refusal::Stale.unless(!fear.shown)?;
        if let Choice::React(reaction) = choice {
            self.can_be_made(reaction)?;
        }
        if let Some(hands) = round.hands.as_ref().filter(|_| self.options.look_again) {
            let honest = by.of(hands)?.choice(fear.card.monsters(self.options.easy));
            Refusal::LookAgain.unless(choice == honest)?;
        }
        Ok(self.and_show_if_last(by, Event::Chose(by, choice)))
    }

    fn and_show_if_last(&self, seat: Seat, event: Event) -> Vec<Event> {
        let shown = (self.awaited() == [seat]).then_some(Event::Shown);
        [event].into_iter().chain(shown).collect()
    }

    pub(super) fn guess(&self, by: Seat, seat: Seat, monster: Monster) -> Decision {
        let hands = self.begun()?.hands.as_ref().ok_or(Refusal::NotInThisMode)?;
        self.in_play(monster)?;
        let right = seat.of(hands)?.monster == monster;
        self.score(Guess {
            by,
            seat,
            monster: Some(monster),
            right,
        })
    }

    pub(super) fn verdict(&self, by: Seat, seat: Seat, right: bool) -> Decision {
        Refusal::NotInThisMode.unless(self.begun()?.hands.is_none())?;
        self.score(Guess {
            by,
            seat,
            monster: None,
            right,
        })
    }

    fn score(&self, guess: Guess) -> Decision {
        let Guess {
            by, seat, right, ..
        } = guess;
        by.of(&self.points)?;
        seat.of(&self.points)?;
        Refusal::OwnMonster.unless(by != seat)?;
        Refusal::MustWait.unless(self.round.waiting != Some(by))?;

        let mut points = self.points.clone();
        if right {
            by.update(&mut points, |points| *points += 1);
            seat.update(&mut points, |points| *points += 1);
        } else {
            by.update(&mut points, |points| *points = points.saturating_sub(1));
        }
        // The guesser comes first, and so takes a tie.
        let has_won = |seat: &Seat| seat.of(&points).is_ok_and(|&has| has >= WINNING_POINTS);
        let winner = [by, seat].into_iter().find(has_won);
        Ok(vec![
            Event::Guessed(guess),
            Event::Scored { points, winner },
        ])
    }

    pub(super) fn take_back(&self) -> Decision {
        let points = self
            .undo
            .as_ref()
            .ok_or(Refusal::NothingToUndo)?
            .points
            .clone();
        Ok(vec![
            Event::TookBack,
            Event::Scored {
                points,
                winner: None,
            },
        ])
    }
}
