//! Fearz! moves that refer to the current view.

use guesswork_rules::fearz::{Choice, Fearz, Hand, Me, Move, Options};
use guesswork_rules::{Game, Seat};

use crate::live_game::LiveGame;

impl LiveGame<Fearz> {
    pub fn looking(options: Options, seats: usize) -> Self {
        Self::begin(options, None, seats, 1)
    }

    /// The first Fear card is face up.
    pub fn started(options: Options, seats: usize) -> Self {
        let mut live = Self::looking(options, seats);
        live.start();
        live
    }

    pub fn start(&mut self) {
        let round = self.public().round;
        for seat in 0..self.game.scores().len() as u8 {
            self.play(seat, Move::Ready { round });
        }
        self.wait(1500);
    }

    pub fn me(&self, seat: u8) -> Me {
        self.seen_by(seat).me.unwrap()
    }

    pub fn hand(&self, seat: u8) -> Hand {
        self.me(seat).hand.unwrap()
    }

    pub fn honest(&self, seat: u8) -> Choice {
        let hand = self.hand(seat);
        match self.public().fear.unwrap().monsters.contains(&hand.monster) {
            true => Choice::React(hand.reaction),
            false => Choice::Pass,
        }
    }

    pub fn choosing(&self, choice: Choice) -> Move {
        let view = self.public();
        Move::React {
            round: view.round,
            turned: view.turned,
            choice,
        }
    }

    pub fn react(&mut self, seat: u8) {
        self.play(seat, self.choosing(self.honest(seat)));
    }

    pub fn flipping(&self) -> Move {
        let view = self.public();
        Move::Flip {
            round: view.round,
            turned: view.turned,
        }
    }

    /// A guess that `seat` holds the monster that `holder` does.
    pub fn guessing(&self, seat: u8, holder: u8) -> Move {
        Move::Guess {
            round: self.public().round,
            seat: Seat(seat),
            monster: self.hand(holder).monster,
        }
    }
}
