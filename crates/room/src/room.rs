//! A room in memory: how it is opened and restored, and how a change takes effect.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use guesswork_bots::{Bot, Schedule};
use guesswork_rules::Game;
use rand::Rng;

use crate::consults::Queue;
use crate::door::Visitor;
use crate::limits::HISTORY_MEGABYTES;
use crate::link::Link;
use crate::log::{Entry, Fact};
use crate::presence::Presence;
use crate::state::State;
use crate::token::TokenHash;
use crate::updates::Changed;
use crate::wire::Message;
use crate::{Code, Damaged, LinkId, Refusal, Token};

pub type Outgoing<G> =
    Message<<G as Game>::Options, <G as Game>::Pack, Arc<<G as Game>::View>, <G as Bot>::Advice>;

pub struct Room<G: Bot> {
    pub(crate) code: Code,
    pub(crate) state: State<G>,
    pub(crate) links: Vec<Link<G>>,
    pub(crate) visitors: Vec<Visitor>,
    pub(crate) claims_made: u32,
    pub(crate) schedule: Schedule<Instant>,
    pub(crate) consults: Queue<()>,
    pub(crate) readings: Queue<String>,
    /// Refusals change nothing, so they are not stored; a repeat still gets the first reply.
    pub(crate) refused: VecDeque<(TokenHash, u64, Refusal)>,
    pub(crate) greetings: Vec<(LinkId, Outgoing<G>)>,
    pub(crate) replies: Vec<(LinkId, Outgoing<G>)>,
    pub(crate) changed: Changed,
}

/// Something decided that has not happened yet. It must be committed or abandoned before the room
/// is given anything else.
#[must_use]
pub struct Change<G: Game> {
    entry: Entry<G>,
    text: String,
    /// The command to reply to.
    command: Option<(LinkId, u64)>,
}

impl<G: Game> Change<G> {
    pub(crate) fn new(entry: Entry<G>, command: Option<(LinkId, u64)>) -> Result<Self, Refusal> {
        let text = serde_json::to_string(&entry).or(Err(Refusal::NotSaved))?;
        Ok(Self {
            entry,
            text,
            command,
        })
    }

    /// The log entry to store.
    pub fn entry(&self) -> String {
        self.text.clone()
    }
}

impl<G: Bot> Room<G> {
    /// The first change of a new room.
    pub fn open(host: Token, options: G::Options) -> Result<Change<G>, Refusal> {
        Self::open_with(host, options, G::Pack::default(), false)
    }

    /// The same with a pack of the host's own, of which the room keeps its own copy.
    pub fn open_with(
        host: Token,
        options: G::Options,
        pack: G::Pack,
        private: bool,
    ) -> Result<Change<G>, Refusal> {
        G::seating(&options)?;
        let mut facts = vec![
            Fact::Pack(pack),
            Fact::Options(options),
            Fact::Arrived(host.hash()),
        ];
        facts.extend(private.then_some(Fact::Private));
        Change::new(Entry::new(None, facts), None)
    }

    pub fn restore(code: Code, log: &[String]) -> Result<Self, Damaged> {
        let mut state = State::empty();
        let mut lengths = log.iter().map(String::len);
        for entry in Entry::read(log) {
            state.apply(&entry?, lengths.next().unwrap_or(0));
        }
        Ok(Self {
            code,
            state,
            links: Vec::new(),
            visitors: Vec::new(),
            claims_made: 0,
            schedule: Schedule::default(),
            consults: Queue::default(),
            readings: Queue::default(),
            refused: VecDeque::new(),
            greetings: Vec::new(),
            replies: Vec::new(),
            changed: Changed::Nothing,
        })
    }

    /// The position in the log that the next change takes.
    pub fn entries(&self) -> usize {
        self.state.entries
    }

    pub(crate) fn has_space(&self) -> Result<(), Refusal> {
        let most = HISTORY_MEGABYTES;
        Refusal::HistoryFull { most }.unless(self.state.bytes < most * 1_000_000)
    }

    /// The change is on disk.
    pub fn commit(&mut self, change: Change<G>) {
        self.state.apply(&change.entry, change.text.len());
        self.turn_out_removed();
        self.answer_door(&change.entry.facts);
        self.settle(&change, None);
    }

    /// The change could not be stored, so it never happened.
    pub fn abandon(&mut self, change: Change<G>) {
        self.settle(&change, Some(Refusal::NotSaved));
    }

    fn settle(&mut self, change: &Change<G>, refusal: Option<Refusal>) {
        let only_moves = (change.entry.facts.iter()).all(|fact| matches!(fact, Fact::Game(_)));
        self.changed = self.changed.max(if only_moves {
            Changed::Game
        } else {
            Changed::Everything
        });
        if let Some((link, id)) = change.command {
            self.reply(link, Some(id), refusal, false);
        }
    }

    pub(crate) fn reply(
        &mut self,
        link: LinkId,
        id: Option<u64>,
        refusal: Option<Refusal>,
        repeat: bool,
    ) {
        self.replies.push((
            link,
            Message::Reply {
                id,
                refusal,
                repeat,
            },
        ));
    }

    /// What to send, in order. Call it after every input.
    pub fn flush(&mut self, now: Instant, dice: &mut impl Rng) -> Vec<(LinkId, Outgoing<G>)> {
        let mut out = std::mem::take(&mut self.greetings);
        let changed = std::mem::take(&mut self.changed);
        if changed != Changed::Nothing {
            self.updates(changed, &mut out);
            self.reschedule(now, dice);
        }
        self.consults.update(now);
        self.readings.update(now);
        out.extend(std::mem::take(&mut self.replies));
        out
    }

    pub(crate) fn link(&self, id: LinkId) -> Option<&Link<G>> {
        self.links.iter().find(|link| link.id == id)
    }

    pub(crate) fn presence(&self) -> Presence<'_, G> {
        Presence {
            state: &self.state,
            links: &self.links,
            visitors: &self.visitors,
        }
    }
}
