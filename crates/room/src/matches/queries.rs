//! A game's queries, such as asking the coach. They change nothing, and only the asker is answered.

use std::time::Duration;

use guesswork_bots::Topic;

use super::thinking::{AnySight, Asking, Job, Task};
use super::{AnyData, AnyGame};
use crate::log::state::State;
use crate::people::socket::Socket;
use crate::{Room, SocketId};

/// Holds each socket's latest query on each topic, in order of arrival.
#[derive(Default)]
pub(crate) struct Queries {
    waiting: Vec<Waiting>,
    /// When each topic may next be served.
    rested: Vec<(Topic, Duration)>,
}

struct Waiting {
    socket: SocketId,
    topic: Topic,
    query: AnyData,
}

impl Queries {
    pub fn add(&mut self, socket: SocketId, topic: Topic, query: AnyData) {
        match self.find(socket, topic) {
            Some(older) => older.query = query,
            None => self.waiting.push(Waiting {
                socket,
                topic,
                query,
            }),
        }
    }

    fn find(&mut self, socket: SocketId, topic: Topic) -> Option<&mut Waiting> {
        (self.waiting.iter_mut()).find(|other| (other.socket, other.topic) == (socket, topic))
    }

    pub fn remove(&mut self, socket: SocketId) {
        self.waiting.retain(|other| other.socket != socket);
    }

    /// When the next one can be served.
    pub fn next(&self) -> Option<Duration> {
        self.waiting.iter().map(|one| self.free_at(one.topic)).min()
    }

    fn free_at(&self, topic: Topic) -> Duration {
        let rested = self.rested.iter().find(|(other, _)| *other == topic);
        rested.map_or(Duration::ZERO, |&(_, at)| at)
    }

    fn rest(&mut self, topic: Topic, now: Duration) {
        self.rested.retain(|(other, _)| *other != topic);
        self.rested.push((topic, now + topic.rest));
    }

    /// Serves the first that is due, and all who ask and see the same, as a crowd of onlookers does.
    pub fn task(
        &mut self,
        game: &'static dyn AnyGame,
        now: Duration,
        sight_of: SightOf,
    ) -> Option<Task> {
        let due = (self.waiting.iter()).filter(|one| self.free_at(one.topic) <= now);
        // Topics take turns. In a tie the view goes first, since the next move outdates it.
        let first = due.min_by_key(|one| (self.free_at(one.topic), !one.topic.about_view))?;
        let (topic, query) = (first.topic, first.query.clone());
        let sight = sight_of(first.socket, topic);
        let same = |one: &mut Waiting| one.query == query && sight_of(one.socket, topic) == sight;
        let sockets = Vec::from_iter(self.waiting.extract_if(.., same).map(|one| one.socket));
        let sight = sight?;
        // In the lobby there is no view to think about, so the answer costs nothing.
        if !topic.about_view || sight.view.is_some() {
            self.rest(topic, now);
        }
        let job = Job::Answer(Asking {
            topic,
            query,
            sockets,
        });
        Some(Task { game, sight, job })
    }

    /// Who may have an answer, which must be about what they were last sent. Where that has
    /// changed, the query is asked again, unless a newer one has taken its place.
    pub fn still_asking(
        &mut self,
        mut asking: Asking,
        sight: &AnySight,
        sight_of: SightOf,
    ) -> Vec<SocketId> {
        let Asking { topic, query, .. } = asking.clone();
        asking.sockets.retain(|&socket| {
            let now = sight_of(socket, topic);
            let holds = now.as_ref() == Some(sight);
            if !holds && now.is_some() && self.find(socket, topic).is_none() {
                self.add(socket, topic, query.clone());
            }
            holds
        });
        asking.sockets
    }
}

/// What a socket's query may be answered from: never more than that socket has been sent.
type SightOf<'a> = &'a dyn Fn(SocketId, Topic) -> Option<AnySight>;

fn query_sight(state: &State, sockets: &[Socket], id: SocketId, topic: Topic) -> Option<AnySight> {
    let view = sockets.iter().find(|socket| socket.id == id)?.view.clone();
    Some(state.sight(view.filter(|_| topic.about_view)))
}

impl Room {
    pub(super) fn query_task(&mut self, now: Duration) -> Option<Task> {
        let sight_of = |id, topic| query_sight(&self.state, &self.sockets, id, topic);
        self.agenda.queries.task(self.state.game, now, &sight_of)
    }

    pub(super) fn deliver_answer(&mut self, asking: Asking, sight: &AnySight, answer: &AnyData) {
        let sight_of = |id, topic| query_sight(&self.state, &self.sockets, id, topic);
        for socket in self.agenda.queries.still_asking(asking, sight, &sight_of) {
            self.outbox.answer(socket, answer);
        }
    }
}
