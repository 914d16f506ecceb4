use guesswork_rules::fearz::Fearz;
use guesswork_rules::whos_who::WhosWho;
use serde_json::{Value, json};

use super::parlour::{Parlour, play};

const READ: &str = r#"{"type": "read", "words": "has he got a hat"}"#;

fn last(heard: &[String]) -> Value {
    serde_json::from_str(heard.last().unwrap()).unwrap()
}

#[test]
fn a_reading_goes_only_to_its_asker_and_costs_no_turn() {
    let mut parlour = Parlour::<WhosWho>::new(json!({}), 2, 0);
    parlour.start();
    let (entries, before) = (parlour.log.len(), parlour.heard());
    parlour.say(0, READ);
    let answer = last(&parlour.devices[0].heard);
    assert_eq!(answer["words"], "has he got a hat");
    let question = &answer["reading"]["question"];
    assert_eq!(*question, json!({"trait": "hat", "is": true}));
    assert_eq!(parlour.heard()[1..], before[1..]);
    assert_eq!(parlour.log.len(), entries);

    let turn = parlour.devices[0].view["turn"].clone();
    parlour.accept(
        0,
        play(json!({"type": "ask", "turn": turn, "question": question})),
    );
}

#[test]
fn a_game_without_a_deck_reads_nothing() {
    let mut parlour = Parlour::<Fearz>::new(json!({}), 2, 0);
    parlour.say(0, READ);
    let answer = last(&parlour.devices[0].heard);
    assert_eq!(answer["type"], "reading");
    assert_eq!(answer["reading"], Value::Null);
}
