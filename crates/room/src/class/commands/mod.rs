//! From a socket's text to a change. A command acts once, however often it is sent.

mod pupil;
mod settings;
mod teacher;

use serde::Deserialize;

use super::limits::{HISTORY_MEGABYTES, PUPIL_BYTES, TEACHER_BYTES};
use super::log::state::State;
use super::log::{Entry, Fact};
use super::wire::{Command, PupilId, Role};
use super::{Cause, Change, Class};
use crate::wire::token::TokenHash;
use crate::{Refusal, SocketId};

pub(super) type Decision = Result<Vec<Fact>, Refusal>;

impl Class {
    pub(super) fn hear(&mut self, socket: SocketId, text: &str) -> Option<Change> {
        #[derive(Deserialize)]
        #[serde(expecting = "an object with a \"type\"")]
        struct Envelope {
            id: Option<u64>,
        }

        let heard = match serde_json::from_str(text) {
            Ok(Envelope { id: Some(id) }) => {
                let change = self.command(socket, id, text);
                change.map_err(|refusal| (Some(id), refusal))
            }
            Ok(Envelope { id: None }) => {
                (self.signal_or_query(socket, text)).map_err(|refusal| (None, refusal))
            }
            Err(error) => Err((None, Refusal::malformed(error))),
        };
        heard.unwrap_or_else(|(id, refusal)| {
            self.outbox.reply(socket, id, Some(refusal), false);
            None
        })
    }

    fn command(
        &mut self,
        socket: SocketId,
        id: u64,
        text: &str,
    ) -> Result<Option<Change>, Refusal> {
        let sender = self.inside(socket)?;
        let (token, role) = (sender.hash, sender.role());
        let command = serde_json::from_str(text).map_err(Refusal::malformed)?;
        Refusal::NotHost.unless(role != Role::Screen)?;
        let refusal = self.refused.find(token, id).cloned();
        let holder = self.state.holder(token);
        if refusal.is_some() || holder.is_some_and(|person| person.accepted.contains(&id)) {
            self.outbox.reply(socket, Some(id), refusal, true);
            return Ok(None);
        }
        let cause = Cause::Command(socket, id);
        if command == Command::Delete && role == Role::Teacher {
            return Ok(Some(Change { entry: None, cause }));
        }
        let (by, facts) = self.decide(token, command).inspect_err(|refusal| {
            // The same text is malformed again, and its detail is long.
            if !matches!(refusal, Refusal::Malformed { .. }) {
                let belongs = |token| self.state.holder(token).is_some();
                self.refused.add(token, id, refusal.clone(), belongs);
            }
        })?;
        let entry = Some(Entry::new(Some((by, id)), facts));
        Ok(Some(Change { entry, cause }))
    }

    /// The facts, and who the sender is once they have happened.
    fn decide(
        &mut self,
        token: TokenHash,
        command: Command,
    ) -> Result<(PupilId, Vec<Fact>), Refusal> {
        let Self { state, dice, .. } = self;
        let sender = state.holder(token).map(|person| person.id);
        state.has_space(sender)?;
        let seated = sender.ok_or(guesswork_rules::Refusal::NotSeated);
        let facts = match command {
            Command::Join { name, avatar } => state.join(token, &name, avatar)?,
            Command::Play { table, r#move } => {
                let clock = self.table_clocks.get_mut(&table);
                let agenda = clock.map(|clock| &mut clock.agenda);
                state.make_move(seated?, table, r#move, agenda, dice)?
            }
            Command::Next { table } => state.go_on(seated?, table)?,
            _ if sender != Some(PupilId::TEACHER) => return Err(Refusal::NotHost),
            command => self.teach(command)?,
        };
        Ok((sender.unwrap_or(PupilId(self.state.people.len())), facts))
    }
}

impl State {
    /// `by` is none for a newcomer, and for what the class does by itself.
    pub fn has_space(&self, by: Option<PupilId>) -> Result<(), Refusal> {
        let (most, is_teacher) = (HISTORY_MEGABYTES, by == Some(PupilId::TEACHER));
        let reserve = if is_teacher { TEACHER_BYTES } else { 0 };
        Refusal::HistoryFull { most }.unless(self.bytes < most * 1_000_000 + reserve)?;
        let pupil = by.and_then(|by| self.pupil(by).ok());
        Refusal::TooManyChanges.unless(pupil.is_none_or(|one| one.stored_bytes < PUPIL_BYTES))
    }

    /// Whether the teacher's next entry is let past the server's limits on bytes.
    pub fn teacher_has_reserve(&self) -> bool {
        (self.person(PupilId::TEACHER)).is_ok_and(|teacher| teacher.stored_bytes < TEACHER_BYTES)
    }
}
