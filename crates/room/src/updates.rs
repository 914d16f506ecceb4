//! Sends each socket the views that differ from what it has.

use std::sync::Arc;

use guesswork_bots::Bot;

use crate::wire::Message;
use crate::{LinkId, Outgoing, Room};

/// Which views may differ from what the sockets were last sent.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Changed {
    #[default]
    Nothing,
    Game,
    Everything,
}

impl<G: Bot> Room<G> {
    pub(crate) fn updates(&mut self, changed: Changed, out: &mut Vec<(LinkId, Outgoing<G>)>) {
        let presence = self.presence();
        let affected = self.links.iter().filter(|_| changed == Changed::Everything);
        let rooms: Vec<_> = affected
            .map(|link| presence.room(self.code, link))
            .collect();
        let mut rooms = rooms.into_iter();
        for link in &mut self.links {
            let room = rooms.next().and_then(|room| news(&mut link.room, room));
            let seat = link.room.as_ref().and_then(|room| room.seat);
            let view = self
                .state
                .game
                .as_ref()
                .map(|game| Arc::new(game.view(seat)));
            let view = news(&mut link.view, view);
            let pack = news(&mut link.pack, Some(self.state.pack.clone()));
            if room.is_some() || view.is_some() || pack.is_some() {
                out.push((link.id, Message::Update { room, view, pack }));
            }
        }
    }
}

/// Notes what a socket has been sent, and returns it if that differs from last time.
fn news<T: Clone + PartialEq>(sent: &mut Option<T>, current: Option<T>) -> Option<T> {
    if *sent == current {
        return None;
    }
    *sent = current;
    sent.clone()
}
