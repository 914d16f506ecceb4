//! The rooms that are in memory.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use flume::Sender;
use guesswork_room::{Code, LinkId, Refusal, Token};
use tokio::sync::oneshot;

use crate::cluster::Cluster;
use crate::gate::lock;
use crate::owner::{self, Request};
use crate::store::Store;

/// A socket waits its turn when its room has this many requests in hand.
const QUEUE: usize = 32;

pub(crate) struct Rooms {
    pub store: Arc<dyn Store>,
    pub cluster: Option<Arc<Cluster>>,
    owners: Mutex<HashMap<Code, Sender<Request>>>,
    links: AtomicU64,
    pub saved: AtomicU64,
    pub not_saved: AtomicU64,
}

impl Rooms {
    pub fn new(store: Arc<dyn Store>, cluster: Option<Arc<Cluster>>) -> Self {
        Self {
            store,
            cluster,
            owners: Mutex::default(),
            links: AtomicU64::new(0),
            saved: AtomicU64::new(0),
            not_saved: AtomicU64::new(0),
        }
    }

    /// A way in to a room's one owner, which is started if need be.
    pub fn enter(self: &Arc<Self>, code: Code) -> (LinkId, Sender<Request>) {
        let link = LinkId(self.links.fetch_add(1, Ordering::Relaxed));
        let mut owners = lock(&self.owners);
        if let Some(owner) = owners.get(&code).filter(|owner| !owner.is_disconnected()) {
            return (link, owner.clone());
        }
        let (owner, requests) = flume::bounded(QUEUE);
        tokio::spawn(owner::own(code, requests, self.clone()));
        owners.insert(code, owner.clone());
        (link, owner)
    }

    pub async fn admits(self: &Arc<Self>, code: Code, token: Token) -> Result<bool, Refusal> {
        let (_, owner) = self.enter(code);
        let (ask, answer) = oneshot::channel();
        owner
            .send_async(Request::Admits(token, ask))
            .await
            .or(Err(Refusal::NotSaved))?;
        answer.await.or(Err(Refusal::NotSaved))
    }

    pub fn close_all(&self) {
        for owner in lock(&self.owners).values() {
            let owner = owner.clone();
            tokio::spawn(async move { owner.send_async(Request::Close).await.is_ok() });
        }
    }

    /// Lets an owner go, unless a socket is on its way in.
    pub fn retire(&self, code: Code) -> bool {
        let mut owners = lock(&self.owners);
        let unused = owners
            .get(&code)
            .is_some_and(|owner| owner.sender_count() == 1);
        unused && owners.remove(&code).is_some()
    }

    /// Lets an owner go whoever is there, so that the next socket starts afresh from the store.
    pub fn evict(&self, code: Code) {
        lock(&self.owners).remove(&code);
    }

    pub fn loaded(&self) -> usize {
        lock(&self.owners).len()
    }

    pub fn is_loaded(&self, code: Code) -> bool {
        lock(&self.owners).contains_key(&code)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use guesswork_room::Room;
    use guesswork_rules::Kind;
    use guesswork_rules::fearz::Fearz;

    use super::*;
    use crate::store::{NewRoom, Sqlite};

    const HELLO: &str = r#"{"type":"hello"}"#;

    async fn one_room() -> (Arc<Rooms>, Code, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let store = Arc::new(Sqlite::open(folder.path()).unwrap());
        let code = Code::random(&mut rand::rng());
        let opened = Room::<Fearz>::open(Token::random(&mut rand::rng()), Default::default());
        store
            .create(NewRoom {
                code,
                game: Kind::Fearz,
                entry: opened.unwrap().entry(),
                photos: [].into(),
                most_rooms: 1,
            })
            .await
            .unwrap();
        (Arc::new(Rooms::new(store, None)), code, folder)
    }

    /// Says hello, and gives the first update.
    async fn visit(rooms: &Arc<Rooms>, code: Code) -> String {
        let (link, room) = rooms.enter(code);
        let (outbox, heard) = flume::bounded(8);
        room.send_async(Request::Join(link, outbox)).await.unwrap();
        room.send_async(Request::Text(link, HELLO.into()))
            .await
            .unwrap();
        heard.recv_async().await.unwrap().unwrap();
        let update = heard.recv_async().await.unwrap().unwrap();
        room.send_async(Request::Part(link)).await.unwrap();
        update
    }

    #[tokio::test(start_paused = true)]
    async fn an_idle_room_leaves_memory_and_comes_back() {
        let (rooms, code, _folder) = one_room().await;
        let first = visit(&rooms, code).await;
        assert!(rooms.is_loaded(code));
        tokio::time::sleep(Duration::from_secs(3600)).await;
        assert!(!rooms.is_loaded(code));
        assert_eq!(visit(&rooms, code).await, first);
    }

    #[tokio::test]
    async fn a_socket_that_does_not_read_is_dropped_and_blocks_nobody() {
        let (rooms, code, _folder) = one_room().await;
        let (link, room) = rooms.enter(code);
        let (outbox, unread) = flume::bounded(1);
        room.send_async(Request::Join(link, outbox)).await.unwrap();
        room.send_async(Request::Text(link, HELLO.into()))
            .await
            .unwrap();
        assert!(visit(&rooms, code).await.contains("players"));
        assert!(unread.is_disconnected());
    }
}
