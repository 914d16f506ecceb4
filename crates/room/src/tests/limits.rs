use guesswork_rules::whos_who::WhosWho;
use serde_json::{Value, json};

use super::parlour::{Parlour, hello, play};
use crate::limits::{HISTORY_MEGABYTES, MEMBERS, ONLOOKERS, TABS};

fn lobby() -> Parlour<WhosWho> {
    Parlour::new(json!({}), 2, 0)
}

#[test]
fn a_crowd_of_onlookers_does_not_keep_a_player_out() {
    let mut parlour = lobby();
    for visitor in 1..=ONLOOKERS {
        let device = parlour.connect(hello(100 + visitor));
        assert_eq!(
            parlour.devices[device].closed() == "room_crowded",
            visitor == ONLOOKERS
        );
    }
    parlour.disconnect(1);
    parlour.reconnect(1);
    assert_eq!(parlour.devices[1].closed(), Value::Null);
}

#[test]
fn one_tab_too_many_closes_the_oldest() {
    let mut parlour = lobby();
    for tab in 1..=TABS {
        assert_eq!(parlour.devices[1].closed(), Value::Null, "with {tab} tabs");
        parlour.connect(hello(1));
    }
    assert_eq!(parlour.devices[1].closed(), "too_many_tabs");
    assert_eq!(parlour.devices.last().unwrap().room["seat"], 1);
}

#[test]
fn a_room_remembers_only_so_many_devices() {
    let mut parlour = Parlour::<WhosWho>::new(json!({}), 1, 0);
    for visitor in 1..MEMBERS {
        parlour.say(1, &hello(visitor).to_string());
        parlour.accept(1, json!({"type": "sit"}));
        parlour.accept(1, json!({"type": "unseat", "player": visitor}));
    }
    parlour.say(1, &hello(MEMBERS).to_string());
    assert_eq!(parlour.command(1, json!({"type": "sit"})), "room_crowded");
}

#[test]
fn a_full_history_refuses_more_and_keeps_what_it_has() {
    let mut parlour = lobby();
    parlour.start();
    let before = parlour.public().clone();
    parlour.log[1].push_str(&" ".repeat(HISTORY_MEGABYTES * 1_000_000));
    parlour.restart();
    assert_eq!(
        parlour.command(0, play(json!({"type": "done", "turn": 1}))),
        "history_full"
    );
    assert_eq!(parlour.public(), &before);
}

#[test]
fn a_made_up_trait_value_is_as_limited_as_typed_words() {
    let mut parlour = lobby();
    parlour.start();
    let part = json!({"trait": "hair", "is": "x".repeat(101)});
    let ask = play(json!({"type": "ask", "turn": 1, "question": {"any": [part, part]}}));
    assert_eq!(parlour.command(0, ask), "words_too_long");
}
