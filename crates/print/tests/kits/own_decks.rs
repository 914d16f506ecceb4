use guesswork_print::{Kit, Options, Warning, print};
use guesswork_rules::whos_who::ReadyDeck;
use serde_json::json;

use crate::reader::{deck, fronts, pages};

fn warnings(kit: &Kit) -> Vec<Warning> {
    print(kit, Options::default()).unwrap().warnings
}

#[test]
fn everyone_has_a_card_and_two_flaps() {
    for size in [2, 19, 64] {
        let names: Vec<_> = (0..size).map(|number| format!("Kid{number}")).collect();
        let pages = pages(&deck(&names), Options::default());
        assert_eq!(fronts(&pages, "Who?"), names);
        assert_eq!(fronts(&pages, ""), [names.clone(), names].concat());
    }
}

#[test]
fn names_in_other_scripts_stay_text() {
    let names = ["Zoë", "Nguyễn Thị Minh Khai", "Ελένη", "Юля", "Արամ"];
    assert_eq!(
        fronts(&pages(&deck(names), Options::default()), "Who?"),
        names
    );
    assert_eq!(warnings(&deck(names)), []);
}

#[test]
fn control_characters_become_spaces() {
    let pages = pages(&deck(["Ana\n\tMay", "\u{1b}"]), Options::default());
    assert_eq!(fronts(&pages, "Who?"), ["Ana May", ""]);
}

#[test]
fn what_cannot_be_printed_is_reported_once() {
    // No font draws this: Unicode has not assigned it.
    let unwritable = "\u{50000}";
    let kit = json!({"characters": [
        {"name": "Ana", "picture": "../backs/fear"},
        {"name": "W".repeat(5000)},
        {"name": unwritable},
        {"name": "Ben", "picture": "ben"},
    ]});
    assert_eq!(
        warnings(&Kit::WhosWho(
            serde_json::from_value(kit).unwrap(),
            Vec::new()
        )),
        [
            Warning::NoPicture {
                name: "Ana".into(),
                picture: "../backs/fear".into()
            },
            Warning::LongName {
                name: "W".repeat(59) + "…"
            },
            Warning::NoFont {
                text: unwritable.into(),
                glyphs: vec!['\u{50000}']
            },
        ]
    );
}

#[test]
fn a_warning_names_only_the_missing_glyphs() {
    let name = "Zoë \u{50001}\u{50000}\u{50001} Արամ\u{200d}";
    let warnings = warnings(&deck([name, "Ben"]));
    assert_eq!(
        json!(warnings),
        json!([{"code": "no_font", "text": name, "glyphs": ["\u{50001}", "\u{50000}"]}])
    );
    assert!(warnings[0].to_string().contains("(U+50001)"));
}

#[test]
fn a_ready_deck_is_printed_with_its_pictures_and_in_the_kits_language() {
    let language = "fr".parse().unwrap();
    let options = Options {
        language,
        ..Options::default()
    };
    let kit = Kit::WhosWho(ReadyDeck::Animals.deck().clone(), Vec::new());
    assert_eq!(
        fronts(&pages(&kit, options), "")[..3],
        ["Chien", "Chat", "Souris"]
    );
    assert_eq!(warnings(&kit), []);
}
