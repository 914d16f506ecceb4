//! The rooms that are in memory. Each has one task, which runs it or forwards to the node that does.

mod deck;
mod expiry;
mod forward;
mod hosted;
mod load;
mod request;
mod sockets;
mod task;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Mutex};

use flume::{SendError, Sender};
use guesswork_room::wire::Standing;
use guesswork_room::{Code, Refusal, Token};
use guesswork_store::Store;
use tokio::sync::{Semaphore, oneshot, watch};
use tokio::task::spawn_blocking;

use crate::cluster::Cluster;
use crate::limits::Limits;
use crate::sync::lock;
use crate::websocket::Socket;
pub(crate) use deck::DeckError;
use request::RoomRequest;

/// A newcomer waits while its room has this many requests queued.
const QUEUE_LENGTH: usize = 32;

pub(crate) struct Rooms {
    store: Arc<dyn Store>,
    cluster: Option<Arc<Cluster>>,
    limits: Arc<Limits>,
    tasks: Mutex<HashMap<Code, Sender<RoomRequest>>>,
    /// Each thread takes memory for its stack.
    threads: Arc<Semaphore>,
    /// The bytes of the logs that are being read.
    loading: Semaphore,
    stopping: watch::Sender<bool>,
    pub saved: AtomicU64,
    pub not_saved: AtomicU64,
}

impl Rooms {
    pub fn new(store: Arc<dyn Store>, cluster: Option<Arc<Cluster>>, limits: Arc<Limits>) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            store,
            cluster,
            limits,
            tasks: Mutex::default(),
            threads: Arc::new(Semaphore::new(cores + 4)),
            loading: Semaphore::new(load::MOST_BYTES as usize),
            stopping: watch::Sender::new(false),
            saved: AtomicU64::new(0),
            not_saved: AtomicU64::new(0),
        }
    }

    /// Hands a socket over to its room.
    pub async fn connect(self: &Arc<Self>, code: Code, socket: Box<Socket>) {
        if *self.stopping.borrow() {
            return socket.close(None);
        }
        let sent = self
            .task(code)
            .send_async(RoomRequest::Connect(socket))
            .await;
        if let Err(SendError(RoomRequest::Connect(socket))) = sent {
            socket.close(None);
        }
    }

    pub async fn admits(self: &Arc<Self>, code: Code, token: Token) -> Result<bool, Refusal> {
        self.ask(code, |answer| RoomRequest::Admits(token, answer))
            .await
    }

    pub async fn standing(self: &Arc<Self>, code: Code, token: Token) -> Result<Standing, Refusal> {
        self.ask(code, |answer| RoomRequest::Standing(token, answer))
            .await
    }

    async fn ask<T>(
        self: &Arc<Self>,
        code: Code,
        request: impl FnOnce(oneshot::Sender<T>) -> RoomRequest,
    ) -> Result<T, Refusal> {
        let (ask, answer) = oneshot::channel();
        let sent = self.task(code).send_async(request(ask)).await;
        sent.or(Err(Refusal::NotSaved))?;
        answer.await.or(Err(Refusal::NotSaved))
    }

    /// The queue of the room's task, which is started if need be.
    fn task(self: &Arc<Self>, code: Code) -> Sender<RoomRequest> {
        let mut tasks = lock(&self.tasks);
        if let Some(task) = tasks.get(&code).filter(|task| !task.is_disconnected()) {
            return task.clone();
        }
        let (task, requests) = flume::bounded(QUEUE_LENGTH);
        tokio::spawn(task::run(code, requests.into_stream(), self.clone()));
        tasks.insert(code, task.clone());
        task
    }

    pub fn close_all(&self) {
        for task in lock(&self.tasks).values() {
            let task = task.clone();
            tokio::spawn(async move { task.send_async(RoomRequest::Close).await.is_ok() });
        }
    }

    /// Closes every socket, and each that comes later.
    pub fn stop(&self) {
        self.stopping.send_replace(true);
        self.close_all();
    }

    /// Forgets a room's task, unless a request is on its way to it. Whether it did.
    fn retire(&self, code: Code) -> bool {
        let mut tasks = lock(&self.tasks);
        let unused =
            (tasks.get(&code)).is_some_and(|task| task.sender_count() == 1 && task.is_empty());
        unused && tasks.remove(&code).is_some()
    }

    /// Forgets a room's task even if it has sockets, so that the next one loads the room again.
    fn evict(&self, code: Code) {
        lock(&self.tasks).remove(&code);
    }

    /// For thinking and replaying, which must not hold up other rooms. None after a panic.
    async fn on_a_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let turn = self.threads.clone().acquire_owned().await;
        spawn_blocking(move || (work(), turn).0).await.ok()
    }

    fn is_loaded(&self, code: Code) -> bool {
        lock(&self.tasks).contains_key(&code)
    }
}
