//! A room as both stores keep it.

use std::collections::BTreeSet;
use std::ops::Range;

use guesswork_decks::PhotoId;
use guesswork_room::Code;
use guesswork_rules::Kind;

use crate::{Node, NodeId, StoreError, StoreResult};

/// Unlike a code, an id gives no access to the room, so it may be logged.
pub type RoomId = i64;

#[derive(Clone)]
pub struct NewRoom {
    pub code: Code,
    /// None for a class.
    pub game: Option<Kind>,
    /// The first entry of its log.
    pub entry: String,
    /// The format of that entry.
    pub format: u8,
    pub photos: BTreeSet<PhotoId>,
    pub most_rooms: u32,
}

/// What a class has in the column of a room's game.
const CLASS: &str = "class";

impl NewRoom {
    pub(crate) fn game_column(&self) -> String {
        self.game.map_or(CLASS.into(), |game| game.to_string())
    }
}

#[derive(Debug)]
pub struct FoundRoom {
    pub id: RoomId,
    /// What it plays now. None for a class.
    pub game: Option<Kind>,
    /// The size of its log, without what the first release wrote.
    pub bytes: u64,
    /// The number of entries in its log.
    pub length: i64,
}

impl FoundRoom {
    pub(crate) fn read(row: Option<(RoomId, String, i64, i64)>) -> StoreResult<Self> {
        let (id, game, bytes, length) = row.ok_or(StoreError::NoSuchRoom)?;
        let game = (game != CLASS).then(|| game.parse()).transpose();
        let game = game.or(Err(StoreError::Damaged))?;
        let bytes = bytes.unsigned_abs();
        Ok(Self {
            id,
            game,
            bytes,
            length,
        })
    }
}

/// Which node runs a room.
#[derive(Debug)]
pub enum Ownership {
    Ours(Lease),
    Theirs(NodeId, Node),
}

/// The right to append to a room. Each new lease raises the epoch, which voids all earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lease {
    pub room: RoomId,
    pub(crate) epoch: i64,
}

pub struct IdleRoom {
    pub id: RoomId,
    pub code: Option<Code>,
    /// The number of entries in its log.
    pub length: i64,
}

/// Builds part of a room's log from its numbered entries, which come newest first. A gap is an error.
pub(crate) fn assemble_log(
    room: RoomId,
    positions: Range<i64>,
    mut rows: impl Iterator<Item = StoreResult<(i64, String)>>,
) -> StoreResult<Vec<String>> {
    let mut log = Vec::new();
    for expected in positions.rev() {
        let row = rows.next().transpose()?;
        let Some((_, entry)) = row.filter(|&(seq, _)| seq == expected) else {
            tracing::error!(
                "stored room {room} is damaged: entry {expected} of its log is missing"
            );
            return Err(StoreError::Damaged);
        };
        log.push(entry);
    }
    log.reverse();
    Ok(log)
}
