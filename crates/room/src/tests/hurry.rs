//! A person among computers goes on to the next Fear card sooner.

use std::time::Duration;

use guesswork_rules::Kind;
use guesswork_rules::fearz::{Hand, Monster};
use serde_json::{Value, json};

use super::test_room::{TestRoom, play};
use crate::Input;

fn started(people: usize, seed: u64) -> TestRoom {
    let mut room = TestRoom::new(Kind::Fearz, json!({}), people, seed);
    for level in ["gentle", "gentle", "clever", "master"] {
        room.accept(0, json!({"type": "add_computer", "level": level}));
    }
    room.start();
    room
}

impl TestRoom {
    fn about_card(&self, kind: &str) -> Value {
        let view = self.public();
        play(json!({"type": kind, "round": view["round"], "turned": view["turned"]}))
    }

    /// Like `wait`, with a clock that never goes back.
    fn let_time_pass(&mut self) {
        self.wake = self.wake.map(|wake| wake.max(self.now));
        self.wait();
    }

    /// Everyone plays honestly. False if the round ends first.
    fn reach_showing(&mut self, people: usize) -> bool {
        loop {
            let view = self.public().clone();
            let awaited =
                |&seat: &usize| view["awaited"].as_array().unwrap().contains(&json!(seat));
            match (view["stage"].as_str().unwrap(), (0..people).find(awaited)) {
                ("showing", _) => return true,
                ("between" | "over", _) => return false,
                ("looking", Some(seat)) => self.accept(seat, self.about_card("ready")),
                ("choosing", Some(seat)) => {
                    let hand = self.devices[seat].view["me"]["hand"].clone();
                    let hand: Hand = serde_json::from_value(hand).unwrap();
                    let shown: Vec<Monster> =
                        serde_json::from_value(view["fear"]["monsters"].clone()).unwrap();
                    let mut react = self.about_card("react");
                    react["move"]["choice"] = json!(hand.choice(&shown));
                    self.accept(seat, react);
                }
                _ => self.let_time_pass(),
            }
        }
    }
}

/// All that happens in a round, and how long its cards were shown.
fn round(seed: u64, hurries: bool) -> (Vec<Value>, Duration) {
    let (mut room, mut shown_for) = (started(1, seed), Duration::ZERO);
    while room.reach_showing(1) {
        let since = room.now;
        if hurries {
            room.accept(0, room.about_card("hurry"));
        }
        // A room throws dice after every command, so the two rooms' dice are made alike again.
        room.dice
            .reseed(seed * 100 + room.public()["turned"].as_u64().unwrap());
        while room.public()["stage"] == "showing" {
            room.let_time_pass();
        }
        shown_for += room.now - since;
    }
    let facts = |entry: &String| serde_json::from_str::<Value>(entry).unwrap()["facts"].take();
    let facts = room
        .log
        .iter()
        .map(facts)
        .filter(|facts| *facts != json!([]));
    (facts.collect(), shown_for)
}

#[test]
fn computers_guess_the_same_with_and_without_hurrying() {
    for seed in 0..30 {
        let ((waited, slow), (hurried, quick)) = (round(seed, false), round(seed, true));
        assert!(json!(waited).to_string().contains("guessed"));
        assert_eq!(hurried, waited, "seed {seed}");
        assert!(quick.is_zero() && slow >= Duration::from_secs(1));
    }
}

#[test]
fn the_card_waits_for_a_computer_that_is_thinking_and_the_next_is_not_hurried() {
    let mut room = started(1, 0);
    assert!(room.reach_showing(1));
    room.accept(0, room.about_card("hurry"));
    assert!(room.step(Input::Wake).is_none() && room.task.is_some());
    assert!(room.step(Input::Wake).is_none() && room.wake > Some(room.now));

    let thought = room.task.take().unwrap().think(&mut room.dice);
    let write = room.step(Input::Thought(thought));
    room.commit(write);
    while room.public()["turned"] == 1 {
        room.let_time_pass();
    }
    assert!(room.wake > Some(room.now));
    room.restart();
    assert_eq!(room.public()["turned"], 2);
}

#[test]
fn it_is_only_for_the_card_that_is_showing() {
    let mut room = started(1, 0);
    let early = room.about_card("hurry");
    assert_eq!(room.command(0, early.clone()), "stale");
    assert!(room.reach_showing(1));
    assert_eq!(room.command(0, early), "stale");
    assert_eq!(room.command(1, room.about_card("hurry")), "not_seated");
    assert!(room.wake > Some(room.now));
}

#[test]
fn it_is_refused_with_two_people_until_a_computer_stands_in_for_one() {
    let mut room = started(2, 0);
    assert!(room.reach_showing(2));
    for person in [0, 1] {
        assert_eq!(room.command(person, room.about_card("hurry")), "not_alone");
    }
    room.disconnect(1);
    assert_eq!(room.command(0, room.about_card("hurry")), "not_alone");
    assert!(room.wake > Some(room.now));
    room.accept(0, json!({"type": "stand_in", "player": 1, "on": true}));
    room.accept(0, room.about_card("hurry"));
    assert!(room.wake <= Some(room.now));
}
