use guesswork_rules::fearz::{Choice, Fearz, Guess, Mode, Move, Options, Reaction, Stage};
use guesswork_rules::{Game, Input, Refusal::*, Seat};

use crate::table::Table;

#[test]
fn ruling_4_a_round_begins_when_everyone_has_put_their_cards_down() {
    let mut table = Table::looking(
        Options {
            mode: Mode::SharedScreen,
            ..Options::default()
        },
        2,
    );
    table.play(0, Move::Ready { round: 1 });
    table.refuses(0, Move::Ready { round: 1 }, AlreadyReady);
    table.refuses(0, table.guessing(1, 1), StillLooking);
    table.refuses(0, table.flipping(), StillLooking);
    assert_eq!(
        (table.public().stage, table.game.timer()),
        (Stage::Looking, None)
    );
    assert!(!table.me(0).can_guess);
    table.play(1, Move::Ready { round: 1 });
    assert_eq!(
        (table.public().stage, table.public().fear),
        (Stage::Starting, None)
    );
    assert!(table.me(0).can_guess);
}

#[test]
fn ruling_4_players_may_peek_at_their_own_cards_unless_the_house_rule_is_on() {
    for no_peeking in [false, true] {
        let mut table = Table::looking(
            Options {
                no_peeking,
                ..Options::default()
            },
            2,
        );
        let hands = [table.hand(0), table.hand(1)];
        table.play(0, Move::Ready { round: 1 });
        assert_eq!(table.me(0).hand, (!no_peeking).then_some(hands[0]));
        assert_eq!(table.me(1).hand, Some(hands[1]));
    }
}

#[test]
fn cards_are_secret_until_the_round_ends() {
    let mut table = Table::started(Options::default(), 3);
    for seat in 0..3 {
        let mut view = table.seen_by(seat);
        assert_eq!(view.me.take().unwrap().seat, Seat(seat));
        assert_eq!(view, table.public());
    }
    assert_eq!((table.public().reveal, table.seen_by(3).me), (None, None));
    table.play(0, table.guessing(1, 1));
    assert_eq!(
        table.public().reveal,
        Some((0..3).map(|seat| table.hand(seat)).collect())
    );
    table.play(0, Move::Deal { round: 1 });
    assert_eq!((table.public().reveal, table.public().fear), (None, None));
}

#[test]
fn ruling_6_rooms_bounce_a_false_choice_unless_look_again_is_off() {
    let lie = |table: &Table<Fearz>| match table.honest(0) {
        Choice::Pass => Choice::React(Reaction::Wink),
        Choice::React(_) => Choice::Pass,
    };
    let mut table = Table::started(Options::default(), 2);
    table.refuses(0, table.choosing(lie(&table)), LookAgain);

    let mut table = Table::started(
        Options {
            look_again: false,
            ..Options::default()
        },
        2,
    );
    table.play(0, table.choosing(lie(&table)));
    table.react(1);
    assert_eq!(
        table.public().fear.unwrap().choices.unwrap()[0],
        Some(lie(&table))
    );
}

#[test]
fn ruling_6_earlier_cards_are_kept_only_for_a_seat_that_asks() {
    let mut table = Table::started(Options::default(), 2);
    (0..2).for_each(|seat| table.react(seat));
    let first = table.public().fear.unwrap();
    table.wait(3000);
    table.react(1);
    let others = (table.seen_by(1), table.public());
    assert_eq!(table.me(0).notes, None);

    table.play(0, Move::Notes { on: true });
    let second = table.public().fear.unwrap();
    assert_eq!(second.choices, None);
    assert_eq!(table.me(0).notes, Some(vec![first, second]));
    assert_eq!((table.seen_by(1), table.public()), others);

    table.play(0, table.guessing(1, 1));
    table.play(0, Move::Deal { round: 1 });
    assert_eq!(table.me(0).notes, Some(vec![]));
    table.play(0, Move::Notes { on: false });
    assert_eq!(table.me(0).notes, None);
}

#[test]
fn ruling_7_everyone_hears_the_guess_and_the_verdict_and_sees_who_waits() {
    let mut table = Table::started(Options::default(), 3);
    table.play(0, table.guessing(1, 2));
    let heard = Guess {
        by: Seat(0),
        seat: Seat(1),
        monster: Some(table.hand(2).monster),
        right: false,
    };
    for view in [table.public(), table.seen_by(1), table.seen_by(2)] {
        assert_eq!((view.guesses, view.waiting), (vec![heard], Some(Seat(0))));
    }
    assert_eq!(
        [0, 1, 2].map(|seat| table.me(seat).can_guess),
        [false, true, true]
    );
}

#[test]
fn ruling_10_a_late_guess_costs_nothing_and_never_meets_the_next_deal() {
    let mut table = Table::started(Options::default(), 3);
    let slower = table.guessing(1, 1);
    table.play(0, slower.clone());
    table.refuses(2, slower.clone(), TooLate);
    assert_eq!(
        (table.public().stage, table.game.timer()),
        (Stage::Between, None)
    );
    table.play(0, Move::Deal { round: 1 });
    table.start();
    table.refuses(2, slower, TooLate);
    assert_eq!(table.game.scores(), [3, 3, 2]);
}

#[test]
fn a_move_made_on_an_old_view_is_stale() {
    let mut table = Table::started(Options::default(), 2);
    let old = table.choosing(table.honest(0));
    (0..2).for_each(|seat| table.react(seat));
    table.wait(3000);
    table.refuses(0, old.clone(), Stale);
    table.play(0, table.guessing(1, 1));
    table.play(0, Move::Deal { round: 1 });
    table.refuses(1, Move::Deal { round: 1 }, Stale);
    table.refuses(1, Move::Ready { round: 1 }, Stale);
    table.start();
    table.refuses(0, old, Stale);
}

#[test]
fn onlookers_and_missing_seats_cannot_play() {
    let mut table = Table::started(Options::default(), 2);
    for asked in [
        Move::Ready { round: 1 },
        table.choosing(Choice::Pass),
        table.guessing(1, 1),
        Move::Notes { on: true },
    ] {
        assert_eq!(table.send(Input::Move(None, asked.clone())), Err(NotSeated));
        table.refuses(2, asked, NoSuchSeat);
    }
}
