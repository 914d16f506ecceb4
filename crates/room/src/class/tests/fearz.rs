//! Hurrying, and the class's own monsters.

use serde_json::{Value, json};

use super::test_class::{TEACHER, TestClass};
use crate::OwnPack;
use crate::tests::own_monsters::pets;

fn start(class: &mut TestClass) {
    class.teach(json!({"type": "start", "game": "fearz"}));
}

/// Everyone reacts to the first card.
fn showing(pupils: usize) -> TestClass {
    let mut class = TestClass::new(pupils);
    start(&mut class);
    while class.devices[1].view["stage"] != "showing" {
        for pupil in 1..=pupils {
            let view = &class.devices[pupil].view;
            let reaction = view["me"]["hand"]["reaction"].clone();
            class.play(pupil, json!({"type": "ready"}));
            for choice in [json!("pass"), reaction] {
                class.play(
                    pupil,
                    json!({"type": "react", "turned": 1, "choice": choice}),
                );
            }
        }
        class.wait(1);
    }
    class
}

#[test]
fn only_a_pupil_alone_with_computers_can_hurry() {
    for (pupils, reply, turned) in [(1, Value::Null, 2), (2, json!("not_alone"), 1)] {
        let mut class = showing(pupils);
        assert_eq!(class.play(1, json!({"type": "hurry", "turned": 1})), reply);
        class.wait(0);
        assert_eq!(class.devices[1].view["turned"], turned);
        class.restart();
        assert_eq!(class.devices[1].view["turned"], turned);
    }
}

#[test]
fn the_deck_gives_the_monsters_only_if_the_teacher_says_so() {
    let with_pets = |count| TestClass::open(json!({}), Some(OwnPack::new(pets(count), false)), 1);
    for (count, own, monsters) in [(10, false, 10), (10, true, 10), (7, true, 6)] {
        let mut class = with_pets(count);
        let pupil = class.join();
        class.set(json!({"own_monsters": own}));
        start(&mut class);
        class.set(json!({"own_monsters": !own}));
        class.restart();
        let device = &class.devices[pupil];
        assert_eq!(device.pack["monsters"]["alien"]["name"] == "Pet 1", own);
        assert_eq!(device.view["monsters"].as_array().unwrap().len(), monsters);
    }
    let command = json!({"type": "set_settings", "settings": {"own_monsters": true}});
    assert_eq!(with_pets(5).send(TEACHER, command), "too_few_pictures");
}
