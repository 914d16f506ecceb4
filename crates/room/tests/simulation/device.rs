//! A client: it keeps its token, and sends a command again under one id until it has a reply.

use std::collections::BTreeMap;

use guesswork_room::wire::{Command, RoomView, Signal};
use guesswork_room::{SocketId, Token};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::Serialize;

use crate::evening::Evening;
use crate::faults::{Count, Luck};
use crate::ledger::{GameCommand, Ledger};
use crate::network::{Happening, Millis, Network, delay};
use crate::referee::Message;
use guesswork_rules::Kind;
use serde_json::Value;

const RESEND_AFTER: Millis = 1500;
const MOST_UNANSWERED: usize = 3;

#[derive(Serialize)]
struct Numbered<'a, C> {
    id: u64,
    #[serde(flatten)]
    command: &'a C,
}

pub struct Device {
    number: usize,
    token: Option<Token>,
    pub socket: Option<SocketId>,
    pub welcomed: bool,
    game: Kind,
    room: Option<RoomView<Value>>,
    pub view: Option<Value>,
    /// Every device counts from 0, so the room must tell their ids apart.
    next_id: u64,
    /// Each command's text, and when to send it next.
    pub unanswered: BTreeMap<u64, (String, Millis)>,
}

impl Device {
    pub fn new(number: usize, token: Option<Token>) -> Self {
        Self {
            number,
            token,
            socket: None,
            welcomed: false,
            game: Kind::Fearz,
            room: None,
            view: None,
            next_id: 0,
            unanswered: BTreeMap::new(),
        }
    }

    pub fn receive(&mut self, message: Message) {
        match message {
            Message::Welcome { token, game, .. } => {
                (self.token, self.welcomed, self.game) = (Some(token), true, game);
                (self.room, self.view) = (None, None);
            }
            Message::Waiting { token, .. } => (self.token, self.welcomed) = (Some(token), false),
            Message::Update { room, view, .. } => {
                self.room = room.map(|room| *room).or(self.room.take());
                let playing = self.room.as_ref().is_some_and(|room| room.playing);
                self.view = view.or(self.view.take()).filter(|_| playing);
            }
            Message::Reply { id: Some(id), .. } => drop(self.unanswered.remove(&id)),
            other => panic!("device {} did not expect {other:?}", self.number),
        }
    }

    /// Loses, opens or uses its socket. Returns the socket if it is ready for a new command.
    pub fn tend(&mut self, network: &mut Network<Message>, luck: &mut Luck) -> Option<SocketId> {
        let Some(socket_id) = self
            .socket
            .filter(|&socket_id| network.socket(socket_id).served)
        else {
            self.connect(network, luck);
            return None;
        };
        if luck.strikes(Count::SocketsCut, 0.02) {
            // The old socket can outlive the start of the new one, with commands still in it.
            network.after(
                luck.dice.random_range(60..4000),
                Happening::Hangup(socket_id),
            );
            self.socket = None;
        }
        self.socket.filter(|_| self.welcomed)?;
        let now = network.now;
        for (text, due) in self.unanswered.values_mut().filter(|(_, due)| *due <= now) {
            *due = now + RESEND_AFTER;
            luck.counts.note(Count::CommandsResent);
            network.send(Happening::ToRoom(socket_id, text.clone()), luck);
        }
        let room_for_more = self.unanswered.len() < MOST_UNANSWERED && luck.chance(0.2);
        (self.unanswered.is_empty() || room_for_more).then_some(socket_id)
    }

    fn connect(&mut self, network: &mut Network<Message>, luck: &mut Luck) {
        let socket_id = network.open(self.number);
        (self.socket, self.welcomed) = (Some(socket_id), false);
        self.unanswered.values_mut().for_each(|(_, due)| *due = 0);
        let hello = Signal::Hello {
            token: self.token,
            screen: false,
            onlooker: None,
            host_key: None,
        };
        let text = serde_json::to_string(&hello).unwrap();
        network.after(delay(luck), Happening::ToRoom(socket_id, text));
    }

