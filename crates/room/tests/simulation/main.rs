//! Whole evenings of games over a bad network, on a server that fails to save and crashes, all from one seed.
//!
//! `SEEDS=100000` runs more seeds, and `SEED=7` replays one and prints what happens in it.
#![cfg(test)]

mod class;
mod device;
mod evening;
mod faults;
mod fearz;
mod ledger;
mod network;
mod one_secret;
mod referee;
mod server;
mod whos_who;
mod world;

use std::time::Instant;
use std::{env, panic};

use faults::{Count, Counts};
use strum::VariantArray;
use world::World;

const USUAL_SEEDS: u64 = 300;
const USUAL_CLASSES: u64 = 30;

fn variable(name: &str) -> Option<u64> {
    let number = env::var(name).ok()?.parse();
    Some(number.unwrap_or_else(|_| panic!("{name} must be a whole number")))
}

/// Runs each seed, and gives how many there were and what happened in all of them.
fn run_seeds(usual: u64, run: fn(u64, bool) -> Counts) -> (u64, Counts) {
    let replay = variable("SEED");
    let seeds = match replay {
        Some(seed) => seed..seed + 1,
        None => 0..variable("SEEDS").unwrap_or(usual),
    };
    let (began, mut total) = (Instant::now(), Counts::default());
    for seed in seeds.clone() {
        let Ok(counts) = panic::catch_unwind(|| run(seed, replay.is_some())) else {
            panic!("replay this with: SEED={seed} cargo test -p guesswork-room --test simulation");
        };
        total.merge(&counts);
    }
    let ran = seeds.end - seeds.start;
    println!("{ran} seeds in {:.1?}\n{total}", began.elapsed());
    (ran, total)
}

#[test]
fn every_game_finishes_with_no_move_lost_or_doubled_and_no_secret_leaked() {
    let (ran, total) = run_seeds(USUAL_SEEDS, |seed, telling| World::new(seed, telling).run());
    for count in Count::VARIANTS
        .iter()
        .filter(|one| !class::OWN_COUNTS.contains(one))
    {
        assert!(ran < USUAL_SEEDS || total.of(*count) > 0, "no {count}");
    }
}

#[test]
fn a_class_has_nobody_in_two_games_or_in_none_wherever_it_crashes() {
    let (ran, total) = run_seeds(USUAL_CLASSES, class::run);
    for &count in class::OWN_COUNTS {
        assert!(ran < USUAL_CLASSES || total.of(count) > 0, "no {count}");
    }
}

#[test]
fn a_seed_plays_out_the_same_way_every_time() {
    for seed in 0..10 {
        let run = || World::new(seed, false).run();
        assert_eq!(run(), run());
    }
    assert_eq!(class::run(0, false), class::run(0, false));
}
