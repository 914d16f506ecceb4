use std::time::Duration;

use guesswork_rules::fearz::Fearz;
use guesswork_rules::whos_who::WhosWho;
use serde_json::{Value, json};

use super::parlour::{Parlour, play};
use crate::Hosted;

fn among_computers<G: Hosted>(options: Value, computers: usize, seed: u64) -> Parlour<G> {
    let mut parlour = Parlour::<G>::new(options, 0, seed);
    (0..computers).for_each(|_| parlour.accept(0, json!({"type": "add_computer"})));
    parlour.start();
    for _ in 0..20_000 {
        match parlour.public()["stage"].as_str().unwrap() {
            "over" => return parlour,
            "between" => parlour.accept(
                0,
                play(json!({"type": "deal", "round": parlour.public()["round"]})),
            ),
            _ => {
                let change = parlour.ring();
                parlour.commit(change);
            }
        }
    }
    panic!("seed {seed} never ends");
}

#[test]
fn fearz_among_any_number_of_computers_ends_without_a_wrong_guess_to_speak_of() {
    let (mut right, mut wrong) = (0, 0);
    for computers in 2..=10 {
        let options = json!({"scream": computers % 3 == 0, "easy": computers == 4, "no_peeking": computers % 2 == 0});
        let log = among_computers::<Fearz>(options, computers, computers as u64)
            .log
            .concat();
        right += log.matches(r#""right":true"#).count();
        wrong += log.matches(r#""right":false"#).count();
    }
    assert!(wrong * 10 < right, "{wrong} wrong and {right} right");
}

#[test]
fn whos_who_computers_call_only_when_they_know() {
    for seed in 0..10 {
        let log = among_computers::<WhosWho>(json!({"early_call": seed % 2 == 0}), 2, seed)
            .log
            .concat();
        assert!(log.contains(r#""right":true"#) && !log.contains(r#""right":false"#));
    }
}

fn against_computer() -> Parlour<WhosWho> {
    let mut parlour = Parlour::new(json!({}), 1, 0);
    parlour.accept(0, json!({"type": "add_computer"}));
    parlour.start();
    parlour
}

#[test]
fn a_computer_takes_its_time_and_hands_back_words() {
    let mut parlour = against_computer();
    assert_eq!(parlour.room.next_alarm(), None);
    parlour.accept(
        0,
        play(json!({"type": "ask_words", "turn": 1, "words": "Kind?"})),
    );
    assert!(parlour.room.next_alarm().unwrap() - parlour.now > Duration::from_millis(800));
    let change = parlour.ring();
    parlour.commit(change);
    assert_eq!(parlour.public()["questions"][0]["answer"], "unclear");
}

#[test]
fn a_game_stands_still_while_nobody_is_there() {
    let mut parlour = against_computer();
    parlour.accept(0, play(json!({"type": "done", "turn": 1})));
    (0..2).for_each(|device| parlour.disconnect(device));
    assert_eq!(parlour.room.next_alarm(), None);
    parlour.restart();
    assert!(parlour.room.next_alarm().is_some());
}
