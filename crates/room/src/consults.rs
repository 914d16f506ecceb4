//! The queues for the coach and for the reader of typed questions.

use std::time::Instant;

use guesswork_bots::Bot;

use crate::limits::{COACH_REST, READER_REST};
use crate::wire::Message;
use crate::{LinkId, Room, Thinker};

/// Holds each socket's latest wish.
#[derive(Default)]
pub(crate) struct Queue<T> {
    waiting: Vec<(LinkId, T)>,
    /// When the next may be served.
    free: Option<Instant>,
}

impl<T> Queue<T> {
    pub fn add(&mut self, link: LinkId, wish: T) {
        match self.waiting.iter_mut().find(|(other, _)| *other == link) {
            Some((_, older)) => *older = wish,
            None => self.waiting.push((link, wish)),
        }
    }

    pub fn remove(&mut self, link: LinkId) {
        self.waiting.retain(|(other, _)| *other != link);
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
        let seen = |id: &LinkId| {
            let link = self.links.iter().find(|link| link.id == *id)?;
            link.view.as_deref()
        };
        let view = seen(&self.consults.waiting.first()?.0);
        let served = self
            .consults
            .waiting
            .extract_if(.., |(id, ())| seen(id) == view);
        let (served, view) = (served.map(|(id, ())| id).collect(), view.cloned());
        let Some(view) = view else {
            self.advise(served, None);
            return None;
        };
        self.consults.free = Some(now + COACH_REST);
        Some(Thinker::coach(served, view, &self.state))
    }

    pub(crate) fn call_reader(&mut self, now: Instant) -> Option<Thinker<G>> {
        self.readings.next().filter(|&free| free <= now)?;
        let (link, words) = self.readings.waiting.remove(0);
        self.readings.free = Some(now + READER_REST);
        Some(Thinker::reader(link, words, &self.state))
    }

    pub(crate) fn advise(&mut self, asking: Vec<LinkId>, advice: Option<G::Advice>) {
        for link in asking {
            let advice = advice.clone();
            self.replies.push((link, Message::Advice { advice }));
        }
    }
}
