use std::time::Duration;

use guesswork_bots::Bot;
use guesswork_bots::Level::{self, *};
use guesswork_rules::fearz::Monster::{self, *};
use guesswork_rules::fearz::{Fearz, Options};

use crate::scene::{LEVELS, Scene, dice, slip, unaided};

/// Cards 1 and 2 share the mummy, the pumpkin and the skeleton. Card 5 has the first two of those.
fn mummy_or_pumpkin(others: &[Monster]) -> Scene {
    let mut scene = Scene::new(Options::default(), &[&[Witch, Mummy], others].concat());
    scene.play([1, 2, 5]);
    scene
}

/// Turns the pile, round and round, until the player in seat 0 guesses.
fn first_guess(scene: &mut Scene, level: Level) -> Option<(u8, Monster)> {
    (1..=20).cycle().take(100).find_map(|card| {
        scene.play([card]);
        scene.guess_of(level)
    })
}

#[test]
fn nobody_guesses_on_a_toss_up() {
    let mut scene = mummy_or_pumpkin(&[]);
    scene.play([1, 2, 5, 4, 6]);
    assert_eq!(LEVELS.map(|level| scene.guess_of(level)), [None; 3]);
}

#[test]
fn gentle_alone_plays_a_hunch_to_free_a_waiting_rival() {
    let mut scene = mummy_or_pumpkin(&[]);
    scene.play([1, 2, 5, 4, 6]);
    scene.guess(1, 0, Alien);
    let guessed = LEVELS.map(|level| scene.guess_of(level).is_some());
    assert_eq!(guessed, [true, false, false]);
}

#[test]
fn its_own_monster_is_no_suspect() {
    let mut scene = Scene::new(Options::default(), &[Pumpkin, Mummy]);
    scene.play([1, 2, 5]);
    assert_eq!(scene.guess_of(Master), Some((1, Mummy)));
}

#[test]
fn a_wrong_guess_clears_the_monster_that_it_names() {
    let mut scene = mummy_or_pumpkin(&[Ghost]);
    scene.guess(2, 1, Pumpkin);
    assert_eq!(scene.guess_of(Master), Some((1, Mummy)));
}

#[test]
fn a_guesser_seldom_holds_the_monster_that_they_name() {
    let mut scene = mummy_or_pumpkin(&[Ghost]);
    scene.guess(1, 2, Pumpkin);
    assert_eq!(scene.guess_of(Master), Some((1, Mummy)));
}

#[test]
fn one_rivals_monster_is_not_anothers() {
    let mut scene = mummy_or_pumpkin(&[Pumpkin]);
    // Only seat 2 answers the card that tells them apart, and it is too near winning to be named.
    scene.points(&[2, 2, 4]);
    assert_eq!(scene.guess_of(Master), None);
    scene.play_but(8, 1, |_| None);
    assert_eq!(scene.guess_of(Master), Some((1, Mummy)));
}

#[test]
fn running_out_of_time_is_not_staying_calm() {
    let mut scene = mummy_or_pumpkin(&[]);
    scene.play_but(3, 1, |_| None);
    assert_eq!(scene.guess_of(Master), None);
}

#[test]
fn no_single_slip_hides_a_monster_from_the_master() {
    for slipped in 1..=20 {
        let mut scene = Scene::new(unaided(), &[Witch, Mummy]);
        scene.play_but(slipped, 1, slip);
        scene.play((1..=20).filter(|&card| card != slipped).step_by(2));
        assert_eq!(scene.guess_of(Master), Some((1, Mummy)), "card {slipped}");
    }
}

#[test]
fn a_player_on_four_is_named_only_by_another() {
    for level in LEVELS {
        for (points, guess) in [([3, 4], None), ([4, 4], Some((1, Mummy)))] {
            let mut scene = Scene::new(Options::default(), &[Witch, Mummy]);
            scene.points(&points);
            assert_eq!(first_guess(&mut scene, level), guess, "{level}");
        }
    }
}

#[test]
fn the_shared_point_goes_to_whoever_has_least() {
    for (points, guess) in [([2, 3, 1], (2, Ghost)), ([2, 1, 3], (1, Mummy))] {
        let mut scene = Scene::new(Options::default(), &[Witch, Mummy, Ghost]);
        scene.points(&points);
        scene.play(1..=20);
        assert_eq!(scene.guess_of(Master), Some(guess));
    }
}

#[test]
fn only_the_master_remembers_long_ago() {
    let mut scene = Scene::new(Options::default(), &[Witch, Mummy]);
    scene.play(1..=10);
    (11..=20).for_each(|card| scene.play_but(card, 1, |_| None));
    let guesses = LEVELS.map(|level| scene.guess_of(level));
    assert_eq!(guesses, [None, None, Some((1, Mummy))]);
}

#[test]
fn pauses_are_human_and_the_same_whatever_the_secret() {
    for (level, seed) in LEVELS.into_iter().cycle().zip(0..60) {
        // Card 1 shows the mummy, but not the witch.
        let [scared, calm] = [[Mummy, Ghost], [Witch, Ghost]].map(|monsters| {
            let mut scene = Scene::new(Options::default(), &monsters);
            let pause = |scene: &Scene| {
                let timer = Fearz::pause(&scene.sight(Some(0)).view, level, &mut dice(seed));
                timer.unwrap().after
            };
            scene.flip(1);
            let reacting = pause(&scene);
            scene.play([2]);
            (reacting, pause(&scene))
        });
        assert_eq!(scared, calm);
        let millis = Duration::from_millis;
        assert!((millis(700)..millis(2000)).contains(&calm.0));
        assert!((millis(1000)..millis(3000)).contains(&calm.1));
    }
}
