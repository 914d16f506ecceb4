//! Ruling 4's option for lessons.

use guesswork_rules::whos_who::{Answer, Faces, Move, Options, Stage, WhosWho};
use guesswork_rules::{Input, Refusal::*};

use crate::live_game::LiveGame;

/// Two games with one deal, in which seat 0 has asked for the other card or for its own.
fn asked(truth: bool) -> [LiveGame<WhosWho>; 2] {
    [true, false].map(|partner_answers| {
        let mut live = LiveGame::dealt(Options {
            partner_answers,
            ..Options::default()
        });
        live.ask(0, Faces::from(live.card(u8::from(truth))));
        live
    })
}

#[test]
fn only_the_true_answer_counts_and_the_game_then_stands_as_if_it_had_answered() {
    for truth in [true, false] {
        let [mut live, by_game] = asked(truth);
        let view = live.public();
        assert_eq!(
            (view.stage, view.questions[0].answer, view.players[0].left),
            (Stage::Answering, None, Some(18))
        );
        let give = |answer: Option<bool>| Move::Answer {
            turn: 1,
            answer: Answer::from(answer),
        };
        live.refuses(0, give(Some(truth)), NothingToAnswer);
        live.refuses(0, Move::Done { turn: 1 }, AwaitingAnswer);
        live.refuses(1, give(Some(!truth)), LookAgain);
        live.refuses(1, give(None), LookAgain);
        live.play(1, give(Some(truth)));
        assert_eq!(
            [0, 1].map(|seat| live.seen_by(seat)),
            [0, 1].map(|seat| by_game.seen_by(seat))
        );
    }
}

#[test]
fn the_game_answers_for_a_partner_who_is_skipped() {
    let [mut live, by_game] = asked(true);
    live.send(Input::Move(None, Move::Skip { turn: 1 }))
        .unwrap();
    assert_eq!(live.seen_by(0), by_game.seen_by(0));
}
