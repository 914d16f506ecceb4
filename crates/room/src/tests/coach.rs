use guesswork_rules::whos_who::WhosWho;
use serde_json::{Value, json};

use super::parlour::{Parlour, hello, play};
use crate::limits::COACH_REST;

const CONSULT: &str = r#"{"type": "consult"}"#;

fn coached() -> Parlour<WhosWho> {
    let mut parlour = Parlour::new(json!({}), 2, 0);
    parlour.start();
    parlour.accept(0, play(json!({"type": "coach", "on": true})));
    parlour
}

/// Lets the coach work until nobody waits, and returns the advice that each device got.
fn advice(parlour: &mut Parlour<WhosWho>) -> Vec<Vec<Value>> {
    let before = parlour.heard();
    while parlour.room.next_alarm().is_some() {
        let change = parlour.ring();
        parlour.commit(change);
    }
    let read = |text: &String| serde_json::from_str::<Value>(text).unwrap()["advice"].take();
    let devices = parlour.devices.iter().zip(before);
    devices
        .map(|(device, old)| device.heard[old..].iter().map(read).collect())
        .collect()
}

#[test]
fn a_hint_goes_only_to_its_player_and_is_not_stored() {
    let mut parlour = coached();
    assert_eq!(parlour.devices[1].view["players"][0]["coach"], true);
    let entries = parlour.log.len();
    parlour.say(0, CONSULT);
    let got = advice(&mut parlour);
    assert_eq!(got[0][0]["hint"]["do"], "ask");
    assert!(got[1].is_empty() && got[2].is_empty());

    (1..3).for_each(|device| parlour.say(device, CONSULT));
    assert_eq!(advice(&mut parlour)[1..], [[Value::Null], [Value::Null]]);
    assert_eq!(parlour.log.len(), entries);
}

#[test]
fn the_coach_rests_between_consults_and_serves_a_crowd_at_once() {
    let mut parlour = coached();
    let crowd: Vec<_> = (3..9).map(|n| parlour.connect(hello(n))).collect();
    let start = parlour.now;
    for &device in [0, 0, 0].iter().chain(&crowd) {
        parlour.say(device, CONSULT);
    }
    let counts: Vec<_> = advice(&mut parlour).iter().map(Vec::len).collect();
    assert_eq!(counts, [1, 0, 0, 1, 1, 1, 1, 1, 1]);
    assert_eq!(parlour.now - start, COACH_REST);
}
