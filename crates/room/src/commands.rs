//! From a socket's text to a change. A command acts once, however often it is sent.

use guesswork_bots::Bot;
use rand::Rng;
use serde::Deserialize;

use crate::decide::Sender;
use crate::limits::REMEMBERED_COMMANDS;
use crate::log::Entry;
use crate::token::TokenHash;
use crate::{Change, LinkId, Refusal, Room};

impl<G: Bot> Room<G> {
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
        let Some(token) = self.link(link).map(|link| link.token) else {
            self.not_inside(link, Some(id));
            return None;
        };
        if let Some(first_reply) = self.first_reply(token, id) {
            self.reply(link, Some(id), first_reply, true);
            return None;
        }
        let entry = self.entry_for(token, id, text, dice);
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

    fn entry_for(
        &self,
        token: TokenHash,
        id: u64,
        text: &str,
        dice: &mut impl Rng,
    ) -> Result<Entry<G>, Refusal> {
        let command = serde_json::from_str(text).map_err(Refusal::malformed)?;
        self.has_space()?;
        let (member, arrival) = self.state.enrol(token)?;
        let sender = Sender {
            member,
            controls: member == self.presence().controls(),
        };
        let mut facts = self.state.decide(sender, &self.presence(), command, dice)?;
        if let Some(arrival) = arrival {
            facts.insert(0, arrival);
        }
        Ok(Entry::new(Some((member, id)), facts))
    }
}
