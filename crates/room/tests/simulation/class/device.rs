//! A pupil or the teacher, who reconnects and resends as a page does.

use guesswork_room::{SocketId, Token};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::Lesson;
use crate::faults::{Count, Luck};
use crate::network::{Happening, Millis};

const RESEND_AFTER: Millis = 1500;

pub struct Device {
    pub token: Token,
    pub class: Value,
    pub seated_at: Millis,
    view: Value,
    socket: Option<SocketId>,
    welcomed: bool,
    unanswered: Option<Value>,
    sent_at: Millis,
    away_until: Millis,
    commands: u64,
}

impl Device {
    pub fn new(token: Token) -> Self {
        Self {
            token,
            class: Value::Null,
            seated_at: 0,
            view: Value::Null,
            socket: None,
            welcomed: false,
            unanswered: None,
            sent_at: 0,
            away_until: 0,
            commands: 0,
        }
    }

    pub fn pupil(&self) -> Option<u64> {
        self.class["me"]["id"].as_u64()
    }

    pub fn receive(&mut self, socket: SocketId, mut message: Value) {
        if self.socket != Some(socket) {
            return;
        }
        self.welcomed |= message["class"].is_object();
        self.socket.take_if(|_| message["type"] == "closed");
        self.unanswered.take_if(|sent| sent["id"] == message["id"]);
        for (key, part) in [("class", &mut self.class), ("view", &mut self.view)] {
            if let Some(new) = message.get_mut(key) {
                *part = new.take();
            }
        }
    }

    fn next_command(&self, luck: &mut Luck) -> Option<Value> {
        match self.class["role"].as_str()? {
            "newcomer" => Some(json!({"type": "join"})),
            "teacher" => self.teach(luck).or_else(|| self.play(luck)),
            _ => self.play(luck),
        }
    }

    fn teach(&self, luck: &mut Luck) -> Option<Value> {
        let class = &self.class;
        let pupils = class["pupils"].as_array()?;
        let removed = pupils.iter().find(|one| one["removed"] == true);
        let resume = (class["paused"] == true).then(|| json!({"type": "pause", "on": false}));
        let is_pairs = class["phase"] == "lesson" && class["game"] == "whos-who";
        let pairs = (!is_pairs).then(|| json!({"type": "start", "game": "whos-who"}));
        let readmit = removed.map(|pupil| json!({"type": "readmit", "pupil": pupil["id"]}));
        if !luck.stormy || luck.chance(0.1) {
            return resume.or(pairs).or(readmit);
        }
        let [one, other] = [(); 2].map(|()| pupils.choose(&mut luck.dice).map(|one| &one["id"]));
        let table = class["tables"].as_array()?.choose(&mut luck.dice);
        let command = match luck.dice.random_range(0..100) {
            0 => json!({"type": "start", "game": "fearz"}),
            1 => json!({"type": "start", "game": "one-secret"}),
            2 => json!({"type": "end"}),
            3 => json!({"type": "pause", "on": true}),
            4 => json!({"type": "repair"}),
            5 | 6 => json!({"type": "repair", "table": table}),
            7 => json!({"type": "remove", "pupil": one?}),
            8 | 9 => json!({"type": "set_pair", "pupils": [one?, other?], "keep": "apart"}),
            10 => json!({"type": "set_pair", "pupils": [one?, other?], "keep": "together"}),
            11 => json!({"type": "set_settings", "settings": {"helper": luck.chance(0.5)}}),
            12 => json!({"type": "skip", "table": table?, "seat": 0}),
            _ => return None,
        };
        Some(command)
    }

    fn play(&self, luck: &mut Luck) -> Option<Value> {
        let (table, view) = (&self.class["table"], &self.view);
        let (me, round, turn) = (&view["me"], &view["round"], &view["turn"]);
        let is_awaited = view["awaited"]
            .as_array()
            .is_some_and(|all| all.contains(&table["seat"]));
        let asked = match (table["game"].as_str()?, view["stage"].as_str()?) {
            (_, "over") => return Some(json!({"type": "next", "table": table["id"]})),
            ("one-secret", _) => {
                json!({"type": "propose", "turn": turn, "choice": {"call": view["open"][0]}})
            }
            _ if !is_awaited => return None,
            ("fearz", "looking") => json!({"type": "ready", "round": round}),
            ("fearz", _) => {
                json!({"type": "react", "round": round, "turned": view["turned"], "choice": "pass"})
            }
            (_, "answering") => {
                json!({"type": "answer", "turn": turn, "answer": (["yes", "no"].choose(&mut luck.dice))})
            }
            _ if me["callable"][0].is_u64() => {
                json!({"type": "call", "turn": turn, "face": me["callable"][0]})
            }
            _ if me["open"] != me["suspects"] => {
                let open = me["open"].as_array()?.iter();
                let suspects = me["suspects"].as_array()?;
                let faces = Vec::from_iter(open.filter(|face| !suspects.contains(face)));
                json!({"type": "close", "round": round, "faces": faces})
            }
            (_, "closing") => json!({"type": "done", "turn": turn}),
            _ => json!({"type": "ask", "turn": turn, "question": {"faces": [me["suspects"][0]]}}),
        };
        Some(json!({"type": "play", "table": table["id"], "move": asked}))
    }
}

impl Lesson {
    pub fn glance(&mut self, number: usize) {
        let (now, luck) = (self.network.now, &mut self.luck);
        self.network
            .after(luck.dice.random_range(100..900), Happening::Glance(number));
        let device = &mut self.devices[number];
        if now < device.away_until && luck.stormy {
            return;
        }
        if let Some(socket) = device.socket {
            let goes_away = luck.strikes(Count::PupilsAway, 0.004);
            if goes_away {
                device.away_until = now + luck.dice.random_range(5000..45_000);
            }
            let is_dead = !self.network.socket(socket).served
                || (!device.welcomed && now > device.sent_at + 3000);
            if goes_away || is_dead || luck.strikes(Count::SocketsCut, 0.01) {
                device.socket = None;
                return self
                    .network
                    .after(luck.dice.random_range(0..2000), Happening::Hangup(socket));
            }
        } else {
            let socket = self.connect(number);
            let device = &mut self.devices[number];
            (device.socket, device.welcomed, device.sent_at) = (Some(socket), false, now);
            let hello = json!({"type": "hello", "token": device.token}).to_string();
            return self.network.after(10, Happening::ToRoom(socket, hello));
        }
        let Some(socket) = device.socket.filter(|_| device.welcomed) else {
            return;
        };
        if device.unanswered.is_none() {
            device.commands += 1;
            device.unanswered = device.next_command(luck).map(|mut command| {
                command["id"] = json!(device.commands * 100 + number as u64);
                command
            });
        } else if now < device.sent_at + RESEND_AFTER {
            return;
        }
        if let Some(command) = &device.unanswered {
            device.sent_at = now;
            self.network
                .send(Happening::ToRoom(socket, command.to_string()), luck);
        }
    }
}
