//! Carries text between one WebSocket and its room's owner.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use guesswork_room::{LinkId, Refusal, wire};
use tokio::sync::mpsc;
use tokio::time::timeout;

use crate::App;
use crate::owner::Request;

/// The longest message or request body.
pub(crate) const MOST_BYTES: usize = 16 * 1024;
/// A socket that is this many messages behind is dropped, and gets the whole view on its return.
const BACKLOG: usize = 256;
/// A socket is pinged after this much silence, and dropped after as much again.
const SILENCE: Duration = Duration::from_secs(20);

pub(crate) async fn upgrade(
    State(app): State<Arc<App>>,
    Path(code): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade
        // The default buffers would cost 135 KiB a socket.
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_message_size(MOST_BYTES)
        .max_frame_size(MOST_BYTES)
        .on_upgrade(async move |mut socket| {
            // A browser is not told why an upgrade failed, so the reason goes over the socket.
            if let Err(reason) = serve(&app, &code, &mut socket).await {
                let closed = wire::Message::<(), (), ()>::Closed { reason };
                send(
                    &mut socket,
                    Message::text(serde_json::to_string(&closed).unwrap_or_default()),
                )
                .await;
            }
            send(&mut socket, Message::Close(None)).await;
        })
}

async fn serve(app: &App, code: &str, socket: &mut WebSocket) -> Result<(), Refusal> {
    let (link, room) = app.rooms.enter(code.parse()?);
    let (outbox, outgoing) = mpsc::channel(BACKLOG);
    if room.send(Request::Join(link, outbox)).await.is_err() {
        return Ok(());
    }
    let ending = relay(socket, link, &room, outgoing).await;
    // An owner that has gone has nobody to forget.
    let _ = room.send(Request::Part(link)).await;
    ending
}

async fn relay(
    socket: &mut WebSocket,
    link: LinkId,
    room: &mpsc::Sender<Request>,
    mut outgoing: mpsc::Receiver<Result<String, Refusal>>,
) -> Result<(), Refusal> {
    let mut heartbeat = tokio::time::interval_at(tokio::time::Instant::now() + SILENCE, SILENCE);
    let mut silences = 0;
    loop {
        let open = tokio::select! {
            biased;
            text = outgoing.recv() => match text {
                Some(text) => send(socket, Message::text(text?)).await,
                None => false,
            },
            heard = socket.recv() => {
                silences = 0;
                match heard {
                    Some(Ok(Message::Text(text))) => room.send(Request::Text(link, text)).await.is_ok(),
                    Some(Ok(Message::Binary(_))) => return Err(Refusal::malformed("messages are text")),
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => true,
                    Some(Ok(Message::Close(_))) | None => false,
                    Some(Err(error)) => return Err(Refusal::malformed(error)),
                }
            }
            _ = heartbeat.tick() => {
                silences += 1;
                silences == 1 || (silences == 2 && send(socket, Message::Ping([].as_slice().into())).await)
            }
        };
        if !open {
            return Ok(());
        }
    }
}

/// Whether the message went out in time.
async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(SILENCE, socket.send(message)).await, Ok(Ok(())))
}
