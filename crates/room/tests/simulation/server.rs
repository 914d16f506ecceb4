//! Drives a room as the server does, but with a disk that fails and a process that dies.

use std::time::{Duration, Instant};

use guesswork_room::wire::Message;
use guesswork_room::{Alarm, Change, Hosted, LinkId, Outgoing, Refusal, Room};

use crate::faults::Count;
use crate::network::{Happening, Millis};
use crate::referee::Referee;
use crate::world::World;

pub fn restore<G: Hosted>(log: &[String]) -> Room<G> {
    Room::restore("BCDFGH".parse().unwrap(), log).unwrap()
}

impl<R: Referee> World<R> {
    fn instant(&self) -> Instant {
        self.epoch + Duration::from_millis(self.network.now)
    }

    pub fn next_alarm(&self) -> Option<Millis> {
        let after = self.room.next_alarm()? - self.epoch;
        Some(after.as_nanos().div_ceil(1_000_000) as Millis)
    }

    pub fn hear(&mut self, link: LinkId, text: &str) {
        let socket = self.network.socket(link);
        if !socket.served {
            return;
        }
        let device = socket.device;
        match self.room.hear(link, text, &mut self.luck.dice) {
            Some(change) => self.commit(change, Some(device)),
            // A hello is news to everyone. A refusal or a repeat is the sender's business.
            None => self.send((!text.contains("hello")).then_some(Only(Some(device)))),
        }
    }

    pub fn hang_up(&mut self, link: LinkId) {
        if std::mem::take(&mut self.network.socket(link).served) {
            self.room.part(link);
            self.send(None);
        }
    }

    pub fn ring(&mut self) {
        let (alarm, dice) = (self.room.ring(self.instant()), &mut self.luck.dice);
        let (count, change) = match alarm {
            Some(Alarm::Timer) => (Count::TimerMoves, self.room.time_up(dice)),
            Some(Alarm::Think(thinker)) => {
                let change = thinker.think(dice).map(|thought| {
                    let change = self.room.act_on(thought, dice);
                    change.expect("a computer player's move is legal")
                });
                (Count::ComputerMoves, change)
            }
            None => panic!("an alarm rang for nothing"),
        };
        match change {
            Some(change) => {
                self.luck.counts.note(count);
                self.commit(change, None);
            }
            None => self.send(Some(Only(None))),
        }
    }

    fn commit(&mut self, change: Change<R::Game>, by: Option<usize>) {
        if self.luck.strikes(Count::CrashesBeforeCommit, 0.02) {
            return self.crash();
        }
        if self.luck.strikes(Count::CommitsFailed, 0.05) {
            self.room.abandon(change);
            return self.send(Some(Only(by)));
        }
        assert_eq!(self.room.entries(), self.ledger.log.len());
        let (entry, was_won) = (change.entry(), self.ledger.is_won());
        self.tell(format_args!("stored {entry}"));
        let private = self.ledger.append(entry, &mut self.luck.counts);
        if self.ledger.is_won() && !was_won {
            self.luck.counts.note(Count::GamesFinished);
        }
        if self.luck.strikes(Count::CrashesAfterCommit, 0.02) {
            return self.crash();
        }
        self.room.commit(change);
        if private && by.is_some() {
            self.luck.counts.note(Count::PrivateMoves);
        }
        // A stand-in's flaps are shown to the person whose seat it is.
        self.send((private && by.is_some()).then_some(Only(by)));
        if self.luck.strikes(Count::CrashesAfterSending, 0.01) {
            self.crash();
        }
    }

    /// Only the log is left.
    pub fn crash(&mut self) {
        self.tell(format_args!("crash"));
        self.room = restore(&self.ledger.log);
        self.network.lose_server();
    }

    fn send(&mut self, audience: Option<Only>) {
        for (link, message) in self.room.flush(self.instant(), &mut self.luck.dice) {
            let device = self.network.socket(link).device;
            assert!(
                audience.is_none_or(|Only(only)| only == Some(device)),
                "device {device} heard of something private: {message:?}"
            );
            self.audit(link, &message);
            if matches!(message, Message::Reply { .. }) {
                let reply = Happening::ToDevice(link, message);
                self.network.send(reply, &mut self.luck);
            } else {
                self.network.stream(link, message, &mut self.luck);
            }
        }
    }

    /// Checks a message as it leaves, whether or not it will arrive.
    fn audit(&mut self, link: LinkId, message: &Outgoing<R::Game>) {
        let socket = self.network.socket(link);
        let device = socket.device;
        match message {
            Message::Welcome { token, .. } => {
                socket.token = Some(*token);
                self.ledger.welcomed(device, *token);
            }
            Message::Update {
                view: Some(view), ..
            } => {
                let seat = self.ledger.seat_held_by(socket.token.unwrap());
                self.ledger.check(view, seat);
                self.luck.counts.note(Count::ViewsChecked);
            }
            Message::Reply {
                id: Some(id),
                refusal,
                repeat,
            } => {
                match (refusal, self.ledger.is_stored(device, *id)) {
                    (None, false) => panic!("command {id} of device {device} is lost"),
                    (Some(refusal), true) => panic!("command {id} acted, but got {refusal:?}"),
                    (Some(Refusal::Malformed { detail }), _) => panic!("{detail}"),
                    _ => {}
                }
                if *repeat {
                    self.luck.counts.note(Count::RepeatsRecognised);
                } else if refusal.is_none() {
                    self.luck.counts.note(Count::CommandsAcknowledged);
                }
            }
            _ => {}
        }
    }
}

/// The one device, if any, that may be sent anything about what just happened.
#[derive(Clone, Copy)]
struct Only(Option<usize>);
