//! Fearz! with a deck's pictures in the monsters' places.

use guesswork_rules::Kind;
use guesswork_rules::whos_who::Deck;
use serde_json::{Value, json};

use super::test_room::{TestRoom, opening, play, token};
use crate::{CreateRoom, OwnPack, game_record};

/// A name card, and then so many cards with pictures.
pub fn pets(pictures: usize) -> Deck {
    let pet = |n| json!({"name": format!("Pet {n}"), "picture": format!("emoji:pet-{n}")});
    let cards = Vec::from_iter(
        [json!({"name": "Plain"})]
            .into_iter()
            .chain((1..=pictures).map(pet)),
    );
    let reactions = json!({
        "clap": {"words": " Hop on one leg ", "picture": "emoji:leg"},
        "wave": {"words": " ", "picture": "emoji:frog"},
    });
    serde_json::from_value(json!({"characters": cards, "wording": {"reactions": reactions}}))
        .unwrap()
}

fn with_pets(pictures: usize, options: Value, has_photos: bool) -> TestRoom {
    let mut room = TestRoom::new(Kind::Fearz, json!({}), 0, 0);
    let own = OwnPack::new(pets(pictures), has_photos);
    room.log = vec![opening(Kind::Fearz, options, Some(own)).entry];
    room.restart();
    room
}

fn pack(room: &TestRoom) -> Value {
    let heard = room.devices[0].heard.iter().rev();
    let mut messages = heard.map(|text| serde_json::from_str::<Value>(text).unwrap());
    messages
        .find_map(|message| message.get("pack").cloned())
        .unwrap()
}

fn switch(to: &str, deck: Option<&str>) -> Value {
    json!({"type": "switch_game", "to": to, "deck": deck})
}

#[test]
fn the_first_ten_pictures_take_the_monsters_places() {
    let pack = pack(&with_pets(12, json!({}), false));
    assert_eq!(pack["monsters"].as_object().unwrap().len(), 10);
    assert_eq!(
        pack["monsters"]["alien"],
        json!({"name": "Pet 1", "picture": "emoji:pet-1"})
    );
    assert_eq!(pack["monsters"]["witch"]["name"], "Pet 10");
    assert_eq!(
        pack["reactions"],
        json!({"clap": {"words": "Hop on one leg", "picture": "emoji:leg"}})
    );
}

#[test]
fn too_few_pictures_are_refused_wherever_the_options_or_the_set_change() {
    for (count, easy) in [(9, false), (5, true)] {
        let (options, deck) = (Some(json!({"easy": easy})), None);
        let request = CreateRoom {
            game: Kind::Fearz,
            options,
            deck,
        };
        let refusal = request
            .open(token(0), Some(OwnPack::new(pets(count), false)))
            .unwrap_err();
        assert_eq!(
            json!(refusal),
            json!({"code": "too_few_pictures", "count": count})
        );
    }
    let mut room = with_pets(6, json!({"easy": true}), false);
    assert_eq!(pack(&room)["monsters"]["skeleton"]["name"], "Pet 6");
    for command in [
        json!({"type": "set_options", "options": {"easy": false}}),
        json!({"type": "switch_game", "to": "fearz", "options": {"easy": false}}),
        switch("fearz", Some("names")),
    ] {
        assert_eq!(room.command(0, command), "too_few_pictures");
    }
}

#[test]
fn a_set_is_kept_apart_from_the_other_games_deck_until_the_monsters_are_asked_for() {
    let mut room = TestRoom::new(Kind::WhosWho, json!({}), 0, 0);
    room.accept(0, switch("fearz", None));
    assert_eq!(pack(&room), Value::Null);
    room.accept(0, switch("fearz", Some("builtin:animals")));
    let set = pack(&room);
    assert_eq!(set["monsters"]["alien"]["names"]["fr"], "Chien");
    room.accept(0, switch("whos-who", None));
    assert_eq!(pack(&room), json!(Deck::default()));
    room.restart();
    room.accept(0, switch("fearz", None));
    assert_eq!(pack(&room), set);
    room.assert_restorable();
    room.accept(0, switch("fearz", Some("builtin:monsters")));
    assert_eq!(pack(&room), Value::Null);
}

#[test]
fn a_set_with_photos_is_behind_the_door() {
    let mut room = with_pets(10, json!({}), true);
    let guest = room.connect(super::test_room::hello(1));
    assert_eq!(room.devices[guest].types(0), ["waiting"]);
    assert!(!room.inner.admits(token(1)));
}

#[test]
fn the_record_is_that_of_the_same_game_with_the_usual_monsters() {
    let rooms = [
        with_pets(10, json!({}), false),
        TestRoom::new(Kind::Fearz, json!({}), 0, 0),
    ];
    let [own, usual] = rooms.map(|mut room| {
        room.dice.reseed(7);
        (0..3).for_each(|_| room.accept(0, json!({"type": "add_computer"})));
        room.start();
        while room.public()["stage"] != "over" {
            match room.public()["stage"] == "between" {
                true => room.accept(
                    0,
                    play(json!({"type": "deal", "round": room.public()["round"]})),
                ),
                false => room.wait(),
            }
        }
        game_record(&room.log, token(0), None).unwrap()
    });
    assert_eq!(own, usual);
}
