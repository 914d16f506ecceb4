//! The one task that runs a room: it gives the room its inputs, and carries out the effects.

use std::collections::BTreeSet;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll};
use std::time::Duration;

use flume::r#async::RecvStream;
use futures_util::future::BoxFuture;
use futures_util::{FutureExt, StreamExt};
use guesswork_decks::PhotoId;
use guesswork_room::{Code, Input, Refusal, SocketId, Task, Thought, Write};
use guesswork_store::{Lease, Node, NodeId, Ownership, StoreError};
use tokio::time::{Instant, Sleep, sleep_until};

use super::Rooms;
use super::deck::RoomDeck;
use super::forward::forward;
use super::hosted::Hosted;
use super::request::RoomRequest;
use super::sockets::Sockets;
use crate::limits::OpenRoom;
use crate::websocket::{Socket, TICK};

/// How long an empty room stays in memory, in case a page is only reloading.
const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// The same for a room whose deck is not counted against any limit, as it has had no socket.
const UNCOUNTED_TIMEOUT: Duration = Duration::from_millis(50);
/// A summary is stored at the first chance after this many entries.
const SUMMARY_INTERVAL: usize = 500;

pub(super) type Requests = RecvStream<'static, RoomRequest>;

/// Why a room's task gives it up while sockets may still be there.
enum Exit {
    Refused(Refusal),
    /// The sockets close with no reason given, so their pages reconnect at once.
    Superseded,
    Theirs(Box<(NodeId, Node)>),
}

impl From<StoreError> for Exit {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::NotOwner | StoreError::InDoubt => Self::Superseded,
            error => Self::Refused(error.into()),
        }
    }
}

pub(super) async fn run(code: Code, mut requests: Requests, rooms: Arc<Rooms>) {
    // Boxed, here and below, so that a room's task holds no space for what it is not doing.
    let exit = match Box::pin(RoomTask::load(code, &rooms)).await {
        Ok(mut task) => {
            let Err(exit) = task.run(&mut requests).await else {
                // If this fails, the room is still this node's, and is loaded again when wanted.
                let _ = rooms.store.release(task.lease).await;
                return;
            };
            rooms.evict(code);
            task.sockets.close_all(&None);
            exit
        }
        Err(exit) => {
            rooms.evict(code);
            exit
        }
    };
    let ending = match exit {
        Exit::Theirs(owner) => return Box::pin(forward(&rooms, *owner, code, requests)).await,
        Exit::Refused(reason) => Some(reason),
        Exit::Superseded => None,
    };
    while let Some(request) = requests.next().await {
        if let RoomRequest::Connect(socket) = request {
            socket.close(ending.clone());
        }
    }
}

struct RoomTask<'a> {
    code: Code,
    lease: Lease,
    room: Hosted,
    rooms: &'a Arc<Rooms>,
    sockets: Sockets,
    /// The room's time counts from here.
    loaded: Instant,
    wake: Option<Instant>,
    /// When to look after the sockets or, if there are none, to leave memory.
    tick: Instant,
    thinking: Option<BoxFuture<'a, Thought>>,
    /// The position of the latest summary.
    summarised: usize,
    /// None until its first socket.
    open: Option<OpenRoom>,
    /// Its decks may have changed since `open` counted them.
    recount: bool,
}

enum Wanted {
    Store(Write),
    Deck(String),
    Deletion,
}

enum Event {
    Input(Input),
    Request(Option<RoomRequest>),
    Time,
}

impl<'a> RoomTask<'a> {
    async fn load(code: Code, rooms: &'a Arc<Rooms>) -> Result<Box<Self>, Exit> {
        let found = rooms.store.find(code).await?;
        let lease = match rooms.store.acquire(found.id).await? {
            Ownership::Ours(lease) => lease,
            Ownership::Theirs(id, node) => return Err(Exit::Theirs(Box::new((id, node)))),
        };
        let (room, summarised) = rooms.load(code, &found).await?;
        let loaded = Instant::now();
        Ok(Box::new(Self {
            code,
            lease,
            room,
            rooms,
            sockets: Sockets::default(),
            loaded,
            wake: None,
            tick: loaded + IDLE_TIMEOUT,
            thinking: None,
            summarised,
            open: None,
            recount: false,
        }))
    }

