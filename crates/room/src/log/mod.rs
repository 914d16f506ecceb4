//! What a room stores: one JSON entry for each change. These types may only ever grow.

mod apply;
pub mod format;
pub mod record;
pub mod space;
pub mod state;
pub mod summary;

use std::io::Write as _;

use guesswork_rules::Kind;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub use format::FORMAT;
use state::State;

use crate::matches::{AnyData, Setup};
use crate::people::player::Player;
use crate::wire::token::TokenHash;
use crate::{Avatar, MemberId, PlayerId, Refusal};

/// An entry to append to a room's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    /// How many entries come before it.
    pub position: usize,
    pub entry: String,
    /// The oldest format whose readers understand it.
    pub format: u8,
    /// The game that the room plays from here on, if this entry says.
    pub game: Option<Kind>,
    /// It keeps order in the room, so no limit on stored bytes may refuse it. Such entries are few.
    pub moderates: bool,
}

/// It is read with the types of the room's game, which are then hidden.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Entry<Options = AnyData, Pack = AnyData, Event = AnyData> {
    #[serde(rename = "v")]
    format: u8,
    /// The command that caused this, so that it acts once even across a restart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<(MemberId, u64)>,
    pub facts: Vec<Fact<Options, Pack, Event>>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fact<Options = AnyData, Pack = AnyData, Event = AnyData> {
    /// The room is in the lobby of this game. No later fact of its entry may hold a game's types.
    Setup(Setup),
    Pack(Pack),
    /// From now on the host lets each device in, those that were here already too.
    Private,
    Options(Options),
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
    /// The match that has just started is played with these positions of the pack.
    Drawn(Vec<u8>),
    /// The same in format 1, with that part of the pack written out.
    Cut(Pack),
    Stopped,
    Game(Event),
    /// A new player joins the back of the queue.
    Queued(Player),
    /// Everyone in the room, as they sit and queue from now on.
    Lineup {
        seats: Vec<PlayerId>,
        queue: Vec<PlayerId>,
    },
    OnlyHost(bool),
    /// Admits a member who was sent to the door when the room turned private.
    LetIn(MemberId),
    /// The name that a member gave at the door.
    Named(MemberId, String),
    /// Kept until the host answers it.
    Knocked(TokenHash, String),
    /// Whoever shows this key becomes the host.
    HostKey(TokenHash),
    /// Also voids the key.
    Host(MemberId),
    /// The host has moved on from this device, which may be lost, so it never stands in.
    Replaced(MemberId),
    /// The entry's events are a skip, by someone other than the host.
    Skipped,
    TallyReset,
    Podium(bool),
}

/// Says where a log is unreadable but does not quote it, because it holds secrets.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("entry {0} of its log cannot be read")]
pub struct Damaged(pub usize);

impl Entry {
    pub fn new(by: Option<(MemberId, u64)>, facts: Vec<Fact>) -> Self {
        let format = facts.iter().map(format::of).max().unwrap_or(1);
        Self { format, by, facts }
    }

    pub fn write(&self, position: usize) -> Result<Write, Refusal> {
        Ok(Write {
            position,
            entry: (self.moves_as_json())
                .or_else(|| serde_json::to_string(self).ok())
                .ok_or(Refusal::NotSaved)?,
            format: self.format,
            game: self.facts.iter().find_map(|fact| match fact {
                Fact::Setup(setup) => Some(setup.game),
                _ => None,
            }),
            moderates: false,
        })
    }

