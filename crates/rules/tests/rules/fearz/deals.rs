use guesswork_rules::fearz::{Fearz, Options};
use guesswork_rules::{Game, Refusal::*};
use serde_json::{Value, json};

use crate::live_game::{LiveGame, assert_even};
use crate::script::*;

fn two(first: [&str; 2], second: [&str; 2]) -> Value {
    json!({"deal": ([first, second].map(|[monster, reaction]| json!({"monster": monster, "reaction": reaction})))})
}

#[test]
fn ruling_1_two_to_ten_players_start_on_two_points() {
    for seats in 2..=10 {
        Script::fearz(seats, json!({}))
            .play(deal(seats))
            .stands(&vec![2; seats], None);
    }
    let seating = Fearz::seating(&Options::default()).unwrap();
    assert_eq!(seating.check(1), Err(TooFewPlayers { least: 2 }));
    assert_eq!(seating.check(11), Err(TooManyPlayers { most: 10 }));
}

#[test]
fn ruling_2_no_two_players_share_a_monster_or_a_reaction() {
    Script::fearz(2, json!({}))
        .refuses(two(["ghost", "clap"], ["ghost", "wink"]), BadDeal)
        .refuses(two(["ghost", "clap"], ["witch", "clap"]), BadDeal)
        .play(two(["ghost", "clap"], ["witch", "wink"]));
}

#[test]
fn each_seat_is_dealt_one_monster_and_one_reaction_from_the_box() {
    Script::fearz(2, json!({}))
        .refuses(deal(0), BadDeal)
        .refuses(deal(1), BadDeal)
        .refuses(deal(3), BadDeal)
        .refuses(
            json!({"deal": [{"monster": "ghost"}, {"monster": "witch"}]}),
            BadDeal,
        )
        .refuses(two(["yeti", "clap"], ["witch", "wink"]), NoSuchCard)
        .refuses(two(["ghost", "dance"], ["witch", "wink"]), NoSuchCard)
        .refuses(two(["ghost", "scream"], ["witch", "wink"]), NoSuchCard);
}

#[test]
fn the_scream_variant_deals_only_monsters() {
    Script::fearz(2, json!({"scream": true}))
        .refuses(deal(2), BadDeal)
        .refuses(
            json!({"deal": [{"monster": "ghost"}, {"monster": "ghost"}]}),
            BadDeal,
        )
        .play(json!({"deal": [{"monster": "ghost"}, {"monster": "witch"}]}));
    let live = LiveGame::looking(
        Options {
            scream: true,
            ..Options::default()
        },
        10,
    );
    assert!((0..10).all(|seat| live.hand(seat).reaction.to_string() == "scream"));
}

#[test]
fn there_is_no_deal_during_a_round() {
    Script::fearz(2, json!({}))
        .play(deal(2))
        .refuses(two(["ghost", "clap"], ["witch", "wink"]), RoundUnderWay)
        .refuses(json!({"deal": null}), RoundUnderWay)
        .play(guess(0, 1, "dragon"))
        .stands(&[3, 3], None);
}

#[test]
fn nothing_but_a_deal_happens_between_rounds() {
    let fresh = Script::fearz(2, json!({}));
    let after = fresh
        .clone()
        .play(deal(2))
        .play(flip(1))
        .play(guess(0, 1, "dragon"));
    for script in [fresh, after] {
        for step in [
            flip(2),
            pass(0),
            react(0, "clap"),
            guess(1, 0, "alien"),
            verdict(1, 0, true),
        ] {
            script.clone().refuses(step, NoRound);
        }
    }
}

#[test]
fn ruling_12_the_easy_game_has_six_monsters_and_up_to_six_players() {
    Script::fearz(6, json!({"easy": true})).play(deal(6));
    Script::fearz(2, json!({"easy": true}))
        .refuses(two(["ghost", "clap"], ["spider", "yawn"]), NoSuchCard)
        .play(two(["ghost", "clap"], ["skeleton", "yawn"]))
        .refuses(guess(0, 1, "witch"), NoSuchCard);
    let seating = Fearz::seating(&Options {
        easy: true,
        ..Options::default()
    })
    .unwrap();
    assert_eq!(seating.check(7), Err(TooManyPlayers { most: 6 }));
}

#[test]
fn a_live_deal_is_fair_to_every_seat() {
    for (easy, monsters) in [(false, 10), (true, 6)] {
        let options = Options {
            easy,
            ..Options::default()
        };
        let hands: Vec<_> = (0..5000)
            .map(|seed| LiveGame::<Fearz>::begin(options.clone(), None, 2, seed))
            .map(|live| [live.hand(0), live.hand(1)])
            .collect();
        // Pairs, so that neither one's reaction nor one's own cards hint at a monster.
        for seat in [0, 1] {
            assert_even(
                hands.iter().map(|h| (h[seat].monster, h[seat].reaction)),
                monsters * 10,
            );
        }
        assert_even(
            hands.iter().map(|[a, b]| (a.monster, b.monster)),
            monsters * (monsters - 1),
        );
    }
}
