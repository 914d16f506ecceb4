//! The whole protocol. `docs/protocol.md` describes it, and the client's types are made from it.

use guesswork_bots::Level;
use guesswork_rules::{Kind, Seat, Seating};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Avatar, Code, PlayerId, Refusal, Token};

/// A message about the socket itself. It has no id, changes nothing stored and gets no reply.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Signal {
    Hello {
        #[ts(optional)]
        token: Option<Token>,
        /// Shows only what is public, even if the token has a seat.
        #[serde(default)]
        screen: bool,
    },
    Ping,
    /// Whose secrets to show, on a device that all players share.
    Look {
        seat: Option<Seat>,
    },
}

/// Sent with an `id` beside its `type`, and answered by a reply with that id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command<Options, Move> {
    /// Takes a seat. If the avatar is taken, another is given.
    Sit {
        #[serde(default)]
        name: String,
        #[ts(optional)]
        avatar: Option<Avatar>,
    },
    EditPlayer {
        player: PlayerId,
        name: String,
        avatar: Avatar,
    },
    /// Frees a seat: one's own or, with the controls, anyone's.
    Unseat {
        player: PlayerId,
    },
    AddComputer {
        #[ts(optional)]
        level: Option<Level>,
    },
    SetOptions {
        options: Options,
    },
    /// Starts the game after number `game`: the first, or a rematch.
    Start {
        game: u32,
    },
    /// Leaves game number `game` for the lobby.
    Stop {
        game: u32,
    },
    Play {
        game: u32,
        /// Needed only on a device that all players share.
        #[ts(optional)]
        seat: Option<Seat>,
        r#move: Move,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message<Options, Pack, View> {
    Welcome {
        token: Token,
        game: Kind,
        pack: Pack,
    },
    /// Each part is whole, and is left out if it has not changed.
    Update {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        room: Option<RoomView<Options>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        view: Option<View>,
    },
    /// Follows the update that its command caused.
    Reply {
        /// Null if the message had no usable id.
        #[ts(type = "number | null")]
        id: Option<u64>,
        refusal: Option<Refusal>,
        /// The id has been seen before, and this is the reply that it had then.
        repeat: bool,
    },
    Pong,
    /// The last message on this socket.
    Closed {
        reason: Refusal,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct RoomView<Options> {
    pub code: Code,
    pub options: Options,
    pub seating: Seating,
    /// In seat order.
    pub players: Vec<PlayerView>,
    /// How many games have been started here.
    pub game: u32,
    /// False in the lobby.
    pub playing: bool,
    /// The seat whose view this socket gets.
    pub seat: Option<Seat>,
    /// Whether this device has the host's powers.
    pub controls: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct PlayerView {
    pub id: PlayerId,
    /// If empty, the player goes by their avatar.
    pub name: String,
    pub avatar: Avatar,
    pub computer: Option<Level>,
    /// Played from this device.
    pub mine: bool,
    /// Has the host's powers.
    pub host: bool,
    pub away: bool,
}

/// The reply to `POST /api/rooms`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Opened {
    pub code: Code,
    pub token: Token,
}

/// An address at which others may reach this server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Address {
    /// Ends in a slash.
    pub url: String,
    pub reach: Reach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    Anywhere,
    ThisNetwork,
    ThisDevice,
}
