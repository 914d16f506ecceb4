//! A room with its disk, clock, dice and sockets in the test's hands.

use std::time::Instant;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};

use crate::thinker::Thought;
use crate::{Alarm, Change, Code, Hosted, LinkId, Room, Token};

#[derive(Default)]
pub struct Device {
    pub hello: Value,
    /// Every message, byte for byte.
    pub heard: Vec<String>,
    pub room: Value,
    pub view: Value,
    pub reply: Value,
}

pub struct Parlour<G: Hosted> {
    pub room: Room<G>,
    pub log: Vec<String>,
    pub devices: Vec<Device>,
    pub dice: StdRng,
    pub now: Instant,
    commands: u64,
}

pub fn code() -> Code {
    "BCDFGH".parse().unwrap()
}

pub fn token(device: usize) -> Token {
    format!("{device:032x}").parse().unwrap()
}

impl<G: Hosted> Parlour<G> {
    /// Device 0 is the host. The first `seated` devices sit down, and one more looks on.
    pub fn new(options: Value, seated: usize, seed: u64) -> Self {
        let opened = Room::<G>::open(token(0), serde_json::from_value(options).unwrap()).unwrap();
        let log = vec![opened.entry()];
        let room = Room::restore(code(), &log).unwrap();
        let (dice, now) = (StdRng::seed_from_u64(seed), Instant::now());
        let mut parlour = Self {
            room,
            log,
            devices: Vec::new(),
            dice,
            now,
            commands: 0,
        };
        for device in 0..=seated {
            parlour.connect(hello(device));
        }
        for device in 0..seated {
            parlour.accept(device, json!({"type": "sit", "name": format!("P{device}")}));
        }
        parlour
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
        self.room.part(LinkId(device as u64));
        self.deliver();
    }

    /// As after `kill -9`: only the log is left.
    pub fn restart(&mut self) {
        self.room = Room::restore(code(), &self.log).unwrap();
        (0..self.devices.len()).for_each(|device| self.reconnect(device));
    }

    pub fn with_id(&mut self, mut command: Value) -> String {
        self.commands += 1;
        command["id"] = self.commands.into();
        command.to_string()
    }

    pub fn hear(&mut self, device: usize, text: &str) -> Option<Change<G>> {
        self.room.hear(LinkId(device as u64), text, &mut self.dice)
    }

    pub fn say(&mut self, device: usize, text: &str) {
        let change = self.hear(device, text);
        self.commit(change);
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

    /// Skips ahead to the next timer or computer player.
    pub fn ring(&mut self) -> Option<Change<G>> {
        self.now = self.room.next_alarm()?;
        match self.room.ring(self.now)? {
            Alarm::Timer => self.room.time_up(&mut self.dice),
            Alarm::Think(thinker) => {
                let thought = thinker.think(&mut self.dice)?;
                let moves = matches!(thought, Thought::Move(..));
                let change = self.room.act_on(thought, &mut self.dice);
                assert_eq!(change.is_some(), moves, "a computer's move must be legal");
                change
            }
        }
    }

    pub fn commit(&mut self, change: Option<Change<G>>) {
        if let Some(change) = change {
            assert_eq!(self.room.entries(), self.log.len());
            self.log.push(change.entry());
            self.room.commit(change);
        }
        self.deliver();
    }

    pub fn deliver(&mut self) {
        for (LinkId(link), message) in self.room.flush(self.now, &mut self.dice) {
            let device = &mut self.devices[link as usize];
            device.heard.push(serde_json::to_string(&message).unwrap());
            let mut message = serde_json::to_value(message).unwrap();
            for (key, part) in [("room", &mut device.room), ("view", &mut device.view)] {
                if let Some(new) = message.get_mut(key) {
                    *part = new.take();
                }
            }
            if message["type"] == "reply" {
                device.reply = message;
            }
        }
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
    /// The code of the reason for which the room has just closed this socket, or null.
    pub fn closed(&self) -> Value {
        serde_json::from_str::<Value>(self.heard.last().unwrap()).unwrap()["reason"]["code"].take()
    }
}

pub fn hello(device: usize) -> Value {
    json!({"type": "hello", "token": token(device)})
}
