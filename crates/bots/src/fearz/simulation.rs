//! Whole games in virtual time, run as a room runs them.

use std::time::Duration;

use guesswork_rules::fearz::{Event, Fearz, Move, Options, View};
use guesswork_rules::{Game, Input, Refusal, Seat, Timer};
use rand::Rng;

use crate::{Bot, Due, Level, Schedule, Sight, Simulated};

impl Simulated for Fearz {
    const BOUTS: &str = "Games of Fearz!";

    fn bout(levels: &[Level], _: u64, dice: &mut impl Rng) -> Result<Seat, Refusal> {
        play(levels, dice)
    }
}

/// A game among two to ten computer players, under the usual rules, and its winner.
pub fn play(levels: &[Level], dice: &mut impl Rng) -> Result<Seat, Refusal> {
    Simulation::new(Options::default(), levels.to_vec(), dice)?.finish(dice)
}

/// Whoever plays a seat: a computer player, or a model of a person to measure one against.
pub trait Player {
    fn pause(&self, view: &View, dice: &mut impl Rng) -> Option<Timer>;

    fn choose(&mut self, sight: &Sight<Fearz>, dice: &mut impl Rng) -> Option<Move>;
}

impl Player for Level {
    fn pause(&self, view: &View, dice: &mut impl Rng) -> Option<Timer> {
        Fearz::pause(view, *self, dice)
    }

    fn choose(&mut self, sight: &Sight<Fearz>, dice: &mut impl Rng) -> Option<Move> {
        Fearz::choose(sight, *self, dice)
    }
}

pub struct Simulation<P> {
    /// By seat. Any of them can be replaced between steps.
    pub players: Vec<P>,
    options: Options,
    game: Fearz,
    clock: Duration,
    schedule: Schedule,
}

impl<P: Player> Simulation<P> {
    pub fn new(options: Options, players: Vec<P>, dice: &mut impl Rng) -> Result<Self, Refusal> {
        let seating = Fearz::seating(&options)?;
        seating.check(players.len())?;
        if !seating.computers {
            return Err(Refusal::NotInThisMode);
        }
        let mut simulation = Self {
            game: Fearz::new(options.clone(), None, players.len()),
            players,
            options,
            clock: Duration::ZERO,
            schedule: Schedule::default(),
        };
        simulation.enter(Input::Begin, dice)?;
        Ok(simulation)
    }

    pub fn game(&self) -> &Fearz {
        &self.game
    }

    /// The time since the first deal.
    pub fn clock(&self) -> Duration {
        self.clock
    }

    pub fn finish(&mut self, dice: &mut impl Rng) -> Result<Seat, Refusal> {
        loop {
            if let Some(winner) = self.game.winner() {
                return Ok(winner);
            }
            self.step(dice)?;
        }
    }

    /// Does whatever is due next. With nothing due the round is over, and the next is dealt.
    pub fn step(&mut self, dice: &mut impl Rng) -> Result<Vec<Event>, Refusal> {
        self.clock = self.schedule.next().unwrap_or(self.clock);
        let Some(due) = self.schedule.ring(self.clock) else {
            let round = self.game.view(None).round;
            return self.enter(Input::Move(None, Move::Deal { round }), dice);
        };
        let Due::Player(seat) = due else {
            return self.enter(Input::Timer, dice);
        };
        let sight = Sight {
            view: self.game.recall(seat),
            options: self.options.clone(),
            pack: None,
        };
        let player = self.players.get_mut(seat.index());
        match player.and_then(|player| player.choose(&sight, dice)) {
            Some(chosen) => self.enter(Input::Move(Some(seat), chosen), dice),
            None => Ok(Vec::new()),
        }
    }

    fn enter(&mut self, input: Input<Move>, dice: &mut impl Rng) -> Result<Vec<Event>, Refusal> {
        let events = self.game.decide(input, dice)?;
        for event in &events {
            self.game.apply(event);
        }
        // A hidden choice starts no new moment, and most moves are those.
        if !matches!(events.as_slice(), [Event::Chose(..)]) {
            self.reschedule(dice);
        }
        Ok(events)
    }

    fn reschedule(&mut self, dice: &mut impl Rng) {
        let players = Seat::all(self.players.len()).zip(&self.players);
        let pauses = players.filter_map(|(seat, player)| {
            Some((seat, player.pause(&self.game.view(Some(seat)), dice)?))
        });
        self.schedule
            .update(0, pauses, self.game.timer(), self.clock);
    }
}
