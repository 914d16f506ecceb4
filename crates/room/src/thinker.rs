//! Work for the computer, packed with all that it may know so that it can go to another thread.

use guesswork_bots::{Bot, Level, Sight};
use guesswork_english::Reading;
use guesswork_rules::Seat;
use rand::Rng;

use crate::LinkId;
use crate::state::State;

pub struct Thinker<G: Bot>(Task<G>);

enum Task<G: Bot> {
    Play(Seat, Level, Sight<G>),
    Coach(Vec<LinkId>, Sight<G>),
    Read(LinkId, String, G::Pack),
}

pub enum Thought<G: Bot> {
    Move(Seat, G::Move),
    Advice(Vec<LinkId>, Option<G::Advice>),
    Reading(LinkId, String, Option<Reading>),
}

impl<G: Bot> Thinker<G> {
    pub(crate) fn player(seat: Seat, level: Level, view: G::View, state: &State<G>) -> Self {
        Self(Task::Play(seat, level, sight(view, state)))
    }

    pub(crate) fn coach(asking: Vec<LinkId>, view: G::View, state: &State<G>) -> Self {
        Self(Task::Coach(asking, sight(view, state)))
    }

    pub(crate) fn reader(asking: LinkId, words: String, state: &State<G>) -> Self {
        Self(Task::Read(asking, words, state.pack.clone()))
    }

    pub fn think(self, dice: &mut impl Rng) -> Option<Thought<G>> {
        Some(match self.0 {
            Task::Play(seat, level, sight) => Thought::Move(seat, G::choose(&sight, level, dice)?),
            Task::Coach(asking, sight) => Thought::Advice(asking, G::advise(&sight)),
            Task::Read(asking, words, pack) => {
                let reading = G::read(&words, &pack);
                Thought::Reading(asking, words, reading)
            }
        })
    }
}

fn sight<G: Bot>(view: G::View, state: &State<G>) -> Sight<G> {
    Sight {
        view,
        options: state.options.clone(),
        pack: state.pack.clone(),
    }
}
