//! Seating for Fearz!, at tables of four to six, and for One secret, at one table.

use guesswork_rules::Input;
use rand::seq::SliceRandom;

use super::Scene;
use super::new_table::NewTables;
use crate::Refusal;
use crate::class::limits::{GROUP_WAIT, PUPILS};
use crate::class::log::Fact;
use crate::class::wire::{Keep, PupilId};

const FEWEST_AT_TABLE: usize = 4;
const MOST_AT_TABLE: usize = 6;
/// Of so many random seatings, the one that best keeps the teacher's pair rules is taken.
const SHUFFLES: usize = 50;

impl Scene<'_> {
    /// Computer players make up a table that is short.
    pub(super) fn seat_fearz(&self, tables: &mut NewTables) -> Result<(), Refusal> {
        let mut pupils = self.waiting();
        let mut attended = self.state.tables.iter().filter(|one| self.is_attended(one));
        let is_patient = |&pupil: &PupilId| self.waited(pupil) < Some(GROUP_WAIT);
        let is_short = pupils.len() < FEWEST_AT_TABLE;
        let more_may_come = attended.any(|table| table.is_over() || is_short);
        if pupils.is_empty() || (more_may_come && pupils.iter().all(is_patient)) {
            return Ok(());
        }
        let count = pupils.len().div_ceil(MOST_AT_TABLE);
        let deal_out = |_| {
            pupils.shuffle(tables.dice);
            let group = |first| Vec::from_iter(pupils.iter().skip(first).step_by(count).copied());
            Vec::from_iter((0..count).map(group))
        };
        let broken_rules = |groups: &Vec<Vec<PupilId>>| {
            let broken = self.state.pair_rules.iter().filter(|rule| {
                let holds_both = |group: &Vec<_>| rule.pupils.iter().all(|one| group.contains(one));
                groups.iter().any(holds_both) == (rule.keep == Keep::Apart)
            });
            broken.count()
        };
        let best = (0..SHUFFLES).map(deal_out).min_by_key(broken_rules);
        for group in best.unwrap_or_default() {
            let mut seats = Vec::from_iter(group.into_iter().map(Some));
            seats.resize(seats.len().max(FEWEST_AT_TABLE), None);
            tables.fearz(&seats)?;
        }
        Ok(())
    }

    pub(super) fn seat_one_secret(&self, tables: &mut NewTables) -> Result<(), Refusal> {
        let mut pupils = self.waiting();
        match self.state.tables.first() {
            None if pupils.is_empty() => {}
            None => tables.one_secret(&Vec::from_iter(pupils.into_iter().map(Some)))?,
            Some(table) if table.is_over() => {}
            Some(table) => {
                // The seats of removed pupils stay until the next card.
                pupils.truncate(PUPILS.saturating_sub(table.chairs.len()));
                let arrivals =
                    table.play_all(pupils.iter().map(|_| Input::Arrival), tables.dice)?;
                let chairs = pupils
                    .into_iter()
                    .map(|pupil| Fact::Arrived(table.id, pupil));
                tables.facts.extend(chairs.chain(arrivals));
            }
        }
        Ok(())
    }
}
