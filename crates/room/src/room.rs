//! A room in memory, and what it does with each input.

use std::collections::VecDeque;
use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::commands::Fetching;
use crate::driving::Driven;
use crate::host::succession::Arrival;
use crate::log::state::State;
use crate::log::{self, Entry, Fact, format, summary};
use crate::matches::agenda::Agenda;
use crate::matches::pack_memory;
use crate::people::door::Visitor;
use crate::people::presence::Presence;
use crate::people::socket::Socket;
use crate::refused::Refused;
use crate::updates::{Changed, Outbox};
use crate::{Code, Damaged, Dice, Effects, Input, Outgoing, Refusal, SocketId, Summary, Write};

/// How far a room's latest match has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Lobby,
    Playing,
    Over,
}

pub struct Room {
    pub(crate) code: Code,
    pub(crate) state: State,
    pub(crate) dice: Dice,
    pub(crate) sockets: Vec<Socket>,
    pub(crate) visitors: Vec<Visitor>,
    pub(crate) claims_made: u32,
    pub(crate) agenda: Agenda,
    /// Whether a task is out.
    pub(crate) thinking: bool,
    /// The change that is being stored, and the length of its entry.
    pub(crate) storing: Option<(Change, usize)>,
    pub(crate) fetching: Option<Box<Fetching>>,
    /// What has come in during either.
    held: VecDeque<Input>,
    pub(crate) refused: Refused,
    pub(crate) outbox: Outbox,
    pub(crate) changed: Changed,
}

/// Something decided that has not happened yet.
pub(crate) struct Change {
    pub entry: Entry,
    pub cause: Cause,
}

/// Who is waiting to hear that a change is stored.
pub(crate) enum Cause {
    Unprompted,
    Command(SocketId, u64),
    HostKey(Arrival),
}

impl Change {
    pub fn unprompted(facts: Vec<Fact>) -> Self {
        Self {
            entry: Entry::new(None, facts),
            cause: Cause::Unprompted,
        }
    }
}

impl Room {
    /// The room that a log adds up to. `dice` must be unpredictable, as it deals and makes tokens.
    pub fn restore(
        code: Code,
        log: &[String],
        dice: impl Rng + Send + 'static,
    ) -> Result<Self, Damaged> {
        Ok(Self::new(
            code,
            log::replay(log, |_, _| {})?,
            Box::new(dice),
        ))
    }

    /// The same from a summary, and the log from its position on. If this fails, use `restore`.
    pub fn resume(
        code: Code,
        summary: &Summary,
        rest: &[String],
        dice: impl Rng + Send + 'static,
    ) -> Option<Self> {
        Some(Self::new(
            code,
            summary::read(summary, rest)?,
            Box::new(dice),
        ))
    }

    /// All that comes before the entry that is being stored, if that is between matches. Store it
    /// only after the entry.
    pub fn summary(&self) -> Option<Summary> {
        summary::write(&self.state, &self.storing.as_ref()?.0.entry)
    }

    fn new(code: Code, state: State, dice: Dice) -> Self {
        Self {
            code,
            state,
            dice,
            sockets: Vec::new(),
            visitors: Vec::new(),
            claims_made: 0,
            agenda: Agenda::default(),
            thinking: false,
            storing: None,
            fetching: None,
            held: VecDeque::new(),
            refused: Refused::default(),
            outbox: Outbox::default(),
            changed: Changed::Nothing,
        }
    }

    /// Takes any input at any moment. `now` counts from whenever the caller likes.
    pub fn step(&mut self, input: Input, now: Duration) -> Effects {
        let mut effects = self.drive(input, now);
        effects.fetch = self.fetching.as_mut().and_then(|one| one.key.take());
        effects
    }

    /// The most bytes that it holds for decks of its own.
    pub fn pack_memory(&self) -> usize {
        let earlier = self.state.earlier.iter();
        let earlier: usize = earlier.map(|one| pack_memory(one.game, &one.pack)).sum();
        earlier + pack_memory(self.state.game.kind(), &self.state.whole_pack)
    }

    pub fn progress(&self) -> Progress {
        match self.state.current {
            None => Progress::Lobby,
            Some(_) if self.state.is_over() => Progress::Over,
            Some(_) => Progress::Playing,
        }
    }

    pub(crate) fn propose(&mut self, change: Change) -> Option<Write> {
        let written = change.entry.write(self.state.entries).map(|write| Write {
            moderates: self.state.is_exempt(&change.entry),
            ..write
        });
        match &written {
            Ok(write) => self.storing = Some((change, write.entry.len())),
            Err(refusal) => self.finish(&change, Err(refusal.clone())),
        }
        written.ok()
    }

    /// Applies a change that took so many bytes to store. One that was not stored never happened.
    fn finish(&mut self, Change { entry, cause }: &Change, stored: Result<usize, Refusal>) {
        let was_over = self.state.is_over();
        if let Ok(bytes) = stored {
            self.state.apply(entry, bytes, |_, _| {});
            self.close_removed();
            self.greet_again(&entry.facts);
            self.answer_door(&entry.facts);
        }
        let only_moves = entry.facts.iter().all(|fact| matches!(fact, Fact::Game(_)));
        self.changed = self
            .changed
            .max(if only_moves && was_over == self.state.is_over() {
                Changed::Match
            } else {
                Changed::Everything
            });
        match (cause, stored) {
            (Cause::Unprompted, _) => {}
            (&Cause::Command(socket, id), stored) => {
                self.outbox.reply(socket, Some(id), stored.err(), false)
            }
            (Cause::HostKey(host), Ok(_)) => self.greet(host.socket, host.token, host.showing),
            (Cause::HostKey(host), Err(refusal)) => self.close(host.socket, refusal),
        }
    }

    /// A welcome comes before the first update, and a reply after the update that it caused.
    fn flush(&mut self, now: Duration, send: &mut Vec<(SocketId, Outgoing)>) {
        send.extend(std::mem::take(&mut self.outbox.welcomes));
        let changed = std::mem::take(&mut self.changed);
        if changed != Changed::Nothing {
            self.updates(changed, send);
            self.reschedule(now);
        }
        send.extend(std::mem::take(&mut self.outbox.replies));
    }

    pub(crate) fn socket(&self, id: SocketId) -> Option<&Socket> {
        self.sockets.iter().find(|socket| socket.id == id)
    }

    pub(crate) fn presence(&self) -> Presence<'_> {
        Presence {
            state: &self.state,
            sockets: &self.sockets,
            visitors: &self.visitors,
        }
    }
}

impl Driven for Room {
    fn is_waiting(&self) -> bool {
        self.storing.is_some() || self.fetching.is_some()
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
                if let Some((mut stored, bytes)) = self.storing.take() {
                    let too_new = outcome == Err(Refusal::Upgrading);
                    if too_new && format::downgrade(&mut stored.entry, &self.state) {
                        change = Some(stored);
                    } else {
                        self.finish(&stored, outcome.map(|()| bytes));
                    }
                }
            }
            Input::Fetched(deck) => change = self.use_deck(deck),
            Input::Thought(thought) => change = self.use_thought(thought),
            Input::Wake => change = self.wake(now, &mut effects.think),
        }
        if let Some(change) = change {
            effects.store = self.propose(change);
        }
        self.flush(now, &mut effects.send);
    }

    /// Only one task is out at a time, so that no room can keep more than one processor busy.
    fn next_wake(&self) -> Option<Duration> {
        self.agenda.next(self.thinking)
    }
}
