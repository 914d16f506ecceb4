//! From a socket's text to a change. A command acts once, however often it is sent.

use guesswork_rules::Permission;
use serde::Deserialize;
use serde_json::Value;

use crate::decide::Sender;
use crate::log::Entry;
use crate::log::state::State;
use crate::people::presence::Presence;
use crate::room::{Cause, Change};
use crate::wire::Command;
use crate::wire::token::TokenHash;
use crate::{CreateRoom, OwnPack, Refusal, Room, SocketId};

/// A command that is decided once the deck that it names has been fetched.
pub(crate) struct Fetching {
    socket: SocketId,
    id: u64,
    text: String,
    /// Taken when the room asks for it.
    pub key: Option<String>,
}

enum Next {
    Store(Entry),
    Fetch(String),
}

impl Room {
    pub(crate) fn hear(&mut self, socket: SocketId, text: &str) -> Option<Change> {
        #[derive(Deserialize)]
        #[serde(expecting = "an object with a \"type\"")]
        struct Envelope {
            id: Option<u64>,
        }

        let heard = serde_json::from_str(text).and_then(|Envelope { id }| match id {
            Some(id) => Ok(self.command(socket, id, text, None)),
            None => self.signal_or_query(socket, text),
        });
        heard.unwrap_or_else(|error| {
            let detail = format!("{error} (a command needs a whole number as its \"id\")");
            self.outbox
                .reply(socket, None, Some(Refusal::malformed(detail)), false);
            None
        })
    }

    /// A deck that could not be had is not remembered, so the command may be sent again.
    pub(crate) fn use_deck(&mut self, deck: Result<OwnPack, Refusal>) -> Option<Change> {
        let Fetching {
            socket, id, text, ..
        } = *self.fetching.take()?;
        let deck =
            deck.map_err(|refusal| self.outbox.reply(socket, Some(id), Some(refusal), false));
        self.command(socket, id, &text, Some(deck.ok()?))
    }

    fn command(
        &mut self,
        socket: SocketId,
        id: u64,
        text: &str,
        own: Option<OwnPack>,
    ) -> Option<Change> {
        let Some(token) = self.socket(socket).map(|socket| socket.hash) else {
            // Its room may have turned private between the command and this repeat of it.
            let visitor = self.visitors.iter().find(|one| one.socket == socket);
            match visitor.is_some_and(|one| self.state.has_accepted(one.hash, id)) {
                true => self.outbox.reply(socket, Some(id), None, true),
                false => self.not_inside(socket, Some(id)),
            }
            return None;
        };
        if let Some(first_reply) = self.first_reply(token, id, text) {
            self.outbox.reply(socket, Some(id), first_reply, true);
            return None;
        }
        match self.decide(token, id, text, own) {
            Ok(Next::Store(entry)) => Some(Change {
                entry,
                cause: Cause::Command(socket, id),
            }),
            Ok(Next::Fetch(key)) => {
                let (text, key) = (text.to_owned(), Some(key));
                self.fetching = Some(Box::new(Fetching {
                    socket,
                    id,
                    text,
                    key,
                }));
                None
            }
            Err(refusal) => {
                self.remember(token, id, &refusal);
                self.outbox.reply(socket, Some(id), Some(refusal), false);
                None
            }
        }
    }

    /// A `Malformed` is kept without its long detail, which the repeated text gives again.
    fn remember(&mut self, token: TokenHash, id: u64, refusal: &Refusal) {
        let kept = match refusal {
            Refusal::Malformed { .. } => Refusal::malformed(""),
            other => other.clone(),
        };
        let here = Presence {
            state: &self.state,
            sockets: &self.sockets,
            visitors: &self.visitors,
        };
        self.refused.add(token, id, kept, |token| {
            here.sockets.iter().any(|socket| socket.hash == token) || here.belongs(token)
        });
    }

    fn first_reply(&self, token: TokenHash, id: u64, text: &str) -> Option<Option<Refusal>> {
        let refusal = self.refused.find(token, id).map(|kept| match kept {
            Refusal::Malformed { .. } => {
                let error = self.state.game.read_command(text).err();
                error.map_or_else(|| kept.clone(), Refusal::malformed)
            }
            _ => kept.clone(),
        });
        (refusal.is_some() || self.state.has_accepted(token, id)).then_some(refusal)
    }

    fn decide(
        &mut self,
        token: TokenHash,
        id: u64,
        text: &str,
        own: Option<OwnPack>,
    ) -> Result<Next, Refusal> {
        let Self {
            state,
            sockets,
            visitors,
            dice,
            agenda,
            ..
        } = self;
        let command = state
            .game
            .read_command(text)
            .map_err(|error| unreadable(state, text, error))?;
        let (member, arrival) = state.enrol(token)?;
        let here = Presence {
            state,
            sockets,
            visitors,
        };
        let sender = Sender {
            member,
            controls: member == here.controls(),
            manages: here.may_manage(member),
        };
        if let (Command::SwitchGame { to, deck, .. }, None) = (&command, &own) {
            here.may_switch(sender)?;
            let request = CreateRoom {
                game: *to,
                options: None,
                deck: deck.clone(),
            };
            if let Some(key) = request.deck_key() {
                return Ok(Next::Fetch(key.to_owned()));
            }
        }
        let needs = match (&command, &state.current) {
            (Command::Play { r#move, .. }, Some(current)) => current.needs(r#move),
            _ => None,
        };
        let mut facts = here.decide(sender, command, own, dice)?;
        if let Some(arrival) = arrival {
            facts.insert(0, arrival);
        }
        let entry = Entry::new(Some((member, id)), facts);
        if !state.is_exempt(&entry) {
            state.has_space(Some(member))?;
        }
        if needs == Some(Permission::Alone) {
            agenda.schedule.hurry();
        }
        Ok(Next::Store(entry))
    }
}

/// A move that was on its way during a switch is for a game that the room no longer reads.
fn unreadable(state: &State, text: &str, error: serde_json::Error) -> Refusal {
    let sent: Value = serde_json::from_str(text).unwrap_or_default();
    let number = sent.get("game").and_then(Value::as_u64);
    let is_past =
        number.is_some_and(|number| number < state.matches.into() || state.current.is_none());
    match is_past && sent.get("move").is_some() && !state.earlier.is_empty() {
        true => guesswork_rules::Refusal::Stale.into(),
        false => Refusal::malformed(error),
    }
}
