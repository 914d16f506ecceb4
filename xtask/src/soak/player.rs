//! A client on a real socket. It keeps its token, and resends its unanswered command on return.

use std::io::ErrorKind;
use std::net::TcpStream;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, Message, WebSocket};

use super::PATIENCE;
use super::moves::{self, at};
use super::table::{Hall, PEOPLE, Table};

/// The refusals that come of two players acting at once. Any other ends the soak.
const RACES: &[&str] = &[
    "stale",
    "too_late",
    "must_wait",
    "no_round",
    "not_host",
    "game_over",
];

pub struct Player<'a> {
    hall: &'a Hall,
    table: &'a Table,
    dice: SmallRng,
    token: Value,
    /// No two players at a table share an id.
    id: u64,
    unanswered: Option<String>,
    acknowledged: Vec<u64>,
}

impl<'a> Player<'a> {
    pub fn new(hall: &'a Hall, table: &'a Table, number: u64, seed: u64) -> Self {
        Self {
            hall,
            table,
            dice: SmallRng::seed_from_u64(seed),
            token: match number {
                0 => table.host.clone(),
                _ => Value::Null,
            },
            id: number,
            unanswered: None,
            acknowledged: Vec::new(),
        }
    }

    /// Plays until the hall closes, and returns the ids of the moves that were acknowledged.
    pub fn play(mut self) -> Vec<u64> {
        while !self.hall.closed.load(Relaxed) {
            let port = self.hall.port.load(Relaxed);
            if port != 0
                && let Err(error) = self.visit(port)
                && self.hall.port.load(Relaxed) == port
            {
                eprintln!("room {} lost a live server: {error}", self.table.code);
            }
            thread::sleep(Duration::from_millis(self.dice.random_range(20..80)));
        }
        self.acknowledged
    }

    fn visit(&mut self, port: u16) -> Result<()> {
        let mut socket = self.connect(port)?;
        let (mut room, mut view) = (Value::Null, Value::Null);
        while !self.hall.closed.load(Relaxed) {
            let mut message: Value = match socket.read() {
                Ok(Message::Text(text)) => serde_json::from_str(&text)?,
                Ok(_) => continue,
                // A quiet moment is the player's cue.
                Err(Error::Io(error))
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) =>
                {
                    self.act(&mut socket, &room, &view)?;
                    continue;
                }
                Err(error) => return Err(error.into()),
            };
            for (key, part) in [("room", &mut room), ("view", &mut view)] {
                if let Some(new) = message.get_mut(key) {
                    *part = new.take();
                }
            }
            match at(&message, "/type").as_str() {
                Some("welcome") => self.token = at(&message, "/token").clone(),
                Some("update") => {}
                Some("reply") if at(&message, "/id") == self.id => self.answered(&message),
                _ => self.complain(&message),
            }
        }
        Ok(())
    }

    fn connect(&mut self, port: u16) -> Result<WebSocket<TcpStream>> {
        let stream = TcpStream::connect(("127.0.0.1", port))?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        let url = format!("ws://127.0.0.1:{port}/api/rooms/{}/socket", self.table.code);
        // The default buffer is large, and is zeroed for every read.
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let (mut socket, _) = tungstenite::client::client_with_config(url, stream, Some(config))?;
        let thinking = Duration::from_millis(self.dice.random_range(30..120));
        socket.get_ref().set_read_timeout(Some(thinking))?;
        let hello = json!({"type": "hello", "token": self.token});
        socket.send(Message::text(hello.to_string()))?;
        if let Some(text) = &self.unanswered {
            socket.send(Message::text(text))?;
            self.hall.resent.fetch_add(1, Relaxed);
        }
        Ok(socket)
    }

    fn act(&mut self, socket: &mut WebSocket<TcpStream>, room: &Value, view: &Value) -> Result<()> {
        if self.unanswered.is_none()
            && let Some(Value::Object(mut command)) =
                moves::next(self.table, room, view, &mut self.dice)
        {
            self.id += PEOPLE;
            command.insert("id".into(), self.id.into());
            let text = self.unanswered.insert(serde_json::to_string(&command)?);
            socket.send(Message::text(text.as_str()))?;
        }
        Ok(())
    }

    fn answered(&mut self, reply: &Value) {
        self.unanswered = None;
        match at(reply, "/refusal/code").as_str() {
            Some(code) if RACES.contains(&code) => {}
            Some(_) => self.complain(reply),
            None => {
                self.acknowledged.push(self.id);
                self.hall.acknowledged.fetch_add(1, Relaxed);
                let repeat = at(reply, "/repeat") == true;
                self.hall.repeats.fetch_add(repeat.into(), Relaxed);
            }
        }
    }

    fn complain(&self, message: &Value) {
        let trouble = || format!("room {} sent {message}", self.table.code);
        self.hall.trouble.get_or_init(trouble);
    }
}
