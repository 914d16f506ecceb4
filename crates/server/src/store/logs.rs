//! Rooms and their logs, in SQL.

use std::collections::BTreeSet;

use guesswork_decks::PhotoId;
use guesswork_room::Code;
use guesswork_rules::Kind;
use rusqlite::{Connection, OptionalExtension};

use super::{Found, Idle, RoomId, StoreError};

/// The entries of room `?1`, newest first. Ids only fall, so even a damaged chain ends.
const CHAIN: &str = "WITH RECURSIVE chain AS (
    SELECT entries.* FROM rooms JOIN entries ON entries.id = last WHERE rooms.id = ?1 AND room = ?1
    UNION ALL SELECT older.* FROM chain JOIN entries AS older ON older.id = chain.previous
        WHERE older.id < chain.id AND older.room = ?1)";

pub(super) fn create(
    db: &Connection,
    code: Code,
    game: Kind,
    most_rooms: u32,
    photos: &BTreeSet<PhotoId>,
) -> Result<RoomId, StoreError> {
    let mut count = db.prepare_cached("SELECT rooms FROM room_count")?;
    if count.query_row([], |row| row.get::<_, u32>(0))? >= most_rooms {
        return Err(StoreError::Full);
    }
    let mut insert = db.prepare_cached("INSERT INTO rooms (code, game) VALUES (?, ?)")?;
    let room = insert.insert((code.as_str(), game.to_string()))?;
    for photo in photos {
        let hold = "INSERT INTO room_photos SELECT ?, id FROM photos WHERE id = ?";
        db.prepare_cached(hold)?
            .execute((room, photo.to_string()))?;
    }
    Ok(room)
}

pub(super) fn append(
    db: &Connection,
    room: RoomId,
    seq: i64,
    entry: &str,
) -> Result<(), StoreError> {
    let mut insert = db.prepare_cached(
        "INSERT INTO entries (previous, room, seq, at, entry)
         SELECT last, id, length, unixepoch(), ?3 FROM rooms WHERE id = ?1 AND length = ?2",
    )?;
    if insert.execute((room, seq, entry))? == 0 {
        return Err(StoreError::Taken);
    }
    let mut update = db.prepare_cached(
        "UPDATE rooms SET last = last_insert_rowid(), length = length + 1, at = unixepoch() WHERE id = ?",
    )?;
    update.execute([room])?;
    Ok(())
}

/// Unless the room's log has grown past this length.
pub(super) fn delete(db: &Connection, room: RoomId, length: i64) -> Result<(), StoreError> {
    let mut unchanged = db.prepare_cached("SELECT 1 FROM rooms WHERE id = ? AND length = ?")?;
    if !unchanged.exists([room, length])? {
        return Ok(());
    }
    let chain = format!("{CHAIN} DELETE FROM entries WHERE id IN (SELECT id FROM chain)");
    if db.prepare_cached(&chain)?.execute([room])? as i64 != length {
        // Only a scan finds what lies beyond a break in the chain.
        db.execute("DELETE FROM entries WHERE room = ?", [room])?;
    }
    db.prepare_cached("DELETE FROM rooms WHERE id = ?")?
        .execute([room])?;
    Ok(())
}

pub(super) fn find(db: &Connection, code: Code) -> Result<Found, StoreError> {
    let mut select = db.prepare_cached("SELECT id, game FROM rooms WHERE code = ?")?;
    let row = select.query_row([code.as_str()], |row| row.try_into());
    let (id, game): (_, String) = row.optional()?.ok_or(StoreError::NoSuchRoom)?;
    Ok(Found {
        id,
        game: game.parse().or(Err(StoreError::Damaged))?,
    })
}

pub(super) fn log(db: &Connection, room: RoomId) -> Result<Vec<String>, StoreError> {
    let snapshot = db.unchecked_transaction()?;
    let mut length = snapshot.prepare_cached("SELECT length FROM rooms WHERE id = ?")?;
    let length = length.query_row([room], |row| row.get(0)).optional()?;
    let mut select = snapshot.prepare_cached(&format!("{CHAIN} SELECT seq, entry FROM chain"))?;
    let mut rows = select.query_map([room], |row| <(i64, String)>::try_from(row))?;
    let mut log = Vec::new();
    for expected in (0..length.ok_or(StoreError::NoSuchRoom)?).rev() {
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

/// The next few rooms after this one that have been idle for so long.
pub(super) fn idle(db: &Connection, days: u32, after: RoomId) -> Result<Vec<Idle>, StoreError> {
    let mut select = db.prepare_cached(
        "SELECT id, code, length FROM rooms WHERE id > ? AND at <= unixepoch() - 86400 * ?
         ORDER BY id LIMIT 200",
    )?;
    let rooms = select.query_map((after, days), |row| {
        Ok(Idle {
            id: row.get(0)?,
            code: row.get::<_, String>(1)?.parse().ok(),
            length: row.get(2)?,
        })
    })?;
    Ok(rooms.collect::<Result<_, _>>()?)
}
