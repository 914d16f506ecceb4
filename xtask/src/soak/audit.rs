//! Holds what the players were told against what the database has.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use rusqlite::{Connection, OpenFlags};

#[derive(Default)]
pub struct Audit {
    pub entries: u64,
    /// Acknowledged, but not in the log.
    pub lost: u64,
    /// In the log again after their first time.
    pub doubled: u64,
}

/// `acknowledged` has each player's room code and command ids.
pub fn read(data: &Path, acknowledged: &[(&str, Vec<u64>)]) -> Result<Audit> {
    let file = data.join("guesswork.sqlite");
    let db = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    let mut select = db.prepare(
        "SELECT code, entry ->> '$.by[1]' FROM entries JOIN rooms ON rooms.id = entries.room",
    )?;
    let (mut audit, mut stored) = (Audit::default(), HashSet::new());
    for row in select.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))? {
        let (code, id): (String, Option<i64>) = row?;
        audit.entries += 1;
        if let Some(id) = id {
            audit.doubled += u64::from(!stored.insert((code, id.cast_unsigned())));
        }
    }
    for (code, ids) in acknowledged {
        let is_lost = |&&id: &&u64| !stored.contains(&(code.to_string(), id));
        audit.lost += ids.iter().filter(is_lost).count() as u64;
    }
    Ok(audit)
}
