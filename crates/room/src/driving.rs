//! The one loop that drives a room or a class: decide, store, and only then send.

use std::collections::VecDeque;
use std::time::Duration;

use crate::limits::HELD_MESSAGES;
use crate::updates::Outbox;
use crate::wire::{Message, command_id};
use crate::{OwnPack, Refusal, SocketId, Task, Thought, Write};

/// Something that has happened to a room.
#[derive(Clone, Debug)]
pub enum Input {
    /// A message from a socket.
    Text(SocketId, String),
    /// A socket has gone. Its player keeps the seat.
    Closed(SocketId),
    /// The outcome of [`Effects::store`]. If the outcome is unknown, restore the room instead.
    Stored(Result<(), Refusal>),
    /// The outcome of [`Effects::fetch`].
    Fetched(Result<OwnPack, Refusal>),
    /// The outcome of [`Effects::think`].
    Thought(Thought),
    /// The time of [`Effects::wake`] has come.
    Wake,
}

/// What a room asks for after an input.
#[derive(Debug, Default)]
#[must_use]
pub struct Effects {
    /// To send in this order. They tell only of what is already stored.
    pub send: Vec<(SocketId, Outgoing)>,
    /// To append to the log. The room holds other inputs back until it has [`Input::Stored`].
    pub store: Option<Write>,
    /// The key of a deck to fetch. The room likewise waits for [`Input::Fetched`], and the entry
    /// that follows it needs the deck's photos to be kept.
    pub fetch: Option<String>,
    /// To delete the whole log. It likewise waits for [`Input::Stored`].
    pub delete: bool,
    /// To run, on any thread, and give back as [`Input::Thought`].
    pub think: Option<Task>,
    /// When to give [`Input::Wake`], which may be at once. It replaces the time of earlier steps.
    pub wake: Option<Duration>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outgoing {
    Text(String),
    /// Send [`Message::Closed`] with this reason, then close the socket.
    Close(Refusal),
}

impl Outgoing {
    /// As the socket receives it.
    pub fn into_text(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Close(reason) => {
                serde_json::to_string(&Message::<(), (), ()>::Closed { reason }).unwrap_or_default()
            }
        }
    }
}

pub(crate) trait Driven {
    /// Whether it has asked for something to be stored or fetched, and has yet to hear.
    fn is_waiting(&self) -> bool;
    /// What has come in meanwhile.
    fn held(&mut self) -> &mut VecDeque<Input>;
    fn take(&mut self, input: Input, now: Duration, effects: &mut Effects);
    fn next_wake(&self) -> Option<Duration>;

    fn drive(&mut self, input: Input, now: Duration) -> Effects {
        let mut effects = Effects::default();
        if self.is_waiting() && !matches!(input, Input::Stored(_) | Input::Fetched(_)) {
            hold(self.held(), input, &mut effects);
        } else {
            self.take(input, now, &mut effects);
        }
        while !self.is_waiting()
            && let Some(input) = self.held().pop_front()
        {
            self.take(input, now, &mut effects);
        }
        effects.wake = self.next_wake().filter(|_| !self.is_waiting());
        effects
    }
}

fn hold(held: &mut VecDeque<Input>, input: Input, effects: &mut Effects) {
    match input {
        // The step that ends the wait asks to be woken again.
        Input::Wake => {}
        Input::Text(socket, text) if held.len() >= HELD_MESSAGES => {
            let mut outbox = Outbox::default();
            outbox.reply(socket, command_id(&text), Some(Refusal::TooFast), false);
            effects.send.append(&mut outbox.replies);
        }
        input => held.push_back(input),
    }
}
