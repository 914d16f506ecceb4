use guesswork_bots::whos_who::{Advice, Hint};
use guesswork_bots::{Bot, Level};
use guesswork_rules::Seat;
use guesswork_rules::whos_who::{Answer, Deck, Mode, Move, WhosWho};

use crate::table::{Table, dice, face, faces};

fn hint(table: &Table, seat: Option<Seat>) -> Option<Hint> {
    match WhosWho::advise(&table.sight(seat))? {
        Advice::Hint { hint, .. } => Some(hint),
        review => panic!("{review:?}"),
    }
}

fn coached(cards: [usize; 2]) -> Table {
    let mut table = Table::dealt(&Deck::default(), false, cards);
    table.play(Seat(0), Move::Coach { on: true });
    table
}

fn in_words(table: &mut Table, answer: Answer) {
    let (turn, words) = (table.turn(), "Kind?".to_owned());
    table.play(Seat(0), Move::AskWords { turn, words });
    table.play(Seat(1), Move::Answer { turn, answer });
}

fn pass(table: &mut Table) {
    table.play(table.game.active(), Move::Done { turn: table.turn() });
}

#[test]
fn a_hint_is_only_for_the_player_on_turn_whose_coach_is_on() {
    let mut table = coached([0, 1]);
    let Some(Hint::Ask { best, bold, .. }) = hint(&table, Some(Seat(0))) else {
        panic!("no question");
    };
    assert_eq!((best.yes | best.no, bold), (faces(1..18), false));
    assert_eq!(best.yes.len().abs_diff(best.no.len()), 1);
    assert_eq!(
        (hint(&table, Some(Seat(1))), hint(&table, None)),
        (None, None)
    );
    pass(&mut table);
    assert!(Seat::all(2).all(|seat| hint(&table, Some(seat)).is_none()));
}

#[test]
fn a_hint_is_the_same_whatever_the_opponent_holds() {
    let first = hint(&coached([0, 1]), Some(Seat(0)));
    assert!((2..18).all(|card| hint(&coached([0, card]), Some(Seat(0))) == first));
}

#[test]
fn a_player_who_is_far_behind_is_told_to_take_a_risk() {
    let mut table = coached([0, 1]);
    pass(&mut table);
    table.ask(faces([0, 5]));
    pass(&mut table);
    let Some(Hint::Ask { best, bold, .. }) = hint(&table, Some(Seat(0))) else {
        panic!("no question");
    };
    assert_eq!((best.yes.len().min(best.no.len()), bold), (1, true));
    assert!((best.chance - 1.0 / 17.0).abs() < 1e-9, "{best:?}");
}

#[test]
fn after_an_answer_in_words_the_hint_follows_the_flaps() {
    let mut table = coached([0, 1]);
    in_words(&mut table, Answer::Yes);
    assert_eq!(hint(&table, Some(Seat(0))), Some(Hint::Done));
    table.play(
        Seat(0),
        Move::Close {
            round: 1,
            faces: faces(2..18),
        },
    );
    let call = Hint::Call {
        face: face(1),
        among: 1,
    };
    assert_eq!(hint(&table, Some(Seat(0))), Some(call));
}

#[test]
fn where_questions_are_spoken_the_hint_follows_the_flaps() {
    let mut table = coached([0, 1]);
    table.play(
        Seat(0),
        Move::Close {
            round: 1,
            faces: faces(4..18),
        },
    );
    for (mode, suspects) in [(Mode::Distance, 1..18), (Mode::FaceToFace, 1..4)] {
        let mut sight = table.sight(Some(Seat(0)));
        sight.options.mode = mode;
        let Some(Advice::Hint {
            hint: Hint::Ask { best, .. },
            ..
        }) = WhosWho::advise(&sight)
        else {
            panic!("no question");
        };
        assert_eq!(best.yes | best.no, faces(suspects));
    }
}

#[test]
fn the_look_back_judges_each_question_and_is_the_same_for_everyone() {
    let (mut good, mut poor) = (0, 0);
    for seed in 0..20 {
        let mut table = Table::dealt(&Deck::default(), false, [seed % 17, 17]);
        let level = [Level::Gentle, Level::Clever][seed % 2];
        table.finish(level, &mut dice(seed as u64));
        let review = WhosWho::advise(&table.sight(None));
        assert_eq!(review, WhosWho::advise(&table.sight(Some(Seat(1)))));
        let Some(Advice::Review {
            start,
            steps,
            exact: true,
            ..
        }) = review
        else {
            panic!("{review:?}");
        };
        assert!((0.55..0.75).contains(&start), "{start}");
        assert_eq!(steps.len(), table.sight(None).view.questions.len());
        let verdicts: Vec<_> = steps
            .into_iter()
            .map(|step| step.verdict.unwrap())
            .collect();
        assert_eq!(
            verdicts.last().unwrap().after,
            f64::from(table.winner() == Some(Seat(0)))
        );
        for verdict in verdicts {
            assert!(verdict.good || level == Level::Gentle);
            assert!(verdict.asked.chance < verdict.best.unwrap().chance + 1e-9);
            *if verdict.good { &mut good } else { &mut poor } += 1;
        }
    }
    assert!(good > 20 && poor > 20, "{good} and {poor}");
}

#[test]
fn the_look_back_stops_judging_at_an_answer_in_words() {
    for (answer, judged) in [(Answer::Unclear, true), (Answer::No, false)] {
        let mut table = coached([0, 1]);
        in_words(&mut table, answer);
        table.finish(Level::Master, &mut dice(0));
        let Some(Advice::Review { steps, .. }) = WhosWho::advise(&table.sight(None)) else {
            panic!("no review");
        };
        assert!(steps.len() > 2 && steps[0].verdict.is_none());
        assert!(
            steps[1..]
                .iter()
                .all(|step| step.verdict.is_some() == judged)
        );
    }
}
