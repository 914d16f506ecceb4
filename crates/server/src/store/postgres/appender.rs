//! Appends the moves of all this node's rooms, many to a statement.

use std::collections::HashSet;
use std::sync::Arc;

use deadpool_postgres::Client;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};
use tokio_postgres::error::Severity;

use super::pool::{Attempt, Pool};
use crate::store::{GROUP, Lease, PACE, StoreError, Stored};

/// A claim updates the same row, so an entry is either in the log that the new owner reads or not
/// written at all.
const APPEND: &str = "WITH owned AS (
        UPDATE rooms SET length = length + 1, at = unixepoch()
        FROM unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::text[]) AS moves (room, epoch, seq, entry)
        WHERE id = room AND rooms.epoch = moves.epoch AND length = seq RETURNING moves.*),
    logged AS (INSERT INTO entries (room, seq, entry) SELECT room, seq, entry FROM owned)
    SELECT room, epoch FROM owned";

struct Job {
    lease: Lease,
    seq: i64,
    entry: String,
    waiter: oneshot::Sender<Stored<()>>,
}

pub(super) struct Appender(mpsc::Sender<Job>);

impl Appender {
    pub fn start(pool: Arc<Pool>) -> Self {
        let (sender, mut queue) = mpsc::channel::<Job>(GROUP);
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while queue.recv_many(&mut jobs, GROUP).await > 0 {
                let (began, mut doubt) = (Instant::now(), false);
                let written = pool.run(|db| commit(db, &jobs, &mut doubt)).await;
                for Job { lease, waiter, .. } in jobs.drain(..) {
                    let _ = waiter.send(match &written {
                        Ok(written) if written.contains(&lease) => Ok(()),
                        Ok(_) => Err(StoreError::NotOwner),
                        Err(_) if doubt => Err(StoreError::InDoubt),
                        Err(_) => Err(StoreError::Unavailable),
                    });
                }
                sleep_until(began + PACE).await;
            }
        });
        Self(sender)
    }

    /// A lease has one entry on its way at a time.
    pub async fn append(&self, lease: Lease, seq: i64, entry: String) -> Stored<()> {
        let (waiter, outcome) = oneshot::channel();
        let job = Job {
            lease,
            seq,
            entry,
            waiter,
        };
        self.0.send(job).await.or(Err(StoreError::Unavailable))?;
        outcome.await.unwrap_or(Err(StoreError::InDoubt))
    }
}

/// `doubt` holds from the sending until the database has said what became of it.
async fn commit(db: Client, jobs: &[Job], doubt: &mut bool) -> Attempt<HashSet<Lease>> {
    let column = |of: fn(&Job) -> i64| Vec::from_iter(jobs.iter().map(of));
    let (rooms, epochs) = (column(|job| job.lease.room), column(|job| job.lease.epoch));
    let seqs = column(|job| job.seq);
    let entries = Vec::from_iter(jobs.iter().map(|job| job.entry.as_str()));
    let append = db.prepare_cached(APPEND).await?;
    *doubt = true;
    let rows = db.query(&append, &[&rooms, &epochs, &seqs, &entries]).await;
    let rows = rows.inspect_err(|error| {
        // An ordinary error has rolled the statement back. A fatal one can follow the commit.
        let severity = error
            .as_db_error()
            .and_then(|error| error.parsed_severity());
        *doubt = severity != Some(Severity::Error);
    })?;
    let written = rows.iter().map(|row| {
        let (room, epoch) = (row.try_get(0)?, row.try_get(1)?);
        Ok(Lease { room, epoch })
    });
    written.collect()
}
