//! A room is not tied to the game, the size or the privacy that it was opened with.

use std::collections::BTreeSet;

use guesswork_rules::Kind;
use serde_json::{Value, json};

use super::{quick, switch};
use crate::log::Fact;
use crate::matches::Setup;
use crate::people::player::PlayedBy;
use crate::tests::test_room::{TestRoom, family, hello, play, restore, token};
use crate::{Avatar, Damaged, FORMAT, Input, MemberId, OwnPack, Refusal, SocketId, game_record};

fn setup(game: Kind) -> Fact {
    Fact::Setup(Setup::read(game, None, None).unwrap())
}

#[test]
fn people_and_guards_stay_when_the_game_changes() {
    let mut room = TestRoom::new(Kind::Fearz, json!({}), 2, 0);
    room.accept(0, json!({"type": "set_guards", "guards": {"locked": true}}));
    room.start();
    let (before, heard) = (room.devices[1].room.clone(), room.heard()[1]);
    let write = room.store_facts(vec![setup(Kind::WhosWho)]);
    assert_eq!((write.format, write.game), (2, Some(Kind::WhosWho)));

    let device = &room.devices[1];
    assert_eq!(device.types(heard), ["welcome", "update"]);
    assert!(device.heard[heard].contains(r#""game":"whos-who""#));
    assert_eq!(device.room["playing"], false);
    for kept in ["players", "guards", "game"] {
        assert_eq!(device.room[kept], before[kept]);
    }
    room.start();
    room.accept(
        0,
        json!({"type": "play", "game": 2, "move": {"type": "done", "turn": 1}}),
    );
    let view = std::mem::take(&mut room.devices[1].view);
    room.restart();
    assert_eq!((&room.devices[1].view, &view["turn"]), (&view, &json!(2)));
}

#[test]
fn the_last_games_record_outlives_a_change_and_its_thoughts_do_not() {
    let mut room = TestRoom::new(
        Kind::WhosWho,
        json!({"target": 1, "early_call": true}),
        2,
        0,
    );
    room.start();
    room.accept(0, play(json!({"type": "call", "turn": 1, "face": 7})));
    let record = game_record(&room.log, token(0), None).unwrap();
    room.say(0, r#"{"type": "consult"}"#);
    room.ring_only();
    room.store_facts(vec![setup(Kind::Fearz)]);
    room.start();
    assert_eq!(game_record(&room.log, token(0), Some(1)), Ok(record));

    let heard = room.heard();
    let thought = room.task.take().unwrap().think(&mut room.dice);
    room.step(Input::Thought(thought));
    assert_eq!(
        (room.heard(), room.inner.agenda.queries.next()),
        (heard, None)
    );
}

#[test]
fn sixty_players_each_have_their_own_look() {
    let mut room = TestRoom::new(Kind::Fearz, json!({}), 0, 0);
    let next = |room: &TestRoom| {
        let person = PlayedBy::Person(MemberId::OPENER);
        room.inner.state.new_player(person, "", Some(Avatar::Owl))
    };
    for seated in 0..60 {
        let write = room.store_facts(vec![Fact::Sat(next(&room).unwrap())]);
        assert_eq!(write.format, if seated < 12 { 1 } else { 2 });
    }
    assert_eq!(next(&room), Err(Refusal::RoomFull { most: 60 }));
    let players = restore(&room.log).unwrap().state.players;
    let looks = BTreeSet::from_iter(players.iter().map(|p| (p.avatar.to_string(), p.colour)));
    assert_eq!(looks.len(), 60);
}

#[test]
fn a_log_may_start_by_naming_its_game() {
    let mut room = TestRoom::new(Kind::Fearz, json!({}), 0, 0);
    let facts = vec![setup(Kind::WhosWho), Fact::Arrived(token(0).hash())];
    room.log = vec![crate::log::Entry::new(None, facts).write(0).unwrap().entry];
    room.restart();
    let device = room.connect(hello(0));
    let welcome: Value = serde_json::from_str(&room.devices[device].heard[0]).unwrap();
    assert_eq!(welcome["game"], "whos-who");
    assert_eq!(room.devices[device].room["controls"], true);
}

#[test]
fn an_entry_of_a_later_format_is_not_guessed_at() {
    let mut log = TestRoom::new(Kind::Fearz, json!({}), 1, 0).log;
    log[1] = log[1].replace(r#""v":1"#, &format!(r#""v":{}"#, FORMAT + 1));
    assert_eq!(restore(&log).err(), Some(Damaged(1)));
}

fn switch_deck(deck: &str) -> Value {
    json!({"type": "switch_game", "to": "whos-who", "deck": deck})
}

#[test]
fn the_host_changes_to_a_ready_deck_and_the_options_stay() {
    let mut room = TestRoom::new(Kind::WhosWho, json!({"target": 7}), 2, 0);
    assert_eq!(room.command(1, switch_deck("builtin:food")), "not_host");
    assert_eq!(room.command(0, switch_deck("builtin:pets")), "malformed");
    assert_eq!(room.command(0, switch_deck("gone")), "no_such_deck");
    let heard = room.heard()[1];
    room.accept(0, switch_deck("builtin:food"));
    assert_eq!(room.devices[1].types(heard), ["welcome", "update"]);
    assert!(room.devices[1].heard[heard].contains("emoji:banana"));
    assert_eq!(room.devices[1].room["options"]["target"], 7);

    room.start();
    assert_eq!(
        room.command(0, switch_deck("builtin:jobs")),
        "game_under_way"
    );
    room.restart();
    let question = json!({"trait": "fruit", "is": true});
    room.accept(
        0,
        play(json!({"type": "ask", "turn": 1, "question": question})),
    );
}

#[test]
fn each_games_options_and_deck_are_there_on_the_way_back() {
    let mut room = quick(2, json!({"faces": 4}));
    room.accept(0, switch_deck("names"));
    let options = room.devices[0].room["options"].clone();
    room.accept(0, switch("fearz", json!({"scream": true})));
    room.restart();
    let heard = room.heard()[1];
    room.accept(0, json!({"type": "switch_game", "to": "whos-who"}));
    assert_eq!(room.devices[1].room["options"], options);
    assert!(room.devices[1].heard[heard].contains("Mimi"));

    room.accept(0, switch("fearz", json!({"mode": "video_call"})));
    let options = &room.devices[1].room["options"];
    assert_eq!(
        (&options["scream"], &options["mode"]),
        (&json!(true), &json!("video_call"))
    );
    for bad in [json!({"target": 1}), json!(7)] {
        assert_eq!(room.command(0, switch("fearz", bad)), "malformed");
    }
    room.assert_restorable();
}

#[test]
fn what_comes_in_while_a_deck_is_fetched_waits_for_it() {
    let mut room = TestRoom::new(Kind::Fearz, json!({}), 2, 0);
    let texts =
        [switch_deck("names"), json!({"type": "start", "game": 0})].map(|one| room.with_id(one));
    let [first, second] =
        texts.map(|text| room.inner.step(Input::Text(SocketId(0), text), room.now));
    assert_eq!(first.fetch.as_deref(), Some("names"));
    assert!(first.store.is_none() && second.store.is_none() && second.fetch.is_none());
    let write = room.step(Input::Fetched(Ok(OwnPack::new(family(), false))));
    room.commit(write);
    assert_eq!(
        room.devices[1].view["me"]["open"].as_array().unwrap().len(),
        3
    );
}

#[test]
fn people_go_from_their_phones_to_one_tablet_and_back() {
    let mut room = TestRoom::new(Kind::Fearz, json!({}), 3, 0);
    room.accept(0, switch("fearz", json!({"mode": "tablet_only"})));
    room.accept(0, json!({"type": "sit", "name": "Baby"}));
    room.accept(
        0,
        json!({"type": "set_options", "options": {"mode": "tablet_only", "scream": true}}),
    );
    room.start();
    for device in [0, 1] {
        room.say(device, r#"{"type": "look", "seat": 1}"#);
    }
    assert_eq!(room.devices[0].view["me"]["seat"], 1);
    assert_eq!(
        (&room.devices[1].view["me"], &room.devices[1].room["me"]),
        (&Value::Null, &json!(1))
    );
    room.disconnect(0);
    assert_eq!(room.devices[1].room["controls"], false);

    room.reconnect(0);
    room.accept(0, json!({"type": "stop", "game": 1}));
    room.accept(0, switch("fearz", json!({"mode": "distance"})));
    assert_eq!(room.lineup(), ["P0 P1 P2", "Baby"]);
    assert_eq!(room.devices[1].room["seat"], 1);
    room.say(3, r#"{"type": "claim", "player": 3}"#);
    let claim = room.devices[0].room["claims"][0]["number"].clone();
    room.accept(0, json!({"type": "hand_over", "claim": claim}));
    assert_eq!(room.lineup(), ["P0 P1 P2 Baby", ""]);

    room.disconnect(0);
    assert_eq!(
        room.command(1, switch("fearz", json!({"mode": "tablet_only"}))),
        "one_device"
    );
}

#[test]
fn a_move_that_a_switch_overtakes_is_stale() {
    let mut room = quick(2, json!({}));
    room.start();
    room.win(0);
    room.accept(0, switch("fearz", json!({})));
    assert_eq!(
        room.command(1, play(json!({"type": "done", "turn": 1}))),
        "stale"
    );
}
