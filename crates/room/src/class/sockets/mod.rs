//! Sockets coming in, waiting at the door and going out, and their signals.

pub mod updates;
mod views;

use serde_json::Value;

use super::log::Fact;
use super::wire::{self, PupilId, Role, Signal, TableId};
use super::{Cause, Change, Class};
use crate::limits::{ONLOOKERS, TABS};
use crate::matches::{AnyData, game_of};
use crate::people::player::tidy_name;
use crate::updates::json;
use crate::wire::Message;
use crate::wire::token::TokenHash;
use crate::{Refusal, SocketId, Token};
use updates::{Changed, Sent};

#[derive(Clone, Copy)]
pub(super) struct Hello {
    pub socket: SocketId,
    token: Token,
    screen: bool,
}

/// A socket that has said hello. Several may show one token, as two tabs of a browser do.
pub(super) struct Socket {
    pub id: SocketId,
    hello: Hello,
    pub hash: TokenHash,
    /// Whose secrets and powers it has. A projector has nobody's.
    pub person: Option<PupilId>,
    /// False while it waits at the door, where it is sent nothing of the class.
    pub inside: bool,
    knocked_as: String,
    claims: bool,
    pub sent: Sent,
}

impl Socket {
    pub fn role(&self) -> Role {
        match self.person {
            _ if self.hello.screen => Role::Screen,
            Some(PupilId::TEACHER) => Role::Teacher,
            Some(_) => Role::Pupil,
            None => Role::Newcomer,
        }
    }

    /// The one that it was last told of.
    pub fn table(&self) -> Option<TableId> {
        Some(self.sent.class.as_ref()?.table.as_ref()?.id)
    }
}

impl Class {
    pub(super) fn inside(&self, id: SocketId) -> Result<&Socket, Refusal> {
        let socket = self.sockets.iter().find(|socket| socket.id == id);
        let socket = socket.ok_or(Refusal::SayHello)?;
        Refusal::NotAdmitted.unless(socket.inside).map(|()| socket)
    }

    pub(super) fn claimants(&self) -> impl Iterator<Item = &Socket> {
        let newcomers = self
            .sockets
            .iter()
            .filter(|one| one.role() == Role::Newcomer);
        newcomers.filter(|socket| socket.claims)
    }

    pub(super) fn signal_or_query(
        &mut self,
        socket: SocketId,
        text: &str,
    ) -> Result<Option<Change>, Refusal> {
        let message: Value = serde_json::from_str(text).map_err(Refusal::malformed)?;
        let kind = message.get("type").and_then(Value::as_str);
        if kind.is_some_and(|kind| game_of(self.state.game).query_types().contains(&kind)) {
            return self.query(socket, text).map(|()| None);
        }
        let hint = |error| format!("{error} (a command needs a whole number as its \"id\")");
        match serde_json::from_value(message).map_err(|error| Refusal::malformed(hint(error)))? {
            Signal::Hello {
                token,
                screen,
                host_key,
            } => {
                let has_key = host_key.is_some_and(|key| self.state.host_key == Some(key.hash()));
                let hello = Hello {
                    socket,
                    token: token.unwrap_or_else(|| Token::random(&mut self.dice)),
                    screen,
                };
                // The key works once, so the token must be one that a lost welcome cannot lose.
                if has_key && token.is_some() {
                    let moved = Fact::Moved(PupilId::TEACHER, hello.token.hash());
                    return Ok(Some(Change::new(vec![moved], Cause::HostKey(hello))));
                }
                self.greet(hello);
            }
            Signal::Ping => self.outbox.send(socket, &Message::Pong),
            Signal::Knock { name } => self.adjust(socket)?.knocked_as = tidy_name(&name),
            Signal::Claim { on } => self.adjust(socket)?.claims = on,
        }
        Ok(None)
    }

    fn query(&mut self, socket: SocketId, text: &str) -> Result<(), Refusal> {
        let table = self.inside(socket)?.table().ok_or(Refusal::NoGame)?;
        let query = self.state.table(table)?.game.read_query(text);
        let (topic, query) = query.map_err(Refusal::malformed)?;
        let clock = self.table_clocks.get_mut(&table).ok_or(Refusal::NoGame)?;
        clock.agenda.queries.add(socket, topic, query);
        Ok(())
    }

