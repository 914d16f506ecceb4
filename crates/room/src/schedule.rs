//! When the game's timer and its computer players next act.

use std::time::Instant;

use guesswork_bots::Bot;
use guesswork_rules::{Seat, Timer};
use rand::Rng;

use crate::Thinker;
use crate::state::State;

#[derive(Default)]
pub(crate) struct Schedule(Vec<Wait>);

#[derive(Clone, Copy)]
struct Wait {
    /// A computer player's seat, or none for the game's own timer.
    seat: Option<Seat>,
    moment: (u32, [u32; 3]),
    /// None once it has rung, so that a player who lets a moment pass is not asked again.
    until: Option<Instant>,
}

/// What is due.
pub enum Alarm<G: Bot> {
    Timer,
    Think(Thinker<G>),
}

impl Schedule {
    /// Sets a time for each new moment, and leaves the times of those that go on.
    pub fn update<G: Bot>(&mut self, state: &State<G>, now: Instant, dice: &mut impl Rng) {
        let before = std::mem::take(&mut self.0);
        let Some(game) = &state.game else { return };
        let pauses = state.seats().filter_map(|(seat, player)| {
            let level = player.played_at()?;
            Some((Some(seat), G::pause(&game.view(Some(seat)), level, dice)?))
        });
        for (seat, Timer { moment, after }) in pauses.chain(game.timer().map(|t| (None, t))) {
            let moment = (state.games, moment);
            let going_on = before
                .iter()
                .find(|wait| (wait.seat, wait.moment) == (seat, moment));
            self.0.push(going_on.copied().unwrap_or(Wait {
                seat,
                moment,
                until: Some(now + after),
            }));
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Lets a computer player or the timer act again within one moment.
    pub fn rearm(&mut self, seat: Option<Seat>) {
        self.0.retain(|wait| wait.seat != seat);
    }

    pub fn next(&self) -> Option<Instant> {
        self.0.iter().filter_map(|wait| wait.until).min()
    }

    pub fn ring<G: Bot>(&mut self, state: &State<G>, now: Instant) -> Option<Alarm<G>> {
        let first = self.next().filter(|&until| until <= now)?;
        let wait = self.0.iter_mut().find(|wait| wait.until == Some(first))?;
        wait.until = None;
        let Some(seat) = wait.seat else {
            return Some(Alarm::Timer);
        };
        let level = seat.of(&state.players).ok()?.played_at()?;
        let view = state.game.as_ref()?.recall(seat);
        Some(Alarm::Think(Thinker::player(seat, level, view, state)))
    }
}
