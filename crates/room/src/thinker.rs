//! Work for the computer, packed with all that it may know so that it can go to another thread.

use guesswork_bots::{Bot, Level, Sight};
use guesswork_rules::Seat;
use rand::Rng;

use crate::LinkId;
use crate::state::State;

pub struct Thinker<G: Bot> {
    task: Task,
    sight: Sight<G>,
}

enum Task {
    Play(Seat, Level),
    Coach(Vec<LinkId>),
}

pub enum Thought<G: Bot> {
    Move(Seat, G::Move),
    Advice(Vec<LinkId>, Option<G::Advice>),
}

impl<G: Bot> Thinker<G> {
    pub(crate) fn player(seat: Seat, level: Level, view: G::View, state: &State<G>) -> Self {
        Self::new(Task::Play(seat, level), view, state)
    }

    pub(crate) fn coach(asking: Vec<LinkId>, view: G::View, state: &State<G>) -> Self {
        Self::new(Task::Coach(asking), view, state)
    }

    fn new(task: Task, view: G::View, state: &State<G>) -> Self {
        let sight = Sight {
            view,
            options: state.options.clone(),
            pack: state.pack.clone(),
        };
        Self { task, sight }
    }

    pub fn think(self, dice: &mut impl Rng) -> Option<Thought<G>> {
        Some(match self.task {
            Task::Play(seat, level) => Thought::Move(seat, G::choose(&self.sight, level, dice)?),
            Task::Coach(asking) => Thought::Advice(asking, G::advise(&self.sight)),
        })
    }
}
