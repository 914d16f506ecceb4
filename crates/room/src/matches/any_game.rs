//! What a room needs of a game apart from a match: reading its messages, seating, and thinking.

use std::fmt::{self, Debug};
use std::marker::PhantomData;

use guesswork_bots::{Bot, Level, Sight, Topic};
use guesswork_rules::record::{self, Recorded};
use guesswork_rules::whos_who::Deck;
use guesswork_rules::{Data, HouseRules, Kind, Seating, with_game};
use rand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::VariantNames;

use super::any_match::Typed;
use super::thinking::AnySight;
use super::{AnyData, AnyMatch};
use crate::log::Entry;
use crate::wire::{Command, GameOptions};
use crate::{Dice, Refusal};

/// A game with the options and the pack that it is to be played with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "UnreadSetup")]
pub(crate) struct Setup {
    pub game: Kind,
    pub options: AnyData,
    pub pack: AnyData,
}

#[derive(Deserialize)]
struct UnreadSetup {
    game: Kind,
    options: Value,
    pack: Value,
}

impl TryFrom<UnreadSetup> for Setup {
    type Error = serde_json::Error;

    fn try_from(unread: UnreadSetup) -> serde_json::Result<Self> {
        Self::read(unread.game, Some(unread.options), Some(unread.pack))
    }
}

impl Setup {
    pub fn shown(&self) -> GameOptions {
        GameOptions {
            game: self.game,
            options: serde_json::to_value(&self.options).unwrap_or_default(),
        }
    }

    /// What is left out is the game's default.
    pub fn read(
        game: Kind,
        options: Option<Value>,
        pack: Option<Value>,
    ) -> serde_json::Result<Self> {
        fn read<T: Data + Default>(json: Option<Value>) -> serde_json::Result<AnyData> {
            let value: Option<T> = json.map(serde_json::from_value).transpose()?;
            Ok(AnyData::new(value.unwrap_or_default()))
        }
        // As text, so that the site's engine holds only one reader of each pack.
        let pack = pack.map(|json| serde_json::to_string(&json)).transpose()?;
        with_game!(game, G => Ok(Self {
            game,
            options: read::<<G as guesswork_rules::Game>::Options>(options)?,
            pack: match &pack {
                Some(json) => read_text::<<G as guesswork_rules::Game>::Pack>(json)?,
                None => AnyData::new(<G as guesswork_rules::Game>::Pack::default()),
            },
        }))
    }
}

fn read_text<T: Data>(json: &str) -> serde_json::Result<AnyData> {
    serde_json::from_str::<T>(json).map(AnyData::new)
}

/// Not a method of `AnyGame`, so that the site, which reads no summary, leaves it out.
pub(crate) fn read_move(game: Kind, json: Value) -> serde_json::Result<AnyData> {
    with_game!(game, G => {
        serde_json::from_value::<<G as guesswork_rules::Game>::Move>(json).map(AnyData::new)
    })
}

/// Nor is this, which only a class needs.
pub(crate) fn read_event(game: Kind, json: &str) -> serde_json::Result<AnyData> {
    with_game!(game, G => read_text::<<G as guesswork_rules::Game>::Event>(json))
}

/// Nor is this, as only a server counts memory.
pub(crate) fn pack_memory(game: Kind, pack: &AnyData) -> usize {
    with_game!(game, G => pack.get().map_or(0, <G as guesswork_rules::Game>::memory))
}

pub(crate) fn game_of(kind: Kind) -> &'static dyn AnyGame {
    with_game!(kind, G => &Of::<G>(PhantomData))
}

/// `Game`, `Bot` and `Recorded` with their types hidden. Each method is described there.
pub(crate) trait AnyGame: Debug + Sync {
    fn kind(&self) -> Kind;
    fn has_deck(&self) -> bool;
    fn pack_of(&self, deck: &Deck) -> AnyData;
    fn check_pack(&self, pack: &AnyData, options: &AnyData) -> Result<(), Refusal>;
    fn ready_pack(&self, key: &str) -> Option<Result<AnyData, Refusal>>;
    fn fixed_pack(&self, options: &AnyData) -> Option<AnyData>;
    /// For options, a pack or an event. Those of another game count as format 1.
    fn format(&self, data: &AnyData) -> u8;
    fn read_entry(&self, text: &str) -> serde_json::Result<Entry>;
    fn read_command(&self, text: &str) -> serde_json::Result<Command<AnyData, AnyData>>;
    /// Each `type` that `read_query` takes.
    fn query_types(&self) -> &'static [&'static str];
    fn read_query(&self, text: &str) -> serde_json::Result<(Topic, AnyData)>;
    fn seating(&self, options: &AnyData) -> Result<Seating, Refusal>;
    fn house_rules(&self, options: &AnyData) -> HouseRules;
    fn draw(&self, pack: &AnyData, options: &AnyData, dice: &mut Dice) -> Option<Vec<u8>>;
    fn part(&self, pack: &AnyData, drawn: &[u8]) -> AnyData;
    fn new_match(
        &self,
        options: &AnyData,
        pack: &AnyData,
        seats: usize,
    ) -> Option<Box<dyn AnyMatch>>;
    fn choose(&self, sight: &AnySight, level: Level, dice: &mut dyn Rng) -> Option<AnyData>;
    fn lacks(&self, pack: &AnyData, level: Level) -> Option<String>;
    fn answer(&self, query: &AnyData, sight: &AnySight) -> Option<AnyData>;
    fn record(
        &self,
        players: &[String],
        options: &AnyData,
        pack: &AnyData,
        events: &[AnyData],
    ) -> Option<String>;
}

