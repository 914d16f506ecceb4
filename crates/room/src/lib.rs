//! A room: its people, its door, its host, and a match of any game.
//!
//! It does no I/O and reads no clock. Whatever runs it, be that a server, a test or a browser,
//! calls [`Room::step`] and carries out the [`Effects`]. A [`class::Class`] is run in the same way.

pub mod class;
mod commands;
mod decide;
mod driving;
mod evening;
mod host;
pub mod limits;
mod log;
mod matches;
mod opening;
mod people;
mod refused;
mod room;
mod signals;
#[cfg(test)]
mod tests;
mod updates;
pub mod wire;

pub use driving::{Effects, Input, Outgoing};
pub use log::record::game_record;
pub use log::summary::Summary;
pub use log::{Damaged, FORMAT, Write};
pub use matches::thinking::{Task, Thought};
pub use opening::{CreateRoom, OwnPack};
pub use people::player::{Avatar, MemberId, PlayerId};
pub use people::socket::SocketId;
pub use room::{Progress, Room};
pub use wire::code::Code;
pub use wire::refusal::Refusal;
pub use wire::token::Token;

/// The source of all chance in a room: deals, pauses and new tokens.
type Dice = Box<dyn rand::Rng + Send>;
