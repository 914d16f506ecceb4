//! What a room stores: one JSON entry for each change. These types may only ever grow.

use guesswork_rules::Game;
use serde::{Deserialize, Serialize};

use crate::player::{MemberId, Player};
use crate::token::TokenHash;
use crate::{Avatar, PlayerId};

const VERSION: u8 = 1;

#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Entry<G: Game> {
    v: u8,
    /// The command that caused this, so that it acts once even across a restart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<(MemberId, u64)>,
    pub facts: Vec<Fact<G>>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "", rename_all = "snake_case")]
pub(crate) enum Fact<G: Game> {
    Pack(G::Pack),
    /// Only members may enter, and the host makes them.
    Private,
    Options(G::Options),
    Arrived(TokenHash),
    TurnedAway(TokenHash),
    Sat(Player),
    Edited {
        player: PlayerId,
        name: String,
        avatar: Avatar,
    },
    Unseated(PlayerId),
    Guarded {
        locked: bool,
        hide_code: bool,
        free_text: bool,
    },
    Removed {
        member: MemberId,
        name: String,
        avatar: Avatar,
    },
    Readmitted(MemberId),
    StandIn(PlayerId, bool),
    HandedOver(PlayerId, MemberId),
    Started,
    /// The game that has just started is played with this part of the pack.
    Cut(G::Pack),
    Stopped,
    Game(G::Event),
}

/// Says where a log is unreadable but does not quote it, because it holds secrets.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("entry {0} of its log cannot be read")]
pub struct Damaged(pub usize);

impl<G: Game> Entry<G> {
    pub fn new(by: Option<(MemberId, u64)>, facts: Vec<Fact<G>>) -> Self {
        Self {
            v: VERSION,
            by,
            facts,
        }
    }

    pub fn read(log: &[String]) -> impl Iterator<Item = Result<Self, Damaged>> {
        let missing = log.is_empty().then_some(Err(Damaged(0)));
        missing
            .into_iter()
            .chain(log.iter().enumerate().map(|(position, text)| {
                let entry = serde_json::from_str::<Self>(text).ok();
                entry
                    .filter(|entry| entry.v == VERSION)
                    .ok_or(Damaged(position))
            }))
    }
}
