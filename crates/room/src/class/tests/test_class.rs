//! A class whose every effect is carried out at once, and which is spoken to in JSON.

use std::time::Duration;

use guesswork_rules::whos_who::Deck;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::{Value, json};

use crate::class::{Class, CreateClass};
use crate::{Input, OwnPack, SocketId, Token};

pub const TEACHER: usize = 0;

/// A device's number is also its pupil's id, as long as each joins in turn.
#[derive(Default)]
pub struct Device {
    pub token: Option<Token>,
    pub class: Value,
    pub view: Value,
    pub pack: Value,
    pub closed: Value,
    pub heard: Vec<Value>,
    is_here: bool,
}

pub struct TestClass {
    class: Class,
    pub log: Vec<String>,
    pub devices: Vec<Device>,
    pub dice: SmallRng,
    now: Duration,
    wake: Option<Duration>,
    ids: u64,
}

impl TestClass {
    pub fn new(pupils: usize) -> Self {
        Self::with(pupils, json!({}), 1)
    }

    pub fn with(pupils: usize, settings: Value, seed: u64) -> Self {
        let mut class = Self::open(settings, None, seed);
        (0..pupils).for_each(|_| _ = class.join());
        class
    }

    pub fn with_photos() -> Self {
        Self::open(json!({}), Some(OwnPack::new(Deck::default(), true)), 1)
    }

    pub fn started(pupils: usize) -> Self {
        let mut class = Self::new(pupils);
        class.teach(json!({"type": "start"}));
        class
    }

    pub fn open(settings: Value, own: Option<OwnPack>, seed: u64) -> Self {
        let mut dice = SmallRng::seed_from_u64(seed);
        let token = Token::random(&mut dice);
        let create: CreateClass = serde_json::from_value(json!({"settings": settings})).unwrap();
        let log = vec![create.open(token, own).unwrap().entry];
        let mut class = Self {
            class: Class::restore(&log, SmallRng::from_rng(&mut dice)).unwrap(),
            log,
            devices: Vec::new(),
            dice,
            now: Duration::ZERO,
            wake: None,
            ids: 0,
        };
        class.arrive(json!({"token": token}));
        class
    }

    /// A new device says hello with these keys.
    pub fn arrive(&mut self, mut hello: Value) -> usize {
        self.devices.push(Device::default());
        let device = self.devices.len() - 1;
        hello["type"] = json!("hello");
        self.devices[device].is_here = true;
        self.say(device, &hello);
        device
    }

    pub fn join(&mut self) -> usize {
        let device = self.arrive(json!({}));
        self.accept(
            device,
            json!({"type": "join", "name": format!("Pupil {device}")}),
        );
        device
    }

    pub fn leave(&mut self, device: usize) {
        self.devices[device].is_here = false;
        self.give(Input::Closed(SocketId(device as u64)));
    }

    pub fn come_back(&mut self, device: usize) {
        self.devices[device].is_here = true;
        self.say(
            device,
            &json!({"type": "hello", "token": self.devices[device].token}),
        );
    }

    /// Only the log is left, and whoever was here comes back.
    pub fn restart(&mut self) {
        self.class = Class::restore(&self.log, SmallRng::from_rng(&mut self.dice)).unwrap();
        for device in 0..self.devices.len() {
            if self.devices[device].is_here {
                self.come_back(device);
            }
        }
    }

    pub fn say(&mut self, device: usize, message: &Value) {
        self.give(Input::Text(SocketId(device as u64), message.to_string()));
        self.wait(0);
    }

    /// The refusal's code, or null.
    pub fn send(&mut self, device: usize, mut command: Value) -> Value {
        self.ids += 1;
        command["id"] = json!(self.ids);
        self.say(device, &command);
        let mut heard = self.devices[device].heard.iter();
        heard.rfind(|one| one["id"] == self.ids).unwrap()["refusal"]["code"].clone()
    }

    pub fn accept(&mut self, device: usize, command: Value) {
        assert_eq!(self.send(device, command.clone()), Value::Null, "{command}");
    }

    pub fn teach(&mut self, command: Value) {
        self.accept(TEACHER, command);
    }

    pub fn set(&mut self, settings: Value) {
        self.teach(json!({"type": "set_settings", "settings": settings}));
    }

