//! Simulated time, and the messages that are under way in it.

use std::collections::BTreeMap;
use std::ops::Range;

use guesswork_room::{Hosted, LinkId, Outgoing, Token};
use rand::RngExt;

use crate::faults::{Count, Luck};

pub type Millis = u64;

const USUAL_DELAY: Range<Millis> = 5..60;
const LONG_DELAY: Range<Millis> = 300..6000;

#[derive(Clone, Debug)]
pub enum Happening<G: Hosted> {
    /// A device's owner looks at it.
    Glance(usize),
    ToRoom(LinkId, String),
    ToDevice(LinkId, Outgoing<G>),
    /// The server notices that a socket has gone.
    Hangup(LinkId),
}

pub struct Socket {
    pub device: usize,
    /// The one that it was welcomed with.
    pub token: Option<Token>,
    /// False once the server has dropped it. A device can give up on it long before that.
    pub served: bool,
    last_arrival: Millis,
}

pub struct Network<G: Hosted> {
    pub now: Millis,
    sockets: Vec<Socket>,
    agenda: BTreeMap<(Millis, u64), Box<Happening<G>>>,
    planned: u64,
}

impl<G: Hosted> Network<G> {
    pub fn new() -> Self {
        Self {
            now: 0,
            sockets: Vec::new(),
            agenda: BTreeMap::new(),
            planned: 0,
        }
    }

    pub fn open(&mut self, device: usize) -> LinkId {
        self.sockets.push(Socket {
            device,
            token: None,
            served: true,
            last_arrival: 0,
        });
        LinkId(self.sockets.len() as u64 - 1)
    }

    pub fn socket(&mut self, link: LinkId) -> &mut Socket {
        &mut self.sockets[link.0 as usize]
    }

    pub fn lose_server(&mut self) {
        for socket in &mut self.sockets {
            socket.served = false;
        }
    }

    pub fn after(&mut self, delay: Millis, happening: Happening<G>) {
        self.planned += 1;
        let when = (self.now + delay, self.planned);
        self.agenda.insert(when, happening.into());
    }

    /// The next happening, unless the room's alarm comes first.
    pub fn next(&mut self, alarm: Option<Millis>) -> Option<Happening<G>> {
        let first = self.agenda.first_entry().unwrap();
        let (due, _) = *first.key();
        self.now = due.min(alarm.unwrap_or(due)).max(self.now);
        (due <= self.now).then(|| *first.remove())
    }

    /// For commands and replies, which may be lost, copied or overtaken.
    pub fn send(&mut self, message: Happening<G>, luck: &mut Luck) {
        if luck.strikes(Count::MessagesDuplicated, 0.08) {
            self.after(delay(luck), message.clone());
        }
        if !luck.strikes(Count::MessagesDropped, 0.06) {
            self.after(delay(luck), message);
        }
    }

    /// For updates, which build on each other: a socket keeps their order, or is cut.
    pub fn stream(&mut self, link: LinkId, message: Outgoing<G>, luck: &mut Luck) {
        let now = self.now;
        let arrival = &mut self.socket(link).last_arrival;
        *arrival = (now + delay(luck)).max(*arrival);
        let wait = *arrival - now;
        self.after(wait, Happening::ToDevice(link, message));
    }
}

pub fn delay(luck: &mut Luck) -> Millis {
    let long = luck.strikes(Count::MessagesDelayed, 0.05);
    let range = if long { LONG_DELAY } else { USUAL_DELAY };
    luck.dice.random_range(range)
}
