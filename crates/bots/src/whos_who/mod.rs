mod advice;

use guesswork_rules::Timer;
use guesswork_rules::whos_who::{Answer, Deck, Faces, Me, Move, Question, Stage, View, WhosWho};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

pub use advice::Advice;

use crate::{Bot, Level, Sight, some_millis};

impl Bot for WhosWho {
    type Advice = Advice;

    fn advise(_: &Sight<Self>) -> Option<Advice> {
        None
    }

    fn pause(view: &View, _: Level, dice: &mut impl Rng) -> Option<Timer> {
        let on_turn = view.active == view.me.as_ref()?.seat;
        let millis = match view.stage {
            Stage::Asking if on_turn => 1600..2600,
            Stage::Closing if on_turn => 900..1400,
            Stage::Answering if !on_turn => 900..1400,
            _ => return None,
        };
        Some(Timer {
            moment: [view.turn, view.stage as u32, 0],
            after: some_millis(millis, dice),
        })
    }

    fn choose(sight: &Sight<Self>, _: Level, dice: &mut impl Rng) -> Option<Move> {
        let Sight {
            view, pack: deck, ..
        } = sight;
        let (me, turn) = (view.me.as_ref()?, view.turn);
        let suspects = me.seat.of(&view.players).ok()?.fits - me.card.into();
        match (view.stage, view.active == me.seat, suspects.only()) {
            (Stage::Answering, false, _) => Some(Move::Answer {
                turn,
                answer: Answer::Unclear,
            }),
            (Stage::Asking | Stage::Closing, true, Some(face)) => {
                Some(leave_open(suspects, me, view.round).unwrap_or(Move::Call { turn, face }))
            }
            (Stage::Asking, true, None) => Some(Move::Ask {
                turn,
                question: question(deck, suspects, dice)?,
            }),
            (Stage::Closing, true, None) => Some(Move::Done { turn }),
            _ => None,
        }
    }
}

/// The seat may have been a person's, with its flaps in any state.
fn leave_open(suspects: Faces, me: &Me, round: u32) -> Option<Move> {
    if !(me.open - suspects).is_empty() {
        Some(Move::Close {
            round,
            faces: me.open - suspects,
        })
    } else if me.open != suspects {
        Some(Move::Open {
            round,
            faces: suspects,
        })
    } else {
        None
    }
}

/// A trait that splits the suspects or, half the time, one of their names.
fn question(deck: &Deck, suspects: Faces, dice: &mut impl Rng) -> Option<Question> {
    let splits = |fits: Faces| !(suspects & fits).is_empty() && !(suspects - fits).is_empty();
    let useful = deck.trait_questions().filter(|&(_, _, fits)| splits(fits));
    match useful.choose(dice).filter(|_| dice.random_bool(0.5)) {
        Some((name, is, _)) => Some(Question::Trait {
            name: name.to_owned(),
            is: is.clone(),
        }),
        None => Some(Question::Faces {
            faces: suspects.iter().choose(dice)?.into(),
        }),
    }
}