struct Of<G>(PhantomData<G>);

impl<G: Bot> Debug for Of<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        G::KIND.fmt(f)
    }
}

impl<G: Bot + Recorded> AnyGame for Of<G> {
    fn kind(&self) -> Kind {
        G::KIND
    }

    fn has_deck(&self) -> bool {
        G::HAS_DECK
    }

    fn pack_of(&self, deck: &Deck) -> AnyData {
        AnyData::new(G::pack_of(deck))
    }

    fn check_pack(&self, pack: &AnyData, options: &AnyData) -> Result<(), Refusal> {
        Ok(G::check_pack(pack.get()?, options.get()?)?)
    }

    fn ready_pack(&self, key: &str) -> Option<Result<AnyData, Refusal>> {
        Some(
            G::ready_pack(key)?
                .map(AnyData::new)
                .map_err(Refusal::malformed),
        )
    }

    fn fixed_pack(&self, options: &AnyData) -> Option<AnyData> {
        G::fixed_pack(options.get().ok()?).map(AnyData::new)
    }

    fn format(&self, data: &AnyData) -> u8 {
        let as_event = data.get().map(G::event_format);
        as_event
            .or_else(|_| data.get().map(G::pack_format))
            .or_else(|_| data.get().map(G::options_format))
            .unwrap_or(1)
    }

    fn read_entry(&self, text: &str) -> serde_json::Result<Entry> {
        Entry::read(
            text,
            read_text::<G::Options>,
            read_text::<G::Pack>,
            read_text::<G::Event>,
        )
    }

    fn read_command(&self, text: &str) -> serde_json::Result<Command<AnyData, AnyData>> {
        // In two steps, or the site's engine would hold a reader of all commands for each game.
        let command: Command<serde_json::Value, serde_json::Value> = serde_json::from_str(text)?;
        command.try_map(
            |options| serde_json::from_value::<G::Options>(options).map(AnyData::new),
            |asked| serde_json::from_value::<G::Move>(asked).map(AnyData::new),
        )
    }

    fn query_types(&self) -> &'static [&'static str] {
        G::Query::VARIANTS
    }

    fn read_query(&self, text: &str) -> serde_json::Result<(Topic, AnyData)> {
        let query = serde_json::from_str(text)?;
        Ok((G::topic(&query), AnyData::new(query)))
    }

    fn seating(&self, options: &AnyData) -> Result<Seating, Refusal> {
        Ok(G::seating(options.get()?)?)
    }

    fn house_rules(&self, options: &AnyData) -> HouseRules {
        options.get().map(G::house_rules).unwrap_or_default()
    }

    fn draw(&self, pack: &AnyData, options: &AnyData, dice: &mut Dice) -> Option<Vec<u8>> {
        G::draw(pack.get().ok()?, options.get().ok()?, dice)
    }

    fn part(&self, pack: &AnyData, drawn: &[u8]) -> AnyData {
        let part = pack.get().map(|pack| AnyData::new(G::part(pack, drawn)));
        part.unwrap_or_else(|_| pack.clone())
    }

    fn new_match(
        &self,
        options: &AnyData,
        pack: &AnyData,
        seats: usize,
    ) -> Option<Box<dyn AnyMatch>> {
        let game = G::new(options.cloned().ok()?, pack.cloned().ok()?, seats);
        Some(Box::new(Typed(game)))
    }

    fn choose(&self, sight: &AnySight, level: Level, mut dice: &mut dyn Rng) -> Option<AnyData> {
        let sight = Sight {
            view: sight.view.as_ref()?.cloned().ok()?,
            options: sight.options.cloned().ok()?,
            pack: sight.pack.cloned().ok()?,
        };
        G::choose(&sight, level, &mut dice).map(AnyData::new)
    }

    fn lacks(&self, pack: &AnyData, level: Level) -> Option<String> {
        G::lacks(pack.get().ok()?, level)
    }

    fn answer(&self, query: &AnyData, sight: &AnySight) -> Option<AnyData> {
        let view = sight.view.as_ref().map(AnyData::cloned).transpose().ok()?;
        let (options, pack) = (sight.options.get().ok()?, sight.pack.get().ok()?);
        Some(AnyData::new(G::answer(
            query.cloned().ok()?,
            view,
            options,
            pack,
        )))
    }

    fn record(
        &self,
        players: &[String],
        options: &AnyData,
        pack: &AnyData,
        events: &[AnyData],
    ) -> Option<String> {
        let events: Result<Vec<_>, _> = events.iter().map(AnyData::cloned).collect();
        record::write::<G>(
            players,
            options.get().ok()?,
            pack.get().ok()?,
            &events.ok()?,
        )
        .ok()
    }
}
