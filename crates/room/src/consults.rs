//! The queue for the coach.

use std::time::Instant;

use guesswork_bots::Bot;

use crate::limits::COACH_REST;
use crate::wire::Message;
use crate::{LinkId, Room, Thinker};

#[derive(Default)]
pub(crate) struct Consults {
    waiting: Vec<LinkId>,
    /// When the coach is next free.
    free: Option<Instant>,
}

impl Consults {
    pub fn add(&mut self, link: LinkId) {
        if !self.waiting.contains(&link) {
            self.waiting.push(link);
        }
    }

    pub fn remove(&mut self, link: LinkId) {
        self.waiting.retain(|&other| other != link);
    }

    pub fn update(&mut self, now: Instant) {
        self.free.get_or_insert(now);
    }

    pub fn next(&self) -> Option<Instant> {
        self.free.filter(|_| !self.waiting.is_empty())
    }
}

impl<G: Bot> Room<G> {
    /// Serves the first in the queue, and all who see the same, as a crowd of onlookers does.
    pub(crate) fn call_coach(&mut self, now: Instant) -> Option<Thinker<G>> {
        self.consults.next().filter(|&free| free <= now)?;
        let seen = |id: &LinkId| self.links.iter().find(|link| link.id == *id)?.view.as_ref();
        let view = seen(self.consults.waiting.first()?);
        let served = self.consults.waiting.extract_if(.., |id| seen(id) == view);
        let (served, view) = (served.collect(), view.cloned());
        let Some(view) = view else {
            self.advise(served, None);
            return None;
        };
        self.consults.free = Some(now + COACH_REST);
        Some(Thinker::coach(served, view, &self.state))
    }

    pub(crate) fn advise(&mut self, asking: Vec<LinkId>, advice: Option<G::Advice>) {
        for link in asking {
            let advice = advice.clone();
            self.replies.push((link, Message::Advice { advice }));
        }
    }
}
