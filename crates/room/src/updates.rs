//! What sockets are sent: replies, and the views that differ from what each already has.

use serde::Serialize;

use crate::matches::AnyData;
use crate::wire::{Message, RoomView};
use crate::{Outgoing, Refusal, Room, SocketId};

pub(crate) type AnyMessage = Message<AnyData, AnyData, AnyData>;

/// Which views may differ from what the sockets were last sent.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Changed {
    #[default]
    Nothing,
    Match,
    Everything,
}

/// The messages of the present input, apart from its updates.
#[derive(Default)]
pub(crate) struct Outbox {
    pub welcomes: Vec<(SocketId, Outgoing)>,
    pub replies: Vec<(SocketId, Outgoing)>,
}

impl Outbox {
    pub fn welcome(&mut self, socket: SocketId, message: &AnyMessage) {
        self.welcomes.push((socket, json(message)));
    }

    pub fn send(&mut self, socket: SocketId, message: &AnyMessage) {
        self.replies.push((socket, json(message)));
    }

    pub fn answer(&mut self, socket: SocketId, answer: &AnyData) {
        self.replies.push((socket, json(answer)));
    }

    pub fn reply(
        &mut self,
        socket: SocketId,
        id: Option<u64>,
        refusal: Option<Refusal>,
        repeat: bool,
    ) {
        self.send(
            socket,
            &Message::Reply {
                id,
                refusal,
                repeat,
            },
        );
    }

    pub fn close(&mut self, socket: SocketId, reason: Refusal) {
        self.replies.push((socket, Outgoing::Close(reason)));
    }
}

pub(crate) fn json(message: &impl Serialize) -> Outgoing {
    serde_json::to_string(message).map_or(Outgoing::Close(Refusal::RoomDamaged), Outgoing::Text)
}

/// A [`Message::Update`], written by parts since nearly all that is sent is views.
fn update(
    room: Option<RoomView<AnyData>>,
    view: Option<AnyData>,
    pack: Option<AnyData>,
) -> Outgoing {
    let write = || {
        let mut json = Vec::with_capacity(1000);
        json.extend(br#"{"type":"update""#);
        if let Some(room) = room {
            json.extend(br#","room":"#);
            serde_json::to_writer(&mut json, &room).ok()?;
        }
        for (key, part) in [(br#","view":"#, view), (br#","pack":"#, pack)] {
            if let Some(part) = part {
                json.extend(key);
                part.write(&mut json).ok()?;
            }
        }
        json.push(b'}');
        String::from_utf8(json).ok()
    };
    write().map_or(Outgoing::Close(Refusal::RoomDamaged), Outgoing::Text)
}

impl Room {
    pub(crate) fn updates(&mut self, changed: Changed, send: &mut Vec<(SocketId, Outgoing)>) {
        let presence = self.presence();
        let public = (changed == Changed::Everything).then(|| presence.public_room(self.code));
        let own = |socket| Some(presence.room_for(socket, public.clone()??));
        let affected = self.sockets.iter().filter(|_| public.is_some());
        let rooms = Vec::from_iter(affected.map(own));
        let mut rooms = rooms.into_iter();
        for socket in &mut self.sockets {
            let room = rooms.next().and_then(|room| news(&mut socket.room, room));
            let seat = socket.room.as_ref().and_then(|room| room.seat);
            let view = self
                .state
                .current
                .as_ref()
                .map(|current| current.view(seat));
            let view = news(&mut socket.view, view);
            let pack = news(&mut socket.pack, Some(self.state.pack.clone()));
            if room.is_some() || view.is_some() || pack.is_some() {
                send.push((socket.id, update(room, view, pack)));
            }
        }
    }
}

/// Notes what a socket has been sent, and returns it if that differs from last time.
pub(crate) fn news<T: Clone + PartialEq>(sent: &mut Option<T>, current: Option<T>) -> Option<T> {
    if *sent == current {
        return None;
    }
    *sent = current;
    sent.clone()
}
