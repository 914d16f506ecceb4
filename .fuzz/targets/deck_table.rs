//! Any bytes, as a deck's table: refused, or a playable deck that survives being written as CSV.

#![no_main]

use std::collections::BTreeSet;
use std::hint::black_box;

use guesswork_decks::{Draft, table};

fn meaning(draft: &Draft) -> (Vec<String>, BTreeSet<String>) {
    let deck = draft.playable().expect("what is read is playable");
    let names = deck.characters().iter().map(|c| c.name.clone());
    let questions = deck
        .trait_questions()
        .map(|question| format!("{question:?}"));
    (names.collect(), questions.collect())
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    match table::read(file) {
        Ok((draft, notes)) => {
            black_box(notes.iter().map(ToString::to_string).collect::<String>());
            let csv = table::write(&draft).expect("memory can be written to");
            let (again, _) = table::read(&csv).expect("our own CSV is read");
            assert_eq!(meaning(&again), meaning(&draft));
        }
        Err(fault) => drop(black_box(fault.to_string())),
    }
});
