//! The game with separate packs, in which a question may split a pool into any two sizes.
//!
//! Chances are kept as counts of the `n × m` pairs of cards, so they are exact.

use std::sync::LazyLock;

use guesswork_rules::whos_who::Faces;

const SIDE: usize = Faces::MOST + 1;

pub struct Pools {
    early_call: bool,
    wins: Vec<usize>,
}

impl Pools {
    pub fn solved(early_call: bool) -> &'static Self {
        static PRINTED: LazyLock<Pools> = LazyLock::new(|| Pools::solve(false));
        static EARLY: LazyLock<Pools> = LazyLock::new(|| Pools::solve(true));
        if early_call { &EARLY } else { &PRINTED }
    }

    fn solve(early_call: bool) -> Self {
        let wins = vec![0; SIDE * SIDE];
        let mut pools = Self { early_call, wins };
        // A question shrinks the two pools' total.
        for total in 2..=2 * Faces::MOST {
            for n in (1..total.min(SIDE)).filter(|n| total - n < SIDE) {
                let m = total - n;
                let best = (1..=n / 2).map(|ask| pools.asking(ask, n, m)).max();
                if let Some(wins) = pools.wins.get_mut(n * SIDE + m) {
                    *wins = best.unwrap_or(m);
                }
            }
        }
        pools
    }

    /// In how many pairs the mover wins, who has `n` candidates against `m`.
    pub fn wins(&self, n: usize, m: usize) -> usize {
        self.wins.get(n * SIDE + m).copied().unwrap_or_default()
    }

    /// The same, for a player whom an answer has just left with `n`.
    pub(super) fn answered(&self, n: usize, m: usize) -> usize {
        self.call_or_wait(n, m, self.wins(m, n))
    }

    /// The better of calling now and giving the turn to an opponent who then wins `lost` pairs.
    pub(super) fn call_or_wait(&self, n: usize, m: usize, lost: usize) -> usize {
        let may_call = n == 1 || (n > 1 && self.early_call);
        (n * m).saturating_sub(lost).max(usize::from(may_call) * m)
    }

    /// The mover's wins with a question about `ask` of the `n`.
    pub fn asking(&self, ask: usize, n: usize, m: usize) -> usize {
        self.answered(ask, m) + self.answered(n - ask, m)
    }

    /// Every best number of candidates to ask about, up to half of them, smallest first.
    pub fn best_sizes(&self, n: usize, m: usize) -> impl DoubleEndedIterator<Item = usize> {
        (1..=n / 2).filter(move |&ask| self.asking(ask, n, m) == self.wins(n, m))
    }
}
