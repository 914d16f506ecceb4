use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use guesswork_bots::{Bot, Schedule};
use guesswork_rules::Game;
use rand::Rng;
use serde::Deserialize;

use crate::consults::Queue;
use crate::decide::Sender;
use crate::door::Visitor;
use crate::limits::{HISTORY_MEGABYTES, MEMBERS, REMEMBERED_COMMANDS};
use crate::link::Link;
use crate::log::{Entry, Fact};
use crate::player::MemberId;
use crate::state::State;
use crate::token::TokenHash;
use crate::updates::Changed;
use crate::view::Presence;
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
    refused: VecDeque<(TokenHash, u64, Refusal)>,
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

    /// Takes one message from a socket.
    pub fn hear(&mut self, link: LinkId, text: &str, dice: &mut impl Rng) -> Option<Change<G>> {
        #[derive(Deserialize)]
        #[serde(expecting = "an object with a \"type\"")]
        struct Envelope {
            id: Option<u64>,
        }

        let heard = serde_json::from_str(text).and_then(|Envelope { id }| match id {
            Some(id) => Ok(self.command(link, id, text, dice)),
            None => serde_json::from_str(text)
                .map(|signal| self.signal(link, signal, dice))
                .map(|()| None),
        });
        heard.unwrap_or_else(|error| {
            let detail = format!("{error} (a command needs a whole number as its \"id\")");
            self.reply(link, None, Some(Refusal::malformed(detail)), false);
            None
        })
    }

    fn command(
        &mut self,
        link: LinkId,
        id: u64,
        text: &str,
        dice: &mut impl Rng,
    ) -> Option<Change<G>> {
        let Some(token) = self
            .links
            .iter()
            .find(|l| l.id == link)
            .map(|link| link.token)
        else {
            self.not_inside(link, Some(id));
            return None;
        };
        if let Some(first_reply) = self.first_reply(token, id) {
            self.reply(link, Some(id), first_reply, true);
            return None;
        }
        let entry = self.decide(token, id, text, dice);
        match entry.and_then(|entry| Change::new(entry, Some((link, id)))) {
            Ok(change) => Some(change),
            Err(refusal) => {
                self.refused.truncate(REMEMBERED_COMMANDS - 1);
                self.refused.push_front((token, id, refusal.clone()));
                self.reply(link, Some(id), Some(refusal), false);
                None
            }
        }
    }

    fn first_reply(&self, token: TokenHash, id: u64) -> Option<Option<Refusal>> {
        let refused = self
            .refused
            .iter()
            .find(|(by, of, _)| (*by, *of) == (token, id));
        let refusal = refused.map(|(_, _, refusal)| refusal.clone());
        (refusal.is_some() || self.state.has_accepted(token, id)).then_some(refusal)
    }

    fn decide(
        &self,
        token: TokenHash,
        id: u64,
        text: &str,
        dice: &mut impl Rng,
    ) -> Result<Entry<G>, Refusal> {
        let command = serde_json::from_str(text).map_err(Refusal::malformed)?;
        self.has_space()?;
        let known = self.state.member(token);
        let member = known.unwrap_or(MemberId(self.state.members.len()));
        Refusal::RoomCrowded { most: MEMBERS }.unless(member.0 < MEMBERS)?;
        let sender = Sender {
            member,
            controls: member == self.presence().controls(),
        };
        let mut facts = self.state.decide(sender, &self.presence(), command, dice)?;
        if known.is_none() {
            facts.insert(0, Fact::Arrived(token));
        }
        Ok(Entry::new(Some((member, id)), facts))
    }

    pub(crate) fn has_space(&self) -> Result<(), Refusal> {
        let most = HISTORY_MEGABYTES;
        Refusal::HistoryFull { most }.unless(self.state.bytes < most * 1_000_000)
    }

    /// A socket has closed. Its player keeps the seat.
    pub fn part(&mut self, link: LinkId) {
        self.links.retain(|other| other.id != link);
        self.visitors.retain(|visitor| visitor.link != link);
        self.consults.remove(link);
        self.readings.remove(link);
        self.changed = Changed::Everything;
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

    pub(crate) fn presence(&self) -> Presence<'_, G> {
        Presence {
            state: &self.state,
            links: &self.links,
            visitors: &self.visitors,
        }
    }
}
