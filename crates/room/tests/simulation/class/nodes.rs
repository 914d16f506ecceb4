//! Carries out a class's effects on nodes that die, or lose their lease and go on unaware.

use std::collections::BTreeMap;
use std::time::Duration;

use guesswork_room::class::Class;
use guesswork_room::{Input, Refusal, SocketId, Write};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::Lesson;
use crate::faults::{Count, Luck};
use crate::network::{Happening, Millis};

pub struct Node {
    /// Its lease's epoch.
    process: u32,
    pub wake: Option<Millis>,
    class: Class,
    storing: Option<Write>,
    /// Its sockets, and the person that each was last told that it is.
    sockets: BTreeMap<u64, Option<u64>>,
}

impl Node {
    pub fn start(process: u32, log: &[String], luck: &mut Luck) -> Self {
        Self {
            process,
            wake: None,
            class: Class::restore(log, SmallRng::from_rng(&mut luck.dice)).unwrap(),
            storing: None,
            sockets: BTreeMap::new(),
        }
    }
}

impl Lesson {
    pub fn connect(&mut self, device: usize) -> SocketId {
        let socket = self.network.open(device);
        self.nodes
            .last_mut()
            .unwrap()
            .sockets
            .insert(socket.0, None);
        socket
    }

    pub fn crash(&mut self) {
        self.replace_owner();
        while self.nodes.len() > 1 {
            self.stop(0);
        }
    }

    fn replace_owner(&mut self) {
        let process = self.nodes.last().unwrap().process + 1;
        self.nodes
            .push(Node::start(process, &self.ledger.log, &mut self.luck));
    }

    fn stop(&mut self, node: usize) {
        for socket in self.nodes.remove(node).sockets.into_keys() {
            self.network.socket(SocketId(socket)).served = false;
        }
    }

    pub fn ring(&mut self) {
        let is_due = |node: &Node| node.wake.is_some_and(|wake| wake <= self.network.now);
        self.give(self.nodes.iter().position(is_due).unwrap(), Input::Wake);
    }

    pub fn at_node(&mut self, happening: Happening<Value>) {
        let node = self.nodes.iter().position(|node| match happening {
            Happening::ToRoom(socket, _) | Happening::Hangup(socket) => {
                node.sockets.contains_key(&socket.0)
            }
            Happening::Stored(process) | Happening::Thought(process, _) => node.process == process,
            Happening::Glance(_) | Happening::ToDevice(..) => false,
        });
        match (node, happening) {
            (Some(node), Happening::ToRoom(socket, text)) => {
                self.give(node, Input::Text(socket, text))
            }
            (Some(node), Happening::Hangup(socket)) => {
                self.nodes[node].sockets.remove(&socket.0);
                self.give(node, Input::Closed(socket));
            }
            (Some(node), Happening::Thought(_, thought)) => {
                self.give(node, Input::Thought(thought))
            }
            (Some(node), Happening::Stored(_)) => self.commit(node),
            _ => {}
        }
    }

    fn commit(&mut self, node: usize) {
        let write = self.nodes[node].storing.take().unwrap();
        let pairs = write.entry.contains(r#"{"seated""#);
        let luck = &mut self.luck;
        if node + 1 < self.nodes.len() {
            luck.counts.note(Count::StaleWritesRefused);
            return self.stop(node);
        }
        if luck.strikes(Count::CrashesBeforeCommit, 0.005)
            || (pairs && luck.strikes(Count::CrashesBeforePairing, 0.1))
        {
            return self.crash();
        }
        if luck.strikes(Count::CommitsFailed, 0.03) {
            return self.give(node, Input::Stored(Err(Refusal::NotSaved)));
        }
        assert_eq!(write.position, self.ledger.log.len());
        if self.telling {
            println!("{:>7} ms  {}", self.network.now, write.entry);
        }
        self.ledger.append(write.entry, &mut luck.counts);
        if luck.strikes(Count::CrashesAfterCommit, 0.005)
            || (pairs && luck.strikes(Count::CrashesAfterPairing, 0.1))
        {
            return self.crash();
        }
        self.give(node, Input::Stored(Ok(())));
        if self.luck.strikes(Count::NodesReplaced, 0.005) {
            self.replace_owner();
        }
    }

    fn give(&mut self, node: usize, input: Input) {
        let process = self.nodes[node].process;
        let effects = self.nodes[node]
            .class
            .step(input, Duration::from_millis(self.network.now));
        self.nodes[node].wake = effects
            .wake
            .map(|at| at.as_nanos().div_ceil(1_000_000) as Millis);
        for (socket, outgoing) in effects.send {
            let message: Value = serde_json::from_str(&outgoing.into_text()).unwrap();
            self.audit(node, socket, &message);
            match message["type"] == "reply" {
                true => self
                    .network
                    .send(Happening::ToDevice(socket, message), &mut self.luck),
                false => self.network.stream(socket, message, &mut self.luck),
            }
        }
        let longest = if self.luck.strikes(Count::CommitsSlow, 0.02) {
            1000
        } else {
            5
        };
        let delay = self.luck.dice.random_range(0..longest);
        if let Some(task) = effects.think {
            self.network.after(
                delay,
                Happening::Thought(process, task.think(&mut self.luck.dice)),
            );
        }
        if let Some(write) = effects.store {
            assert!(
                self.nodes[node].storing.replace(write).is_none(),
                "one write at a time"
            );
            self.network.after(delay, Happening::Stored(process));
        }
    }

    /// Checks a message as it leaves. A node without the lease knows only an older log.
    fn audit(&mut self, node: usize, socket: SocketId, message: &Value) {
        if let (Some(id), true) = (message["id"].as_u64(), message["refusal"].is_null()) {
            assert!(self.ledger.is_stored(id), "command {id} is lost");
        }
        assert_ne!(message["refusal"]["code"], "malformed", "{message}");
        let is_owner = node + 1 == self.nodes.len();
        let Some(person) = self.nodes[node].sockets.get_mut(&socket.0) else {
            return;
        };
        if let Some(class) = message.get("class") {
            *person = (class["role"] == "teacher")
                .then_some(0)
                .or(class["me"]["id"].as_u64());
        }
        if let Some(view) = message.get("view").filter(|_| is_owner) {
            self.ledger.check_view(person.unwrap(), view);
            self.luck.counts.note(Count::ViewsChecked);
        }
    }
}
