//! The one thread that writes. Whatever arrives during a commit shares the next one.

use std::collections::BTreeSet;

use guesswork_decks::PhotoId;
use guesswork_room::Code;
use guesswork_rules::Kind;
use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::{mpsc, oneshot};

use super::decks::{self, DeckWrite};
use super::{RoomId, StoreError};

/// The most writes that wait, and the most in one commit.
const GROUP: usize = 1024;

pub(super) enum Write {
    Create {
        code: Code,
        game: Kind,
        most_rooms: u32,
        entry: String,
        photos: BTreeSet<PhotoId>,
    },
    Append {
        room: RoomId,
        seq: i64,
        entry: String,
    },
    /// Unless the room has had an entry since that one.
    Delete {
        room: RoomId,
        last_seq: i64,
    },
    Deck(DeckWrite),
    /// Empties SQLite's own log into the database, once this group is committed.
    Checkpoint,
}

type Outcome = Result<(), StoreError>;
type Job = (Write, oneshot::Sender<Outcome>);

#[derive(Clone)]
pub(super) struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub fn start(mut db: Connection) -> Self {
        let (sender, mut queue) = mpsc::channel::<Job>(GROUP);
        std::thread::spawn(move || {
            let mut jobs = Vec::new();
            while queue.blocking_recv_many(&mut jobs, GROUP) > 0 {
                let outcomes =
                    commit(&mut db, &jobs).unwrap_or_else(|error| vec![Err(error); jobs.len()]);
                for ((_, waiter), outcome) in jobs.drain(..).zip(outcomes) {
                    // A caller that has gone finds its write in the log when it comes back.
                    let _ = waiter.send(outcome);
                }
            }
        });
        Self(sender)
    }

    pub async fn write(&self, write: Write) -> Outcome {
        let (waiter, outcome) = oneshot::channel();
        self.0
            .send((write, waiter))
            .await
            .or(Err(StoreError::Unavailable))?;
        outcome.await.unwrap_or(Err(StoreError::Unavailable))
    }
}

/// A clash or a limit fails only its own write. Any other error fails the whole group.
fn commit(db: &mut Connection, jobs: &[Job]) -> Result<Vec<Outcome>, StoreError> {
    let group = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut outcomes = Vec::with_capacity(jobs.len());
    for (write, _) in jobs {
        match execute(&group, write) {
            Err(error @ (StoreError::Damaged | StoreError::Unavailable)) => return Err(error),
            outcome => outcomes.push(outcome),
        }
    }
    group.commit()?;
    if jobs
        .iter()
        .any(|(write, _)| matches!(write, Write::Checkpoint))
    {
        // The group is safe in the log either way, so a failure here must not refuse it.
        if let Err(error) = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(())) {
            tracing::warn!("the database's log could not be emptied: {error}");
        }
    }
    Ok(outcomes)
}

fn execute(db: &Connection, write: &Write) -> Outcome {
    let (room, seq, entry) = match write {
        Write::Create {
            code,
            game,
            most_rooms,
            entry,
            photos,
        } => {
            let mut count = db.prepare_cached("SELECT count(*) FROM rooms")?;
            if count.query_row([], |row| row.get::<_, u32>(0))? >= *most_rooms {
                return Err(StoreError::Full);
            }
            let mut insert = db.prepare_cached("INSERT INTO rooms (code, game) VALUES (?, ?)")?;
            let room = insert.insert((code.as_str(), game.to_string()))?;
            for photo in photos {
                let hold = "INSERT INTO room_photos SELECT ?, id FROM photos WHERE id = ?";
                db.prepare_cached(hold)?
                    .execute((room, photo.to_string()))?;
            }
            (room, 0, entry)
        }
        Write::Append { room, seq, entry } => (*room, *seq, entry),
        Write::Delete { room, last_seq } => {
            let delete = "DELETE FROM rooms WHERE id = ?1 \
                AND NOT EXISTS (SELECT 1 FROM entries WHERE room = ?1 AND seq > ?2)";
            return Ok(db
                .prepare_cached(delete)?
                .execute([room, last_seq])
                .map(drop)?);
        }
        Write::Deck(write) => return decks::execute(db, write),
        Write::Checkpoint => return Ok(()),
    };
    let mut insert =
        db.prepare_cached("INSERT INTO entries (room, seq, entry) VALUES (?, ?, ?)")?;
    insert.execute((room, seq, entry))?;
    Ok(())
}
