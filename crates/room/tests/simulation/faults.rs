//! What goes wrong, how often, and how often it did.

use std::fmt;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use strum::{Display, EnumCount, VariantArray};

#[derive(Clone, Copy, PartialEq, Display, EnumCount, VariantArray)]
#[strum(serialize_all = "title_case")]
pub enum Count {
    MessagesDropped,
    MessagesDuplicated,
    MessagesDelayed,
    SocketsCut,
    CommitsFailed,
    CommitsSlow,
    ThoughtsSlow,
    CrashesBeforeCommit,
    CrashesAfterCommit,
    CrashesAfterSending,
    CommandsResent,
    RepeatsRecognised,
    CommandsAcknowledged,
    PrivateMoves,
    TimerMoves,
    ComputerMoves,
    StaleThoughts,
    InputsDuringCommits,
    Skips,
    StandIns,
    Switches,
    DecksNotFetched,
    NamesPutDown,
    LineupsChanged,
    KnocksAnswered,
    ViewsChecked,
    GamesFinished,
    TablesOpened,
    CrashesBeforePairing,
    CrashesAfterPairing,
    NodesReplaced,
    StaleWritesRefused,
    PupilsAway,
    LessonsTurned,
    ClassGamesFinished,
}

#[derive(Debug, PartialEq)]
pub struct Counts([u64; Count::COUNT]);

impl Default for Counts {
    fn default() -> Self {
        Self([0; Count::COUNT])
    }
}

impl Counts {
    pub fn note(&mut self, count: Count) {
        self.0[count as usize] += 1;
    }

    pub fn of(&self, count: Count) -> u64 {
        self.0[count as usize]
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(a, b)| *a += b);
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = Count::VARIANTS.iter().zip(self.0).filter(|row| row.1 > 0);
        rows.try_for_each(|(name, count)| writeln!(f, "{count:>12}  {name}"))
    }
}

/// All the chance in one run.
pub struct Luck {
    pub dice: SmallRng,
    pub counts: Counts,
    /// Faults strike only while this holds.
    pub stormy: bool,
    /// Each seed has its own mix, since one fault at full strength can hide what another would find.
    strengths: [f64; Count::COUNT],
}

impl Luck {
    pub fn new(seed: u64) -> Self {
        let mut dice = SmallRng::seed_from_u64(seed);
        Self {
            strengths: std::array::from_fn(|_| dice.random_range(0..=2).into()),
            dice,
            counts: Counts::default(),
            stormy: true,
        }
    }

    /// Whether a fault strikes now. `chance` is its mean over all seeds.
    pub fn strikes(&mut self, fault: Count, chance: f64) -> bool {
        let struck = self.stormy && self.chance(chance * self.strengths[fault as usize]);
        if struck {
            self.counts.note(fault);
        }
        struck
    }

    pub fn chance(&mut self, chance: f64) -> bool {
        self.dice.random_bool(chance)
    }
}
