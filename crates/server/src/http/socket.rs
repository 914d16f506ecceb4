//! Accepts WebSockets, from players and from other nodes, and hands each to its room.

use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::{Path, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use guesswork_room::wire::Signal;
use guesswork_room::{Code, Refusal, Token};
use hyper_util::rt::TokioIo;
use serde_json::json;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tungstenite::handshake::server::create_response_with_body;

use crate::cluster::peer::{CALLER_HEADER, NodeRequest, PEER_TIMEOUT, REPLY_KEY_HEADER};
use crate::http::app::App;
use crate::http::error::ApiError;
use crate::http::request::bearer;
use crate::limits::Caller;
use crate::websocket::{Ending, Socket};

enum Source {
    /// With the room's code as they typed it.
    Player(Caller, String, Route),
    /// A node, with the address of any player whom it forwards.
    Node(Option<Caller>),
    /// A page of another site.
    OtherSite,
}

/// Which protocol a player expects.
#[derive(Clone, Copy)]
enum Route {
    Room,
    Class,
}

pub(super) async fn to_room(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path(code): Path<String>,
    request: Request,
) -> Result<Response, ApiError> {
    from_player(app, request, Source::Player(caller, code, Route::Room))
}

pub(super) async fn to_class(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path(code): Path<String>,
    request: Request,
) -> Result<Response, ApiError> {
    from_player(app, request, Source::Player(caller, code, Route::Class))
}

fn from_player(app: Arc<App>, request: Request, player: Source) -> Result<Response, ApiError> {
    let text = |name| {
        let value = request.headers().get(name);
        value.map(|value| value.to_str().unwrap_or_default())
    };
    // Programs send no origin. A browser always does, and no page can forge it.
    let ours =
        text(header::ORIGIN).is_none_or(|origin| app.addresses.is_ours(origin, text(header::HOST)));
    accept(app, request, if ours { player } else { Source::OtherSite })
}

/// The load balancer passes this route on like any other, so only the key keeps strangers out.
pub(super) async fn from_node(State(app): State<Arc<App>>, request: Request) -> Response {
    let node = app.cluster.as_ref().map(|cluster| cluster.node());
    let Some(node) = node.filter(|node| bearer(request.headers()) == Some(node.request_key)) else {
        return StatusCode::FORBIDDEN.into_response();
    };
    let reply_key = [(REPLY_KEY_HEADER, node.reply_key.reveal())];
    let caller = request.headers().get(CALLER_HEADER);
    let caller = caller.and_then(|ip| ip.to_str().ok()?.parse().ok().map(Caller));
    (reply_key, accept(app, request, Source::Node(caller))).into_response()
}

fn accept(app: Arc<App>, request: Request, source: Source) -> Result<Response, ApiError> {
    let response = create_response_with_body(&request, Body::empty).map_err(Refusal::malformed)?;
    let upgrade = hyper::upgrade::on(request);
    tokio::spawn(async move {
        let parts = upgrade.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
        let (stream, read) = (parts.io.into_inner(), parts.read_buf.to_vec());
        let mut socket = Socket::new(stream, read, app.limits.messages());
        match find_room(&app, &mut socket, source).await {
            Ok(code) => app.rooms.connect(code, socket).await,
            Err(ending) => socket.close(ending),
        }
        Some(())
    });
    Ok(response)
}

async fn find_room(app: &App, socket: &mut Socket, source: Source) -> Result<Code, Ending> {
    match source {
        Source::Player(caller, typed, route) => {
            socket.slot = Some(app.limits.open_socket(caller)?);
            let token = token_in_hello(socket);
            let (code, found) = app.find_room(caller, &typed, token).await?;
            match (route, found.game) {
                (Route::Room, None) => Err(Some(Refusal::IsAClass)),
                (Route::Class, Some(_)) => Err(Some(Refusal::NoSuchRoom)),
                _ => Ok(code),
            }
        }
        Source::Node(caller) => {
            let code = answer_node(app, socket).await?;
            socket.slot = Some(app.limits.open_forwarded_socket(caller)?);
            Ok(code)
        }
        Source::OtherSite => Err(Some(Refusal::WrongOrigin)),
    }
}

/// The room still gets the message.
async fn token_in_hello(socket: &mut Socket) -> Option<Token> {
    let text = socket.next_text().await.ok()?;
    let signal = serde_json::from_str(&text).ok();
    socket.put_back(text);
    match signal? {
        Signal::Hello { token, .. } => token,
        _ => None,
    }
}

/// Answers a node's question, which ends the socket. If it is forwarding a player's socket instead,
/// gives the room.
async fn answer_node(app: &App, socket: &mut Socket) -> Result<Code, Ending> {
    let request = timeout(PEER_TIMEOUT, socket.next_text()).await;
    let request = request.or(Err(None))??;
    let answer = match serde_json::from_str(&request).map_err(Refusal::malformed)? {
        NodeRequest::Socket(code) => return Ok(code),
        NodeRequest::Admits(code, token) => json!(app.rooms.admits(code, token).await?),
        NodeRequest::Standing(code, token) => json!(app.rooms.standing(code, token).await?),
        NodeRequest::HasDatabase => json!(app.has_database()),
    };
    socket.send(&answer.to_string());
    Err(None)
}
