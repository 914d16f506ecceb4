//! What a room does unprompted: the match's timer, computer players and waiting queries.

use std::time::Duration;

use guesswork_bots::Due;
use guesswork_rules::{Input, Seat};

use super::AnyData;
use crate::room::Change;
use crate::{Room, Task};

impl Room {
    /// With nobody here the match stands still, and is as they left it when they return.
    pub(crate) fn reschedule(&mut self, now: Duration) {
        let state = &self.state;
        let Some(current) = state.current.as_ref().filter(|_| !self.sockets.is_empty()) else {
            return self.agenda.schedule.clear();
        };
        let pauses = state.seats().filter_map(|(seat, player)| {
            Some((
                seat,
                current.pause(seat, player.played_at()?, &mut self.dice)?,
            ))
        });
        self.agenda
            .schedule
            .update(state.matches, pauses, current.timer(), now);
    }

    /// Does the first thing that is due, which gives a change, a task or neither.
    pub(crate) fn wake(&mut self, now: Duration, think: &mut Option<Task>) -> Option<Change> {
        *think = match self.agenda.ring(now, self.thinking) {
            Some(Due::Timer) => return self.unprompted(None, Input::Timer),
            Some(Due::Player(seat)) => self.move_task(seat),
            None if self.thinking => return None,
            None => self.query_task(now),
        };
        self.thinking = think.is_some();
        None
    }

    pub(super) fn unprompted(
        &mut self,
        seat: Option<Seat>,
        input: Input<AnyData>,
    ) -> Option<Change> {
        self.state.has_space(None).ok()?;
        let facts = self.state.play(input, &mut self.dice).ok()?;
        self.agenda.schedule.rearm(seat);
        Some(Change::unprompted(facts))
    }
}
