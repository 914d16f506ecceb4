//! What the players' threads share.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicU64};
use std::sync::{Mutex, OnceLock};
use std::time::Instant;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::PATIENCE;
use super::moves::at;

/// At each table, on a socket each.
pub const PEOPLE: u64 = 2;

#[derive(Default)]
pub struct Hall {
    pub tables: Vec<Table>,
    /// 0 while the server is down.
    pub port: AtomicU16,
    pub closed: AtomicBool,
    /// The first thing that a player was told and should not have been.
    pub trouble: OnceLock<String>,
    /// When a player last got a view on a new socket.
    returned: Mutex<Option<Instant>>,
    pub resent: AtomicU64,
    /// Moves that a kill caught between their commit and their reply.
    pub repeats: AtomicU64,
}

impl Hall {
    pub fn new(tables: Vec<Table>, port: u16) -> Self {
        Self {
            tables,
            port: port.into(),
            ..Self::default()
        }
    }

    pub fn acknowledged(&self) -> u64 {
        let counts = self.tables.iter().flat_map(|table| &table.acknowledged);
        counts.map(|count| count.load(Relaxed)).sum()
    }

    pub fn welcome_back(&self) {
        self.returned
            .lock()
            .map(|mut at| *at = Some(Instant::now()))
            .ok();
    }

    pub fn last_return(&self) -> Instant {
        self.returned
            .lock()
            .ok()
            .and_then(|at| *at)
            .unwrap_or_else(Instant::now)
    }
}

pub struct Table {
    pub code: String,
    pub host: Value,
    pub fearz: bool,
    pub seats: u64,
    /// A Fearz! player's seat and monster, told to the other to keep games short.
    pub hint: Mutex<Option<(u64, Value)>>,
    /// The number of the last game that was seen to be won.
    pub won: AtomicU64,
    pub last_game: AtomicU64,
    /// For each player.
    pub acknowledged: [AtomicU64; PEOPLE as usize],
}

impl Table {
    pub fn open(number: u64, port: u16) -> Result<Self> {
        let (game, options, computers) = match number % 4 {
            0 => ("fearz", json!({"timer": 2}), 1),
            2 => ("fearz", json!({"mode": "video_call", "pace": 2}), 0),
            _ => ("whos-who", json!({"target": 2}), 0),
        };
        let config = ureq::Agent::config_builder().proxy(None);
        let agent = config.timeout_global(Some(PATIENCE)).build().new_agent();
        let mut reply = agent
            .post(format!("http://127.0.0.1:{port}/api/rooms"))
            .content_type("application/json")
            .send(json!({"game": game, "options": options}).to_string())
            .context("cannot open a room")?;
        let opened: Value = serde_json::from_str(&reply.body_mut().read_to_string()?)?;
        Ok(Self {
            code: at(&opened, "/code").as_str().context("no code")?.into(),
            host: at(&opened, "/token").clone(),
            fearz: game == "fearz",
            seats: PEOPLE + computers,
            hint: Mutex::default(),
            won: 0.into(),
            last_game: u64::MAX.into(),
            acknowledged: Default::default(),
        })
    }

    pub fn is_over(&self) -> bool {
        self.won.load(Relaxed) >= self.last_game.load(Relaxed)
    }
}
