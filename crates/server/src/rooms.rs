//! The rooms that are in memory.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use guesswork_room::{Code, LinkId};
use tokio::sync::mpsc;

use crate::owner::{self, Request};
use crate::store::Store;

/// A socket waits its turn when its room has this many requests in hand.
const QUEUE: usize = 32;

pub(crate) struct Rooms {
    store: Store,
    owners: Mutex<HashMap<Code, mpsc::Sender<Request>>>,
    links: AtomicU64,
}

impl Rooms {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            owners: Mutex::default(),
            links: AtomicU64::new(0),
        }
    }

    /// A way in to a room's one owner, which is started if need be.
    pub fn enter(self: &Arc<Self>, code: Code) -> (LinkId, mpsc::Sender<Request>) {
        let link = LinkId(self.links.fetch_add(1, Ordering::Relaxed));
        let mut owners = self.owners();
        if let Some(owner) = owners.get(&code).filter(|owner| !owner.is_closed()) {
            return (link, owner.clone());
        }
        let (owner, requests) = mpsc::channel(QUEUE);
        tokio::spawn(owner::own(code, requests, self.store.clone(), self.clone()));
        owners.insert(code, owner.clone());
        (link, owner)
    }

    /// Lets an owner go, unless a socket is on its way in.
    pub fn retire(&self, code: Code) -> bool {
        let mut owners = self.owners();
        let unused = owners
            .get(&code)
            .is_some_and(|owner| owner.strong_count() == 1);
        unused && owners.remove(&code).is_some()
    }

    /// Lets an owner go whoever is there, so that the next socket starts afresh from the store.
    pub fn evict(&self, code: Code) {
        self.owners().remove(&code);
    }

    fn owners(&self) -> MutexGuard<'_, HashMap<Code, mpsc::Sender<Request>>> {
        self.owners.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
