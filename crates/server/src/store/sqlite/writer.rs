//! The one thread that writes. Whatever arrives during a commit shares the next one.

use std::time::Instant;

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::{mpsc, oneshot};

use super::{decks, logs};
use crate::store::{DeckWrite, GROUP, NewRoom, PACE, RoomId, StoreError};

pub(super) enum Write {
    Create(NewRoom),
    /// A room, a position in its log and an entry.
    Append(RoomId, i64, String),
    /// Unless the log has grown since.
    Delete {
        room: RoomId,
        length: i64,
    },
    Deck(DeckWrite),
    /// Empties SQLite's own log into the database, once this group is committed.
    Checkpoint,
}

type Outcome = Result<(), StoreError>;
type Job = (Write, oneshot::Sender<Outcome>);

pub(super) struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub fn start(mut db: Connection) -> Self {
        let (sender, mut queue) = mpsc::channel::<Job>(GROUP);
        std::thread::spawn(move || {
            let mut jobs = Vec::new();
            while queue.blocking_recv_many(&mut jobs, GROUP) > 0 {
                let began = Instant::now();
                let outcomes =
                    commit(&mut db, &jobs).unwrap_or_else(|error| vec![Err(error); jobs.len()]);
                for ((_, waiter), outcome) in jobs.drain(..).zip(outcomes) {
                    // A caller that has gone finds its write in the log when it comes back.
                    let _ = waiter.send(outcome);
                }
                std::thread::sleep(PACE.saturating_sub(began.elapsed()));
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
    match write {
        Write::Create(room) => logs::create(db, room),
        Write::Append(room, seq, entry) => logs::append(db, *room, *seq, entry),
        Write::Delete { room, length } => logs::delete(db, *room, *length),
        Write::Deck(write) => decks::execute(db, write),
        Write::Checkpoint => Ok(()),
    }
}
