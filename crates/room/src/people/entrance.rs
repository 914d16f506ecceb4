//! Sockets coming in and going out.

use crate::limits::{ONLOOKERS, TABS};
use crate::log::Fact;
use crate::people::socket::{Showing, Socket};
use crate::updates::Changed;
use crate::wire::Message;
use crate::wire::token::TokenHash;
use crate::{Refusal, Room, SocketId, Token};

impl Room {
    pub(crate) fn greet(&mut self, id: SocketId, token: Token, showing: Showing) {
        self.part(id);
        let hash = token.hash();
        if let Err(reason) = self.may_enter(hash) {
            return self.close(id, reason);
        }
        if self.state.private && !self.admits(token) {
            return self.keep_waiting(id, token, showing);
        }
        // The oldest goes, as it may be a dead socket that would otherwise keep its player out.
        let tabs = self
            .sockets
            .iter()
            .rev()
            .filter(|socket| socket.hash == hash);
        if let Some(oldest) = tabs.map(|socket| socket.id).nth(TABS - 1) {
            self.close(oldest, Refusal::TooManyTabs { most: TABS });
        }
        // Most rooms have two, and a `Vec` would make space for four.
        self.sockets.reserve_exact(1);
        self.sockets.push(Socket {
            id,
            token,
            hash,
            showing,
            looking: None,
            claim: None,
            room: None,
            view: None,
            pack: Some(self.state.pack.clone()),
        });
        let (game, pack) = (self.state.game.kind(), self.state.pack.clone());
        self.outbox
            .welcome(id, &Message::Welcome { token, game, pack });
    }

    /// A new game welcomes every socket afresh. A room that turns private sends strangers to the
    /// door, before they are sent anything more.
    pub(crate) fn greet_again(&mut self, facts: &[Fact]) {
        let new_game = facts.iter().any(|fact| matches!(fact, Fact::Setup(_)));
        let now_private = facts.iter().any(|fact| matches!(fact, Fact::Private));
        let affected =
            |socket: &&Socket| new_game || (now_private && !self.state.admits(socket.hash));
        let affected = self.sockets.iter().filter(affected);
        let affected = Vec::from_iter(affected.map(|s| (s.id, s.token, s.showing, s.claim)));
        for (id, token, showing, claim) in affected {
            self.greet(id, token, showing);
            if let Some(socket) = self.sockets.iter_mut().find(|socket| socket.id == id) {
                socket.claim = claim;
            }
        }
    }

    fn may_enter(&self, token: TokenHash) -> Result<(), Refusal> {
        let (member, here) = (self.state.member(token), self.presence());
        Refusal::Removed.unless(!self.state.is_removed(member))?;
        let is_known =
            (self.state.members.iter()).any(|one| one.token == token && !one.turned_away);
        Refusal::RoomLocked.unless(is_known || !self.state.guards.locked)?;
        let onlookers = || {
            self.sockets
                .iter()
                .filter(|socket| !here.has_player(socket.hash))
                .count()
        };
        Refusal::RoomCrowded { most: ONLOOKERS }
            .unless(here.belongs(token) || onlookers() < ONLOOKERS)
    }

    pub(crate) fn close_removed(&mut self) {
        let inside = self.sockets.iter().map(|socket| (socket.id, socket.hash));
        let at_door = self.visitors.iter().map(|one| (one.socket, one.hash));
        let removed = (inside.chain(at_door))
            .filter(|&(_, token)| self.state.is_removed(self.state.member(token)));
        let sockets = Vec::from_iter(removed.map(|(socket, _)| socket));
        for socket in sockets {
            self.close(socket, Refusal::Removed);
        }
    }

    pub(crate) fn close(&mut self, socket: SocketId, reason: Refusal) {
        self.part(socket);
        self.outbox.close(socket, reason);
    }

    pub(crate) fn part(&mut self, socket: SocketId) {
        self.sockets.retain(|other| other.id != socket);
        self.visitors.retain(|visitor| visitor.socket != socket);
        self.agenda.queries.remove(socket);
        self.changed = Changed::Everything;
    }
}
