//! Carries text between one WebSocket and its room's owner.

use std::iter;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, header};
use axum::response::Response;
use flume::{Receiver, Sender};
use futures_util::SinkExt;
use guesswork_room::{LinkId, Refusal, wire};
use serde_json::Value;
use tokio::time::{Instant, interval_at, timeout};

use crate::gate::Caller;
use crate::owner::Request;
use crate::{App, cluster};

/// The longest message or request body.
pub(crate) const MOST_BYTES: usize = 16 * 1024;
/// A socket that is this many messages behind is dropped, and gets the whole view on its return.
const BACKLOG: usize = 256;
/// A socket that has been silent for a whole beat is pinged, and dropped at the next.
const BEAT: Duration = Duration::from_secs(20);
const FAREWELL: Duration = Duration::from_secs(1);

pub(crate) enum Entrance {
    /// With the code as they typed it.
    Player(Caller, String),
    /// From a node that has already held its player to the limits of their address.
    Node,
    /// From another site's page.
    Foreign,
}

pub(crate) async fn upgrade(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path(code): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let text = |name| {
        headers
            .get(name)
            .map(|value| value.to_str().unwrap_or_default())
    };
    // Programs send no origin. A browser always does, and no page can forge it.
    let ours =
        text(header::ORIGIN).is_none_or(|origin| app.addresses.is_ours(origin, text(header::HOST)));
    let entrance = if ours {
        Entrance::Player(caller, code)
    } else {
        Entrance::Foreign
    };
    // Boxed, here and below, so that a socket's task holds no space for what it is not doing.
    lean(upgrade).on_upgrade(move |socket| attend(app, Box::new(socket), entrance))
}

/// The default buffers would cost 135 KiB a socket.
pub(crate) fn lean(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(512)
        .write_buffer_size(2048)
        .max_message_size(MOST_BYTES)
        .max_frame_size(MOST_BYTES)
}

pub(crate) async fn attend(app: Arc<App>, mut socket: Box<WebSocket>, entrance: Entrance) {
    let mut stopping = app.stopping.subscribe();
    let ending = tokio::select! {
        ending = serve(&app, &mut socket, &entrance) => ending,
        _ = stopping.changed() => Ok(()),
    };
    let _ = Box::pin(timeout(FAREWELL, close(&mut socket, ending))).await;
}

/// A browser is not told why an upgrade failed, so even a refusal to connect goes over the socket.
async fn close(socket: &mut WebSocket, ending: Result<(), Refusal>) {
    if let Err(reason) = ending {
        send(socket, own_message(&wire::Message::Closed { reason })).await;
    }
    send(socket, Message::Close(None)).await;
    // Closing with anything unread would reset the connection, and could lose the reason.
    while let Some(Ok(_)) = socket.recv().await {}
}

async fn serve(app: &App, socket: &mut WebSocket, entrance: &Entrance) -> Result<(), Refusal> {
    let (_pass, code) = match entrance {
        Entrance::Player(caller, typed) => (
            app.gate.open_socket(Some(*caller))?,
            Box::pin(app.find(*caller, typed)).await?.0,
        ),
        Entrance::Node => match Box::pin(cluster::hear(app, socket)).await? {
            Some(code) => (app.gate.open_socket(None)?, code),
            None => return Ok(()),
        },
        Entrance::Foreign => return Err(Refusal::WrongOrigin),
    };
    let (link, room) = app.rooms.enter(code);
    let (outbox, outgoing) = flume::bounded(BACKLOG);
    if room.send_async(Request::Join(link, outbox)).await.is_err() {
        return Ok(());
    }
    let ending = relay(app, socket, link, &room, outgoing).await;
    // An owner that has gone has nobody to forget.
    let _ = room.send_async(Request::Part(link)).await;
    ending
}

async fn relay(
    app: &App,
    socket: &mut WebSocket,
    link: LinkId,
    room: &Sender<Request>,
    outgoing: Receiver<Result<String, Refusal>>,
) -> Result<(), Refusal> {
    let allowance = app.gate.messages();
    let mut heartbeat = interval_at(Instant::now() + BEAT, BEAT);
    let mut beats = 0;
    loop {
        let open = tokio::select! {
            biased;
            first = outgoing.recv_async() => match first {
                Ok(first) => deliver(socket, first, &outgoing).await?,
                Err(_) => false,
            },
            heard = socket.recv() => {
                beats = 0;
                match heard {
                    Some(Ok(Message::Text(text))) if allowance.check().is_err() => {
                        send(socket, too_fast(&text)).await
                    }
                    Some(Ok(Message::Text(text))) => {
                        room.send_async(Request::Text(link, text)).await.is_ok()
                    }
                    Some(Ok(Message::Binary(_))) => {
                        return Err(Refusal::malformed("messages are text"));
                    }
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => allowance.check().is_ok(),
                    Some(Ok(Message::Close(_))) | None => false,
                    Some(Err(error)) => return Err(unreadable(error)),
                }
            }
            _ = heartbeat.tick() => {
                beats += 1;
                beats == 1 || (beats == 2 && send(socket, Message::Ping(Default::default())).await)
            }
        };
        if !open {
            return Ok(());
        }
    }
}

/// Sends all that is waiting in one write, as an update and its reply are. Whether it went in time.
async fn deliver(
    socket: &mut WebSocket,
    first: Result<String, Refusal>,
    rest: &Receiver<Result<String, Refusal>>,
) -> Result<bool, Refusal> {
    let deliver = async {
        for text in iter::once(first).chain(rest.try_iter().take(BACKLOG)) {
            if socket.feed(Message::text(text?)).await.is_err() {
                return Ok(false);
            }
        }
        Ok(socket.flush().await.is_ok())
    };
    timeout(BEAT, deliver).await.unwrap_or(Ok(false))
}

/// Answered here, so that a flood never reaches the room.
fn too_fast(text: &str) -> Message {
    let id = serde_json::from_str(text)
        .ok()
        .and_then(|message: Value| message.get("id")?.as_u64());
    own_message(&wire::Message::Reply {
        id,
        refusal: Some(Refusal::TooFast),
        repeat: false,
    })
}

fn unreadable(error: axum::Error) -> Refusal {
    let cause = error.into_inner();
    match cause.downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => Refusal::TooBig { most: MOST_BYTES },
        _ => Refusal::malformed(cause),
    }
}

fn own_message(message: &wire::Message<(), (), (), ()>) -> Message {
    Message::text(serde_json::to_string(message).unwrap_or_default())
}

/// Whether the message went out in time.
async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(BEAT, socket.send(message)).await, Ok(Ok(())))
}
