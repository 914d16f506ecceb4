//! What a class sends. `waiting`, `reply`, `pong`, `closed` and a query's answer are a room's.

use guesswork_rules::whos_who::{Deck, Question, RawDeck};
use guesswork_rules::{Kind, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Asking, PairRule, Phase, PupilId, PupilQuestion, Settings, TableId};
use crate::wire::Knock;
use crate::{Avatar, Token};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "ClassMessage")]
pub enum Message<Data> {
    Welcome {
        token: Token,
        #[ts(as = "RawDeck")]
        deck: Deck,
    },
    Update(Box<Update<Data>>),
}

/// A key is left out if it has not changed. `Data` is a game's options, pack or view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ClassUpdate", optional_fields)]
pub struct Update<Data> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub class: Option<ClassView<Data>>,
    /// What the socket's table is played with. Until one comes, that is the whole deck.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pack: Option<Data>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<Data>,
    /// For the teacher and the projector.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub progress: Option<Progress>,
    /// For the teacher: those that are new or have changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tables: Option<Vec<TableSummary>>,
    /// The same.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub questions: Option<Vec<PupilQuestion>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ClassRole")]
pub enum Role {
    Teacher,
    Pupil,
    Screen,
    /// Has not joined.
    Newcomer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ClassView<Options> {
    pub role: Role,
    pub phase: Phase,
    pub game: Kind,
    pub paused: bool,
    pub settings: Settings,
    /// No more pupils can join.
    pub full: bool,
    pub me: Option<Pupil>,
    /// The game that this socket is shown. A pupil without one is waiting for it.
    pub table: Option<TableView<Options>>,
    /// For the teacher and the projector.
    pub pupils: Vec<Pupil>,
    /// The same.
    pub picked: Vec<Discussed>,
    /// All of them for the teacher; otherwise only this socket's own.
    pub claims: Vec<Claim>,
    /// This and the rest are only for the teacher.
    pub knocks: Vec<Knock>,
    pub tables: Vec<TableId>,
    pub pair_rules: Vec<PairRule>,
    /// Whether a link would move the teacher to another device.
    pub host_link: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Pupil {
    pub id: PupilId,
    /// If empty, the pupil goes by their colour and animal.
    pub name: String,
    pub avatar: Avatar,
    pub colour: u8,
    pub away: bool,
    pub removed: bool,
    /// Finished games, without practice.
    pub games: u32,
    pub wins: u32,
}

/// Whoever has a seat at a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Sitter {
    /// Null for a computer player.
    pub pupil: Option<PupilId>,
    pub name: String,
    pub avatar: Avatar,
    /// Null for a computer player and the teacher.
    pub colour: Option<u8>,
    /// The computer plays this seat, as its own or standing in.
    pub computer: bool,
    pub away: bool,
    /// Has gone on to another game, or has been removed.
    pub left: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct TableView<Options> {
    pub id: TableId,
    pub game: Kind,
    pub options: Options,
    pub asking: Asking,
    /// By seat.
    pub players: Vec<Sitter>,
    /// Null for the projector.
    pub seat: Option<Seat>,
    /// The faces as this seat's board lays them out. Empty if that is the pack's own order.
    pub order: Vec<u8>,
}

/// What the teacher is told of a table. None of it is a card or a flap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TableSummary {
    pub id: TableId,
    pub game: Kind,
    pub players: Vec<Sitter>,
    /// In Who's Who, which game this is for whichever of the two has played more.
    pub round: u32,
    /// The faces that the answers leave each seat, where that is known. One secret has one count.
    pub left: Vec<Option<usize>>,
    /// By seat, in Fearz!.
    pub points: Vec<u8>,
    pub awaited: Vec<Seat>,
    pub stuck: bool,
    /// Null until the game is over.
    pub winners: Option<Vec<Seat>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "ClassProgress")]
pub struct Progress {
    /// Without practice.
    pub games: u32,
    pub questions: u32,
}

/// A question that the teacher has picked for the projector.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Discussed {
    pub number: u32,
    /// Null while names are hidden.
    pub by: Option<PupilId>,
    pub typed: Option<String>,
    pub question: Option<Question>,
    pub split: Option<[usize; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "ClassClaim")]
pub struct Claim {
    pub id: u32,
    /// From 10 to 99, on the teacher's page and on the device that asks.
    pub number: u8,
}
