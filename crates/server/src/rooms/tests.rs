use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use guesswork_room::CreateRoom;
use guesswork_store::{FORMAT, NewRoom, Sqlite};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::WebSocketStream;
use tungstenite::protocol::Role;

use super::*;
use crate::limits::tests::{caller, limits};

struct OneRoom {
    rooms: Arc<Rooms>,
    code: Code,
    host: Token,
    _folder: tempfile::TempDir,
}

struct Page(WebSocketStream<TcpStream>);

impl OneRoom {
    async fn open() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Arc::new(Sqlite::open(folder.path(), FORMAT).unwrap());
        let (code, host) = (
            Code::random(&mut rand::rng()),
            Token::random(&mut rand::rng()),
        );
        let request: CreateRoom = serde_json::from_str(r#"{"game":"whos-who"}"#).unwrap();
        let first = request.open(host, None).unwrap();
        let room = NewRoom {
            code,
            game: first.game,
            entry: first.entry,
            format: first.format,
            photos: [].into(),
            most_rooms: 1,
        };
        store.create(room).await.unwrap();
        Self {
            rooms: Arc::new(Rooms::new(store, None, limits())),
            code,
            host,
            _folder: folder,
        }
    }

    /// Says hello, and gives the first update too.
    async fn visit(&self, token: Option<Token>) -> (Page, Value) {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (near, far) = tokio::join!(
            TcpStream::connect(listener.local_addr().unwrap()),
            listener.accept()
        );
        let limits = &self.rooms.limits;
        let mut socket = Socket::new(far.unwrap().0, Vec::new(), limits.messages());
        socket.slot = limits.open_socket(caller(1)).ok();
        self.rooms.connect(self.code, socket).await;
        let mut page =
            Page(WebSocketStream::from_raw_socket(near.unwrap(), Role::Client, None).await);
        page.send(json!({"type": "hello", "token": token})).await;
        let update = page.until("update").await;
        (page, update)
    }
}

impl Page {
    async fn send(&mut self, message: Value) {
        self.0.send(message.to_string().into()).await.unwrap();
    }

    async fn until(&mut self, wanted: &str) -> Value {
        loop {
            let message = self.0.next().await.unwrap().unwrap().into_data();
            let message: Value = serde_json::from_slice(&message).unwrap_or_default();
            if message["type"] == wanted {
                return message;
            }
        }
    }
}

/// Lets this much time pass at once.
async fn skip(time: Duration) {
    tokio::time::pause();
    tokio::time::sleep(time).await;
    tokio::time::resume();
}

#[tokio::test]
async fn a_silent_socket_is_pinged_and_dropped_and_its_room_leaves_memory_and_comes_back() {
    let room = OneRoom::open().await;
    let (Page(mut silent), first) = room.visit(Some(room.host)).await;
    skip(Duration::from_secs(45)).await;
    assert!(room.rooms.is_loaded(room.code));
    skip(Duration::from_secs(50)).await;
    assert!(!room.rooms.is_loaded(room.code));
    assert!(silent.next().await.unwrap().unwrap().is_ping());
    assert_eq!(room.rooms.limits.sockets(), 0);
    assert_eq!(room.visit(Some(room.host)).await.1, first);
}

#[tokio::test]
async fn a_socket_that_does_not_read_is_dropped_and_blocks_nobody() {
    let room = OneRoom::open().await;
    let (mut host, _) = room.visit(Some(room.host)).await;
    let (mut deaf, _) = room.visit(None).await;
    deaf.send(json!({"id": 1, "type": "sit"})).await;
    // The host is first told of an onlooker.
    while host.until("update").await["room"]["players"][0].is_null() {}
    let flood = async {
        // Each is answered, if only with `too_fast`.
        let ping = json!({"type": "ping"}).to_string();
        while deaf.0.feed(ping.as_str().into()).await.is_ok() {}
    };
    let ((), update) = tokio::join!(flood, host.until("update"));
    assert_eq!(update["room"]["players"][0]["away"], true);
}
