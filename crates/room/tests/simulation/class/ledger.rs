//! Who sits where, worked out from the stored JSON without the class's own code.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::faults::{Count, Counts};

struct Table {
    /// By seat: the pupil, until they leave.
    seats: Vec<Option<u64>>,
    cards: Value,
    is_pair: bool,
    is_over: bool,
}

pub struct Ledger {
    pub log: Vec<String>,
    pub finished: u64,
    tables: BTreeMap<u64, Table>,
    shelved: BTreeMap<u64, Table>,
    playing: Value,
    apart: BTreeSet<[u64; 2]>,
    /// The ids of stored commands, which no two devices share.
    commands: BTreeSet<u64>,
}

impl Ledger {
    pub fn new(first: String) -> Self {
        Self {
            log: vec![first],
            finished: 0,
            tables: BTreeMap::new(),
            shelved: BTreeMap::new(),
            playing: Value::Null,
            apart: BTreeSet::new(),
            commands: BTreeSet::new(),
        }
    }

    pub fn append(&mut self, text: String, counts: &mut Counts) {
        let entry: Value = serde_json::from_str(&text).unwrap();
        self.log.push(text);
        if let Some(id) = entry["by"][1].as_u64() {
            assert!(self.commands.insert(id), "command {id} acted twice");
        }
        for fact in entry["facts"].as_array().unwrap() {
            let (name, fields) = fact.as_object().unwrap().iter().next().unwrap();
            self.note(name, fields, counts);
        }
        let mut seated = BTreeSet::new();
        for table in self.tables.values() {
            let pupils = Vec::from_iter(table.seats.iter().flatten().copied());
            assert!(
                pupils.iter().all(|&one| seated.insert(one)),
                "somebody is in two games"
            );
            let is_forbidden = |pair: &[u64; 2]| pair.iter().all(|one| pupils.contains(one));
            assert!(
                !table.is_pair || !self.apart.iter().any(is_forbidden),
                "not kept apart"
            );
        }
    }

    fn note(&mut self, name: &str, fields: &Value, counts: &mut Counts) {
        let id = fields.as_u64().or(fields[0].as_u64()).unwrap_or_default();
        let table = self.tables.get_mut(&id).or(self.shelved.get_mut(&id));
        match (name, table) {
            ("seated", _) => {
                let seats = fields["seats"].as_array().unwrap().iter();
                let table = Table {
                    seats: seats.map(|seat| seat[0].as_u64()).collect(),
                    cards: Value::Null,
                    is_pair: fields["game"] == "whos-who",
                    is_over: false,
                };
                assert!(
                    self.tables
                        .insert(fields["id"].as_u64().unwrap(), table)
                        .is_none()
                );
                counts.note(Count::TablesOpened);
            }
            ("turned", _) => {
                let (pairs, tables) = (
                    json!(["lesson", "whos-who"]),
                    std::mem::take(&mut self.tables),
                );
                if self.playing == pairs {
                    self.shelved = tables.into_iter().filter(|(_, one)| !one.is_over).collect();
                }
                if *fields == pairs {
                    self.tables = std::mem::take(&mut self.shelved);
                }
                self.playing = fields.clone();
                counts.note(Count::LessonsTurned);
            }
            ("pair_rule", _) => {
                let mut pair: [u64; 2] = serde_json::from_value(fields[0].clone()).unwrap();
                pair.sort_unstable();
                self.apart.remove(&pair);
                self.apart.extend((fields[1] == "apart").then_some(pair));
            }
            ("closed" | "parted", Some(_)) => {
                _ = self.tables.remove(&id).or(self.shelved.remove(&id))
            }
            ("arrived", Some(table)) => table.seats.push(fields[1].as_u64()),
            ("left", Some(table)) => table.seats[fields[1].as_u64().unwrap() as usize] = None,
            ("game", Some(table)) if table.is_pair => {
                table.cards = fields[1]
                    .pointer("/dealt/cards")
                    .unwrap_or(&table.cards)
                    .clone();
                if fields[1].get("scored").is_some() {
                    (table.is_over, self.finished) = (true, self.finished + 1);
                    counts.note(Count::ClassGamesFinished);
                }
            }
            ("closed" | "parted" | "arrived" | "left" | "game", None) => panic!("no table {id}"),
            _ => {}
        }
    }

    pub fn table_of(&self, pupil: u64) -> Option<u64> {
        let found = self
            .tables
            .iter()
            .find(|(_, one)| one.seats.contains(&Some(pupil)));
        found.map(|(&id, _)| id)
    }

    pub fn is_stored(&self, command: u64) -> bool {
        self.commands.contains(&command)
    }

    /// A view's secrets must be those of the seat that the log gives this person.
    pub fn check_view(&self, person: u64, view: &Value) {
        let table = &self.tables[&self.table_of(person).expect("a view needs a table")];
        if let Some(seat) = view["me"]["seat"].as_u64() {
            assert_eq!(table.seats[seat as usize], Some(person));
            assert!(!table.is_pair || view["me"]["card"] == table.cards[seat as usize]);
        }
    }
}
