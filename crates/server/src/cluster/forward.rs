//! Stands in for a room's owner on a node that is not it.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use axum::body::Bytes;
use flume::Receiver;
use futures_util::{SinkExt, StreamExt};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use guesswork_room::Code;
use tungstenite::Message;

use super::Cluster;
use super::errand::{Errand, ask, dial};
use crate::owner::{Outbox, Request};
use crate::store::{Node, NodeId};

/// Every player of a dead node tries again each second.
static COMPLAINTS: LazyLock<DefaultDirectRateLimiter> =
    LazyLock::new(|| RateLimiter::direct(Quota::per_minute(std::num::NonZeroU32::MIN)));

pub(crate) async fn forward(
    cluster: Arc<Cluster>,
    owner: (NodeId, Node),
    code: Code,
    requests: Receiver<Request>,
) {
    let mut links = HashMap::new();
    while let Ok(request) = requests.recv_async().await {
        match request {
            Request::Join(link, outbox) => {
                let (sender, texts) = flume::bounded(8);
                links.insert(link, sender);
                let (cluster, (id, node)) = (cluster.clone(), owner.clone());
                tokio::spawn(async move {
                    tokio::select! {
                        _ = carry(&cluster, &node, code, texts, outbox) => {}
                        () = cluster.outlive(id) => {}
                    }
                });
            }
            Request::Text(link, text) => {
                if let Some(sender) = links.get(&link) {
                    // If the line has gone, so has the socket's outbox.
                    let _ = sender.send_async(text.into()).await;
                }
            }
            Request::Part(link) => _ = links.remove(&link),
            Request::Admits(token, answer) => {
                if let Some(admitted) = ask(&owner.1, Errand::Admits(code, token)).await {
                    let _ = answer.send(admitted);
                }
            }
            Request::Close => return,
        }
    }
}

/// When this ends the player's socket closes, and their page finds the room's owner afresh.
async fn carry(
    cluster: &Cluster,
    owner: &Node,
    code: Code,
    texts: Receiver<Bytes>,
    outbox: Outbox,
) -> Option<()> {
    let pauses = cluster.pauses();
    let line = dial(owner, Errand::Socket(code)).await.inspect_err(|cause| {
        if COMPLAINTS.check().is_ok() {
            let address = &owner.address;
            tracing::warn!("cannot reach the node at {address} ({cause}); unless it has died, check its --node-address");
        }
    });
    let mut line = line.ok()?;
    loop {
        tokio::select! {
            heard = line.next() => match heard?.ok()? {
                Message::Text(text) => outbox.try_send(Ok(text.as_str().into())).ok()?,
                Message::Close(_) => return None,
                _ => {}
            },
            text = texts.recv_async() => {
                // A command that was held up so long has been sent again by another way, and the
                // room may no longer remember its id.
                let text = text.ok().filter(|_| cluster.pauses() == pauses)?;
                line.send(Message::Text(text.try_into().ok()?)).await.ok()?;
            }
        }
    }
}
