use std::collections::HashSet;

use guesswork_rules::fearz::{Fearz, Mode, Move, Options, Stage};
use guesswork_rules::{Game, Input, Refusal::*};
use serde_json::json;

use crate::live_game::{LiveGame, assert_even};

fn acted(pace: Option<u8>) -> Options {
    Options {
        mode: Mode::SharedScreen,
        pace,
        ..Options::default()
    }
}

#[test]
fn ruling_5_choices_stay_hidden_until_all_are_in_then_play_for_three_seconds() {
    let mut live = LiveGame::started(Options::default(), 10);
    (0..9).for_each(|seat| live.react(seat));
    let view = live.seen_by(9);
    assert_eq!(
        (view.stage, view.fear.unwrap().choices),
        (Stage::Choosing, None)
    );
    assert!(
        view.players
            .iter()
            .map(|player| player.chosen)
            .eq((0..10).map(|seat| seat < 9))
    );
    assert_eq!(
        (live.me(0).choice, live.game.timer()),
        (Some(live.honest(0)), None)
    );
    assert_eq!(live.send(Input::Timer), Err(Stale));

    live.react(9);
    let choices = (0..10).map(|seat| Some(live.honest(seat))).collect();
    assert_eq!(live.public().fear.unwrap().choices, Some(choices));
    live.wait(3000);
    assert_eq!(
        (live.public().stage, live.public().turned),
        (Stage::Choosing, 2)
    );
}

#[test]
fn ruling_5_the_optional_timer_shows_the_choices_that_are_in() {
    let mut live = LiveGame::started(
        Options {
            timer: Some(10),
            ..Options::default()
        },
        2,
    );
    let timer = live.game.timer().unwrap();
    live.react(0);
    live.play(0, live.guessing(1, 0));
    assert_eq!(live.game.timer(), Some(timer), "moves do not restart it");
    live.wait(10_000);
    assert_eq!(
        live.public().fear.unwrap().choices,
        Some(vec![Some(live.honest(0)), None])
    );
    live.refuses(1, live.choosing(live.honest(1)), Stale);
    assert_ne!(live.game.timer().unwrap().moment, timer.moment);
    live.wait(3000);
    assert_ne!(live.game.timer().unwrap().moment, timer.moment);
}

#[test]
fn ruling_5_acted_out_the_next_card_comes_at_a_tap_and_a_double_tap_turns_one() {
    for mode in [Mode::VideoCall, Mode::SharedScreen, Mode::TabletOnly] {
        let mut live = LiveGame::started(
            Options {
                mode,
                ..Options::default()
            },
            2,
        );
        assert_eq!(
            (live.public().stage, live.game.timer()),
            (Stage::Acting, None)
        );
        live.refuses(0, live.choosing(live.honest(0)), NotInThisMode);
        let tap = live.flipping();
        live.send(Input::Move(None, tap.clone())).unwrap();
        live.refuses(1, tap, Stale);
        assert_eq!(live.public().turned, 2);
    }
}

#[test]
fn ruling_5_acted_out_cards_keep_the_rooms_pace_unless_paused() {
    let mut live = LiveGame::started(acted(Some(5)), 2);
    live.wait(5000);
    live.play(
        0,
        Move::Pause {
            round: 1,
            paused: true,
        },
    );
    assert_eq!((live.public().paused, live.game.timer()), (true, None));
    assert_eq!(live.send(Input::Timer), Err(Stale));
    live.play(
        1,
        Move::Pause {
            round: 1,
            paused: false,
        },
    );
    live.wait(5000);
    assert_eq!(live.public().turned, 3);
}

#[test]
fn ruling_5_on_screen_nobody_can_hurry_or_hold_a_card() {
    let mut live = LiveGame::started(Options::default(), 2);
    live.refuses(0, live.flipping(), NotInThisMode);
    live.refuses(
        0,
        Move::Pause {
            round: 1,
            paused: true,
        },
        NotInThisMode,
    );
}

#[test]
fn timers_and_paces_run_from_2_to_120_seconds() {
    for option in ["timer", "pace"] {
        for (seconds, allowed) in [(1, false), (2, true), (120, true), (121, false)] {
            let options = serde_json::from_value(json!({option: seconds})).unwrap();
            let refusal =
                json!({"code": "out_of_range", "option": option, "least": 2, "most": 120});
            assert_eq!(
                json!(Fearz::seating(&options).err()),
                json!((!allowed).then_some(refusal))
            );
        }
    }
}

#[test]
fn ruling_3_live_cards_are_shuffled_and_run_out_before_any_repeats() {
    let piles = (0..1000).map(|seed| {
        let mut live = LiveGame::<Fearz>::begin(acted(Some(2)), None, 2, seed);
        live.start();
        let cards = [(); 40].map(|()| {
            let card = live.public().fear.unwrap().card.number();
            live.wait(2000);
            card
        });
        assert!(
            cards
                .chunks(20)
                .all(|pile| pile.iter().collect::<HashSet<_>>().len() == 20)
        );
        [cards[0], cards[20]]
    });
    assert_even(piles.flatten(), 20);
}
