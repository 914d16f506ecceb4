//! A match of any game, and the timers, computer players and queries that go with it.

pub mod agenda;
mod any_data;
mod any_game;
mod any_match;
mod play;
pub mod queries;
pub mod thinking;
mod wake;

pub(crate) use any_data::AnyData;
pub(crate) use any_game::{AnyGame, Setup, game_of, pack_memory, read_event, read_move};
pub(crate) use any_match::AnyMatch;
