//! The one task that owns a room: it decides, commits, and only then sends.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use guesswork_room::wire::Message;
use guesswork_room::{Alarm, Change, Code, Hosted, LinkId, Refusal, Room, Token};
use rand::rng;
use tokio::sync::{mpsc, oneshot};
use tokio::task::spawn_blocking;
use tokio::time::timeout_at;

use crate::rooms::Rooms;
use crate::store::{RoomId, Store, StoreError};
use crate::with_game;

/// How long an empty room stays in memory, for the sake of a page that is only reloading.
const LINGER: Duration = Duration::from_secs(30);

/// Messages for a socket, or the reason to close it.
pub(crate) type Outbox = mpsc::Sender<Result<String, Refusal>>;

pub(crate) enum Request {
    Join(LinkId, Outbox),
    Text(LinkId, Utf8Bytes),
    Part(LinkId),
    Admits(Token, oneshot::Sender<bool>),
}

pub(crate) async fn own(
    code: Code,
    mut requests: mpsc::Receiver<Request>,
    store: Store,
    rooms: Arc<Rooms>,
) {
    let Err(reason) = load_and_run(code, &mut requests, store, &rooms).await else {
        return;
    };
    rooms.evict(code);
    while let Some(request) = requests.recv().await {
        if let Request::Join(_, outbox) = request {
            // A socket that has already gone needs no reason.
            let _ = outbox.try_send(Err(reason.clone()));
        }
    }
}

async fn load_and_run(
    code: Code,
    requests: &mut mpsc::Receiver<Request>,
    store: Store,
    rooms: &Rooms,
) -> Result<(), Refusal> {
    let found = store.find(code).await?;
    let log = store.log(found.id).await?;
    with_game!(found.game, G => {
        let room = Room::<G>::restore(code, &log).map_err(|damage| {
            tracing::error!("stored room {} is damaged: {damage}", found.id);
            Refusal::RoomDamaged
        })?;
        drop(log);
        Owner { code, id: found.id, room, store, sockets: Vec::new() }.run(requests, rooms).await
    })
}

struct Owner<G: Hosted> {
    code: Code,
    id: RoomId,
    room: Room<G>,
    store: Store,
    sockets: Vec<(LinkId, Outbox)>,
}

impl<G: Hosted> Owner<G> {
    async fn run(
        mut self,
        requests: &mut mpsc::Receiver<Request>,
        rooms: &Rooms,
    ) -> Result<(), Refusal> {
        loop {
            let linger = || self.sockets.is_empty().then(|| Instant::now() + LINGER);
            let request = match self.room.next_alarm().or_else(linger) {
                // Checked first, so that a chatty socket cannot hold up the game.
                Some(at) if at <= Instant::now() => None,
                Some(at) => timeout_at(at.into(), requests.recv()).await.ok().flatten(),
                None => requests.recv().await,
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
                message => serde_json::to_string(&message).or(Err(Refusal::RoomDamaged)),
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
