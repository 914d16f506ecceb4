//! What a class's socket may send.

use guesswork_rules::{Kind, Seat};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::{Keep, PupilId, TableId};
use crate::{Avatar, Token};

/// A message about the socket itself. It has no id and gets no reply.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "ClassSignal")]
pub enum Signal {
    Hello {
        #[ts(optional)]
        token: Option<Token>,
        /// Asks for the projector's page, which has no powers, whoever's the token is.
        #[serde(default)]
        screen: bool,
        /// From the teacher's link. It makes the `token` beside it the teacher's, once.
        #[ts(optional)]
        host_key: Option<Token>,
    },
    Ping,
    /// Tells the teacher who is waiting at the door.
    Knock {
        name: String,
    },
    /// Tells the teacher that this device belongs to a pupil who has been playing on another.
    Claim {
        on: bool,
    },
}

/// Sent with an `id` beside its `type`. All but the first three are the teacher's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "ClassCommand")]
pub enum Command {
    Join {
        #[serde(default)]
        name: String,
        #[ts(optional)]
        avatar: Option<Avatar>,
    },
    Play {
        table: TableId,
        #[ts(type = "unknown")]
        r#move: Value,
    },
    /// Leaves a finished game for the next.
    Next {
        table: TableId,
    },
    /// Starts the lesson with this game, or turns it to that.
    Start {
        #[ts(optional)]
        game: Option<Kind>,
    },
    Pause {
        on: bool,
    },
    End,
    /// Keys that are left out stay as they are.
    SetSettings {
        #[ts(type = "Partial<ClassSettings>")]
        settings: Map<String, Value>,
    },
    /// Ends one table's game, or else every table's.
    Repair {
        #[ts(optional)]
        table: Option<TableId>,
    },
    /// Goes on without a seat that a table is waiting for.
    Skip {
        table: TableId,
        seat: Seat,
    },
    SetPair {
        pupils: [PupilId; 2],
        keep: Option<Keep>,
    },
    Rename {
        pupil: PupilId,
        name: String,
    },
    Remove {
        pupil: PupilId,
    },
    Readmit {
        pupil: PupilId,
    },
    AnswerKnocks {
        knocks: Vec<u32>,
        admit: bool,
    },
    /// Moves a pupil, game and all, to the device that made this claim.
    HandOver {
        claim: u32,
        pupil: PupilId,
    },
    /// Replaces the key that moves the teacher to another device.
    SetHostKey {
        key: Token,
    },
    /// Puts a question on the projector, or takes it off.
    Pick {
        question: u32,
        on: bool,
    },
    Delete,
}
