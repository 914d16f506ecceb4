//! How each fact changes a class's state. Nothing here judges a fact.

use guesswork_rules::{Kind, Seat, whos_who};

use super::state::{Person, State};
use super::table::{Chair, Table};
use super::{Entry, Fact, Seating};
use crate::class::wire::{Keep, PairRule, Phase, PupilId, TableId};
use crate::limits::REMEMBERED_COMMANDS;
use crate::matches::read_event;

impl State {
    /// None if the entry names something that is not there, and so is damaged.
    pub fn apply(&mut self, entry: &Entry, bytes: usize) -> Option<()> {
        (self.entries, self.bytes) = (self.entries + 1, self.bytes + bytes);
        for fact in &entry.facts {
            self.record(fact, entry.by.map(|(by, _)| by))?;
        }
        if let Some((by, id)) = entry.by {
            let person = self.people.get_mut(by.0)?;
            person.stored_bytes += bytes;
            person.accepted.truncate(REMEMBERED_COMMANDS - 1);
            person.accepted.push_front(id);
        }
        Some(())
    }

    fn record(&mut self, fact: &Fact, by: Option<PupilId>) -> Option<()> {
        match *fact {
            Fact::Opened(_) | Fact::TurnedAway(_) => {}
            Fact::Settings(ref settings) => self.settings.clone_from(settings),
            Fact::Turned(phase, game) => self.turn(phase, game),
            Fact::Paused(on) => self.paused = on,
            Fact::LetIn(token) => self.let_in.push(token),
            Fact::Joined(token, ref look) => {
                let id = PupilId(self.people.len());
                self.people.push(Person::new(id, token, look.clone()));
            }
            Fact::Looks(id, ref look) => self.people.get_mut(id.0)?.look.clone_from(look),
            Fact::Removed(id, removed) => {
                self.people.get_mut(id.0)?.removed = removed;
                self.questions.picked.retain(|picked| picked.by != id);
            }
            Fact::Moved(id, token) => {
                let person = self.people.get_mut(id.0)?;
                // The old device may be lost.
                self.let_in.retain(|&other| other != person.token);
                (person.token, person.accepted) = (token, [].into());
                self.host_key.take_if(|_| id == PupilId::TEACHER);
            }
            Fact::HostKey(key) => self.host_key = Some(key),
            Fact::PairRule(pupils, keep) => self.set_rule(pupils, keep),
            Fact::Picked(number, on) => self.questions.pick(number, on),
            Fact::Seated(ref seating) => self.seat(seating)?,
            Fact::Arrived(table, pupil) => {
                let chair = Chair::new(Some(pupil), Vec::new());
                self.table_mut(table)?.chairs.push(chair);
            }
            Fact::StandIn(table, seat, on) => self.chair_mut(table, seat)?.stand_in = on,
            Fact::Left(table, seat) => {
                self.chair_mut(table, seat)?.left = true;
                self.keep_tables(|table| table.sitters().next().is_some());
            }
            Fact::Closed(id) => self.keep_tables(|table| table.id != id),
            Fact::Parted(id) => {
                let pupils = Vec::from_iter(self.table_mut(id)?.sitters().map(|(_, one)| one));
                if let [one, other] = *pupils {
                    self.people.get_mut(one.0)?.parted_from = Some(other);
                    self.people.get_mut(other.0)?.parted_from = Some(one);
                }
                self.keep_tables(|table| table.id != id);
            }
            Fact::Proposed(id, seat, ref question, ref typed) => {
                let table = self.tables.iter().find(|table| table.id == id)?;
                (self.questions).note_proposal(table, seat, question, typed.clone())?;
                self.progress.questions += 1;
            }
            Fact::Game(table, ref event) => self.play(table, event.get(), by)?,
        }
        Some(())
    }

    fn turn(&mut self, phase: Phase, game: Kind) {
        let pairs = (Phase::Lesson, Kind::WhosWho);
        let tables = std::mem::take(&mut self.tables);
        if (self.phase, self.game) == pairs {
            self.shelved = tables.into_iter().filter(|one| !one.is_over()).collect();
        }
        if (phase, game) == pairs {
            self.tables = std::mem::take(&mut self.shelved);
        }
        self.questions.picked.clear();
        (self.phase, self.game, self.paused) = (phase, game, false);
    }

    /// A pupil has one fixed partner at most.
    fn set_rule(&mut self, pupils: [PupilId; 2], keep: Option<Keep>) {
        self.pair_rules.retain(|rule| {
            let shared = pupils
                .iter()
                .filter(|one| rule.pupils.contains(one))
                .count();
            let both_fix = rule.keep == Keep::Together && keep == Some(Keep::Together);
            shared == 0 || (shared == 1 && !both_fix)
        });
        (self.pair_rules).extend(keep.map(|keep| PairRule { pupils, keep }));
    }

    fn seat(&mut self, seating: &Seating) -> Option<()> {
        let mut table = Table::new(seating, &self.pack)?;
        if let (Phase::Lesson, Kind::WhosWho, [(one, _), (other, _)]) =
            (self.phase, seating.game, &*seating.seats)
        {
            for (id, partner) in [(one, other), (other, one)] {
                let Some(id) = id.filter(|&id| id != PupilId::TEACHER) else {
                    continue;
                };
                let pupil = self.people.get_mut(id.0)?;
                pupil.partners.push(*partner);
                pupil.parted_from.take_if(|_| partner.is_some());
                table.round = table.round.max(pupil.games + 1);
            }
        }
        self.last_table = table.id;
        self.tables.push(table);
        Some(())
    }

    fn play(&mut self, id: TableId, event: &str, by: Option<PupilId>) -> Option<()> {
        let practice = self.phase == Phase::Practice;
        let mut tables = self.tables.iter_mut().chain(&mut self.shelved);
        let table = tables.find(|table| table.id == id)?;
        let event = read_event(table.kind(), event).ok()?;
        if self.questions.note(table, &event, practice) {
            table.questions += 1;
            self.progress.questions += u32::from(!practice);
        }
        // The teacher's settings switch these too, and that is no wish of the pupil's.
        let mover = by.filter(|&by| by != PupilId::TEACHER);
        match (event.get(), mover.and_then(|by| self.people.get_mut(by.0))) {
            (Ok(&whos_who::Event::Helper(_, on)), Some(pupil)) => pupil.wants_helper = on,
            (Ok(&whos_who::Event::Coach(_, on)), Some(pupil)) => pupil.wants_coach = on,
            _ => {}
        }
        let was_over = table.is_over();
        table.current.apply(&event);
        if let Some(winners) = table.current.winners().filter(|_| !was_over) {
            self.progress.games += u32::from(!practice);
            for (seat, chair) in table.seats().filter(|(_, chair)| !chair.stand_in) {
                let Some(person) = chair.sitter().and_then(|id| self.people.get_mut(id.0)) else {
                    continue;
                };
                (person.stored_bytes, person.parted_from) = (0, None);
                person.games += u32::from(!practice);
                person.wins += u32::from(!practice && winners.contains(&seat));
            }
        }
        Some(())
    }

    fn table_mut(&mut self, id: TableId) -> Option<&mut Table> {
        let mut tables = self.tables.iter_mut().chain(&mut self.shelved);
        tables.find(|table| table.id == id)
    }

    fn chair_mut(&mut self, table: TableId, seat: Seat) -> Option<&mut Chair> {
        self.table_mut(table)?.chairs.get_mut(seat.index())
    }

    fn keep_tables(&mut self, keep: impl Fn(&Table) -> bool) {
        self.tables.retain(&keep);
        self.shelved.retain(&keep);
    }
}
