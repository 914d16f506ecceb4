//! Messages without an id, which get no reply: the room's signals and the game's queries.

use serde::de::Error;
use serde_json::Value;

use crate::host::succession::Arrival;
use crate::people::socket::{Showing, Socket};
use crate::room::Change;
use crate::updates::Changed;
use crate::wire::{Claim, Message, Signal};
use crate::{Refusal, Room, SocketId, Token};

impl Room {
    pub(crate) fn signal_or_query(
        &mut self,
        id: SocketId,
        text: &str,
    ) -> serde_json::Result<Option<Change>> {
        let not_a_signal = match serde_json::from_str(text) {
            Ok(signal) => return Ok(self.signal(id, signal)),
            Err(error) => error,
        };
        let (game, message) = (self.state.game, serde_json::from_str::<Value>(text)?);
        let kind = message.get("type").and_then(Value::as_str);
        if !kind.is_some_and(|kind| game.query_types().contains(&kind)) {
            return Err(naming_queries(&not_a_signal, game.query_types()));
        }
        let (topic, query) = game.read_query(text)?;
        match self.socket(id) {
            Some(_) => self.agenda.queries.add(id, topic, query),
            None => self.not_inside(id, None),
        }
        Ok(None)
    }

    fn signal(&mut self, id: SocketId, signal: Signal) -> Option<Change> {
        match signal {
            Signal::Hello {
                token,
                screen,
                onlooker,
                host_key,
            } => {
                let showing = match (screen, onlooker) {
                    (_, Some(true)) => Showing::Onlooker,
                    (true, _) => Showing::BigScreen,
                    (false, _) => Showing::Own,
                };
                if let (Some(token), Some(key)) = (token, host_key)
                    && let Some(change) = self.use_host_key(
                        key,
                        Arrival {
                            socket: id,
                            token,
                            showing,
                        },
                    )
                {
                    return Some(change);
                }
                // A device gets its token before it can sit, so a crash cannot leave a seat that
                // nobody has the token for.
                let token = token.unwrap_or_else(|| Token::random(&mut self.dice));
                self.greet(id, token, showing);
            }
            Signal::Ping => self.outbox.send(id, &Message::Pong),
            Signal::Knock { name } => self.name_visitor(id, &name),
            Signal::Look { seat } => self.adjust(id, |socket| socket.looking = seat),
            Signal::Claim { player } => {
                self.claims_made = self.claims_made.wrapping_add(1);
                let number = self.claims_made;
                self.adjust(id, |socket| {
                    socket.claim = player.map(|player| Claim { number, player })
                });
            }
        }
        self.knock_to_keep(id)
    }

    /// Answers a socket that has not been welcomed.
    pub(crate) fn not_inside(&mut self, socket: SocketId, command: Option<u64>) {
        let refusal = if self.visitors.iter().any(|visitor| visitor.socket == socket) {
            Refusal::NotAdmitted
        } else {
            Refusal::SayHello
        };
        self.outbox.reply(socket, command, Some(refusal), false);
    }

    fn adjust(&mut self, id: SocketId, change: impl FnOnce(&mut Socket)) {
        match self.sockets.iter_mut().find(|socket| socket.id == id) {
            Some(socket) => change(socket),
            None => self.not_inside(id, None),
        }
        self.changed = Changed::Everything;
    }
}

/// The error for an unknown `type` lists the signals, ending with `knock`. This adds the queries.
fn naming_queries(error: &serde_json::Error, queries: &[&str]) -> serde_json::Error {
    let queries = String::from_iter(queries.iter().map(|query| format!("`{query}`, ")));
    let text = error.to_string();
    Error::custom(match text.rsplit_once("`knock` at line") {
        Some((before, after)) => format!("{before}{queries}`knock` at line{after}"),
        None => text,
    })
}
