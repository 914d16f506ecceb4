//! Slow work, which leaves the room with all that it may know and comes back as an input.
//!
//! The room goes on meanwhile. A thought carries what it was based on, and is used only if that
//! still holds.

use guesswork_bots::{Level, Topic};
use guesswork_rules::{Input, Seat};
use rand::Rng;

use super::{AnyData, AnyGame};
use crate::log::state::State;
use crate::room::Change;
use crate::{Room, SocketId};

/// All that a computer player or a query is told.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AnySight {
    pub options: AnyData,
    pub pack: AnyData,
    pub view: Option<AnyData>,
}

impl State {
    pub(super) fn sight(&self, view: Option<AnyData>) -> AnySight {
        AnySight {
            options: self.options.clone(),
            pack: self.pack.clone(),
            view,
        }
    }
}

/// A computer player's move to choose, or a query to answer. It can go to another thread.
#[derive(Clone, Debug)]
pub struct Task {
    pub(crate) game: &'static dyn AnyGame,
    pub(crate) sight: AnySight,
    pub(crate) job: Job,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Job {
    Move {
        seat: Seat,
        level: Level,
        match_number: u32,
    },
    Answer(Asking),
}

/// One query, and all who are waiting for its answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Asking {
    pub topic: Topic,
    pub query: AnyData,
    pub sockets: Vec<SocketId>,
}

/// What came of a task.
#[derive(Clone, Debug)]
pub struct Thought {
    pub(crate) task: Box<Task>,
    pub(crate) result: Option<AnyData>,
}

impl Task {
    /// A file that a browser must fetch before it thinks.
    pub fn lacks(&self) -> Option<String> {
        match self.job {
            Job::Move { level, .. } => self.game.lacks(&self.sight.pack, level),
            Job::Answer(_) => None,
        }
    }

    pub fn think(self, dice: &mut impl Rng) -> Thought {
        let result = match &self.job {
            Job::Move { level, .. } => self.game.choose(&self.sight, *level, dice),
            Job::Answer(asking) => self.game.answer(&asking.query, &self.sight),
        };
        Thought {
            result,
            ..self.give_up()
        }
    }

    /// For a task that could not be run. The room hands out no other until it has a thought.
    pub fn give_up(self) -> Thought {
        Thought {
            task: Box::new(self),
            result: None,
        }
    }
}

impl Thought {
    /// False if the computer player lets the moment pass, or this answers a query.
    pub fn is_move(&self) -> bool {
        matches!(self.task.job, Job::Move { .. }) && self.result.is_some()
    }
}

impl Room {
    pub(super) fn move_task(&self, seat: Seat) -> Option<Task> {
        let state = &self.state;
        Some(Task {
            game: state.game,
            sight: state.sight(Some(state.current.as_ref()?.recall(seat))),
            job: Job::Move {
                seat,
                level: seat.of(&state.players).ok()?.played_at()?,
                match_number: state.matches,
            },
        })
    }

    pub(crate) fn use_thought(&mut self, Thought { task, result }: Thought) -> Option<Change> {
        self.thinking = false;
        let Task { game, sight, job } = *task;
        match &job {
            Job::Answer(_) if game.kind() != self.state.game.kind() => None,
            Job::Answer(asking) => {
                self.deliver_answer(asking.clone(), &sight, &result?);
                None
            }
            &Job::Move { seat, .. } => {
                let now = self.move_task(seat).filter(|_| !self.sockets.is_empty());
                if now.is_some_and(|now| now.job == job && now.sight == sight) {
                    return self.computer_moves(seat, result?);
                }
                self.agenda.schedule.ring_again(seat);
                None
            }
        }
    }

    fn computer_moves(&mut self, seat: Seat, mut chosen: AnyData) -> Option<Change> {
        if seat.of(&self.state.players).ok()?.stand_in {
            chosen = self.state.current.as_ref()?.by_stand_in(seat, &chosen)?;
        }
        self.unprompted(Some(seat), Input::Move(Some(seat), chosen))
    }
}