    /// Ends without an error once the room has been empty for a while.
    async fn run(&mut self, requests: &mut Requests) -> Result<(), Exit> {
        let mut timer = pin!(sleep_until(self.tick));
        loop {
            let deadline = self.wake.map_or(self.tick, |wake| wake.min(self.tick));
            if deadline != timer.deadline() {
                timer.as_mut().reset(deadline);
            }
            match poll_fn(|cx| self.poll(cx, timer.as_mut(), requests)).await {
                Event::Input(input) => self.step(input).await?,
                Event::Request(Some(RoomRequest::Connect(socket))) => self.add(socket),
                Event::Request(Some(RoomRequest::Admits(token, answer))) => {
                    // This fails only if the asker has stopped waiting.
                    let _ = answer.send(self.room.admits(token));
                    self.leave_soon_if_uncounted();
                }
                Event::Request(Some(RoomRequest::Standing(token, answer))) => {
                    let _ = answer.send(self.room.standing(token));
                    self.leave_soon_if_uncounted();
                }
                Event::Request(Some(RoomRequest::Close) | None) => return Err(Exit::Superseded),
                Event::Time if deadline < self.tick => self.step(Input::Wake).await?,
                Event::Time if self.sockets.is_empty() && self.rooms.retire(self.code) => {
                    return Ok(());
                }
                Event::Time if self.open.is_none() => {
                    self.tick = Instant::now() + UNCOUNTED_TIMEOUT
                }
                Event::Time => {
                    self.sockets.tick();
                    self.tick = Instant::now() + TICK;
                }
            }
        }
    }

    fn leave_soon_if_uncounted(&mut self) {
        if self.open.is_none() && self.room.pack_memory() > 0 {
            self.tick = self.tick.min(Instant::now() + UNCOUNTED_TIMEOUT);
        }
    }

    fn add(&mut self, socket: Box<Socket>) {
        if self.open.is_none() {
            let by = socket.share().map(|share| share.caller);
            match self.rooms.limits.open_room(by, self.room.pack_memory()) {
                Ok(open) => (self.open, self.tick) = (Some(open), Instant::now() + TICK),
                Err(refusal) => {
                    self.tick = Instant::now();
                    return socket.close(Some(refusal));
                }
            }
        }
        self.tick = self.tick.min(Instant::now() + TICK);
        self.sockets.add(socket);
    }

    /// Sockets come last, so that a chatty one cannot hold up the game.
    fn poll(
        &mut self,
        cx: &mut Context<'_>,
        timer: Pin<&mut Sleep>,
        requests: &mut Requests,
    ) -> Poll<Event> {
        if timer.poll(cx).is_ready() {
            return Poll::Ready(Event::Time);
        }
        if self.wake.is_some_and(|wake| wake <= Instant::now()) {
            return Poll::Ready(Event::Input(Input::Wake));
        }
        if let Some(Poll::Ready(thought)) = self.thinking.as_mut().map(|task| task.poll_unpin(cx)) {
            self.thinking = None;
            return Poll::Ready(Event::Input(Input::Thought(thought)));
        }
        if let Poll::Ready(request) = requests.poll_next_unpin(cx) {
            return Poll::Ready(Event::Request(request));
        }
        self.sockets.poll_input(cx).map(Event::Input)
    }

