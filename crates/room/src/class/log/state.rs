use std::collections::VecDeque;

use guesswork_rules::whos_who::Deck;
use guesswork_rules::{Kind, Seat};

use super::questions::Questions;
use super::table::Table;
use super::{Look, Opening};
use crate::class::limits::PUPILS;
use crate::class::wire::{Keep, PairRule, Phase, Progress, PupilId, Settings, TableId};
use crate::matches::AnyData;
use crate::wire::token::TokenHash;
use crate::{Avatar, Refusal};

/// What a class's log adds up to.
pub(in crate::class) struct State {
    pub entries: usize,
    pub bytes: usize,
    pub deck: Deck,
    /// The deck again, as every table that uses all of it shares it.
    pub pack: AnyData,
    pub private: bool,
    pub settings: Settings,
    pub phase: Phase,
    pub game: Kind,
    pub paused: bool,
    /// By id, and so the teacher first.
    pub people: Vec<Person>,
    /// Devices that have been let in at the door.
    pub let_in: Vec<TokenHash>,
    pub host_key: Option<TokenHash>,
    pub pair_rules: Vec<PairRule>,
    pub tables: Vec<Table>,
    /// Games of Who's Who that wait while the class plays something else.
    pub shelved: Vec<Table>,
    pub last_table: TableId,
    pub progress: Progress,
    pub questions: Questions,
}

/// A pupil, or the teacher.
pub(in crate::class) struct Person {
    pub id: PupilId,
    pub token: TokenHash,
    pub look: Look,
    pub removed: bool,
    /// The ids of their latest commands.
    pub accepted: VecDeque<u64>,
    /// Since they last finished a game.
    pub stored_bytes: usize,
    /// As they last set these themselves.
    pub wants_helper: bool,
    pub wants_coach: bool,
    /// One for each game of Who's Who in the lesson, oldest first. None is the computer.
    pub partners: Vec<Option<PupilId>>,
    /// Whom the teacher has just taken them from.
    pub parted_from: Option<PupilId>,
    pub games: u32,
    pub wins: u32,
}

impl Person {
    pub fn new(id: PupilId, token: TokenHash, look: Look) -> Self {
        Self {
            id,
            token,
            look,
            removed: false,
            accepted: VecDeque::new(),
            stored_bytes: 0,
            wants_helper: true,
            wants_coach: false,
            partners: Vec::new(),
            parted_from: None,
            games: 0,
            wins: 0,
        }
    }
}

impl State {
    pub(super) fn new(opening: Opening, questions: usize) -> Self {
        let look = Look {
            name: String::new(),
            avatar: Avatar::Owl,
            colour: 0,
        };
        Self {
            entries: 0,
            bytes: 0,
            pack: AnyData::new(opening.deck.clone()),
            deck: opening.deck,
            private: opening.private,
            settings: opening.settings,
            phase: Phase::Practice,
            game: Kind::WhosWho,
            paused: false,
            people: vec![Person::new(PupilId::TEACHER, opening.teacher, look)],
            let_in: Vec::new(),
            host_key: None,
            pair_rules: Vec::new(),
            tables: Vec::new(),
            shelved: Vec::new(),
            last_table: TableId(0),
            progress: Progress::default(),
            questions: Questions::new(questions),
        }
    }

    pub fn person(&self, id: PupilId) -> Result<&Person, Refusal> {
        self.people.get(id.0).ok_or(Refusal::NoSuchPlayer)
    }

    /// The same, but never the teacher.
    pub fn pupil(&self, id: PupilId) -> Result<&Person, Refusal> {
        Refusal::NoSuchPlayer.unless(id != PupilId::TEACHER)?;
        self.person(id)
    }

    pub fn holder(&self, token: TokenHash) -> Option<&Person> {
        self.people.iter().find(|person| person.token == token)
    }

    /// Without those who have been removed.
    pub fn pupils(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().skip(1).filter(|pupil| !pupil.removed)
    }

    pub fn is_full(&self) -> bool {
        self.pupils().count() >= PUPILS
    }

    pub fn admits(&self, token: TokenHash) -> bool {
        let holder = self.holder(token);
        holder.map_or(self.let_in.contains(&token), |person| !person.removed)
    }

    /// A move for a table that has gone is merely late.
    pub fn table(&self, id: TableId) -> Result<&Table, Refusal> {
        let found = self.tables.iter().find(|table| table.id == id);
        found.ok_or(guesswork_rules::Refusal::Stale.into())
    }

    pub fn place_of(&self, person: PupilId) -> Option<(&Table, Seat)> {
        (self.tables.iter()).find_map(|table| Some((table, table.seat_of(person)?)))
    }

    pub fn keep(&self, one: PupilId, other: PupilId) -> Option<Keep> {
        let is_theirs = |rule: &&PairRule| [[one, other], [other, one]].contains(&rule.pupils);
        self.pair_rules.iter().find(is_theirs).map(|rule| rule.keep)
    }

    pub fn fixed_partner(&self, pupil: PupilId) -> Option<PupilId> {
        let mut fixed = (self.pair_rules.iter()).filter(|rule| rule.keep == Keep::Together);
        let rule = fixed.find(|rule| rule.pupils.contains(&pupil))?;
        rule.pupils.into_iter().find(|&other| other != pupil)
    }
}
