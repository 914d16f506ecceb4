//! The one task that owns a room: it decides, commits, and only then sends.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use flume::{Receiver, Sender};
use guesswork_room::wire::Message;
use guesswork_room::{Alarm, Change, Code, Hosted, LinkId, Refusal, Room, Token};
use guesswork_rules::with_game;
use rand::rng;
use serde::Serialize;
use tokio::sync::oneshot;
use tokio::task::spawn_blocking;
use tokio::time::timeout_at;

use crate::cluster::forward;
use crate::rooms::Rooms;
use crate::store::{Claim, Lease, Node, NodeId, StoreError};

/// How long an empty room stays in memory, for the sake of a page that is only reloading.
const LINGER: Duration = Duration::from_secs(30);

/// Messages for a socket, or the reason to close it.
pub(crate) type Outbox = Sender<Result<String, Refusal>>;

pub(crate) enum Request {
    Join(LinkId, Outbox),
    Text(LinkId, Utf8Bytes),
    Part(LinkId),
    Admits(Token, oneshot::Sender<bool>),
    /// Another node may have the room by now.
    Close,
}

/// Why a room's task gives it up while sockets may still be there.
enum Exit {
    Refused(Refusal),
    /// The sockets close without a word, and their pages return at once.
    Superseded,
    Theirs(NodeId, Node),
}

impl From<StoreError> for Exit {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::NotOwner | StoreError::InDoubt => Self::Superseded,
            error => Self::Refused(error.into()),
        }
    }
}

pub(crate) async fn own(code: Code, requests: Receiver<Request>, rooms: Arc<Rooms>) {
    let Err(exit) = load_and_run(code, &requests, &rooms).await else {
        return;
    };
    rooms.evict(code);
    if let (Exit::Theirs(id, node), Some(cluster)) = (&exit, &rooms.cluster) {
        return Box::pin(forward(
            cluster.clone(),
            (*id, node.clone()),
            code,
            requests,
        ))
        .await;
    }
    while let Ok(request) = requests.recv_async().await {
        if let (Request::Join(_, outbox), Exit::Refused(reason)) = (request, &exit) {
            // A socket that has already gone needs no reason.
            let _ = outbox.try_send(Err(reason.clone()));
        }
    }
}

async fn load_and_run(code: Code, requests: &Receiver<Request>, rooms: &Rooms) -> Result<(), Exit> {
    let found = rooms.store.find(code).await?;
    let lease = match rooms.store.claim(found.id).await? {
        Claim::Ours(lease) => lease,
        Claim::Theirs(id, node) => return Err(Exit::Theirs(id, node)),
    };
    let log = rooms.store.log(found.id).await?;
    with_game!(found.game, G => {
        // Boxed, so that a room's task is only as big as its own game needs.
        Box::pin(Owner::<G>::restore(code, lease, log, rooms).await?.run(requests)).await?
    });
    // If this fails, the room is still this node's, and is loaded again when it is wanted.
    let _ = rooms.store.release(lease).await;
    Ok(())
}

struct Owner<'a, G: Hosted> {
    code: Code,
    lease: Lease,
    room: Box<Room<G>>,
    rooms: &'a Rooms,
    sockets: Vec<(LinkId, Outbox)>,
}

impl<'a, G: Hosted> Owner<'a, G> {
    async fn restore(
        code: Code,
        lease: Lease,
        log: Vec<String>,
        rooms: &'a Rooms,
    ) -> Result<Self, Exit> {
        // A long log takes a while to replay, and this thread has games to serve.
        let restored = spawn_blocking(move || Room::restore(code, &log).map(Box::new)).await;
        let room = restored.or(Err(StoreError::Damaged))?.map_err(|damage| {
            tracing::error!("stored room {} is damaged: {damage}", lease.room);
            StoreError::Damaged
        })?;
        Ok(Self {
            code,
            lease,
            room,
            rooms,
            sockets: Vec::new(),
        })
    }

    async fn run(mut self, requests: &Receiver<Request>) -> Result<(), Exit> {
        loop {
            let linger = || self.sockets.is_empty().then(|| Instant::now() + LINGER);
            let request = match self.room.next_alarm().or_else(linger) {
                // Checked first, so that a chatty socket cannot hold up the game.
                Some(at) if at <= Instant::now() => None,
                Some(at) => timeout_at(at.into(), requests.recv_async())
                    .await
                    .ok()
                    .and_then(Result::ok),
                None => requests.recv_async().await.ok(),
            };
            let change = match request {
                Some(request) => self.take(request)?,
                None if self.sockets.is_empty() && self.rooms.retire(self.code) => return Ok(()),
                None => self.wake().await,
            };
            if let Some(change) = change {
                self.commit(change).await?;
            }
            self.send();
        }
    }

    fn take(&mut self, request: Request) -> Result<Option<Change<G>>, Exit> {
        match request {
            Request::Join(link, outbox) => self.sockets.push((link, outbox)),
            Request::Text(link, text) if self.outbox(link).is_some() => {
                return Ok(self.room.hear(link, &text, &mut rng()));
            }
            Request::Text(..) => {}
            Request::Part(link) => self.part(link),
            Request::Admits(token, answer) => _ = answer.send(self.room.admits(token)),
            Request::Close => return Err(Exit::Superseded),
        }
        Ok(None)
    }

    async fn wake(&mut self) -> Option<Change<G>> {
        match self.room.ring(Instant::now())? {
            Alarm::Timer => self.room.time_up(&mut rng()),
            Alarm::Think(thinker) => {
                let thought = spawn_blocking(|| thinker.think(&mut rng())).await.ok()??;
                self.room.act_on(thought, &mut rng())
            }
        }
    }

    async fn commit(&mut self, change: Change<G>) -> Result<(), Exit> {
        let (seq, entry) = (self.room.entries(), change.entry());
        match self.rooms.store.append(self.lease, seq, entry).await {
            Ok(()) => {
                self.rooms.saved.fetch_add(1, Relaxed);
                self.room.commit(change);
            }
            // Neither yes nor no would be true. The command comes again, and the log then decides.
            Err(error @ (StoreError::NotOwner | StoreError::InDoubt)) => return Err(error.into()),
            Err(_) => {
                self.rooms.not_saved.fetch_add(1, Relaxed);
                self.room.abandon(change);
            }
        }
        Ok(())
    }

    fn send(&mut self) {
        let messages = self.room.flush(Instant::now(), &mut rng());
        let mut behind = false;
        for (link, message) in messages {
            let text = match message {
                Message::Closed { reason } => Err(reason),
                message => json(&message).ok_or(Refusal::RoomDamaged),
            };
            if self
                .outbox(link)
                .is_some_and(|outbox| outbox.try_send(text).is_err())
            {
                self.part(link);
                behind = true;
            }
        }
        if behind {
            self.send();
        }
    }

    fn outbox(&self, link: LinkId) -> Option<&Outbox> {
        self.sockets
            .iter()
            .find(|(id, _)| *id == link)
            .map(|(_, outbox)| outbox)
    }

    fn part(&mut self, link: LinkId) {
        self.sockets.retain(|(id, _)| *id != link);
        self.room.part(link);
    }
}

/// Sized for a view, which would otherwise outgrow its buffer three times over.
fn json(message: &impl Serialize) -> Option<String> {
    let mut text = Vec::with_capacity(1000);
    serde_json::to_writer(&mut text, message).ok()?;
    String::from_utf8(text).ok()
}
