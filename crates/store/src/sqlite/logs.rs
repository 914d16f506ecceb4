//! Rooms and their logs.

use std::collections::BTreeSet;

use guesswork_decks::PhotoId;
use guesswork_room::Code;
use rusqlite::{Connection, OptionalExtension};

use crate::room::assemble_log;
use crate::{FoundRoom, IdleRoom, NewRoom, RoomId, StoreError, StoreResult, Summary, Write};

/// The entries of room `?1`, from the newest back to position `?2`. Ids only fall, so even a damaged chain ends.
const CHAIN: &str = "WITH RECURSIVE chain AS (
    SELECT entries.* FROM rooms JOIN entries ON entries.id = last WHERE rooms.id = ?1 AND room = ?1
    UNION ALL SELECT older.* FROM chain JOIN entries AS older ON older.id = chain.previous
        WHERE older.id < chain.id AND older.room = ?1 AND chain.seq > ?2)";

pub(super) fn create(db: &Connection, new: &NewRoom) -> StoreResult<()> {
    let mut count = db.prepare_cached("SELECT rooms FROM room_count")?;
    if count.query_row([], |row| row.get::<_, u32>(0))? >= new.most_rooms {
        return Err(StoreError::Full);
    }
    let mut insert = db.prepare_cached("INSERT INTO rooms (code, game) VALUES (?, ?)")?;
    let room = insert.insert((new.code.as_str(), new.game_column()))?;
    hold_photos(db, room, &new.photos)?;
    add_entry(db, room, 0, &new.entry)
}

pub(super) fn hold_photos(
    db: &Connection,
    room: RoomId,
    photos: &BTreeSet<PhotoId>,
) -> StoreResult<()> {
    for photo in photos {
        let hold = "INSERT OR IGNORE INTO room_photos SELECT ?, id FROM photos WHERE id = ?";
        db.prepare_cached(hold)?
            .execute((room, photo.to_string()))?;
    }
    Ok(())
}

pub(super) fn append(db: &Connection, room: RoomId, write: &Write) -> StoreResult<()> {
    add_entry(db, room, write.position as i64, &write.entry)?;
    if let Some(game) = write.game {
        db.execute(
            "UPDATE rooms SET game = ? WHERE id = ?",
            (game.to_string(), room),
        )?;
    }
    Ok(())
}

fn add_entry(db: &Connection, room: RoomId, seq: i64, entry: &str) -> StoreResult<()> {
    let mut insert = db.prepare_cached(
        "INSERT INTO entries (previous, room, seq, at, entry)
         SELECT last, id, length, unixepoch(), ?3 FROM rooms WHERE id = ?1 AND length = ?2",
    )?;
    if insert.execute((room, seq, entry))? == 0 {
        return Err(StoreError::NotOwner);
    }
    let mut update = db.prepare_cached(
        "UPDATE rooms SET last = last_insert_rowid(), length = length + 1, at = unixepoch(),
            bytes = bytes + ? WHERE id = ?",
    )?;
    update.execute([entry.len() as i64, room])?;
    Ok(())
}

/// Does nothing if the room's log has grown past this length.
pub(super) fn delete(db: &Connection, room: RoomId, length: i64) -> StoreResult<()> {
    let mut unchanged = db.prepare_cached("SELECT 1 FROM rooms WHERE id = ? AND length = ?")?;
    if !unchanged.exists([room, length])? {
        return Ok(());
    }
    let chain = format!("{CHAIN} DELETE FROM entries WHERE id IN (SELECT id FROM chain)");
    if db.prepare_cached(&chain)?.execute([room, 0])? as i64 != length {
        // Only a scan finds what lies beyond a break in the chain.
        db.execute("DELETE FROM entries WHERE room = ?", [room])?;
    }
    db.prepare_cached("DELETE FROM rooms WHERE id = ?")?
        .execute([room])?;
    Ok(())
}

pub(super) fn find(db: &Connection, code: Code) -> StoreResult<FoundRoom> {
    let mut select =
        db.prepare_cached("SELECT id, game, bytes, length FROM rooms WHERE code = ?")?;
    let row = select.query_row([code.as_str()], |row| row.try_into());
    FoundRoom::read(row.optional()?)
}

pub(super) fn log(db: &Connection, room: RoomId, from: i64) -> StoreResult<Vec<String>> {
    let snapshot = db.unchecked_transaction()?;
    let mut length = snapshot.prepare_cached("SELECT length FROM rooms WHERE id = ?")?;
    let length = length.query_row([room], |row| row.get(0)).optional()?;
    let mut select = snapshot.prepare_cached(&format!("{CHAIN} SELECT seq, entry FROM chain"))?;
    let rows = select.query_map([room, from], |row| row.try_into())?;
    assemble_log(
        room,
        from..length.ok_or(StoreError::NoSuchRoom)?,
        rows.map(|row| Ok(row?)),
    )
}

pub(super) fn summary(db: &Connection, room: RoomId) -> StoreResult<Option<Summary>> {
    let mut select = db.prepare_cached("SELECT position, summary FROM summaries WHERE room = ?")?;
    let summary = select.query_row([room], |row| {
        Ok(Summary {
            position: row.get::<_, u32>(0)? as usize,
            text: row.get(1)?,
        })
    });
    Ok(summary.optional()?)
}

pub(super) fn summarise(db: &Connection, room: RoomId, summary: &Summary) -> StoreResult<()> {
    let replace =
        "REPLACE INTO summaries SELECT id, ?2, ?3 FROM rooms WHERE id = ?1 AND length > ?2";
    db.execute(replace, (room, summary.position as i64, &summary.text))?;
    Ok(())
}

pub(super) fn history_bytes(db: &Connection) -> StoreResult<u64> {
    let sum = "SELECT coalesce(sum(bytes), 0) FROM rooms";
    Ok(db.query_row(sum, [], |row| row.get(0).map(i64::unsigned_abs))?)
}

/// The next few rooms after this one that have been idle for so long.
pub(super) fn idle(db: &Connection, days: u32, after: RoomId) -> StoreResult<Vec<IdleRoom>> {
    let mut select = db.prepare_cached(
        "SELECT id, code, length FROM rooms WHERE id > ? AND at <= unixepoch() - 86400 * ?
         ORDER BY id LIMIT 200",
    )?;
    let rooms = select.query_map((after, days), |row| {
        Ok(IdleRoom {
            id: row.get(0)?,
            code: row.get::<_, String>(1)?.parse().ok(),
            length: row.get(2)?,
        })
    })?;
    Ok(rooms.collect::<Result<_, _>>()?)
}
