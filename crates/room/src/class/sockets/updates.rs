//! Each socket is sent what differs from what it has. Even an empty update would tell it that a
//! rival had made a secret move.

use std::collections::BTreeMap;

use crate::class::Class;
use crate::class::log::Fact;
use crate::class::wire::{ClassView, Message, Progress, Role, TableId, TableSummary, Update};
use crate::matches::AnyData;
use crate::updates::{json, news};
use crate::{Outgoing, SocketId};

/// What may differ from what the sockets were last sent.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::class) enum Changed {
    #[default]
    Nothing,
    Table(TableId),
    /// The games, but nothing about who plays them.
    Tables,
    Everything,
}

impl Changed {
    pub fn add(&mut self, more: Self) {
        *self = match (*self, more) {
            (Self::Everything, _) | (_, Self::Everything) => Self::Everything,
            (before, _) if before == Self::Nothing || before == more => more,
            _ => Self::Tables,
        };
    }

    pub fn add_facts(&mut self, facts: &[Fact]) {
        for fact in facts {
            self.add(match *fact {
                Fact::Game(table, _) | Fact::Proposed(table, ..) => Self::Table(table),
                _ => Self::Everything,
            });
        }
    }

    pub fn touches(self, table: TableId) -> bool {
        matches!(self, Self::Tables | Self::Everything) || self == Self::Table(table)
    }
}

/// What a socket has been sent since its welcome.
pub(in crate::class) struct Sent {
    pub class: Option<ClassView<AnyData>>,
    pub view: Option<AnyData>,
    pack: Option<AnyData>,
    progress: Option<Progress>,
    tables: BTreeMap<TableId, TableSummary>,
    question_changes: u32,
}

impl Sent {
    pub fn new(deck: AnyData) -> Self {
        Self {
            class: None,
            view: None,
            pack: Some(deck),
            progress: None,
            tables: BTreeMap::new(),
            question_changes: 0,
        }
    }
}

impl Class {
    pub(in crate::class) fn updates(
        &mut self,
        changed: Changed,
        send: &mut Vec<(SocketId, Outgoing)>,
    ) {
        let class_for = |socket: &super::Socket| {
            (socket.inside && changed == Changed::Everything).then(|| self.class_for(socket))
        };
        let classes = Vec::from_iter(self.sockets.iter().map(class_for));
        let has_teacher = self.sockets.iter().any(|one| one.role() == Role::Teacher);
        let tables =
            (self.state.tables.iter()).filter(|one| has_teacher && changed.touches(one.id));
        let summaries = Vec::from_iter(tables.map(|table| self.summary(table)));
        let state = &self.state;

        for (socket, class) in self.sockets.iter_mut().zip(classes) {
            let (role, before) = (socket.role(), socket.table());
            let mut update = Update {
                class: class.and_then(|class| news(&mut socket.sent.class, Some(class))),
                pack: None,
                view: None,
                progress: None,
                tables: None,
                questions: None,
            };
            let (table, sent) = (socket.table(), &mut socket.sent);
            sent.view.take_if(|_| table != before);
            if let Some(Ok(table)) = table
                .filter(|&id| changed.touches(id))
                .map(|id| state.table(id))
            {
                let seat = socket.person.and_then(|person| table.seat_of(person));
                update.view = news(&mut sent.view, Some(table.current.view(seat)));
                update.pack = news(&mut sent.pack, Some(table.pack.clone()));
            }
            if socket.inside && matches!(role, Role::Teacher | Role::Screen) {
                update.progress = news(&mut sent.progress, Some(state.progress));
            }
            if role == Role::Teacher {
                sent.tables.retain(|&id, _| state.table(id).is_ok());
                let differs = |one: &&TableSummary| {
                    sent.tables.insert(one.id, (*one).clone()).as_ref() != Some(one)
                };
                update.tables = some(summaries.iter().filter(differs).cloned());
                let since = std::mem::replace(&mut sent.question_changes, state.questions.changes);
                let new = state.questions.latest.iter().filter(|(at, _)| *at > since);
                update.questions = some(new.map(|(_, question)| question.clone()));
            }
            if !update.is_empty() {
                send.push((socket.id, json(&Message::Update(update.into()))));
            }
        }
    }
}

impl<Data> Update<Data> {
    fn is_empty(&self) -> bool {
        let has_game = self.class.is_some() || self.pack.is_some() || self.view.is_some();
        !has_game && self.progress.is_none() && self.tables.is_none() && self.questions.is_none()
    }
}

fn some<T>(items: impl Iterator<Item = T>) -> Option<Vec<T>> {
    Some(Vec::from_iter(items)).filter(|items| !items.is_empty())
}
