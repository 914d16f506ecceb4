//! A round set out by hand.

use guesswork_bots::{Bot, Level, Sight};
use guesswork_rules::fearz::{
    Choice, Event, FearCard, Fearz, Hand, Monster, Move, Options, Reaction,
};
use guesswork_rules::{Game, Input, Seat};
use rand::SeedableRng;
use rand::rngs::StdRng;

pub const LEVELS: [Level; 3] = [Level::Gentle, Level::Clever, Level::Master];

pub fn dice(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

/// The usual rules, except that false reactions stand.
pub fn unaided() -> Options {
    Options {
        look_again: false,
        ..Options::default()
    }
}

pub struct Scene {
    pub game: Fearz,
    options: Options,
    hands: Vec<Hand>,
}

impl Scene {
    pub fn new(options: Options, monsters: &[Monster]) -> Self {
        let mut scene = Self {
            game: Fearz::new(options.clone(), None, monsters.len()),
            options,
            hands: Vec::new(),
        };
        scene.deal(monsters);
        scene.begin();
        scene
    }

    pub fn deal(&mut self, monsters: &[Monster]) {
        let cards = monsters.iter().zip(Reaction::deck(false));
        self.hands = Vec::from_iter(cards.map(|(&monster, &reaction)| Hand { monster, reaction }));
        self.game.apply(&Event::Dealt(Some(self.hands.clone())));
    }

    pub fn begin(&mut self) {
        Seat::all(self.hands.len()).for_each(|seat| self.game.apply(&Event::Ready(seat)));
    }

    pub fn points(&mut self, points: &[u8]) {
        self.game.apply(&Event::Scored {
            points: points.to_vec(),
            winner: None,
        });
    }

    pub fn flip(&mut self, card: i64) {
        self.game.apply(&Event::Flipped(card.try_into().unwrap()));
    }

    /// Turns cards, to which everyone reacts truly.
    pub fn play(&mut self, cards: impl IntoIterator<Item = i64>) {
        (cards.into_iter()).for_each(|card| self.play_but(card, 0, Some));
    }

    /// Turns a card, and changes one seat's true choice.
    pub fn play_but(&mut self, card: i64, odd: u8, change: impl Fn(Choice) -> Option<Choice>) {
        self.flip(card);
        let shown = FearCard::try_from(card)
            .unwrap()
            .monsters(self.options.easy);
        for (seat, hand) in Seat::all(self.hands.len()).zip(&self.hands) {
            let honest = hand.choice(shown);
            let choice = if seat.0 == odd {
                change(honest)
            } else {
                Some(honest)
            };
            choice.inspect(|&choice| self.game.apply(&Event::Chose(seat, choice)));
        }
        self.game.apply(&Event::Shown);
    }

    pub fn guess(&mut self, by: u8, seat: u8, monster: Monster) {
        let guess = Move::Guess {
            round: self.game.view(None).round,
            seat: Seat(seat),
            monster,
        };
        let input = Input::Move(Some(Seat(by)), guess);
        let events = self.game.decide(input, &mut dice(0)).unwrap();
        events.iter().for_each(|event| self.game.apply(event));
    }

    pub fn sight(&self, viewer: Option<u8>) -> Sight<Fearz> {
        Sight {
            view: self.game.view(viewer.map(Seat)),
            options: self.options.clone(),
            pack: None,
        }
    }

    /// The guess of a computer player that has just sat down in seat 0.
    pub fn guess_of(&self, level: Level) -> Option<(u8, Monster)> {
        let sight = Sight {
            view: self.game.recall(Seat(0)),
            ..self.sight(None)
        };
        // Enough tries for a shy level to speak up.
        let dice = &mut dice(0);
        match (0..40).find_map(|_| Fearz::choose(&sight, level, dice))? {
            Move::Guess { seat, monster, .. } => Some((seat.0, monster)),
            other => panic!("{other:?} is not a guess"),
        }
    }
}

pub fn slip(honest: Choice) -> Option<Choice> {
    Some(match honest {
        Choice::Pass => Choice::React(Reaction::Wink),
        Choice::React(_) => Choice::Pass,
    })
}
