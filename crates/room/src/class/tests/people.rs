//! Who may come in, and who has which powers.

use serde_json::{Value, json};

use super::test_class::{TEACHER, TestClass};
use crate::Token;

#[test]
fn sixty_pupils_look_different_and_the_next_is_told_that_the_class_is_full() {
    let mut class = TestClass::new(60);
    let pupils = class.devices[TEACHER].class["pupils"].as_array().unwrap();
    let looks = pupils
        .iter()
        .map(|one| format!("{} {}", one["avatar"], one["colour"]));
    assert_eq!(std::collections::BTreeSet::from_iter(looks).len(), 60);
    let late = class.arrive(json!({}));
    assert_eq!(class.devices[late].class["full"], true);
    assert_eq!(class.send(late, json!({"type": "join"})), "class_full");
    class.teach(json!({"type": "remove", "pupil": 1}));
    class.accept(late, json!({"type": "join"}));
    assert_eq!(
        class.send(TEACHER, json!({"type": "readmit", "pupil": 1})),
        "class_full"
    );
}

#[test]
fn nobody_else_has_the_teachers_powers_even_while_the_teacher_is_away() {
    let mut class = TestClass::started(4);
    let screen = class.arrive(json!({"screen": true, "token": class.devices[TEACHER].token}));
    let newcomer = class.arrive(json!({}));
    class.leave(TEACHER);
    let entries = class.log.len();
    let key = Token::random(&mut class.dice);
    for command in [
        json!({"type": "start", "game": "fearz"}),
        json!({"type": "pause", "on": true}),
        json!({"type": "end"}),
        json!({"type": "delete"}),
        json!({"type": "repair"}),
        json!({"type": "set_settings", "settings": {}}),
        json!({"type": "skip", "table": 5, "seat": 0}),
        json!({"type": "set_pair", "pupils": [1, 2], "keep": "apart"}),
        json!({"type": "rename", "pupil": 1, "name": "X"}),
        json!({"type": "remove", "pupil": 2}),
        json!({"type": "readmit", "pupil": 2}),
        json!({"type": "answer_knocks", "knocks": [], "admit": true}),
        json!({"type": "hand_over", "claim": 0, "pupil": 2}),
        json!({"type": "set_host_key", "key": key}),
        json!({"type": "pick", "question": 1, "on": false}),
    ] {
        for device in [1, screen, newcomer] {
            assert_eq!(class.send(device, command.clone()), "not_host", "{command}");
        }
    }
    assert_eq!(class.play(1, json!({"type": "skip"})), "not_host");
    assert_eq!(class.log.len(), entries);
}

#[test]
fn a_pupil_can_neither_move_in_another_pairs_game_nor_hear_of_it() {
    let mut class = TestClass::started(4);
    let other = (2..=4)
        .find(|&pupil| class.partner(1) != Some(pupil))
        .unwrap();
    let done = json!({"type": "done", "turn": 1});
    let command = json!({"type": "play", "table": class.table(other)["id"], "move": done});
    assert_eq!(class.send(1, command), "not_yours");
    let heard = class.devices[1].heard.len();
    class.ask(class.on_turn(other), Some("hat"));
    class.finish(other);
    assert_eq!(class.devices[1].heard.len(), heard);
    assert!(
        !class.devices[1]
            .transcript()
            .contains(&format!("Pupil {other}"))
    );
}

#[test]
fn a_command_acts_once_across_a_restart() {
    let mut class = TestClass::started(4);
    let mix = json!({"id": 900, "type": "repair"});
    class.say(TEACHER, &mix);
    let table = class.table(1).clone();
    class.restart();
    class.say(TEACHER, &mix);
    assert_eq!(class.devices[TEACHER].heard.last().unwrap()["repeat"], true);
    assert_eq!(*class.table(1), table);
}