    /// `turn` and `round` are filled in from the device's view.
    pub fn play(&mut self, device: usize, mut asked: Value) -> Value {
        for key in ["turn", "round"] {
            asked[key] = self.devices[device].view[key].clone();
        }
        self.send(
            device,
            json!({"type": "play", "table": self.table(device)["id"], "move": asked}),
        )
    }

    /// Asks something that rules nobody out.
    pub fn ask(&mut self, device: usize, typed: Option<&str>) -> Value {
        let question = json!({"any": [{"faces": [0]}, {"not": {"faces": [0]}}]});
        self.play(
            device,
            json!({"type": "ask", "question": question, "typed": typed}),
        )
    }

    pub fn table(&self, device: usize) -> &Value {
        &self.devices[device].class["table"]
    }

    /// The partner's id, or none for the computer.
    pub fn partner(&self, device: usize) -> Option<usize> {
        let table = self.table(device);
        let other = 1 - table["seat"].as_u64().expect("a seat") as usize;
        table["players"][other]["pupil"]
            .as_u64()
            .map(|id| id as usize)
    }

    /// Whichever of this device and its partner has the turn.
    pub fn on_turn(&self, device: usize) -> usize {
        match self.devices[device].view["active"] == self.table(device)["seat"] {
            true => device,
            false => self.partner(device).unwrap(),
        }
    }

    /// Whoever has the turn calls some face, which ends the game either way.
    pub fn finish(&mut self, device: usize) {
        let caller = self.on_turn(device);
        let open = self.devices[caller].view["me"]["open"].clone();
        let (kept, rest) = open.as_array().unwrap().split_first().unwrap();
        assert!(
            self.play(caller, json!({"type": "close", "faces": rest}))
                .is_null()
        );
        assert!(
            self.play(caller, json!({"type": "call", "face": kept}))
                .is_null()
        );
    }

    pub fn go_on(&mut self, device: usize) {
        self.accept(
            device,
            json!({"type": "next", "table": self.table(device)["id"]}),
        );
    }

    pub fn wait(&mut self, seconds: u64) {
        let until = self.now + Duration::from_secs(seconds);
        while let Some(wake) = self.wake.filter(|&wake| wake <= until) {
            self.now = self.now.max(wake);
            self.give(Input::Wake);
        }
        self.now = until;
    }

    /// The teacher's latest of each of the list's items that has this value under this key.
    pub fn latest(&self, list: &str, key: &str, value: &Value) -> Value {
        let lists = self.devices[TEACHER]
            .heard
            .iter()
            .filter_map(|one| one[list].as_array());
        lists
            .flatten()
            .rfind(|item| item[key] == *value)
            .unwrap()
            .clone()
    }

    fn give(&mut self, input: Input) {
        let effects = self.class.step(input, self.now);
        self.wake = effects.wake;
        for (SocketId(device), outgoing) in effects.send {
            self.devices[device as usize]
                .hear(serde_json::from_str(&outgoing.into_text()).unwrap());
        }
        if let Some(write) = effects.store {
            assert_eq!(write.position, self.log.len());
            self.log.push(write.entry);
            self.give(Input::Stored(Ok(())));
        } else if effects.delete {
            self.log.clear();
            self.give(Input::Stored(Ok(())));
        }
        if let Some(task) = effects.think {
            let thought = task.think(&mut self.dice);
            self.give(Input::Thought(thought));
        }
    }
}

impl Device {
    fn hear(&mut self, message: Value) {
        if let Some(token) = message["token"].as_str() {
            (self.token, self.closed) = (token.parse().ok(), Value::Null);
            (self.class, self.pack) = (Value::Null, message["deck"].clone());
        }
        let parts = [
            ("class", &mut self.class),
            ("view", &mut self.view),
            ("pack", &mut self.pack),
        ];
        for (key, part) in parts {
            *part = message.get(key).unwrap_or(part).clone();
        }
        if message["type"] == "closed" {
            (self.closed, self.is_here) = (message["reason"]["code"].clone(), false);
        }
        self.heard.push(message);
    }

    pub fn transcript(&self) -> String {
        Value::from(self.heard.clone()).to_string()
    }
}
