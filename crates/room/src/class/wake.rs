//! What a class does unprompted: seating, and each table's timer, computer players and queries.

use std::time::Duration;

use guesswork_bots::{Due, Level, Topic};
use guesswork_rules::{Input, Seat};

use super::limits::STUCK_AFTER;
use super::log::state::State;
use super::log::table::Table;
use super::seating::Clocks;
use super::sockets::Socket;
use super::sockets::updates::Changed;
use super::wire::TableId;
use super::{Cause, Change, Class};
use crate::matches::AnyData;
use crate::matches::agenda::Agenda;
use crate::matches::thinking::{AnySight, Job};
use crate::{SocketId, Task, Thought};

const LOOK_INTERVAL: Duration = Duration::from_secs(1);

/// What a table has that is not in the log.
#[derive(Default)]
pub(super) struct TableClock {
    pub agenda: Agenda,
    /// Only a change in this counts as something happening, as flaps are secret.
    public_view: Option<AnyData>,
    changed_at: Duration,
    pub is_stuck: bool,
}

impl Class {
    pub(super) fn still_for(&self, table: &Table, now: Duration) -> Duration {
        let clock = self.table_clocks.get(&table.id);
        now.saturating_sub(clock.map_or(now, |clock| clock.changed_at))
    }

    /// A table stands still during a pause, and while none of its people is here.
    pub(super) fn reschedule(&mut self, changed: Changed, now: Duration) {
        let Self { state, sockets, .. } = self;
        // Every wait starts afresh after a pause, in which tablets go to sleep.
        let afresh = std::mem::replace(&mut self.was_paused, state.paused) || state.paused;
        if afresh {
            self.clocks = Clocks::default();
        }
        if changed == Changed::Everything || afresh {
            let is_here = |id| sockets.iter().any(|socket| socket.person == Some(id));
            self.clocks.update(state, is_here, now);
            self.table_clocks.retain(|&id, _| state.table(id).is_ok());
            self.next_look = now;
        }
        for table in state.tables.iter().filter(|one| changed.touches(one.id)) {
            let clock = self.table_clocks.entry(table.id).or_default();
            let view = Some(table.current.view(None));
            if view != clock.public_view || afresh {
                (clock.public_view, clock.changed_at, clock.is_stuck) = (view, now, false);
            }
            let is_attended = table.sitters().any(|(_, one)| self.clocks.is_here(one));
            if state.paused || !is_attended {
                clock.agenda.schedule.clear();
                continue;
            }
            let computers = table.seats().filter(|(_, chair)| table.is_computer(chair));
            let pauses = computers.filter_map(|(seat, _)| {
                Some((
                    seat,
                    table.current.pause(seat, Level::Gentle, &mut self.dice)?,
                ))
            });
            (clock.agenda.schedule).update(table.id.0, pauses, table.current.timer(), now);
        }
    }

    /// Does the first thing that is due, which gives a change, a task or neither.
    pub(super) fn wake(&mut self, now: Duration, think: &mut Option<Task>) -> Option<Change> {
        if self.next_look <= now {
            return self.look(now);
        }
        let thinking = self.thinking.is_some();
        let clocks = self.table_clocks.iter_mut();
        let due = clocks.filter_map(|(&id, clock)| Some((clock.agenda.next(thinking)?, id, clock)));
        let (_, id, clock) = due.min_by_key(|one| one.0).filter(|one| one.0 <= now)?;
        let table = self.state.table(id).ok()?;
        *think = match clock.agenda.ring(now, thinking) {
            Some(Due::Timer) => return self.unprompted(id, None, Input::Timer),
            Some(Due::Player(seat)) => move_task(table, seat),
            None if thinking => return None,
            None => {
                let sight_of = |socket, topic| query_sight(table, &self.sockets, socket, topic);
                clock.agenda.queries.task(table.game, now, &sight_of)
            }
        };
        self.thinking = think.is_some().then_some(id);
        None
    }

    fn look(&mut self, now: Duration) -> Option<Change> {
        self.next_look = now + LOOK_INTERVAL;
        for (&id, clock) in &mut self.table_clocks {
            if !self.state.paused && !clock.is_stuck && now >= clock.changed_at + STUCK_AFTER {
                clock.is_stuck = true;
                self.changed.add(Changed::Table(id));
            }
        }
        self.state.has_space(None).ok()?;
        let facts = self
            .look_round(now)
            .ok()
            .filter(|facts| !facts.is_empty())?;
        Some(Change::new(facts, Cause::Unprompted))
    }

    fn unprompted(
        &mut self,
        table: TableId,
        seat: Option<Seat>,
        input: Input<AnyData>,
    ) -> Option<Change> {
        self.state.has_space(None).ok()?;
        let facts = self
            .state
            .table(table)
            .ok()?
            .play(input, &mut self.dice)
            .ok()?;
        self.table_clocks
            .get_mut(&table)?
            .agenda
            .schedule
            .rearm(seat);
        Some(Change::new(facts, Cause::Unprompted))
    }

    /// A thought is used only if what it was based on still holds.
    pub(super) fn use_thought(&mut self, Thought { task, result }: Thought) -> Option<Change> {
        let id = self.thinking.take()?;
        let table = self.state.table(id).ok()?;
        let agenda = &mut self.table_clocks.get_mut(&id)?.agenda;
        match task.job {
            Job::Answer(asking) => {
                let sight_of = |socket, topic| query_sight(table, &self.sockets, socket, topic);
                for socket in agenda.queries.still_asking(asking, &task.sight, &sight_of) {
                    self.outbox.answer(socket, result.as_ref()?);
                }
                None
            }
            Job::Move { seat, .. } => {
                if !still_holds(&self.state, table, seat, &task.sight) {
                    agenda.schedule.ring_again(seat);
                    return None;
                }
                let chosen = match seat.of(&table.chairs).ok()?.stand_in {
                    true => table.current.by_stand_in(seat, &result?)?,
                    false => result?,
                };
                self.unprompted(id, Some(seat), Input::Move(Some(seat), chosen))
            }
        }
    }
}

fn still_holds(state: &State, table: &Table, seat: Seat, sight: &AnySight) -> bool {
    !state.paused && move_task(table, seat).is_some_and(|now| now.sight == *sight)
}

fn move_task(table: &Table, seat: Seat) -> Option<Task> {
    let chair = seat.of(&table.chairs).ok()?;
    table.is_computer(chair).then(|| Task {
        game: table.game,
        sight: table.sight(Some(table.current.recall(seat))),
        job: Job::Move {
            seat,
            level: Level::Gentle,
            match_number: table.id.0,
        },
    })
}

/// What a socket's query may be answered from: never more than that socket has been sent.
fn query_sight(table: &Table, sockets: &[Socket], id: SocketId, topic: Topic) -> Option<AnySight> {
    let socket = sockets.iter().find(|socket| socket.id == id)?;
    let view = socket.sent.view.clone().filter(|_| topic.about_view);
    (socket.table() == Some(table.id)).then(|| table.sight(view))
}