    /// As `Serialize` writes it, but without reading each event again. None unless it holds only moves.
    fn moves_as_json(&self) -> Option<String> {
        let (format, (MemberId(member), id)) = (self.format, self.by?);
        let mut json = Vec::with_capacity(256);
        write!(json, r#"{{"v":{format},"by":[{member},{id}],"facts":["#).ok()?;
        for (place, fact) in self.facts.iter().enumerate() {
            let Fact::Game(event) = fact else {
                return None;
            };
            json.extend(if place == 0 { &b""[..] } else { b"," });
            json.extend(br#"{"game":"#);
            event.write(&mut json).ok()?;
            json.push(b'}');
        }
        json.extend(b"]}");
        String::from_utf8(json).ok()
    }
}

/// Reads one of a game's types.
pub(crate) type Reader = fn(&str) -> serde_json::Result<AnyData>;

impl Entry {
    /// The game's parts are read in a second step, or the site's engine would hold a reader of all
    /// facts for each game.
    pub fn read(
        text: &str,
        options: Reader,
        pack: Reader,
        event: Reader,
    ) -> serde_json::Result<Self> {
        let unread: Entry<&RawValue, &RawValue, &RawValue> = serde_json::from_str(text)?;
        let mut facts = Vec::with_capacity(unread.facts.len());
        for fact in unread.facts {
            facts.push(match fact {
                Fact::Pack(json) => Fact::Pack(pack(json.get())?),
                Fact::Options(json) => Fact::Options(options(json.get())?),
                Fact::Cut(json) => Fact::Cut(pack(json.get())?),
                Fact::Game(json) => Fact::Game(event(json.get())?),
                Fact::Setup(setup) => Fact::Setup(setup),
                Fact::Drawn(drawn) => Fact::Drawn(drawn),
                Fact::Private => Fact::Private,
                Fact::Arrived(token) => Fact::Arrived(token),
                Fact::TurnedAway(token) => Fact::TurnedAway(token),
                Fact::Sat(player) => Fact::Sat(player),
                Fact::Edited {
                    player,
                    name,
                    avatar,
                } => Fact::Edited {
                    player,
                    name,
                    avatar,
                },
                Fact::Unseated(player) => Fact::Unseated(player),
                Fact::Guarded {
                    locked,
                    hide_code,
                    free_text,
                } => Fact::Guarded {
                    locked,
                    hide_code,
                    free_text,
                },
                Fact::Removed {
                    member,
                    name,
                    avatar,
                } => Fact::Removed {
                    member,
                    name,
                    avatar,
                },
                Fact::Readmitted(member) => Fact::Readmitted(member),
                Fact::StandIn(player, on) => Fact::StandIn(player, on),
                Fact::HandedOver(player, member) => Fact::HandedOver(player, member),
                Fact::Started => Fact::Started,
                Fact::Stopped => Fact::Stopped,
                Fact::Queued(player) => Fact::Queued(player),
                Fact::Lineup { seats, queue } => Fact::Lineup { seats, queue },
                Fact::OnlyHost(on) => Fact::OnlyHost(on),
                Fact::LetIn(member) => Fact::LetIn(member),
                Fact::Named(member, name) => Fact::Named(member, name),
                Fact::Knocked(token, name) => Fact::Knocked(token, name),
                Fact::HostKey(key) => Fact::HostKey(key),
                Fact::Host(member) => Fact::Host(member),
                Fact::Replaced(member) => Fact::Replaced(member),
                Fact::Skipped => Fact::Skipped,
                Fact::TallyReset => Fact::TallyReset,
                Fact::Podium(on) => Fact::Podium(on),
            });
        }
        Ok(Self {
            format: unread.format,
            by: unread.by,
            facts,
        })
    }
}

/// What a log adds up to. `before` sees each fact with the state that it is about to change.
pub(crate) fn replay(log: &[String], before: impl FnMut(&State, &Fact)) -> Result<State, Damaged> {
    let game = log.first().and_then(|first| format::first_game(first));
    let setup = game.and_then(|game| Setup::read(game, None, None).ok());
    replay_from(State::new(setup.ok_or(Damaged(0))?), log, before)
}

/// The same for the entries that follow a state.
fn replay_from(
    mut state: State,
    entries: &[String],
    mut before: impl FnMut(&State, &Fact),
) -> Result<State, Damaged> {
    for text in entries {
        let entry = state.game.read_entry(text).ok();
        let entry = entry.filter(|entry| (1..=FORMAT).contains(&entry.format));
        let entry = entry.ok_or(Damaged(state.entries))?;
        state.apply(&entry, text.len(), &mut before);
    }
    Ok(state)
}

#[test]
fn moves_are_written_as_any_other_entry_is() {
    let facts = ["a", "b"].map(|event| Fact::Game(AnyData::new(event.to_owned())));
    let entry = Entry::new(Some((MemberId(3), 7)), facts.into());
    assert_eq!(entry.moves_as_json(), serde_json::to_string(&entry).ok());
}
