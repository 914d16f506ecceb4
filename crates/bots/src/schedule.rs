//! When a game's timer and its computer players next act, in a room or in a simulation.

use std::ops::Add;
use std::time::Duration;

use guesswork_rules::{Seat, Timer};

pub struct Schedule<Time>(Vec<Wait<Time>>);

#[derive(Clone, Copy)]
struct Wait<Time> {
    /// A computer player's seat, or none for the game's own timer.
    seat: Option<Seat>,
    moment: (u32, [u32; 3]),
    /// None once it has rung, so that a player who lets a moment pass is not asked again.
    until: Option<Time>,
}

impl<Time> Default for Schedule<Time> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Time: Copy + Ord + Add<Duration, Output = Time>> Schedule<Time> {
    /// Sets a time for each new moment, and leaves the times of those that go on. The number of
    /// the `game` keeps a rematch's moments apart from the last game's.
    pub fn update(
        &mut self,
        game: u32,
        pauses: impl Iterator<Item = (Seat, Timer)>,
        timer: Option<Timer>,
        now: Time,
    ) {
        let before = std::mem::take(&mut self.0);
        let pauses = pauses.map(|(seat, pause)| (Some(seat), pause));
        for (seat, Timer { moment, after }) in pauses.chain(timer.map(|timer| (None, timer))) {
            let moment = (game, moment);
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

    pub fn next(&self) -> Option<Time> {
        self.0.iter().filter_map(|wait| wait.until).min()
    }

    /// The first that is due by `now`.
    pub fn ring(&mut self, now: Time) -> Option<Due> {
        let first = self.next().filter(|&until| until <= now)?;
        let wait = self.0.iter_mut().find(|wait| wait.until == Some(first))?;
        wait.until = None;
        Some(wait.seat.map_or(Due::Timer, Due::Player))
    }
}

pub enum Due {
    Timer,
    Player(Seat),
}
