//! The first entry of a new room.

use guesswork_rules::{Data, Kind};
use serde::Deserialize;
use serde_json::Value;
use strum::VariantArray;

use crate::log::{Entry, Fact, format};
use crate::matches::{AnyData, Setup, game_of};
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
    pub(crate) pack: AnyData,
    pub(crate) has_photos: bool,
}

impl OwnPack {
    pub fn new(pack: impl Data, has_photos: bool) -> Self {
        let pack = AnyData::new(pack);
        Self { pack, has_photos }
    }
}

impl CreateRoom {
    /// The key of the deck that the caller must fetch for [`Self::open`], if there is one.
    pub fn deck_key(&self) -> Result<Option<&str>, Refusal> {
        let game = game_of(self.game);
        if self.deck.is_none() || game.has_deck() {
            return Ok(self
                .deck
                .as_deref()
                .filter(|key| game.ready_pack(key).is_none()));
        }
        let games = Kind::VARIANTS
            .iter()
            .filter(|&&kind| game_of(kind).has_deck());
        let games = Vec::from_iter(games.map(Kind::to_string)).join(" and ");
        Err(Refusal::malformed(format!("a deck is only for {games}")))
    }

    /// With its own deck, a ready one or else the game's usual one, and whether that has photos.
    pub(crate) fn setup(self, own: Option<OwnPack>) -> Result<(Setup, bool), Refusal> {
        let game = game_of(self.game);
        let mut setup = Setup::read(self.game, self.options, None).map_err(Refusal::malformed)?;
        game.seating(&setup.options)?;
        if let Some(pack) = game.fixed_pack(&setup.options) {
            return Ok((Setup { pack, ..setup }, false));
        }
        if let Some(OwnPack { pack, has_photos }) = own {
            return Ok((Setup { pack, ..setup }, has_photos));
        }
        if let Some(pack) = self.deck.and_then(|key| game.ready_pack(&key)) {
            setup.pack = pack?;
        }
        Ok((setup, false))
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