    /// No socket is read while an entry is stored, so a slow disk slows the senders.
    async fn step(&mut self, mut input: Input) -> Result<(), Exit> {
        let sender = match input {
            Input::Text(socket, _) => Some(socket),
            _ => None,
        };
        if matches!(input, Input::Closed(_)) && self.sockets.is_empty() {
            self.tick = Instant::now() + IDLE_TIMEOUT;
        }
        let (mut photos, mut is_deleted) = (BTreeSet::new(), false);
        while let Some(wanted) = self.carry_out(input) {
            input = match wanted {
                Wanted::Deck(key) => {
                    let deck = Box::pin(self.fetch(&key)).await;
                    Input::Fetched(deck.map(|deck| {
                        photos = deck.photos;
                        deck.pack
                    }))
                }
                Wanted::Store(write) => Input::Stored(
                    self.store(write, sender, std::mem::take(&mut photos))
                        .await?,
                ),
                Wanted::Deletion => {
                    let outcome = Box::pin(self.rooms.delete(self.code)).await;
                    is_deleted = outcome.is_ok();
                    Input::Stored(outcome.map_err(Refusal::from))
                }
            };
        }
        if is_deleted {
            return Err(Exit::Refused(Refusal::NoSuchRoom));
        }
        if let Some(open) = self.open.as_mut().filter(|_| self.recount) {
            open.resize(self.room.pack_memory());
            self.recount = false;
        }
        Ok(())
    }

    /// The deck is counted at once, beside the one that it may replace.
    async fn fetch(&mut self, key: &str) -> Result<RoomDeck, Refusal> {
        let deck = self.rooms.deck(key).await?;
        let (bytes, open) = (self.room.pack_memory() + deck.memory, self.open.as_mut());
        self.recount = true;
        let fits = open.is_some_and(|open| open.resize(bytes));
        fits.then_some(deck).ok_or(Refusal::ServerFull)
    }

    /// Does all that the room asks for, but gives back what it has to wait for.
    fn carry_out(&mut self, input: Input) -> Option<Wanted> {
        let effects = self.room.step(input, self.loaded.elapsed());
        self.sockets.send(effects.send);
        self.wake = effects.wake.map(|at| self.loaded + at);
        if let Some(task) = effects.think {
            self.thinking = Some(think(self.rooms, task).boxed());
        }
        (effects.store.map(Wanted::Store))
            .or(effects.fetch.map(Wanted::Deck))
            .or(effects.delete.then_some(Wanted::Deletion))
    }

    async fn store(
        &mut self,
        write: Write,
        sender: Option<SocketId>,
        photos: BTreeSet<PhotoId>,
    ) -> Result<Result<(), Refusal>, Exit> {
        let Rooms { store, limits, .. } = &**self.rooms;
        let (payer, bytes) = (self.sockets.payer(sender), write.entry.len() as u64);
        if let Err(refusal) = limits.store_entry(payer, bytes, write.moderates) {
            return Ok(Err(refusal));
        }
        if !photos.is_empty() && store.hold_photos(self.lease.room, photos).await.is_err() {
            return Ok(Err(Refusal::NotSaved));
        }
        let position = write.position;
        // A teacher's change of the board's size counts as keeping order.
        self.recount |= write.game.is_some() || write.moderates;
        match store.append(self.lease, write).await {
            Ok(()) => {
                self.rooms.saved.fetch_add(1, Relaxed);
                self.summarise(position);
                Ok(Ok(()))
            }
            // The entry may or may not be stored, so there is no reply. The page sends the command
            // again, and the reloaded log then decides.
            Err(error @ (StoreError::NotOwner | StoreError::InDoubt)) => Err(error.into()),
            Err(StoreError::Upgrading) => Ok(Err(Refusal::Upgrading)),
            Err(_) => {
                self.rooms.not_saved.fetch_add(1, Relaxed);
                Ok(Err(Refusal::NotSaved))
            }
        }
    }

    /// `position` is that of the entry just stored. If this fails, the room only loads more slowly.
    fn summarise(&mut self, position: usize) {
        if position >= self.summarised + SUMMARY_INTERVAL
            && let Some(summary) = self.room.summary()
        {
            self.summarised = position;
            let (store, room) = (self.rooms.store.clone(), self.lease.room);
            tokio::spawn(async move { store.summarise(room, summary).await });
        }
    }
}

async fn think(rooms: &Rooms, task: Task) -> Thought {
    let copy = task.clone();
    let thought = rooms.on_a_thread(|| copy.think(&mut rand::rng())).await;
    thought.unwrap_or_else(|| task.give_up())
}
