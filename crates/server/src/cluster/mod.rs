//! This server as one of several. The database does the coordinating; nodes only carry each
//! other's sockets.

mod errand;
mod forward;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use guesswork_room::Token;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

pub(crate) use errand::{ROUTE, attend, hear};
pub(crate) use forward::forward;

use crate::gate::lock;
use crate::rooms::Rooms;
use crate::store::{LEASE, Node, NodeId, Postgres, Stored};

const BEAT: Duration = Duration::from_millis(500);

pub(crate) struct Cluster {
    store: Arc<Postgres>,
    node: Node,
    living: watch::Sender<BTreeMap<NodeId, Node>>,
    has_database: AtomicBool,
    /// When this process was last seen to run, and how often it has stood still for a whole lease.
    pulse: Mutex<(Instant, u32)>,
}

impl Cluster {
    /// `address` is where the other nodes reach this one.
    pub async fn join(store: Arc<Postgres>, address: String) -> Stored<Self> {
        let [sign, countersign] = [(); 2].map(|()| Token::random(&mut rand::rng()));
        let node = Node {
            address,
            sign,
            countersign,
        };
        store.join(&node).await?;
        Ok(Self {
            living: watch::Sender::new(store.renew().await?),
            store,
            node,
            has_database: AtomicBool::new(true),
            pulse: Mutex::new((Instant::now(), 0)),
        })
    }

    pub fn address(&self) -> &str {
        &self.node.address
    }

    pub fn has_database(&self) -> bool {
        self.has_database.load(Relaxed)
    }

    pub async fn run(&self, rooms: &Rooms) {
        let pulse = async {
            loop {
                sleep(BEAT).await;
                self.pauses();
            }
        };
        tokio::join!(pulse, self.keep_lease(rooms));
    }

    async fn keep_lease(&self, rooms: &Rooms) {
        let mut renewed = Instant::now();
        loop {
            sleep(BEAT).await;
            let present = self.renew(rooms).await.is_ok();
            if !self.has_database.swap(present, Relaxed) && present {
                tracing::info!("the database is back");
            }
            if present {
                renewed = Instant::now();
            } else if renewed.elapsed() > LEASE && self.is_left_behind().await {
                rooms.close_all();
            }
        }
    }

    async fn renew(&self, rooms: &Rooms) -> Stored<()> {
        let living = self.store.renew().await?;
        let buried = !living.contains_key(&self.store.me());
        if *self.living.borrow() != living {
            self.living.send_replace(living);
        }
        if buried {
            tracing::warn!("this node's lease ran out, so its rooms may have new owners");
            rooms.close_all();
            self.store.join(&self.node).await?;
        }
        Ok(())
    }

    /// Whether another node has the database. If so, players are better off there. If not, they
    /// stay, and are told why their moves are refused.
    async fn is_left_behind(&self) -> bool {
        let others = self.living.borrow().clone();
        let others = others.values().filter(|&node| *node != self.node);
        let answers = join_all(others.map(|node| errand::ask(node, errand::Errand::HasDatabase)));
        answers.await.contains(&Some(true))
    }

    /// Rises whenever the process has been frozen for longer than a lease.
    fn pauses(&self) -> u32 {
        let (seen, pauses) = &mut *lock(&self.pulse);
        *pauses += u32::from(seen.elapsed() > LEASE);
        *seen = Instant::now();
        *pauses
    }

    /// Returns once a node is known to be dead.
    async fn outlive(&self, node: NodeId) {
        let mut living = self.living.subscribe();
        // Not the list in hand, which may be older than that node.
        while living.changed().await.is_ok() && living.borrow_and_update().contains_key(&node) {}
    }

    /// If the database cannot be told, the lease runs out by itself.
    pub async fn leave(&self) {
        let _ = timeout(BEAT, self.store.leave()).await;
    }
}
