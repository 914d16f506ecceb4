//! Opens the database and brings it up to date.

use std::fs::{DirBuilder, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, TransactionBehavior};

const FILE: &str = "guesswork.sqlite";

/// A database at version `n` has had the first `n` of these. Add to the end, and edit none.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE rooms (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        code TEXT NOT NULL UNIQUE,
        game TEXT NOT NULL
    ) STRICT;
    CREATE TABLE entries (
        room INTEGER NOT NULL,
        seq INTEGER NOT NULL,
        at INTEGER NOT NULL DEFAULT (unixepoch()),
        entry TEXT NOT NULL,
        PRIMARY KEY (room, seq)
    ) STRICT, WITHOUT ROWID;
"];

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot write to the data folder {0} ({1}); choose another with --data DIR")]
    Folder(PathBuf, io::Error),
    #[error(
        "cannot use the database {0} ({1}); restore a backup, or choose another folder with --data DIR"
    )]
    Database(PathBuf, rusqlite::Error),
    #[error(
        "the database {0} was made by a newer Guesswork; upgrade, or choose another folder with --data DIR"
    )]
    Newer(PathBuf),
}

/// One connection to write with, and one to read with.
pub(super) fn open(folder: &Path) -> Result<(Connection, Connection), OpenError> {
    let path = folder.join(FILE);
    make_writable(folder, &path).map_err(|error| OpenError::Folder(folder.into(), error))?;
    let unusable = |error| OpenError::Database(path.clone(), error);
    let mut writer = Connection::open(&path).map_err(unusable)?;
    let version: u32 = writer
        .pragma_query_value(None, "user_version", |row| row.get(0))
        .map_err(unusable)?;
    let pending = MIGRATIONS
        .get(version as usize..)
        .ok_or(OpenError::Newer(path.clone()))?;
    prepare(&mut writer, pending).map_err(unusable)?;
    Ok((writer, Connection::open(&path).map_err(unusable)?))
}

/// SQLite would only say "unable to open", or open the file read-only and fail at the first move.
fn make_writable(folder: &Path, file: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    // The logs hold the cards of games in progress.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    File::options()
        .create(true)
        .append(true)
        .open(file)
        .map(drop)
}

fn prepare(db: &mut Connection, pending: &[&str]) -> rusqlite::Result<()> {
    db.pragma_update(None, "journal_mode", "WAL")?;
    db.pragma_update(None, "synchronous", "FULL")?;
    if pending.is_empty() {
        return Ok(());
    }
    let migration = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    pending
        .iter()
        .try_for_each(|step| migration.execute_batch(step))?;
    migration.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
    migration.commit()
}
