use guesswork_rules::fearz::Fearz;
use guesswork_rules::whos_who::WhosWho;
use serde_json::{Value, json};

use super::parlour::{Parlour, play};
use crate::Hosted;
use crate::limits::READER_REST;

const READ: &str = r#"{"type": "read", "words": "has he got a hat"}"#;

fn think<G: Hosted>(parlour: &mut Parlour<G>) {
    let change = parlour.ring();
    parlour.commit(change);
}

fn last(heard: &[String]) -> Value {
    serde_json::from_str(heard.last().unwrap()).unwrap()
}

#[test]
fn a_reading_goes_only_to_its_asker_and_costs_no_turn() {
    let mut parlour = Parlour::<WhosWho>::new(json!({}), 2, 0);
    parlour.start();
    let (entries, before) = (parlour.log.len(), parlour.heard());
    parlour.say(0, READ);
    think(&mut parlour);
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
    think(&mut parlour);
    let answer = last(&parlour.devices[0].heard);
    assert_eq!(answer["type"], "reading");
    assert_eq!(answer["reading"], Value::Null);
}

#[test]
fn a_flood_of_questions_gets_one_reading_of_the_latest_after_a_rest() {
    let mut parlour = Parlour::<WhosWho>::new(json!({}), 2, 0);
    parlour.say(0, READ);
    think(&mut parlour);
    let (start, before) = (parlour.now, parlour.heard()[0]);
    for words in ["g", "gla", "glasses"] {
        parlour.say(0, &json!({"type": "read", "words": words}).to_string());
    }
    think(&mut parlour);
    assert_eq!(last(&parlour.devices[0].heard)["words"], "glasses");
    assert_eq!(parlour.heard()[0], before + 1);
    assert_eq!(
        (parlour.now - start, parlour.room.next_alarm()),
        (READER_REST, None)
    );
}
