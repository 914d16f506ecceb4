//! The lesson's settings, and turning to the other two games.

use serde_json::{Value, json};

use super::test_class::{TEACHER, TestClass};

#[test]
fn the_helper_and_coach_go_when_forbidden_and_come_back_as_each_pupil_had_them() {
    let mut class = TestClass::started(2);
    let aids = |class: &TestClass, pupil: usize| {
        let view = &class.devices[pupil].view;
        let seat = view["me"]["seat"].as_u64().unwrap() as usize;
        json!([view["me"]["helper"], view["players"][seat]["coach"]])
    };
    class.play(1, json!({"type": "coach", "on": true}));
    class.play(2, json!({"type": "helper", "on": false}));
    class.set(json!({"helper": false, "coach": false}));
    assert_eq!(aids(&class, 1), json!([false, false]));
    for aid in ["helper", "coach"] {
        assert_eq!(
            class.play(1, json!({"type": aid, "on": true})),
            "not_in_this_mode"
        );
    }
    class.teach(json!({"type": "repair"}));
    assert_eq!(
        class.devices[1].view["me"]["open"]
            .as_array()
            .unwrap()
            .len(),
        18
    );
    class.set(json!({"helper": true, "coach": true}));
    assert_eq!(
        [1, 2].map(|one| aids(&class, one)),
        [json!([true, true]), json!([false, false])]
    );
}

#[test]
fn only_a_lesson_with_typing_takes_a_pupils_own_words() {
    for (asking, refusal) in [
        ("any", None),
        ("typing", None),
        ("pictures", Some("no_free_text")),
        ("strips", Some("no_free_text")),
        ("aloud", Some("no_free_text")),
    ] {
        let mut class = TestClass::with(3, json!({"asking": asking}), 1);
        class.teach(json!({"type": "start"}));
        let [odd, paired] = [true, false].map(|odd| {
            (1..=3)
                .find(|&one| class.partner(one).is_none() == odd)
                .unwrap()
        });
        assert_eq!(
            class.ask(class.on_turn(paired), Some("words")),
            json!(refusal),
            "{asking}"
        );
        let modes = [paired, odd].map(|one| class.table(one)["options"]["mode"] == "face_to_face");
        assert_eq!(modes, [asking == "aloud", false]);
    }
}

#[test]
fn wrong_settings_are_refused_and_change_nothing() {
    let mut class = TestClass::new(0);
    for (settings, refusal) in [
        (json!({"faces": 3, "locked": true}), "out_of_range"),
        (json!({"language": "<b>"}), "malformed"),
        (json!({"lock": true}), "malformed"),
    ] {
        let command = json!({"type": "set_settings", "settings": settings});
        assert_eq!(class.send(TEACHER, command), refusal);
    }
    assert_eq!(class.log.len(), 1);
}

#[test]
fn an_untrue_answer_is_heard_by_nobody_else() {
    let mut class = TestClass::with(2, json!({"partner_answers": true}), 1);
    class.teach(json!({"type": "start"}));
    let asker = class.on_turn(1);
    class.ask(asker, None);
    let heard = |class: &TestClass| [TEACHER, asker].map(|one| class.devices[one].heard.len());
    let before = heard(&class);
    assert_eq!(
        class.play(3 - asker, json!({"type": "answer", "answer": "no"})),
        "look_again"
    );
    assert_eq!(heard(&class), before);
    class.play(3 - asker, json!({"type": "answer", "answer": "yes"}));
    let logged = class.latest("questions", "by", &json!(asker));
    assert_eq!(
        [&logged["number"], &logged["answer"]],
        [&json!(1), &json!("yes")]
    );
}

#[test]
fn fearz_seats_four_to_six_with_computers_only_where_a_table_is_short() {
    for pupils in [1, 4, 6, 7, 11, 13, 28, 60] {
        let mut class = TestClass::new(pupils);
        class.teach(json!({"type": "start", "game": "fearz"}));
        for pupil in 1..=pupils {
            let players = class.table(pupil)["players"].as_array().unwrap();
            assert!((4..=6).contains(&players.len()));
            let has_computer = players.iter().any(|one| one["computer"] == true);
            assert!(!has_computer || pupils < 4 || pupils == 7, "{pupils}");
        }
    }
}