    fn adjust(&mut self, id: SocketId) -> Result<&mut Socket, Refusal> {
        self.changed = Changed::Everything;
        let socket = self.sockets.iter_mut().find(|socket| socket.id == id);
        socket.ok_or(Refusal::SayHello)
    }

    pub(super) fn greet(&mut self, hello: Hello) {
        let (id, token, hash) = (hello.socket, hello.token, hello.token.hash());
        self.part(id);
        if let Err(reason) = self.may_enter(hash) {
            return self.close(id, reason);
        }
        // The oldest goes, as it may be a dead socket that would otherwise keep its pupil out.
        let mut tabs = self.sockets.iter().rev().filter(|one| one.hash == hash);
        if let Some(oldest) = tabs.nth(TABS - 1).map(|socket| socket.id) {
            self.close(oldest, Refusal::TooManyTabs { most: TABS });
        }
        let inside = !self.state.private || self.state.admits(hash);
        self.sockets.push(Socket {
            id,
            hello,
            hash,
            person: self.person_for(hello),
            inside,
            knocked_as: String::new(),
            claims: false,
            sent: Sent::new(self.state.pack.clone()),
        });
        if inside {
            let deck = self.state.deck.clone();
            let welcome = wire::Message::<AnyData>::Welcome { token, deck };
            return self.outbox.welcomes.push((id, json(&welcome)));
        }
        let waiting = Message::Waiting {
            token,
            number: hash.knock().number,
            kept: false,
        };
        self.outbox.send(id, &waiting);
    }

    fn person_for(&self, hello: Hello) -> Option<PupilId> {
        let holder = self.state.holder(hello.token.hash());
        holder.filter(|_| !hello.screen).map(|person| person.id)
    }

    fn may_stay(&self, token: TokenHash) -> Result<(), Refusal> {
        Refusal::NoSuchRoom.unless(!self.is_deleted)?;
        Refusal::Removed.unless(self.state.holder(token).is_none_or(|one| !one.removed))
    }

    fn may_enter(&self, token: TokenHash) -> Result<(), Refusal> {
        let state = &self.state;
        self.may_stay(token)?;
        Refusal::RoomLocked.unless(!state.settings.locked || state.admits(token))?;
        let strangers = self
            .sockets
            .iter()
            .filter(|one| state.holder(one.hash).is_none());
        Refusal::RoomCrowded { most: ONLOOKERS }
            .unless(state.holder(token).is_some() || strangers.count() < ONLOOKERS)
    }

    /// Acts on facts about people, once they are stored. A device that has stopped being somebody's
    /// starts afresh, as does one that has been let in.
    pub(super) fn check_sockets(&mut self, facts: &[Fact]) {
        let sockets = self
            .sockets
            .iter()
            .map(|one| (one.hello, one.hash, one.person, one.inside));
        for (hello, hash, was, inside) in Vec::from_iter(sockets) {
            let is_turned_away = |fact: &Fact| matches!(fact, Fact::TurnedAway(t) if *t == hash);
            let allowed = Refusal::TurnedAway.unless(!facts.iter().any(is_turned_away));
            let person = self.person_for(hello);
            let may_be_inside = !self.state.private || self.state.admits(hash);
            if let Err(reason) = allowed.and(self.may_stay(hash)) {
                self.close(hello.socket, reason);
            } else if inside != may_be_inside || (was.is_some() && was != person) {
                self.greet(hello);
            } else if let Ok(socket) = self.adjust(hello.socket) {
                socket.person = person;
            }
        }
    }

    pub(super) fn close(&mut self, socket: SocketId, reason: Refusal) {
        self.part(socket);
        self.outbox.close(socket, reason);
    }

    pub(super) fn part(&mut self, socket: SocketId) {
        self.sockets.retain(|other| other.id != socket);
        for clock in self.table_clocks.values_mut() {
            clock.agenda.queries.remove(socket);
        }
        self.changed = Changed::Everything;
    }
}
