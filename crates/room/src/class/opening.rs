//! The first entry of a new class.

use guesswork_rules::Kind;
use guesswork_rules::whos_who::Deck;
use serde::Deserialize;

use super::log::{self, Entry, Fact, Opening};
use super::wire::{PupilId, Settings};
use crate::{CreateRoom, OwnPack, Refusal, Token, Write};

/// The body of `POST /api/classes`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, expecting = "an object")]
pub struct CreateClass {
    /// Either of a deck's keys, or `builtin:NAME`.
    pub deck: Option<String>,
    pub settings: Settings,
}

impl CreateClass {
    fn as_room(&self) -> CreateRoom {
        CreateRoom {
            game: Kind::WhosWho,
            options: None,
            deck: self.deck.clone(),
        }
    }

    /// The key of the deck that the caller must fetch for [`Self::open`], if there is one.
    pub fn deck_key(&self) -> Option<String> {
        self.as_room().deck_key().map(str::to_owned)
    }

    pub fn open(self, teacher: Token, own: Option<OwnPack>) -> Result<Write, Refusal> {
        let (setup, private) = self.as_room().setup(own)?;
        self.settings.check(setup.pack.get()?)?;
        first_entry(Opening {
            teacher: teacher.hash(),
            deck: setup.pack.cloned()?,
            private,
            settings: self.settings,
        })
    }
}

/// For a class's teacher: the first entry of a new class with its deck and settings, and that deck.
pub fn same_lesson(log: &[String], teacher: Token, new: Token) -> Result<(Write, Deck), Refusal> {
    let state = log::replay(log, 0).or(Err(Refusal::RoomDamaged))?;
    Refusal::NotYours.unless(state.person(PupilId::TEACHER)?.token == teacher.hash())?;
    let first = first_entry(Opening {
        teacher: new.hash(),
        deck: state.deck.clone(),
        private: state.private,
        settings: Settings {
            locked: false,
            hide_code: false,
            ..state.settings
        },
    });
    Ok((first?, state.deck))
}

fn first_entry(opening: Opening) -> Result<Write, Refusal> {
    Entry::new(None, vec![Fact::Opened(opening.into())]).write(0)
}
