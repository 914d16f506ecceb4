//! Pairing for Who's Who: someone new where possible, and no long wait.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::Scene;
use super::new_table::NewTables;
use crate::Refusal;
use crate::class::limits::PARTNER_WAIT;
use crate::class::log::Fact;
use crate::class::log::table::Table;
use crate::class::wire::{Keep, PupilId};

/// The cost of having no partner, which is more than that of any partner who is allowed.
const ALONE: usize = 1_000_000;
/// A game with the computer makes way for a classmate until the pupil has asked so many questions.
const COMMITTED_AFTER: u32 = 2;

type Pair = [Option<PupilId>; 2];

impl Scene<'_> {
    pub(super) fn seat_pairs(&self, tables: &mut NewTables) -> Result<(), Refusal> {
        let mut pupils = self.waiting();
        pupils.extend(
            self.state
                .tables
                .iter()
                .filter_map(|one| self.available_from(one)),
        );
        // Whoever comes last is the odd one out, unless that makes for worse pairs.
        pupils.shuffle(tables.dice);
        pupils.sort_by_key(|&pupil| Reverse((self.waited(pupil), self.met(pupil, None))));
        let mut teacher = Some(PupilId::TEACHER)
            .filter(|&teacher| self.state.settings.teacher_plays && self.waited(teacher).is_some());
        let mut alone = Vec::new();
        for pair in cheapest_pairs(&pupils, |pair| self.cost(pair)) {
            let (cost, both) = (self.cost(pair), pair.into_iter().flatten());
            if cost >= ALONE {
                alone.extend(both.filter(|&pupil| self.waited(pupil).is_some()));
            } else if !both.clone().all(|pupil| self.hopes_for_better(pupil, cost)) {
                let given_up = both.filter_map(|pupil| self.state.place_of(pupil));
                (tables.facts).extend(given_up.map(|(table, _)| Fact::Closed(table.id)));
                tables.pair(pair)?;
            }
        }
        for pupil in alone {
            if teacher.is_some() || !self.hopes_for_better(pupil, ALONE) {
                tables.pair([Some(pupil), teacher.take()])?;
            }
        }
        Ok(())
    }

    /// The pupil of a game with the computer that may be given up for a classmate.
    fn available_from(&self, table: &Table) -> Option<PupilId> {
        let has_computer = table.chairs.iter().any(|chair| chair.person.is_none());
        let (_, pupil) = table
            .sitters()
            .next()
            .filter(|_| has_computer && !table.is_over())?;
        let fixed = self.state.fixed_partner(pupil);
        let is_awaited = fixed.is_some_and(|partner| self.waited(partner).is_some());
        (self.clocks.is_here(pupil) && (table.questions < COMMITTED_AFTER || is_awaited))
            .then_some(pupil)
    }

    /// How often a pupil has had this partner.
    fn met(&self, pupil: PupilId, partner: Option<PupilId>) -> usize {
        let partners = self
            .state
            .person(pupil)
            .into_iter()
            .flat_map(|one| &one.partners);
        partners.filter(|&&other| other == partner).count()
    }

    /// Nothing for two who have never met, or whom the teacher has put together.
    fn cost(&self, pair: Pair) -> usize {
        let [Some(one), Some(other)] = pair else {
            return ALONE;
        };
        let state = self.state;
        let is_promised = |pupil| {
            (state.fixed_partner(pupil)).is_some_and(|partner| self.clocks.is_here(partner))
        };
        let is_parted = |one, other| {
            state
                .person(one)
                .is_ok_and(|one| one.parted_from == Some(other))
        };
        let last = state.person(one).ok().and_then(|one| *one.partners.last()?);
        match state.keep(one, other) {
            Some(Keep::Together) => 0,
            Some(Keep::Apart) => 2 * ALONE,
            None if is_promised(one) || is_promised(other) => 2 * ALONE,
            None if is_parted(one, other) && is_parted(other, one) => 2 * ALONE,
            None => 2 * self.met(one, Some(other)) + usize::from(last == Some(other)),
        }
    }

    /// Whether a better partner than one of this cost may finish a game before the wait is over.
    fn hopes_for_better(&self, pupil: PupilId, cost: usize) -> bool {
        let tables = self.state.tables.iter();
        let under_way = tables.filter(|table| table.questions > 0 || table.is_over());
        let mut busy = under_way.flat_map(Table::sitters).map(|(_, other)| other);
        let is_better = |other| {
            other != PupilId::TEACHER
                && self.clocks.is_here(other)
                && self.cost([Some(pupil), Some(other)]) < cost
        };
        self.waited(pupil)
            .is_some_and(|waited| waited < PARTNER_WAIT)
            && busy.any(is_better)
    }
}

/// Pairs neighbours, and then swaps partners between two pairs for as long as that is cheaper.
fn cheapest_pairs(pupils: &[PupilId], cost: impl Fn(Pair) -> usize) -> Vec<Pair> {
    let pair = |two: &[PupilId]| [two.first().copied(), two.get(1).copied()];
    let mut pairs = Vec::from_iter(pupils.chunks(2).map(pair));
    let count = pairs.len();
    let mut improved = true;
    while std::mem::take(&mut improved) {
        for places in (0..count).flat_map(|one| (one + 1..count).map(move |other| [one, other])) {
            let Ok([first, second]) = pairs.get_disjoint_mut(places) else {
                continue;
            };
            let ([a, b], [c, d]) = (*first, *second);
            for swapped @ (one, other) in [([a, c], [b, d]), ([a, d], [b, c])] {
                if cost(one) + cost(other) < cost(*first) + cost(*second) {
                    ((*first, *second), improved) = (swapped, true);
                }
            }
        }
    }
    pairs
}
