//! What is due in one match: its timer, its computer players and waiting queries.

use std::time::Duration;

use guesswork_bots::{Due, Schedule};

use super::queries::Queries;

#[derive(Default)]
pub(crate) struct Agenda {
    pub schedule: Schedule,
    pub queries: Queries,
}

impl Agenda {
    /// While a task is out, only the timer can ring.
    pub fn next(&self, thinking: bool) -> Option<Duration> {
        if thinking {
            return self.schedule.timer();
        }
        let times = [self.schedule.next(), self.queries.next()];
        times.into_iter().flatten().min()
    }

    pub fn ring(&mut self, now: Duration, thinking: bool) -> Option<Due> {
        match thinking {
            true => self.schedule.ring_timer(now),
            false => self.schedule.ring(now),
        }
    }
}
