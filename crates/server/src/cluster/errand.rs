//! What one node asks of another, over a WebSocket on which each has first proved itself.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use futures_util::{SinkExt, StreamExt};
use guesswork_room::{Code, Refusal, Token};
use serde::{Deserialize, Serialize};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::ClientRequestBuilder;
use tungstenite::protocol::WebSocketConfig;

use crate::api::bearer;
use crate::store::Node;
use crate::{App, socket};

pub(crate) const ROUTE: &str = "/api/node";
const COUNTERSIGN: &str = "guesswork-countersign";
const PATIENCE: Duration = Duration::from_secs(2);

/// The first message. Neighbouring releases meet during an upgrade, so this may only grow.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Errand {
    /// From here on, this is a player's socket.
    Socket(Code),
    Admits(Code, Token),
    HasDatabase,
}

pub(super) type Line = WebSocketStream<TcpStream>;

pub(super) async fn dial(node: &Node, errand: Errand) -> Result<Line, String> {
    let dial = async {
        let stream = TcpStream::connect(&node.address).await?;
        stream.set_nodelay(true)?;
        let request = ClientRequestBuilder::new(format!("ws://{}{ROUTE}", node.address).parse()?)
            .with_header("authorization", format!("Bearer {}", node.sign.reveal()));
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let (mut line, reply) = client_async_with_config(request, stream, Some(config)).await?;
        let countersign = reply
            .headers()
            .get(COUNTERSIGN)
            .ok_or("it gave no countersign")?;
        if countersign.to_str()?.parse::<Token>()? != node.countersign {
            return Err("it gave the wrong countersign".into());
        }
        line.send(serde_json::to_string(&errand)?.into()).await?;
        Ok::<_, Box<dyn std::error::Error + Send + Sync>>(line)
    };
    let dialled = timeout(PATIENCE, Box::pin(dial)).await;
    dialled
        .or(Err("it did not answer"))?
        .map_err(|error| error.to_string())
}

pub(super) async fn ask(node: &Node, errand: Errand) -> Option<bool> {
    let mut line = dial(node, errand).await.ok()?;
    let answer = timeout(PATIENCE, line.next()).await.ok()??.ok()?;
    answer.to_text().ok()?.parse().ok()
}

/// The load balancer passes this route on like any other, so only the sign keeps strangers out.
pub(crate) async fn attend(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let node = app.cluster.as_ref().map(|cluster| &cluster.node);
    let Some(node) = node.filter(|node| bearer(&headers) == Some(node.sign)) else {
        return StatusCode::FORBIDDEN.into_response();
    };
    let countersign = [(COUNTERSIGN, node.countersign.reveal())];
    let run = move |line| socket::attend(app, Box::new(line), socket::Entrance::Node);
    (countersign, socket::lean(upgrade).on_upgrade(run)).into_response()
}

/// Answers a question, or gives the room for which the line is a player's socket.
pub(crate) async fn hear(app: &App, line: &mut WebSocket) -> Result<Option<Code>, Refusal> {
    let Ok(Some(Ok(Message::Text(errand)))) = timeout(PATIENCE, line.recv()).await else {
        return Ok(None);
    };
    let answer = match serde_json::from_str(&errand).map_err(Refusal::malformed)? {
        Errand::Socket(code) => return Ok(Some(code)),
        Errand::Admits(code, token) => app.rooms.admits(code, token).await?,
        Errand::HasDatabase => app.has_database(),
    };
    // A caller that has gone needs no answer.
    let _ = line.send(Message::text(answer.to_string())).await;
    Ok(None)
}
