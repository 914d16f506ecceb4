use serde_json::{Value, json};

use super::test_class::{TEACHER, TestClass};

fn with_computer(class: &TestClass, pupils: usize) -> Vec<usize> {
    (1..=pupils)
        .filter(|&pupil| class.partner(pupil).is_none())
        .collect()
}

/// Ends every game between two pupils, and then everyone goes on, pair by pair.
fn play_a_round(class: &mut TestClass, pupils: usize) {
    let pairs = Vec::from_iter((1..=pupils).filter_map(|one| Some((one, class.partner(one)?))));
    let pairs = Vec::from_iter(pairs.into_iter().filter(|(one, other)| one < other));
    pairs.iter().for_each(|&(one, _)| class.finish(one));
    for (one, other) in pairs {
        class.go_on(one);
        class.go_on(other);
    }
    class.wait(16);
}

#[test]
fn pupils_practise_until_the_start_and_are_then_paired_at_once() {
    for pupils in [1, 2, 7, 60] {
        let mut class = TestClass::new(pupils);
        assert_eq!(with_computer(&class, pupils).len(), pupils);
        class.teach(json!({"type": "start"}));
        assert_eq!(with_computer(&class, pupils).len(), pupils % 2);
        for pupil in 1..=pupils {
            assert!(
                class
                    .partner(pupil)
                    .is_none_or(|other| class.partner(other) == Some(pupil))
            );
        }
    }
}

#[test]
fn partners_have_the_same_faces_in_different_orders() {
    for seed in 0..40 {
        let mut class = TestClass::with(2, json!({"faces": 4}), seed);
        class.teach(json!({"type": "start"}));
        assert_eq!(class.devices[1].pack, class.devices[2].pack);
        assert_ne!(class.table(1)["order"], class.table(2)["order"]);
        let mut order: Vec<u8> = serde_json::from_value(class.table(1)["order"].clone()).unwrap();
        order.sort_unstable();
        assert_eq!(order, [0, 1, 2, 3]);
    }
}

#[test]
fn nobody_meets_a_partner_twice_while_there_are_new_ones() {
    for seed in 0..5 {
        let mut class = TestClass::with(16, json!({}), seed);
        class.teach(json!({"type": "start"}));
        let (mut met, mut repeats) = (Vec::new(), 0);
        for _ in 0..3 {
            for pupil in 1..=16 {
                let pair = (pupil, class.partner(pupil).unwrap());
                repeats += usize::from(met.contains(&pair));
                met.push(pair);
            }
            play_a_round(&mut class, 16);
        }
        assert_eq!(repeats, 0, "seed {seed}");
    }
}

#[test]
fn a_pair_waits_fifteen_seconds_at_most_for_someone_new() {
    let mut class = TestClass::started(4);
    let partner = class.partner(1).unwrap();
    let busy = (2..=4).find(|&pupil| pupil != partner).unwrap();
    class.ask(class.on_turn(busy), None);
    class.finish(1);
    class.go_on(1);
    class.go_on(partner);
    class.wait(14);
    assert_eq!(*class.table(1), Value::Null);
    class.wait(2);
    assert_eq!(class.partner(1), Some(partner));
}

#[test]
fn whoever_lingers_on_a_result_goes_on_by_themselves() {
    let mut class = TestClass::started(2);
    class.finish(1);
    class.wait(44);
    assert_eq!(class.devices[1].view["stage"], "over");
    class.wait(2);
    assert_eq!(
        (class.partner(1), &class.devices[1].view["stage"]),
        (Some(2), &json!("asking"))
    );
}

#[test]
fn a_late_arrival_takes_the_computers_place_unless_that_game_is_well_under_way() {
    let mut class = TestClass::started(1);
    class.join();
    assert_eq!(class.partner(2), Some(1));

    let mut class = TestClass::with(1, json!({"faces": 64}), 1);
    class.teach(json!({"type": "start"}));
    class.ask(1, None);
    class.wait(5);
    class.ask(1, None);
    let table = class.table(1)["id"].clone();
    class.join();
    assert_eq!(
        (&class.table(1)["id"], class.table(2)),
        (&table, &Value::Null)
    );
    class.wait(16);
    assert_eq!(class.partner(2), None);
}

#[test]
fn the_odd_one_out_gets_the_teacher_who_has_offered_and_is_here() {
    let mut class = TestClass::with(3, json!({"teacher_plays": true}), 1);
    class.teach(json!({"type": "start"}));
    let odd = class.partner(TEACHER).unwrap();
    assert_eq!(class.partner(odd), Some(TEACHER));
    assert!(class.ask(odd, None).is_null() && class.ask(TEACHER, None).is_null());

    let mut class = TestClass::with(1, json!({"teacher_plays": true}), 1);
    class.teach(json!({"type": "start"}));
    class.finish(1);
    class.leave(TEACHER);
    class.go_on(1);
    assert_eq!(class.partner(1), None);
}

#[test]
fn fixed_pairs_stay_together_and_others_stay_apart() {
    for seed in 0..10 {
        let mut class = TestClass::with(6, json!({}), seed);
        for (pupils, keep) in [([1, 2], "together"), ([3, 4], "apart"), ([3, 5], "apart")] {
            class.teach(json!({"type": "set_pair", "pupils": pupils, "keep": keep}));
        }
        class.teach(json!({"type": "start"}));
        for _ in 0..2 {
            assert_eq!(
                [1, 3, 4].map(|one| class.partner(one)),
                [2, 6, 5].map(Some),
                "seed {seed}"
            );
            class.teach(json!({"type": "repair"}));
        }
    }
}

#[test]
fn two_who_are_parted_do_not_get_each_other_back() {
    let apart = json!({"type": "set_pair", "pupils": [2, 1], "keep": "apart"});
    for parting in [apart, json!({"type": "repair", "table": 3})] {
        let mut class = TestClass::started(2);
        class.teach(parting);
        class.wait(20);
        assert_eq!(with_computer(&class, 2), [1, 2]);
    }
}

#[test]
fn the_computer_plays_for_whoever_has_left_and_gives_the_seat_back() {
    let mut class = TestClass::started(2);
    let gone = class.on_turn(1);
    let (stays, card) = (3 - gone, class.devices[gone].view["me"]["card"].clone());
    class.leave(gone);
    class.wait(19);
    assert_eq!(class.devices[stays].view["questions"], json!([]));
    class.wait(6);
    assert_eq!(
        class.devices[stays].view["questions"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    class.come_back(gone);
    assert_eq!(class.devices[gone].view["me"]["card"], card);
    assert_eq!(class.table(stays)["players"][0]["computer"], false);
}
