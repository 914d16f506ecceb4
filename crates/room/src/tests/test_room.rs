//! A room with its disk, clock, dice and sockets in the test's hands.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use guesswork_rules::Kind;
use guesswork_rules::whos_who::Deck;
use rand::rngs::StdRng;
use rand::{SeedableRng, TryRng};
use serde_json::{Value, json};

use super::formats;
use crate::driving::Driven;
use crate::log::Fact;
use crate::room::Change;
use crate::{
    CreateRoom, Damaged, Input, OwnPack, Refusal, Room, SocketId, Summary, Task, Token, Write,
};

/// Shared by the room, its tasks and the test, and kept over a restart.
#[derive(Clone)]
pub struct SharedDice(Arc<Mutex<StdRng>>);

impl SharedDice {
    pub fn reseed(&self, seed: u64) {
        *self.0.lock().unwrap() = StdRng::seed_from_u64(seed);
    }
}

impl TryRng for SharedDice {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.lock().unwrap().try_next_u32()
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.lock().unwrap().try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.lock().unwrap().try_fill_bytes(bytes)
    }
}

#[derive(Default)]
pub struct Device {
    pub hello: Value,
    /// Every message, byte for byte.
    pub heard: Vec<String>,
    pub room: Value,
    pub view: Value,
    pub reply: Value,
}

pub struct TestRoom {
    pub inner: Room,
    pub log: Vec<String>,
    pub devices: Vec<Device>,
    pub dice: SharedDice,
    pub now: Duration,
    /// When the room last asked to be woken.
    pub wake: Option<Duration>,
    /// What the room has asked to have thought about.
    pub task: Option<Task>,
    /// The latest that the room could give.
    pub summary: Option<Summary>,
    commands: u64,
}

pub fn restore(log: &[String]) -> Result<Room, Damaged> {
    Room::restore("BCDFGH".parse().unwrap(), log, StdRng::seed_from_u64(0))
}

pub fn opening(game: Kind, options: Value, own: Option<OwnPack>) -> Write {
    let (options, deck) = (Some(options), None);
    let write = CreateRoom {
        game,
        options,
        deck,
    }
    .open(token(0), own)
    .unwrap();
    formats::check(&write, game);
    write
}

/// The deck that any key but `gone` names. The key `photos` gives it photos.
pub fn family() -> Deck {
    let characters = ["Oma", "Opa", "Mimi", "Tato"].map(|name| json!({"name": name, "traits": {}}));
    serde_json::from_value(json!({"characters": characters})).unwrap()
}

pub fn token(device: usize) -> Token {
    format!("{device:032x}").parse().unwrap()
}

impl TestRoom {
    /// Device 0 is the host. The first `seated` devices sit down, and one more looks on.
    pub fn new(game: Kind, options: Value, seated: usize, seed: u64) -> Self {
        let log = vec![opening(game, options, None).entry];
        let mut room = Self {
            inner: restore(&log).unwrap(),
            log,
            devices: Vec::new(),
            dice: SharedDice(Arc::new(Mutex::new(StdRng::seed_from_u64(seed)))),
            now: Duration::ZERO,
            wake: None,
            task: None,
            summary: None,
            commands: 0,
        };
        room.restart();
        for device in 0..=seated {
            room.connect(hello(device));
        }
        for device in 0..seated {
            room.accept(device, json!({"type": "sit", "name": format!("P{device}")}));
        }
        room
    }

    pub fn connect(&mut self, hello: Value) -> usize {
        self.devices.push(Device {
            hello,
            ..Device::default()
        });
        self.reconnect(self.devices.len() - 1);
        self.devices.len() - 1
    }

    pub fn reconnect(&mut self, device: usize) {
        self.say(device, &self.devices[device].hello.to_string());
    }

    pub fn disconnect(&mut self, device: usize) {
        let write = self.step(Input::Closed(SocketId(device as u64)));
        self.commit(write);
    }

    /// As after `kill -9`: only the log is left.
    pub fn restart(&mut self) {
        self.inner = restore(&self.log).unwrap();
        self.inner.dice = Box::new(self.dice.clone());
        self.now = Duration::ZERO;
        (0..self.devices.len()).for_each(|device| self.reconnect(device));
    }

    pub fn with_id(&mut self, mut command: Value) -> String {
        self.commands += 1;
        command["id"] = self.commands.into();
        command.to_string()
    }

    pub fn hear(&mut self, device: usize, text: &str) -> Option<Write> {
        self.step(Input::Text(SocketId(device as u64), text.into()))
    }

    pub fn say(&mut self, device: usize, text: &str) {
        let write = self.hear(device, text);
        self.commit(write);
    }

