use std::collections::HashMap;

use guesswork_bots::Level;
use guesswork_bots::whos_who::master::{Counts, guarantee, mix};
use guesswork_rules::Game;
use guesswork_rules::whos_who::{Deck, Move};
use rand::RngExt;

use crate::table::{Table, dice, faces};

#[test]
fn the_guarantee_holds_for_the_printed_deck_and_never_tops_the_games_value() {
    let printed = guarantee(18);
    assert!(
        printed.first >= 0.620 && printed.second >= 0.360,
        "{printed:?}"
    );
    for (size, value) in [
        (2, 1.0),
        (4, 2. / 3.),
        (6, 0.6),
        (7, 13. / 21.),
        (8, 9. / 14.),
    ] {
        let sure = guarantee(size);
        assert!(
            (value - sure.first).abs() < 1e-3 && sure.first < value + 1e-9,
            "{size}: {sure:?}"
        );
        assert!(sure.second < 1.0 - value + 1e-9, "{size}: {sure:?}");
    }
    for size in (9..=26).chain([32, 64]) {
        let sure = guarantee(size);
        let least = if size <= 24 { 0.95 } else { 0.87 };
        assert!(
            (least..=1.0 + 1e-9).contains(&(sure.first + sure.second)),
            "{size}: {sure:?}"
        );
    }
}

#[test]
fn every_position_of_every_deck_has_a_mix_of_questions_that_split() {
    for size in (2..=24).chain([64]) {
        for (both, theirs) in (0..=size).flat_map(|b| (0..=size - b).map(move |t| (b, t))) {
            for ours in
                (0..=size - both - theirs).filter(|ours| both + theirs > 1 && both + ours > 0)
            {
                let mix = mix(size, Counts { both, theirs, ours });
                assert!((mix.iter().map(|m| m.1).sum::<f64>() - 1.0).abs() < 1e-9);
                for (ask, _) in mix.iter() {
                    assert!(ask.both <= both && ask.theirs <= theirs);
                    assert!((1..both + theirs).contains(&(ask.both + ask.theirs)));
                }
            }
        }
    }
}

/// A best response over real sets of characters, that knows nothing of their symmetry.
struct BruteForce {
    size: usize,
    card: u32,
    known: HashMap<(u32, u32), f64>,
}

fn subsets(set: u32) -> impl Iterator<Item = u32> + Clone {
    (0..=set).filter(move |part| part & !set == 0)
}

fn count(set: u32) -> usize {
    set.count_ones() as usize
}

impl BruteForce {
    /// The responder's wins, summed over the master's cards in `exposed` that are not `called`.
    fn responder(&mut self, suspects: u32, exposed: u32, called: u32) -> f64 {
        let side = |brute: &mut Self, left: u32| match count(left & !brute.card) {
            0 => 0.0,
            1 => count(left & !brute.card & !called) as f64,
            _ => brute.master(suspects, left),
        };
        let both = |yes| side(self, yes) + side(self, exposed & !yes);
        subsets(exposed).map(both).fold(0.0, f64::max)
    }

    fn master(&mut self, suspects: u32, exposed: u32) -> f64 {
        if count(suspects) <= 2 {
            return 0.0;
        }
        if let Some(&known) = self.known.get(&(suspects, exposed)) {
            return known;
        }
        let groups = |set| (count(set & exposed), count(set & !exposed));
        let ((both, theirs), ours) = (groups(suspects), count(exposed & !suspects));
        let mut total = 0.0;
        for &(ask, chance) in mix(self.size, Counts { both, theirs, ours }).iter() {
            let drawn = subsets(suspects).filter(|&set| groups(set) == (ask.both, ask.theirs));
            let chance = chance / drawn.clone().count() as f64;
            for yes in drawn {
                let left = if yes & self.card == 0 {
                    suspects & !yes
                } else {
                    yes
                };
                let certain = |own: &u32| count(left & !own) == 1;
                let called = (0..self.size).map(|own| 1 << own).filter(certain).sum();
                total += chance * self.responder(left, exposed, called);
            }
        }
        self.known.insert((suspects, exposed), total);
        total
    }
}

#[test]
fn the_guarantee_is_what_a_brute_force_best_response_leaves() {
    for size in 3..=8 {
        let known = HashMap::new();
        let mut brute = BruteForce {
            size,
            card: 1 << (size / 2),
            known,
        };
        let (all, others) = ((1 << size) - 1, (size - 1) as f64);
        let sure = guarantee(size);
        assert!((1.0 - brute.master(all, all) / others - sure.first).abs() < 1e-9);
        assert!((1.0 - brute.responder(all, all, 0) / others - sure.second).abs() < 1e-9);
    }
}

/// Two rounds that differ only in the master's card go alike until that card shows in an answer.
#[test]
fn its_questions_do_not_depend_on_its_own_card() {
    let mut compared = 0;
    for seed in 0..300 {
        let (own, script) = (1 + seed as usize % 16, &mut dice(seed));
        let mut tables = [own, 17].map(|own| Table::dealt(&Deck::default(), false, [own, 0]));
        while tables[0].game.view(None) == tables[1].game.view(None) {
            if tables[0].game.active().0 == 1 {
                let asked = faces((0..18).filter(|_| script.random_bool(0.3)).chain([0]));
                for table in &mut tables {
                    table.ask(asked);
                    if table.game.active().0 == 1 {
                        table.play(table.game.active(), Move::Done { turn: table.turn() });
                    }
                }
                continue;
            }
            let seed = script.random();
            let chosen = tables
                .each_ref()
                .map(|t| t.choice(Level::Master, &mut dice(seed)));
            if chosen
                .iter()
                .any(|m| matches!(m, Move::Close { .. } | Move::Call { .. }))
            {
                break;
            }
            assert_eq!(chosen[0], chosen[1]);
            compared += 1;
            tables
                .iter_mut()
                .for_each(|t| t.play(t.game.active(), chosen[0].clone()));
        }
    }
    assert!(compared > 500, "{compared}");
}

#[test]
fn it_draws_faces_evenly_and_as_many_as_its_policy_says() {
    let mut table = Table::dealt(&Deck::default(), false, [3, 4]);
    table.ask(faces(0..7));
    let policy = mix(
        18,
        Counts {
            both: 7,
            theirs: 11,
            ours: 0,
        },
    );
    let (dice, draws) = (&mut dice(1), 4000);
    let mut asked = [0.0; 18];
    for _ in 0..draws {
        let Move::Ask { question, .. } = table.choice(Level::Master, dice) else {
            panic!("it must ask");
        };
        for face in question.fits(&table.deck).unwrap().iter() {
            asked[face.index()] += 1.0 / f64::from(draws);
        }
    }
    for (face, share) in asked.into_iter().enumerate() {
        let each = policy.iter().map(|(ask, chance)| {
            chance
                * if face < 7 {
                    ask.both as f64 / 7.0
                } else {
                    ask.theirs as f64 / 11.0
                }
        });
        assert!((share - each.sum::<f64>()).abs() < 0.03, "{asked:?}");
    }
}
