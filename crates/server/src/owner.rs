//! The one task that owns a room: it decides, commits, and only then sends.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use flume::{Receiver, Sender};
use guesswork_room::wire::Message;
use guesswork_room::{Alarm, Change, Code, Hosted, LinkId, Refusal, Room, Token};
use rand::rng;
use serde::Serialize;
use tokio::sync::oneshot;
use tokio::task::spawn_blocking;
use tokio::time::timeout_at;

use crate::rooms::Rooms;
use crate::store::{RoomId, Store, StoreError};
use crate::with_game;

/// How long an empty room stays in memory, for the sake of a page that is only reloading.
const LINGER: Duration = Duration::from_secs(30);

/// Messages for a socket, or the reason to close it.
pub(crate) type Outbox = Sender<Result<String, Refusal>>;

pub(crate) enum Request {
    Join(LinkId, Outbox),
    Text(LinkId, Utf8Bytes),
    Part(LinkId),
    Admits(Token, oneshot::Sender<bool>),
}

pub(crate) async fn own(code: Code, requests: Receiver<Request>, store: Store, rooms: Arc<Rooms>) {
    let Err(reason) = load_and_run(code, &requests, store, &rooms).await else {
        return;
    };
    rooms.evict(code);
    while let Ok(request) = requests.recv_async().await {
        if let Request::Join(_, outbox) = request {
            // A socket that has already gone needs no reason.
            let _ = outbox.try_send(Err(reason.clone()));
        }
    }
}

async fn load_and_run(
    code: Code,
    requests: &Receiver<Request>,
    store: Store,
    rooms: &Rooms,
) -> Result<(), Refusal> {
    let found = store.find(code).await?;
    let log = store.log(found.id).await?;
    with_game!(found.game, G => {
        // Boxed, so that a room's task is only as big as its own game needs.
        Box::pin(Owner::<G>::restore(code, found.id, log, store).await?.run(requests, rooms)).await
    })
}

struct Owner<G: Hosted> {
    code: Code,
    id: RoomId,
    room: Box<Room<G>>,
    store: Store,
    sockets: Vec<(LinkId, Outbox)>,
}

impl<G: Hosted> Owner<G> {
    async fn restore(
        code: Code,
        id: RoomId,
        log: Vec<String>,
        store: Store,
    ) -> Result<Self, Refusal> {
        // A long log takes a while to replay, and this thread has games to serve.
        let restored = spawn_blocking(move || Room::restore(code, &log).map(Box::new))
            .await
            .or(Err(Refusal::RoomDamaged))?;
        let room = restored.map_err(|damage| {
            tracing::error!("stored room {id} is damaged: {damage}");
            Refusal::RoomDamaged
        })?;
        Ok(Self {
            code,
            id,
            room,
            store,
            sockets: Vec::new(),
        })
    }

    async fn run(mut self, requests: &Receiver<Request>, rooms: &Rooms) -> Result<(), Refusal> {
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
                Some(request) => self.take(request),
                None if self.sockets.is_empty() && rooms.retire(self.code) => return Ok(()),
                None => self.wake().await,
            };
            if let Some(change) = change {
                self.commit(change).await?;
            }
            self.send();
        }
    }

    fn take(&mut self, request: Request) -> Option<Change<G>> {
        match request {
            Request::Join(link, outbox) => self.sockets.push((link, outbox)),
            Request::Text(link, text) if self.outbox(link).is_some() => {
                return self.room.hear(link, &text, &mut rng());
            }
            Request::Text(..) => {}
            Request::Part(link) => self.part(link),
            Request::Admits(token, answer) => _ = answer.send(self.room.admits(token)),
        }
        None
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

    async fn commit(&mut self, change: Change<G>) -> Result<(), Refusal> {
        let entry = change.entry();
        match self.store.append(self.id, self.room.entries(), entry).await {
            Ok(()) => self.room.commit(change),
            // The log has an entry that this task has not seen, so it no longer owns the room.
            Err(StoreError::Taken) => return Err(Refusal::NotSaved),
            Err(_) => self.room.abandon(change),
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
