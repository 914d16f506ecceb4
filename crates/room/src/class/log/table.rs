//! One game of a class, and who sits at it.

use guesswork_rules::{Kind, Seat};

use super::Seating;
use crate::class::wire::{PupilId, TableId};
use crate::matches::thinking::AnySight;
use crate::matches::{AnyData, AnyGame, AnyMatch, Setup, game_of};

pub(in crate::class) struct Table {
    pub id: TableId,
    pub game: &'static dyn AnyGame,
    pub options: AnyData,
    pub pack: AnyData,
    pub drawn: Option<Vec<u8>>,
    pub chairs: Vec<Chair>,
    pub current: Box<dyn AnyMatch>,
    /// Which game this is for whichever of its pupils has played most.
    pub round: u32,
    /// How many questions its people have asked.
    pub questions: u32,
}

/// Who has a seat.
pub(in crate::class) struct Chair {
    /// None for a computer player.
    pub person: Option<PupilId>,
    pub order: Vec<u8>,
    pub stand_in: bool,
    pub left: bool,
}

impl Chair {
    pub fn new(person: Option<PupilId>, order: Vec<u8>) -> Self {
        Self {
            person,
            order,
            stand_in: false,
            left: false,
        }
    }

    /// Its person, unless they have left.
    pub fn sitter(&self) -> Option<PupilId> {
        self.person.filter(|_| !self.left)
    }
}

impl Table {
    /// Nothing is dealt yet. None if the options are not its game's.
    pub fn new(seating: &Seating, deck: &AnyData) -> Option<Self> {
        let game = game_of(seating.game);
        let setup = Setup::read(seating.game, Some(seating.options.clone()), None).ok()?;
        let pack = match &seating.drawn {
            _ if seating.with_deck => game.pack_of(deck.get().ok()?),
            _ if !game.has_deck() => setup.pack,
            Some(drawn) => game.part(deck, drawn),
            None => deck.clone(),
        };
        let chair = |(person, order): &(_, Vec<u8>)| Chair::new(*person, order.clone());
        Some(Self {
            id: seating.id,
            game,
            current: game.new_match(&setup.options, &pack, seating.seats.len())?,
            options: setup.options,
            pack,
            drawn: seating.drawn.clone(),
            chairs: seating.seats.iter().map(chair).collect(),
            round: 1,
            questions: 0,
        })
    }

    pub fn kind(&self) -> Kind {
        self.game.kind()
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Chair)> {
        Seat::all(self.chairs.len()).zip(&self.chairs)
    }

    /// The people who have not left.
    pub fn sitters(&self) -> impl Iterator<Item = (Seat, PupilId)> {
        (self.seats()).filter_map(|(seat, chair)| Some((seat, chair.sitter()?)))
    }

    pub fn seat_of(&self, person: PupilId) -> Option<Seat> {
        let found = self.sitters().find(|&(_, sitter)| sitter == person);
        found.map(|(seat, _)| seat)
    }

    pub fn is_computer(&self, chair: &Chair) -> bool {
        // Whoever leaves a finished game is still the one who played it.
        let is_vacant = chair.person.is_none() || (chair.left && !self.is_over());
        self.kind() != Kind::OneSecret && (is_vacant || chair.stand_in)
    }

    pub fn is_over(&self) -> bool {
        self.current.winners().is_some()
    }

    pub fn sight(&self, view: Option<AnyData>) -> AnySight {
        AnySight {
            options: self.options.clone(),
            pack: self.pack.clone(),
            view,
        }
    }
}
