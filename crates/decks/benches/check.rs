//! How long a deck check takes: `cargo bench -p guesswork-decks --bench check`.
//!
//! The targets are for the slowest decks: 100 ms for 24 characters, and 5 s for any. Rare traits
//! are the hard case, since no question comes near to halving.

use std::error::Error;
use std::time::Instant;

use guesswork_decks::check::check;
use guesswork_rules::whos_who::Deck;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Map, json};

fn main() -> Result<(), Box<dyn Error>> {
    let dice = &mut StdRng::seed_from_u64(1);
    println!("characters  decks  exact  median ms  most ms");
    for size in [12, 24, 32, 48, 64] {
        let (mut millis, mut exact) = (Vec::new(), 0);
        for questions in [6, 12, 25, 50, 100, 1000] {
            for chance in [0.03, 0.06, 0.1, 0.2, 0.35, 0.5] {
                let deck = random_deck(size, questions, chance, dice)?;
                let start = Instant::now();
                exact += usize::from(check(&deck).exact);
                millis.push(start.elapsed().as_secs_f64() * 1000.0);
            }
        }
        millis.sort_by(f64::total_cmp);
        let decks = millis.len();
        let [median, most] = [decks / 2, decks - 1].map(|at| millis.get(at).unwrap_or(&0.0));
        println!("{size:>10}  {decks:>5}  {exact:>5}  {median:>9.2}  {most:>7.1}");
    }
    Ok(())
}

/// Everyone has a number of their own, because twins would spare the search.
fn random_deck(
    size: usize,
    questions: usize,
    chance: f64,
    dice: &mut StdRng,
) -> serde_json::Result<Deck> {
    let character = |face: usize| {
        let words = (0..questions).filter(|_| dice.random_bool(chance));
        let mut traits = Map::new();
        traits.insert("has".into(), words.map(|word| word.to_string()).collect());
        traits.insert("number".into(), face.to_string().into());
        json!({"name": face.to_string(), "traits": traits})
    };
    let characters: Vec<_> = (0..size).map(character).collect();
    serde_json::from_value(json!({"characters": characters}))
}