    /// Numbers a command, keeps it until it is answered, and returns its text.
    pub fn issue(&mut self, command: GameCommand, now: Millis, ledger: &mut Ledger) -> String {
        let id = self.next_id;
        self.next_id += 1;
        let numbered = Numbered {
            id,
            command: &command,
        };
        let text = serde_json::to_string(&numbered).unwrap();
        self.unanswered
            .insert(id, (text.clone(), now + RESEND_AFTER));
        ledger.sent(self.number, id, command);
        text
    }

    /// What its owner does about what it shows, which may be out of date.
    pub fn next_command(
        &self,
        evening: &Evening,
        ledger: &Ledger,
        luck: &mut Luck,
    ) -> Option<GameCommand> {
        let plays = self.number < evening.people + evening.latecomers;
        let room = self.room.as_ref().filter(|_| plays)?;
        let game = room.game;
        if let Some(knock) = room.knocks.first() {
            return Some(Command::AnswerKnock {
                knock: knock.id,
                admit: true,
            });
        }
        let Some(me) = (room.players.iter().chain(&room.queue)).find(|player| player.mine) else {
            let (name, avatar) = (format!("P{}", self.number), None);
            return match self.number < evening.people {
                true => Some(Command::Sit { name, avatar }),
                false => (game > 0).then_some(Command::Queue { name, avatar }),
            };
        };
        let is_won = room
            .tally
            .matches
            .last()
            .is_some_and(|last| last.number == game);
        let Some(view) = self.view.as_ref().filter(|_| !is_won) else {
            return self.next_match(room, evening);
        };
        // The referee knows only the cards of the match that is stored.
        let cards = ledger.current.as_ref().filter(|_| ledger.games == game)?;
        // Once faults stop the host keeps out of it, so that a skip cannot hide a stall.
        let meddles = room.controls && luck.stormy;
        if meddles && luck.chance(0.02) {
            let player = room.players.choose(&mut luck.dice)?.id;
            return Some(Command::StandIn { player, on: true });
        }
        if me.stand_in && luck.chance(0.1) {
            let player = me.id;
            return Some(Command::StandIn { player, on: false });
        }
        let r#move = match meddles && luck.chance(0.04) {
            true => cards.skip(view),
            false => cards.choose(view, room.seat, luck),
        }?;
        let seat = None;
        Some(Command::Play { game, seat, r#move })
    }

    /// The next step from the lobby, or from a won match, to the evening's next.
    fn next_match(&self, room: &RoomView<Value>, evening: &Evening) -> Option<GameCommand> {
        let (game, seated) = (room.game, room.players.len());
        let plan = evening
            .matches
            .get(game as usize)
            .filter(|_| self.unanswered.is_empty())?;
        let wants_photos = game as usize >= evening.photos_from && plan.game != Kind::Fearz;
        // A switch keeps the options that it leaves out.
        let mut options = plan.options.clone();
        if plan.game == Kind::WhosWho {
            for key in ["winner_stays", "partner_answers"] {
                options[key] = (plan.options[key] == true).into();
            }
        }
        if (self.game, &room.options) != (plan.game, &plan.options)
            || (wants_photos && !room.private)
        {
            return room.controls.then(|| Command::SwitchGame {
                to: plan.game,
                options: Some(options),
                deck: wants_photos.then(|| "a key".into()),
            });
        }
        if room.playing {
            return Some(Command::Start {
                game,
                challenger: None,
            });
        }
        let (people, seats) = match game {
            0 => (plan.people, plan.people + plan.computers),
            _ => (0, room.seating.least),
        };
        (room.controls && seated >= people).then_some(match seated < seats {
            true => Command::AddComputer { level: None },
            false => Command::Start {
                game,
                challenger: None,
            },
        })
    }
}