#[test]
fn one_secret_takes_everyone_and_latecomers_and_shows_on_the_projector() {
    let mut class = TestClass::started(3);
    let screen = class.arrive(json!({"screen": true}));
    assert_eq!(*class.table(screen), Value::Null);
    class.teach(json!({"type": "start", "game": "one-secret"}));
    let late = class.join();
    class.teach(json!({"type": "remove", "pupil": 3}));
    assert_eq!(
        class.devices[screen].view["teams"][0]["seats"],
        json!([0, 1, 3])
    );
    let first = class.table(screen)["id"].clone();
    for face in 0..18 {
        if class.devices[1].view["stage"] == "asking" {
            for pupil in [1, 2, late] {
                class.play(pupil, json!({"type": "propose", "choice": {"call": face}}));
            }
        }
    }
    assert_eq!(class.devices[screen].view["stage"], "over");
    class.wait(21);
    assert_ne!(class.table(screen)["id"], first);
    assert_eq!(class.table(late)["id"], class.table(screen)["id"]);
}

#[test]
fn pairs_find_their_games_as_they_left_them_after_another_game_or_the_end() {
    let turns = ["one-secret", "fearz"].map(|game| json!({"type": "start", "game": game}));
    let mut class = TestClass::started(4);
    class.ask(class.on_turn(1), None);
    let games = |class: &TestClass| {
        Vec::from_iter(
            (1..=4).map(|one| (class.table(one).clone(), class.devices[one].view.clone())),
        )
    };
    let before = games(&class);
    for away in turns.into_iter().chain([json!({"type": "end"})]) {
        class.teach(away);
        assert_ne!(games(&class), before);
        class.restart();
        class.teach(json!({"type": "start", "game": "whos-who"}));
        assert_eq!(games(&class), before);
    }
}

#[test]
fn the_reader_and_the_coach_answer_about_a_pupils_own_game() {
    let mut class = TestClass::new(2);
    class.play(2, json!({"type": "coach", "on": true}));
    for pupil in [1, 2] {
        class.say(
            pupil,
            &json!({"type": "read", "words": "Does she has a hat?"}),
        );
        let reading = &class.devices[pupil].heard.last().unwrap()["reading"];
        assert_eq!(reading["correction"]["sentence"], "Does she have a hat?");
        class.say(pupil, &json!({"type": "consult"}));
        let advice = &class.devices[pupil].heard.last().unwrap()["advice"];
        assert_eq!(advice["type"] == "hint", pupil == 2);
    }
}

#[test]
fn every_proposal_is_its_pupils_question_as_typed_and_the_one_played_gets_its_answer() {
    let mut class = TestClass::new(3);
    class.teach(json!({"type": "start", "game": "one-secret"}));
    for (pupil, typed) in [(1, "a hat?"), (2, "has hat"), (3, "Hat?")] {
        let choice = json!({"ask": {"faces": [0, 1]}});
        class.play(
            pupil,
            json!({"type": "propose", "choice": choice, "typed": typed}),
        );
        assert_eq!(
            class.latest("questions", "by", &json!(pupil))["typed"],
            typed
        );
    }
    class.restart();
    let is_yes = class.devices[1].view["open"] == json!([0, 1]);
    for pupil in 1..=3 {
        let asked = class.latest("questions", "by", &json!(pupil));
        assert_eq!(asked["answer"], if is_yes { "yes" } else { "no" });
    }
    class.set(json!({"asking": "pictures"}));
    let typed = json!({"type": "propose", "choice": {"ask": {"faces": [0]}}, "typed": "rude"});
    assert_eq!(class.play(1, typed), "no_free_text");
}

#[test]
fn turning_to_one_secret_takes_the_pins_and_a_removed_name_off_the_projector() {
    let mut class = TestClass::started(2);
    let screen = class.arrive(json!({"screen": true}));
    class.set(json!({"show_names": true}));
    class.ask(class.on_turn(1), None);
    class.teach(json!({"type": "pick", "question": 1, "on": true}));
    class.teach(json!({"type": "start", "game": "one-secret"}));
    assert_eq!(class.devices[screen].class["picked"], json!([]));
    assert_ne!(class.table(screen)["players"][1]["name"], "");
    class.teach(json!({"type": "remove", "pupil": 2}));
    assert_eq!(class.table(screen)["players"][1]["name"], "");
}

#[test]
fn a_fearz_table_begins_without_pupils_who_do_not_put_their_cards_down() {
    let mut class = TestClass::new(4);
    class.teach(json!({"type": "start", "game": "fearz"}));
    class.play(1, json!({"type": "ready"}));
    class.wait(18);
    assert_eq!(class.devices[1].view["stage"], "looking");
    class.wait(4);
    assert_ne!(class.devices[1].view["stage"], "looking");
}

#[test]
fn a_small_board_knows_every_yes_or_no_trait_of_its_deck() {
    let mut class = TestClass::with(2, json!({"faces": 4}), 1);
    class.teach(json!({"type": "start"}));
    for _ in 0..20 {
        let ask = json!({"type": "ask", "question": {"trait": "beard", "is": true}});
        assert_eq!(class.play(class.on_turn(1), ask), Value::Null);
        class.teach(json!({"type": "repair"}));
    }
}