    /// The refusal's code, or null.
    pub fn command(&mut self, device: usize, command: Value) -> Value {
        let text = self.with_id(command);
        self.say(device, &text);
        self.devices[device].reply["refusal"]["code"].clone()
    }

    pub fn accept(&mut self, device: usize, command: Value) {
        assert_eq!(
            self.command(device, command.clone()),
            Value::Null,
            "{command}"
        );
    }

    pub fn start(&mut self) {
        self.accept(
            0,
            json!({"type": "start", "game": self.devices[0].room["game"]}),
        );
    }

    /// Sets the clock to when the room wants to be woken, as it was when the transcripts were made.
    pub fn ring_only(&mut self) -> Option<Write> {
        self.now = self.wake?;
        self.step(Input::Wake)
    }

    /// The same, and runs any task at once.
    pub fn ring(&mut self) -> Option<Write> {
        let write = self.ring_only();
        let Some(task) = self.task.take() else {
            return write;
        };
        let thought = task.think(&mut self.dice);
        let moves = thought.is_move();
        let write = self.step(Input::Thought(thought));
        assert_eq!(write.is_some(), moves, "a computer's move must be legal");
        write
    }

    /// Lets the next timer, computer player or query run to its end.
    pub fn wait(&mut self) {
        let write = self.ring();
        self.commit(write);
    }

    /// Stores a write, and then those of any inputs that were held back for it.
    pub fn commit(&mut self, mut write: Option<Write>) {
        while let Some(next) = write {
            assert_eq!(next.position, self.log.len());
            formats::check(&next, self.inner.state.game.kind());
            self.summary = self.inner.summary().or(self.summary.take());
            self.log.push(next.entry);
            write = self.step(Input::Stored(Ok(())));
        }
    }

    /// The log and the latest summary must each add up to the room as it stands.
    pub fn assert_restorable(&self) {
        let summary = self.summary.as_ref().unwrap();
        let (rest, dice) = (&self.log[summary.position..], StdRng::seed_from_u64(0));
        let resumed = Room::resume(self.inner.code, summary, rest, dice);
        for room in [restore(&self.log).unwrap(), resumed.unwrap()] {
            assert_eq!(
                format!("{:?}", room.state),
                format!("{:?}", self.inner.state)
            );
        }
    }

    /// Drops the change that is being stored, as if its input had never come.
    pub fn forget(&mut self) {
        self.inner.storing = None;
        self.wake = Driven::next_wake(&self.inner);
    }

    /// Stores facts that no command leads to.
    pub fn store_facts(&mut self, facts: Vec<Fact>) -> Write {
        let write = self.inner.propose(Change::unprompted(facts));
        self.commit(write.clone());
        write.unwrap()
    }

    pub fn step(&mut self, input: Input) -> Option<Write> {
        let effects = self.inner.step(input, self.now);
        self.wake = effects.wake;
        if let Some(task) = effects.think {
            assert!(self.task.replace(task).is_none(), "one task at a time");
        }
        for (SocketId(socket), outgoing) in effects.send {
            let (device, text) = (&mut self.devices[socket as usize], outgoing.into_text());
            let mut message: Value = serde_json::from_str(&text).unwrap();
            device.heard.push(text);
            for (key, part) in [("room", &mut device.room), ("view", &mut device.view)] {
                if let Some(new) = message.get_mut(key) {
                    *part = new.take();
                }
            }
            if message["type"] == "reply" {
                device.reply = message;
            }
        }
        let Some(key) = effects.fetch else {
            return effects.store;
        };
        let deck = OwnPack::new(family(), key == "photos");
        let found = (key != "gone").then_some(deck);
        self.step(Input::Fetched(found.ok_or(Refusal::NoSuchDeck)))
    }

    pub fn heard(&self) -> Vec<usize> {
        self.devices
            .iter()
            .map(|device| device.heard.len())
            .collect()
    }

    /// What the onlooker sees.
    pub fn public(&self) -> &Value {
        &self.devices.last().unwrap().view
    }
}

pub fn play(chosen: Value) -> Value {
    json!({"type": "play", "game": 1, "move": chosen})
}

impl Device {
    /// The `type` of each message from this one on.
    pub fn types(&self, from: usize) -> Vec<Value> {
        let kind = |text: &String| serde_json::from_str::<Value>(text).unwrap()["type"].take();
        self.heard[from..].iter().map(kind).collect()
    }

    /// The code of the reason for which the room has just closed this socket, or null.
    pub fn closed(&self) -> Value {
        serde_json::from_str::<Value>(self.heard.last().unwrap()).unwrap()["reason"]["code"].take()
    }
}

pub fn hello(device: usize) -> Value {
    json!({"type": "hello", "token": token(device)})
}
