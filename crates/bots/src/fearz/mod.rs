mod table;

use guesswork_rules::fearz::{Choice, Fearz, Me, Monster, Move, Note, Stage, View, WINNING_POINTS};
use guesswork_rules::{Seat, Timer};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

pub use table::{Player, Table, play};

use crate::{Bot, Level, Sight, some_millis};

/// How often a person is taken to react falsely.
const SLIP: f64 = 0.03;
const SURE_ENOUGH: f64 = 0.9;
/// A newcomer needs this many cards to have a chance.
const PATIENCE: u32 = 5;
/// The chance of speaking up on a card, shared among all the rivals that the table holds.
const BOLDNESS: f64 = 0.5;
/// After this many cards nobody else is going to end the round, so even a losing guess will do.
const STALEMATE: u32 = 40;

impl Bot for Fearz {
    type Advice = ();

    fn advise(_: &Sight<Self>) -> Option<()> {
        None
    }

    fn pause(view: &View, _: Level, dice: &mut impl Rng) -> Option<Timer> {
        let me = view.me.as_ref()?;
        let millis = match view.stage {
            Stage::Looking if !me.seat.of(&view.players).ok()?.ready => 400..900,
            Stage::Choosing if me.choice.is_none() => 900..2200,
            Stage::Showing if me.can_guess => 2000..2800,
            _ => return None,
        };
        let moment = [view.round, view.turned, view.stage as u32];
        Some(Timer {
            moment,
            after: some_millis(millis, dice),
        })
    }

    fn choose(sight: &Sight<Self>, _: Level, dice: &mut impl Rng) -> Option<Move> {
        let view = &sight.view;
        let (me, round) = (view.me.as_ref()?, view.round);
        match view.stage {
            Stage::Looking => Some(Move::Ready { round }),
            Stage::Choosing => {
                let choice = me.hand?.choice(&view.fear.as_ref()?.monsters);
                Some(Move::React {
                    round,
                    turned: view.turned,
                    choice,
                })
            }
            Stage::Showing if me.can_guess => guess(view, me, me.notes.as_ref()?, dice),
            _ => None,
        }
    }
}

fn guess(view: &View, me: &Me, notes: &[Note], dice: &mut impl Rng) -> Option<Move> {
    let rivals = Seat::all(view.players.len()).filter(|&seat| seat != me.seat);
    if view.turned < PATIENCE || !dice.random_bool(BOLDNESS / rivals.clone().count() as f64) {
        return None;
    }
    let one_short = |seat: Seat| {
        seat.of(&view.players)
            .is_ok_and(|p| p.points + 1 == WINNING_POINTS)
    };
    let (seat, monster) = rivals
        .filter(|&seat| !one_short(seat) || one_short(me.seat) || view.turned > STALEMATE)
        .filter_map(|seat| Some((seat, monster_of(seat, view, me, notes)?)))
        .choose(dice)?;
    Some(Move::Guess {
        round: view.round,
        seat,
        monster,
    })
}

/// A rival's monster, if the evidence leaves little doubt.
fn monster_of(seat: Seat, view: &View, me: &Me, notes: &[Note]) -> Option<Monster> {
    let weight = |monster: Monster| -> f64 {
        let mine = me.hand.is_some_and(|hand| hand.monster == monster);
        let denied = view
            .guesses
            .iter()
            .any(|g| g.seat == seat && g.monster == Some(monster));
        let evidence = notes.iter().filter_map(|note| {
            let reacted = (*seat.of(note.choices.as_ref()?).ok()?)? != Choice::Pass;
            Some(if reacted == note.monsters.contains(&monster) {
                1.0 - SLIP
            } else {
                SLIP
            })
        });
        if mine || denied {
            0.0
        } else {
            evidence.product()
        }
    };
    let total: f64 = view.monsters.iter().map(|&monster| weight(monster)).sum();
    view.monsters
        .iter()
        .copied()
        .find(|&monster| weight(monster) > SURE_ENOUGH * total)
}
