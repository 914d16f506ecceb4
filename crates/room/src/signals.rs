//! What a room does about sockets: who may come in, and what each asks to be shown.

use guesswork_bots::Bot;
use rand::Rng;

use crate::limits::{ONLOOKERS, TABS};
use crate::link::Link;
use crate::token::TokenHash;
use crate::updates::Changed;
use crate::wire::{Claim, Message, Signal};
use crate::{LinkId, MemberId, Refusal, Room, Token};

impl<G: Bot> Room<G> {
    pub(crate) fn signal(&mut self, id: LinkId, signal: Signal, dice: &mut impl Rng) {
        match signal {
            // Handing out the token before any seat means that no crash can part the two.
            Signal::Hello { token, screen } => {
                self.greet(id, token.unwrap_or_else(|| Token::random(dice)), screen)
            }
            Signal::Ping => self.replies.push((id, Message::Pong)),
            Signal::Consult | Signal::Read { .. } if self.links.iter().all(|l| l.id != id) => {
                self.not_inside(id, None)
            }
            Signal::Consult => self.consults.add(id, ()),
            Signal::Read { words } => self.readings.add(id, words),
            Signal::Knock { name } => self.name_visitor(id, &name),
            Signal::Look { seat } => self.adjust(id, |link| link.looking = seat),
            Signal::Claim { player } => {
                self.claims_made = self.claims_made.wrapping_add(1);
                let number = self.claims_made;
                self.adjust(id, |link| {
                    link.claim = player.map(|player| Claim { number, player })
                });
            }
        }
    }

    /// Answers a socket that has not been welcomed.
    pub(crate) fn not_inside(&mut self, link: LinkId, command: Option<u64>) {
        let refusal = if self.visitors.iter().any(|visitor| visitor.link == link) {
            Refusal::NotAdmitted
        } else {
            Refusal::SayHello
        };
        self.reply(link, command, Some(refusal), false);
    }

    fn adjust(&mut self, id: LinkId, change: impl FnOnce(&mut Link<G>)) {
        match self.links.iter_mut().find(|link| link.id == id) {
            Some(link) => change(link),
            None => self.not_inside(id, None),
        }
        self.changed = Changed::Everything;
    }

    pub(crate) fn greet(&mut self, id: LinkId, token: Token, screen: bool) {
        self.part(id);
        let hash = token.hash();
        if let Err(reason) = self.may_enter(hash) {
            return self.close(id, reason);
        }
        if self.state.private && !self.admits(token) {
            return self.keep_waiting(id, token, screen);
        }
        // The oldest goes, as it may be a dead socket that would otherwise keep its player out.
        let tabs = self.links.iter().rev().filter(|link| link.token == hash);
        if let Some(oldest) = tabs.map(|link| link.id).nth(TABS - 1) {
            self.close(oldest, Refusal::TooManyTabs { most: TABS });
        }
        // Most rooms have two, and a `Vec` would make space for four.
        self.links.reserve_exact(1);
        self.links.push(Link {
            id,
            token: hash,
            screen,
            looking: None,
            claim: None,
            room: None,
            view: None,
            pack: Some(self.state.pack.clone()),
        });
        let pack = self.state.pack.clone();
        self.greetings.push((
            id,
            Message::Welcome {
                token,
                game: G::KIND,
                pack,
            },
        ));
    }

    fn may_enter(&self, token: TokenHash) -> Result<(), Refusal> {
        let (member, here) = (self.state.member(token), self.presence());
        Refusal::Removed.unless(!self.state.is_removed(member))?;
        Refusal::RoomLocked.unless(member.is_some() || !self.state.guards.locked)?;
        let onlookers = || {
            self.links
                .iter()
                .filter(|link| !here.has_seat(link.token))
                .count()
        };
        let belongs = member == Some(MemberId::HOST) || here.has_seat(token);
        Refusal::RoomCrowded { most: ONLOOKERS }.unless(belongs || onlookers() < ONLOOKERS)
    }

    pub(crate) fn turn_out_removed(&mut self) {
        let removed = |link: &&Link<G>| self.state.is_removed(self.state.member(link.token));
        let links: Vec<_> = self
            .links
            .iter()
            .filter(removed)
            .map(|link| link.id)
            .collect();
        for link in links {
            self.close(link, Refusal::Removed);
        }
    }

    pub(crate) fn close(&mut self, link: LinkId, reason: Refusal) {
        self.part(link);
        self.replies.push((link, Message::Closed { reason }));
    }
}
