//! The first entry of a new room.

use guesswork_rules::Kind;
use guesswork_rules::whos_who::Deck;
use serde::Deserialize;
use serde_json::Value;

use crate::log::{Entry, Fact, format};
use crate::matches::{Setup, game_of};
use crate::{Refusal, Token, Write};

/// The body of `POST /api/rooms`.
#[derive(Debug, Deserialize)]
#[serde(expecting = "an object with a \"game\"")]
pub struct CreateRoom {
    pub game: Kind,
    pub options: Option<Value>,
    /// Either of a deck's keys, or `builtin:NAME`.
    pub deck: Option<String>,
}

/// What the host brings to play with. The room keeps its own copy.
#[derive(Clone, Debug)]
pub struct OwnPack {
    pub(crate) deck: Deck,
    pub(crate) has_photos: bool,
}

impl OwnPack {
    pub fn new(deck: Deck, has_photos: bool) -> Self {
        Self { deck, has_photos }
    }
}

impl CreateRoom {
    /// The key of the deck that the caller must fetch for [`Self::open`], if there is one.
    pub fn deck_key(&self) -> Option<&str> {
        let is_stored = |key: &&str| game_of(self.game).ready_pack(key).is_none();
        self.deck.as_deref().filter(is_stored)
    }

    /// With its own deck, a ready one or else the game's usual one, and whether that has photos.
    pub(crate) fn setup(self, own: Option<OwnPack>) -> Result<(Setup, bool), Refusal> {
        let game = game_of(self.game);
        let mut setup = Setup::read(self.game, self.options, None).map_err(Refusal::malformed)?;
        game.seating(&setup.options)?;
        if let Some(pack) = game.fixed_pack(&setup.options) {
            return Ok((Setup { pack, ..setup }, false));
        }
        if let Some(own) = &own {
            setup.pack = game.pack_of(&own.deck);
        } else if let Some(pack) = self.deck.and_then(|key| game.ready_pack(&key)) {
            setup.pack = pack?;
        }
        game.check_pack(&setup.pack, &setup.options)?;
        Ok((setup, own.is_some_and(|own| own.has_photos)))
    }

    /// Photos make the room private.
    pub fn open(self, host: Token, own: Option<OwnPack>) -> Result<Write, Refusal> {
        let (game, (setup, private)) = (self.game, self.setup(own)?);
        let unhurried = game_of(game).house_rules(&setup.options).unhurried;
        let mut facts = format::first_facts(setup);
        facts.push(Fact::Arrived(host.hash()));
        facts.extend(private.then_some(Fact::Private));
        facts.extend(unhurried.then_some(Fact::OnlyHost(true)));
        Ok(Write {
            game: Some(game),
            ..Entry::new(None, facts).write(0)?
        })
    }
}
