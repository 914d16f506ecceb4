use std::collections::HashSet;

use guesswork_rules::fearz::{Fearz, Mode, Move, Options, Stage};
use guesswork_rules::{Game, Input, Refusal::*};
use serde_json::json;

use crate::table::{Table, assert_even};

fn acted(pace: Option<u8>) -> Options {
    Options {
        mode: Mode::SharedScreen,
        pace,
        ..Options::default()
    }
}

#[test]
fn ruling_5_choices_stay_hidden_until_all_are_in_then_play_for_three_seconds() {
    let mut table = Table::started(Options::default(), 10);
    (0..9).for_each(|seat| table.react(seat));
    let view = table.seen_by(9);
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
        (table.me(0).choice, table.game.timer()),
        (Some(table.honest(0)), None)
    );
    assert_eq!(table.send(Input::Timer), Err(Stale));

    table.react(9);
    let choices = (0..10).map(|seat| Some(table.honest(seat))).collect();
    assert_eq!(table.public().fear.unwrap().choices, Some(choices));
    table.wait(3000);
    assert_eq!(
        (table.public().stage, table.public().turned),
        (Stage::Choosing, 2)
    );
}

#[test]
fn ruling_5_the_optional_timer_shows_the_choices_that_are_in() {
    let mut table = Table::started(
        Options {
            timer: Some(10),
            ..Options::default()
        },
        2,
    );
    let timer = table.game.timer().unwrap();
    table.react(0);
    table.play(0, table.guessing(1, 0));
    assert_eq!(table.game.timer(), Some(timer), "moves do not restart it");
    table.wait(10_000);
    assert_eq!(
        table.public().fear.unwrap().choices,
        Some(vec![Some(table.honest(0)), None])
    );
    table.refuses(1, table.choosing(table.honest(1)), Stale);
    assert_ne!(table.game.timer().unwrap().moment, timer.moment);
    table.wait(3000);
    assert_ne!(table.game.timer().unwrap().moment, timer.moment);
}

#[test]
fn ruling_5_acted_out_the_next_card_comes_at_a_tap_and_a_double_tap_turns_one() {
    for mode in [Mode::VideoCall, Mode::SharedScreen, Mode::TabletOnly] {
        let mut table = Table::started(
            Options {
                mode,
                ..Options::default()
            },
            2,
        );
        assert_eq!(
            (table.public().stage, table.game.timer()),
            (Stage::Acting, None)
        );
        table.refuses(0, table.choosing(table.honest(0)), NotInThisMode);
        let tap = table.flipping();
        table.send(Input::Move(None, tap.clone())).unwrap();
        table.refuses(1, tap, Stale);
        assert_eq!(table.public().turned, 2);
    }
}

#[test]
fn ruling_5_acted_out_cards_keep_the_rooms_pace_unless_paused() {
    let mut table = Table::started(acted(Some(5)), 2);
    table.wait(5000);
    table.play(
        0,
        Move::Pause {
            round: 1,
            paused: true,
        },
    );
    assert_eq!((table.public().paused, table.game.timer()), (true, None));
    assert_eq!(table.send(Input::Timer), Err(Stale));
    table.play(
        1,
        Move::Pause {
            round: 1,
            paused: false,
        },
    );
    table.wait(5000);
    assert_eq!(table.public().turned, 3);
}

#[test]
fn ruling_5_on_screen_nobody_can_hurry_or_hold_a_card() {
    let mut table = Table::started(Options::default(), 2);
    table.refuses(0, table.flipping(), NotInThisMode);
    table.refuses(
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
        let mut table = Table::<Fearz>::begin(acted(Some(2)), (), 2, seed);
        table.start();
        let cards = [(); 40].map(|()| {
            let card = table.public().fear.unwrap().card.number();
            table.wait(2000);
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