#[test]
fn photos_keep_everyone_at_the_door_until_they_are_let_in_once() {
    let mut class = TestClass::with_photos();
    let [one, other, stranger] = [(); 3].map(|()| class.arrive(json!({})));
    class.say(one, &json!({"type": "knock", "name": "Ana"}));
    assert_eq!(class.send(one, json!({"type": "join"})), "not_admitted");
    assert!(!class.devices[one].transcript().contains("characters"));
    let knocks = class.devices[TEACHER].class["knocks"].clone();
    assert_eq!(knocks[0]["name"], "Ana");
    let ids = [0, 1, 2].map(|place| knocks[place]["id"].clone());
    class.teach(json!({"type": "answer_knocks", "knocks": ids[..2], "admit": true}));
    class.teach(json!({"type": "answer_knocks", "knocks": ids[2..], "admit": false}));
    assert_eq!(class.devices[stranger].closed, "turned_away");
    class.restart();
    for pupil in [one, other] {
        class.accept(pupil, json!({"type": "join"}));
    }
    class.teach(json!({"type": "start"}));
    assert_eq!(class.partner(one), Some(other));
}

#[test]
fn a_new_device_that_the_teacher_confirms_gets_the_game_and_the_old_one_loses_it() {
    let mut class = TestClass::started(2);
    let view = class.devices[1].view.clone();
    let new = class.arrive(json!({}));
    class.say(new, &json!({"type": "claim", "on": true}));
    assert_eq!(class.devices[new].view, Value::Null);
    let claims = class.devices[TEACHER].class["claims"].clone();
    assert_eq!(claims, class.devices[new].class["claims"]);
    class.teach(json!({"type": "hand_over", "claim": claims[0]["id"], "pupil": 1}));
    assert_eq!(class.devices[new].view, view);
    assert_eq!(class.devices[1].class["role"], "newcomer");
    assert_eq!(class.devices[TEACHER].class["claims"], json!([]));
}

#[test]
fn the_teachers_link_works_once_even_in_a_locked_class() {
    let mut class = TestClass::started(2);
    let screen = class.arrive(json!({"screen": true}));
    class.set(json!({"locked": true}));
    let [key, first, second] = [(); 3].map(|()| Token::random(&mut class.dice));
    class.teach(json!({"type": "set_host_key", "key": key}));
    let [first, second] =
        [first, second].map(|token| class.arrive(json!({"token": token, "host_key": key})));
    assert_eq!(class.devices[first].class["role"], "teacher");
    assert_eq!(
        [second, TEACHER].map(|one| class.devices[one].closed.clone()),
        ["room_locked"; 2]
    );
    class.restart();
    assert_eq!(
        [1, screen].map(|one| class.devices[one].closed.is_null()),
        [true; 2]
    );
}

#[test]
fn a_removed_pupil_is_shut_out_and_the_computer_finishes_their_game() {
    let mut class = TestClass::started(2);
    let removed = class.on_turn(1);
    class.teach(json!({"type": "remove", "pupil": removed}));
    class.wait(3);
    assert_eq!(
        class.devices[3 - removed].view["questions"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    class.come_back(removed);
    assert_eq!(class.devices[removed].closed, "removed");
    class.teach(json!({"type": "readmit", "pupil": removed}));
    class.come_back(removed);
    class.wait(16);
    assert_eq!(class.devices[removed].view["stage"], "asking");
}

#[test]
fn with_animal_names_none_is_stored_or_shown_to_a_pupil() {
    let mut class = TestClass::with(2, json!({"animal_names": true, "show_names": true}), 1);
    let screen = class.arrive(json!({"screen": true}));
    assert!(!class.log.concat().contains("Pupil"));
    class.teach(json!({"type": "rename", "pupil": 1, "name": "Zoë"}));
    class.teach(json!({"type": "start"}));
    let knows = |device: usize| class.devices[device].transcript().contains("Zoë");
    assert_eq!(
        [TEACHER, 1, 2, screen].map(knows),
        [true, false, false, false]
    );
}
