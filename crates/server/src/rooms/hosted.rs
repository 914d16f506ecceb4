//! What a code stands for. The server stores, finds and forwards a class as it does a room.

use std::time::Duration;

use guesswork_room::class::Class;
use guesswork_room::wire::Standing;
use guesswork_room::{Effects, Input, Room, Summary, Token};

pub(super) enum Hosted {
    Room(Box<Room>),
    Class(Box<Class>),
}

impl Hosted {
    pub fn step(&mut self, input: Input, now: Duration) -> Effects {
        match self {
            Self::Room(room) => room.step(input, now),
            Self::Class(class) => class.step(input, now),
        }
    }

    pub fn admits(&self, token: Token) -> bool {
        match self {
            Self::Room(room) => room.admits(token),
            Self::Class(class) => class.admits(token),
        }
    }

    pub fn standing(&self, token: Token) -> Standing {
        match self {
            Self::Room(room) => room.standing(token),
            Self::Class(class) => class.standing(token),
        }
    }

    pub fn pack_memory(&self) -> usize {
        match self {
            Self::Room(room) => room.pack_memory(),
            Self::Class(class) => class.pack_memory(),
        }
    }

    /// A class is never between matches, and its log is short enough to be read whole.
    pub fn summary(&self) -> Option<Summary> {
        match self {
            Self::Room(room) => room.summary(),
            Self::Class(_) => None,
        }
    }
}
