use std::collections::HashMap;

use guesswork_decks::check::check;
use guesswork_rules::whos_who::{Deck, Faces};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Map, Value, json};

use crate::read;

fn deck(size: usize, traits: usize, mut value: impl FnMut(usize, usize) -> Value) -> Deck {
    let character = |face| {
        let traits: Map<_, _> = (0..traits)
            .map(|t| (format!("t{t}"), value(face, t)))
            .collect();
        json!({"name": format!("P{face}"), "traits": traits})
    };
    let characters: Vec<_> = (0..size).map(character).collect();
    serde_json::from_value(json!({"characters": characters})).unwrap()
}

fn brute_force(
    set: Faces,
    asks: &[Faces],
    known: &mut HashMap<Faces, Option<usize>>,
) -> Option<usize> {
    if set.len() == 1 {
        return Some(0);
    }
    if let Some(&total) = known.get(&set) {
        return total;
    }
    let splits = asks.iter().map(|&ask| (set - ask, set - (set - ask)));
    let totals = splits.filter(|(no, yes)| !no.is_empty() && !yes.is_empty());
    let totals = totals.filter_map(|(no, yes)| {
        Some(set.len() + brute_force(no, asks, known)? + brute_force(yes, asks, known)?)
    });
    let total = totals.min();
    known.insert(set, total);
    total
}

#[test]
fn the_built_in_deck_is_perfect() {
    let report = check(&Deck::default());
    assert_eq!(
        (report.mean_questions, report.floor),
        (Some(76.0 / 18.0), 76.0 / 18.0)
    );
    assert!(report.exact && report.twins.is_empty() && report.useless.is_empty());
}

#[test]
fn the_search_agrees_with_brute_force() {
    let dice = &mut StdRng::seed_from_u64(6);
    let mut imperfect = 0;
    for _ in 0..400 {
        let (size, traits) = (dice.random_range(4..15), dice.random_range(3..12));
        let (chance, words) = (dice.random_range(0.1..0.5), dice.random_range(2..30));
        let deck = deck(size, traits, |_, at| match at {
            0 => json!(dice.random_range(0..words).to_string()),
            _ => json!(dice.random_bool(chance)),
        });
        let asks: Vec<_> = deck.trait_questions().map(|q| q.2).collect();
        let total = brute_force(deck.everyone(), &asks, &mut HashMap::new());
        let report = check(&deck);
        assert_eq!(report.mean_questions, total.map(|t| t as f64 / size as f64));
        assert!(report.exact && report.twins.is_empty() == total.is_some());
        imperfect += usize::from(report.mean_questions > Some(report.floor));
    }
    assert!(imperfect > 50, "{imperfect}");
}

#[test]
fn a_word_each_is_solved_without_trying_every_order() {
    let report = check(&deck(64, 1, |face, _| json!(face.to_string())));
    assert_eq!(
        report.mean_questions,
        Some(f64::from(64 * 65 / 2 - 1) / 64.0)
    );
    assert!(report.exact);
}

#[test]
fn twins_and_useless_traits_are_named() {
    let csv = "name,hat,wings,kind\nA,x,,cat\nB,,,cat\nC,x,,cat\nD,,,cat\nE,,,cat";
    let report = check(&read(csv).0.playable().unwrap());
    assert_eq!(report.twins, [vec!["A", "C"], vec!["B", "D", "E"]]);
    assert_eq!(report.useless, ["wings", "kind"]);
    assert_eq!(report.mean_questions, None);
}
