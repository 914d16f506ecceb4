//! What sets the levels apart: memory, attention and speed.

use std::ops::Range;

use guesswork_rules::Seat;
use guesswork_rules::fearz::{Note, View};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::Level;

pub(super) struct Mind {
    /// How many of the latest Fear cards it remembers.
    memory: usize,
    /// The chance of noticing what a rival did, at a small table.
    attention: f64,
    /// How many rivals it takes in on one card, on average, at a crowded one.
    span: f64,
    /// The first card on which it may guess, hunches aside.
    pub patience: u32,
    /// Divided by its rivals, the chance of speaking up on a card, so that a crowd is no quicker.
    pub nerve: f64,
    /// Whether it plays a hunch while a rival waits after a wrong guess. Between two players one
    /// wrong guess loses the game, unless the other makes one too.
    pub hunches: bool,
    /// Milliseconds, inside the shortest timer that a room can set.
    pub reacting: Range<u64>,
    /// Milliseconds, inside the time for which reactions play.
    pub guessing: Range<u64>,
}

impl Mind {
    pub fn of(level: Level) -> Self {
        match level {
            Level::Gentle => Self {
                memory: 7,
                attention: 0.5,
                span: 1.5,
                patience: 6,
                nerve: 0.35,
                hunches: true,
                reacting: 1200..1900,
                guessing: 2300..2900,
            },
            Level::Clever => Self {
                memory: 10,
                attention: 0.75,
                span: 3.0,
                patience: 3,
                nerve: 2.0,
                hunches: false,
                reacting: 950..1700,
                guessing: 1100..2400,
            },
            Level::Master => Self {
                memory: usize::MAX,
                attention: 1.0,
                span: f64::INFINITY,
                patience: 3,
                nerve: 5.0,
                hunches: false,
                reacting: 700..1400,
                guessing: 1000..2100,
            },
        }
    }

    /// The cards on which it noticed `rival`, and which it has not yet forgotten.
    pub fn recalls<'a>(&self, view: &'a View, rival: Seat) -> impl Iterator<Item = &'a Note> {
        let rivals = view.players.len().saturating_sub(1) as f64;
        let attention = self.attention.min(self.span / rivals);
        let recalled = view.me.iter().flat_map(move |me| {
            let latest_first = me.notes.iter().flatten().rev();
            let noticed = move |&(note, turned): &(&Note, u32)| {
                let glance = [note.card.number(), me.seat.0, rival.0];
                luck(view.round, turned, glance) < attention
            };
            latest_first
                .zip((1..=view.turned).rev())
                .take(self.memory)
                .filter(noticed)
        });
        recalled.map(|(note, _)| note)
    }
}

/// From 0 to 1, and always the same for one glance, so that what was missed stays missed.
fn luck(round: u32, turned: u32, glance: [u8; 3]) -> f64 {
    let when = (u64::from(round) << 20) ^ u64::from(turned);
    let seed = (glance.into_iter()).fold(when, |seed, part| (seed << 8) | u64::from(part));
    Xoshiro256PlusPlus::seed_from_u64(seed).random()
}
