//! Rooms and their logs. Moves go through `appender.rs`.

use std::collections::BTreeSet;

use deadpool_postgres::Client;
use guesswork_decks::PhotoId;
use guesswork_room::Code;

use super::pool::QueryResult;
use super::{NodeId, decks};
use crate::room::assemble_log;
use crate::{FoundRoom, IdleRoom, NewRoom, RoomId, StoreError, Summary};

/// One statement, so that the totals are locked for no longer than its commit takes.
pub(super) async fn create(db: Client, room: NewRoom) -> QueryResult<()> {
    let create = "WITH counted AS (UPDATE totals SET rooms = rooms + 1 WHERE rooms < $1 RETURNING 1),
        room AS (INSERT INTO rooms (code, game, length, bytes)
            SELECT $2, $3, 1, octet_length($5::text) FROM counted RETURNING id),
        held AS (INSERT INTO room_photos SELECT room.id, photos.id FROM room, photos WHERE photos.id = ANY($4))
        INSERT INTO entries (room, seq, entry) SELECT id, 0, $5 FROM room";
    let create = db.prepare_cached(create).await?;
    let (most, code, game) = (
        i64::from(room.most_rooms),
        room.code.as_str(),
        room.game_column(),
    );
    let photos = Vec::from_iter(room.photos.iter().map(PhotoId::to_string));
    match db
        .execute(&create, &[&most, &code, &game, &photos, &room.entry])
        .await?
    {
        0 => Err(StoreError::Full.into()),
        _ => Ok(()),
    }
}

pub(super) async fn hold_photos(
    mut db: Client,
    room: RoomId,
    photos: BTreeSet<PhotoId>,
) -> QueryResult<()> {
    // The lock keeps a deck's deletion from dropping a photo in between.
    let db = decks::lock_totals(&mut db).await?;
    let hold = "INSERT INTO room_photos SELECT $1, id FROM photos WHERE id = ANY($2) ON CONFLICT DO NOTHING";
    let photos = Vec::from_iter(photos.iter().map(PhotoId::to_string));
    db.execute(hold, &[&room, &photos]).await?;
    Ok(db.commit().await?)
}

pub(super) async fn find(db: Client, code: Code) -> QueryResult<FoundRoom> {
    let select = db
        .prepare_cached("SELECT id, game, bytes, length FROM rooms WHERE code = $1")
        .await?;
    let row = match db.query_opt(&select, &[&code.as_str()]).await? {
        Some(row) => Some((
            row.try_get(0)?,
            row.try_get(1)?,
            row.try_get(2)?,
            row.try_get(3)?,
        )),
        None => None,
    };
    Ok(FoundRoom::read(row)?)
}

pub(super) async fn log(db: Client, room: RoomId, from: i64) -> QueryResult<Vec<String>> {
    let select = "SELECT length, coalesce(seq, -1), coalesce(entry, '')
        FROM rooms LEFT JOIN entries ON room = id AND seq >= $2 WHERE id = $1 ORDER BY seq DESC";
    let rows = db
        .query(&db.prepare_cached(select).await?, &[&room, &from])
        .await?;
    let length = rows.first().ok_or(StoreError::NoSuchRoom)?.try_get(0)?;
    let entries = rows.iter().map(|row| {
        let entry = row.try_get(1).ok().zip(row.try_get(2).ok());
        entry.ok_or(StoreError::Damaged)
    });
    Ok(assemble_log(room, from..length, entries)?)
}

pub(super) async fn summary(db: Client, room: RoomId) -> QueryResult<Option<Summary>> {
    let select = "SELECT position, summary FROM summaries WHERE room = $1";
    let select = db.prepare_cached(select).await?;
    let Some(row) = db.query_opt(&select, &[&room]).await? else {
        return Ok(None);
    };
    Ok(Some(Summary {
        position: row.try_get::<_, i64>(0)? as usize,
        text: row.try_get(1)?,
    }))
}

pub(super) async fn summarise(db: Client, room: RoomId, summary: Summary) -> QueryResult<()> {
    let replace = "INSERT INTO summaries SELECT id, $2, $3 FROM rooms WHERE id = $1 AND length > $2
        ON CONFLICT (room) DO UPDATE SET position = $2, summary = $3";
    db.execute(replace, &[&room, &(summary.position as i64), &summary.text])
        .await?;
    Ok(())
}

pub(super) async fn history_bytes(db: Client) -> QueryResult<u64> {
    let sum = "SELECT coalesce(sum(bytes), 0)::bigint FROM rooms";
    let bytes: i64 = db.query_one(sum, &[]).await?.try_get(0)?;
    Ok(bytes.unsigned_abs())
}

pub(super) async fn idle(db: Client, days: u32, after: RoomId) -> QueryResult<Vec<IdleRoom>> {
    let select = "SELECT id, code, length FROM rooms
        WHERE id > $1 AND at <= unixepoch() - 86400 * $2::bigint ORDER BY id LIMIT 200";
    let rows = db.query(select, &[&after, &i64::from(days)]).await?;
    let rooms = rows.iter().map(|row| {
        Ok(IdleRoom {
            id: row.try_get(0)?,
            code: row.try_get::<_, &str>(1)?.parse().ok(),
            length: row.try_get(2)?,
        })
    });
    rooms.collect()
}

pub(super) async fn delete(
    mut db: Client,
    room: RoomId,
    length: i64,
    me: NodeId,
) -> QueryResult<()> {
    let db = decks::lock_totals(&mut db).await?;
    let unused = "SELECT FROM rooms WHERE id = $1 AND length = $2
        AND (owner IS NULL OR owner = $3 OR owner NOT IN (SELECT id FROM nodes)) FOR UPDATE";
    if db.execute(unused, &[&room, &length, &me]).await? == 1 {
        decks::release_photos(&db, "DELETE FROM room_photos WHERE room = $1", room).await?;
        let delete = "WITH log AS (DELETE FROM entries WHERE room = $1),
            room AS (DELETE FROM rooms WHERE id = $1) UPDATE totals SET rooms = rooms - 1";
        db.execute(delete, &[&room]).await?;
    }
    Ok(db.commit().await?)
}
