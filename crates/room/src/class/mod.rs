//! A class: up to sixty pupils behind one code, their teacher, and every game that they play.
//!
//! It is run as a room is, and like one does no I/O and reads no clock.

mod commands;
pub mod limits;
mod log;
mod opening;
mod report;
mod seating;
mod sockets;
#[cfg(test)]
mod tests;
mod wake;
pub mod wire;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use guesswork_rules::Game;
use guesswork_rules::whos_who::WhosWho;
use rand::Rng;

pub use opening::{CreateClass, same_lesson};
pub use report::{Report, report};

use crate::driving::Driven;
use crate::refused::Refused;
use crate::updates::Outbox;
use crate::wire::{Standing, Status};
use crate::{Damaged, Dice, Effects, Input, Progress, Refusal, SocketId, Token, Write};
use log::state::State;
use log::{Entry, Fact};
use seating::Clocks;
use sockets::updates::Changed;
use sockets::{Hello, Socket};
use wake::TableClock;
use wire::{Phase, PupilId, TableId};

pub struct Class {
    state: State,
    dice: Dice,
    sockets: Vec<Socket>,
    clocks: Clocks,
    table_clocks: BTreeMap<TableId, TableClock>,
    /// When next to look for pupils who need a seat or a stand-in.
    next_look: Duration,
    /// The table for which a task is out.
    thinking: Option<TableId>,
    storing: Option<Storing>,
    held: VecDeque<Input>,
    refused: Refused,
    outbox: Outbox,
    changed: Changed,
    was_paused: bool,
    is_deleted: bool,
}

/// Something decided that has not happened yet.
struct Change {
    /// None to delete the class.
    entry: Option<Entry>,
    cause: Cause,
}

/// Who is waiting to hear that a change is stored.
#[derive(Clone, Copy)]
enum Cause {
    Unprompted,
    Command(SocketId, u64),
    HostKey(Hello),
}

struct Storing {
    change: Change,
    bytes: usize,
}

impl Change {
    fn new(facts: Vec<Fact>, cause: Cause) -> Self {
        let entry = Some(Entry::new(None, facts));
        Self { entry, cause }
    }
}

impl Class {
    /// The class that a log adds up to. `dice` must be unpredictable, as it deals and makes tokens.
    pub fn restore(log: &[String], dice: impl Rng + Send + 'static) -> Result<Self, Damaged> {
        Ok(Self {
            state: log::replay(log, limits::LIVE_QUESTIONS)?,
            dice: Box::new(dice),
            sockets: Vec::new(),
            clocks: Clocks::default(),
            table_clocks: BTreeMap::new(),
            next_look: Duration::ZERO,
            thinking: None,
            storing: None,
            held: VecDeque::new(),
            refused: Refused::default(),
            outbox: Outbox::default(),
            changed: Changed::Nothing,
            was_paused: false,
            is_deleted: false,
        })
    }

    /// Takes any input at any moment. `now` counts from whenever the caller likes.
    pub fn step(&mut self, input: Input, now: Duration) -> Effects {
        self.drive(input, now)
    }

    /// Whether a device may see the deck's photos.
    pub fn admits(&self, token: Token) -> bool {
        self.state.admits(token.hash())
    }

    /// For a device's list of its games. It names nobody.
    pub fn standing(&self, token: Token) -> Standing {
        let Some(person) = self.state.holder(token.hash()) else {
            return Standing::Unknown;
        };
        if person.removed {
            return Standing::Removed;
        }
        Standing::Inside(Status {
            game: self.state.game,
            progress: match self.state.phase {
                Phase::Practice => Progress::Lobby,
                Phase::Lesson => Progress::Playing,
                Phase::Ended => Progress::Over,
            },
            players: Vec::new(),
            unhurried: false,
            knocks: 0,
        })
    }

    /// The most bytes that it holds for a deck of its own, of which each pupil may have a part.
    pub fn pack_memory(&self) -> usize {
        let copies = self.state.settings.faces.map_or(1, |_| limits::PUPILS / 2);
        WhosWho::memory(&self.state.deck) * copies
    }

    fn propose(&mut self, change: Change, effects: &mut Effects) {
        let written = change.entry.as_ref().map(|entry| {
            let is_teachers = entry.by.is_some_and(|(by, _)| by == PupilId::TEACHER);
            let write = entry.write(self.state.entries)?;
            Ok(Write {
                moderates: is_teachers && self.state.teacher_has_reserve(),
                ..write
            })
        });
        match written.transpose() {
            Ok(write) => {
                let bytes = write.as_ref().map_or(0, |write| write.entry.len());
                self.storing = Some(Storing { change, bytes });
                (effects.delete, effects.store) = (write.is_none(), write);
            }
            Err(refusal) => self.finish(Storing { change, bytes: 0 }, Err(refusal)),
        }
    }

    /// A change that was not stored never happened.
    fn finish(&mut self, Storing { change, bytes }: Storing, stored: Result<(), Refusal>) {
        if let Cause::Command(socket, id) = change.cause {
            (self.outbox).reply(socket, Some(id), stored.clone().err(), false);
        }
        match (&stored, &change.entry) {
            (Ok(()), Some(entry)) => {
                let finished = self.state.progress.games;
                self.state.apply(entry, bytes);
                self.changed.add_facts(&entry.facts);
                if finished != self.state.progress.games {
                    self.changed = Changed::Everything;
                }
                if self.changed == Changed::Everything {
                    self.check_sockets(&entry.facts);
                }
            }
            (Ok(()), None) => {
                self.is_deleted = true;
                self.check_sockets(&[]);
            }
            // So that a computer player or a timer tries again.
            (Err(_), _) => self.changed.add(Changed::Tables),
        }
        match (change.cause, stored) {
            (Cause::HostKey(hello), Ok(())) => self.greet(hello),
            (Cause::HostKey(hello), Err(refusal)) => self.close(hello.socket, refusal),
            _ => {}
        }
    }
}

impl Driven for Class {
    fn is_waiting(&self) -> bool {
        self.storing.is_some()
    }

    fn held(&mut self) -> &mut VecDeque<Input> {
        &mut self.held
    }

    fn take(&mut self, input: Input, now: Duration, effects: &mut Effects) {
        let mut change = None;
        match input {
            Input::Text(socket, text) => change = self.hear(socket, &text),
            Input::Closed(socket) => self.part(socket),
            Input::Stored(outcome) => {
                if let Some(storing) = self.storing.take() {
                    self.finish(storing, outcome);
                }
            }
            Input::Fetched(_) => {}
            Input::Thought(thought) => change = self.use_thought(thought),
            Input::Wake => change = self.wake(now, &mut effects.think),
        }
        if let Some(change) = change {
            self.propose(change, effects);
        }
        // A welcome comes before the first update, and a reply after the update that it caused.
        effects.send.append(&mut self.outbox.welcomes);
        let changed = std::mem::take(&mut self.changed);
        if changed != Changed::Nothing {
            self.reschedule(changed, now);
            self.updates(changed, &mut effects.send);
        }
        effects.send.append(&mut self.outbox.replies);
    }

    fn next_wake(&self) -> Option<Duration> {
        let thinking = self.thinking.is_some();
        let tables = self.table_clocks.values();
        let tables = tables.filter_map(|clock| clock.agenda.next(thinking));
        (tables.chain([self.next_look]).min()).filter(|_| !self.sockets.is_empty())
    }
}
