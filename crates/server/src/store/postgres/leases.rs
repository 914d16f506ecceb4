//! Who is alive, by the database's clock, and who owns each room.
//!
//! A node holds one lease for all its rooms. It is dead only once its row has been deleted, so a
//! late renewal and a takeover meet at that row's lock, and cannot both succeed.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use deadpool_postgres::Client;
use guesswork_room::Token;
use tokio_postgres::Row;

use super::Postgres;
use super::pool::Attempt;
use crate::store::{Claim, Lease, RoomId, StoreError, Stored};

pub(crate) const LEASE: Duration = Duration::from_secs(5);

pub(crate) type NodeId = i64;

/// How to reach a node. Only those who can read the database know its sign and countersign.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub address: String,
    /// What a caller shows.
    pub sign: Token,
    /// What the node answers.
    pub countersign: Token,
}

impl Node {
    fn read(row: &Row) -> Attempt<Self> {
        let token = |column| -> Attempt<Token> {
            Ok(row
                .try_get::<_, &str>(column)?
                .parse()
                .or(Err(StoreError::Unavailable))?)
        };
        Ok(Self {
            address: row.try_get("address")?,
            sign: token("sign")?,
            countersign: token("countersign")?,
        })
    }
}

impl Postgres {
    pub fn me(&self) -> NodeId {
        self.me.load(Relaxed)
    }

    /// Begins a new life, which owns no room.
    pub async fn join(&self, node: &Node) -> Stored<()> {
        let insert = "INSERT INTO nodes (address, sign, countersign, until)
            VALUES ($1, $2, $3, now() + make_interval(secs => $4)) RETURNING id";
        let (sign, countersign) = (node.sign.reveal(), node.countersign.reveal());
        let joined = self.urgent.run(|db| async move {
            let row = db
                .query_one(
                    insert,
                    &[&node.address, &sign, &countersign, &LEASE.as_secs_f64()],
                )
                .await?;
            Ok(row.try_get(0)?)
        });
        self.me.store(joined.await?, Relaxed);
        Ok(())
    }

    /// Renews this node's lease, ends any that have run out, and gives the living nodes. If this
    /// one is not among them, it has lost every room.
    pub async fn renew(&self) -> Stored<BTreeMap<NodeId, Node>> {
        // Skipping locked rows keeps two nodes from each waiting to bury the other.
        let renew = "WITH renewed AS (
                UPDATE nodes SET until = now() + make_interval(secs => $2) WHERE id = $1 RETURNING *),
            buried AS (DELETE FROM nodes WHERE id IN (
                SELECT id FROM nodes WHERE id <> $1 AND until < now() FOR UPDATE SKIP LOCKED) RETURNING id)
            SELECT * FROM renewed
            UNION ALL SELECT * FROM nodes WHERE id <> $1 AND id NOT IN (SELECT id FROM buried)";
        let renewed = self.urgent.run(|db| async move {
            let renew = db.prepare_cached(renew).await?;
            let rows = db
                .query(&renew, &[&self.me(), &LEASE.as_secs_f64()])
                .await?;
            rows.iter()
                .map(|row| Ok((row.try_get("id")?, Node::read(row)?)))
                .collect()
        });
        renewed.await
    }

    /// Gives up every room at once.
    pub async fn leave(&self) -> Stored<()> {
        let me = self.me.swap(0, Relaxed);
        let left = self.urgent.run(|db| async move {
            db.execute("DELETE FROM nodes WHERE id = $1", &[&me])
                .await?;
            Ok(())
        });
        left.await
    }
}

pub(super) async fn claim(db: Client, room: RoomId, me: NodeId) -> Attempt<Claim> {
    let look = "SELECT epoch, nodes.*, EXISTS (SELECT FROM nodes WHERE id = $2) AS alive
        FROM rooms LEFT JOIN nodes ON nodes.id = owner AND owner <> $2 WHERE rooms.id = $1";
    let take = "UPDATE rooms SET owner = $2, epoch = epoch + 1 WHERE id = $1 AND epoch = $3";
    let (look, take) = (
        db.prepare_cached(look).await?,
        db.prepare_cached(take).await?,
    );
    loop {
        let row = db.query_opt(&look, &[&room, &me]).await?;
        let row = row.ok_or(StoreError::NoSuchRoom)?;
        if let Some(owner) = row.try_get("id")? {
            return Ok(Claim::Theirs(owner, Node::read(&row)?));
        }
        if !row.try_get::<_, bool>("alive")? {
            return Err(StoreError::NotOwner.into());
        }
        let seen: i64 = row.try_get("epoch")?;
        // Otherwise another node was quicker.
        if db.execute(&take, &[&room, &me, &seen]).await? == 1 {
            return Ok(Claim::Ours(Lease {
                room,
                epoch: seen + 1,
            }));
        }
    }
}

pub(super) async fn release(db: Client, Lease { room, epoch }: Lease) -> Attempt<()> {
    let release = "UPDATE rooms SET owner = NULL WHERE id = $1 AND epoch = $2";
    db.execute(&db.prepare_cached(release).await?, &[&room, &epoch])
        .await?;
    Ok(())
}
