//! When a game's timer and its computer players next act, in a room or in a simulation.

use std::time::Duration;

use guesswork_rules::{Seat, Timer};

#[derive(Default)]
pub struct Schedule {
    waits: Vec<Wait>,
    /// While the timer's wait is cut short, the time that has been skipped to.
    hurried: Option<Duration>,
}

#[derive(Clone, Copy)]
struct Wait {
    /// A computer player's seat, or none for the game's own timer.
    seat: Option<Seat>,
    moment: (u32, [u32; 3]),
    /// None once it has rung, so that a player who lets a moment pass is not asked again.
    until: Option<Duration>,
}

impl Schedule {
    /// Sets a time for each new moment, and leaves the times of those that go on. The number of
    /// the match keeps a rematch's moments apart from the last one's.
    pub fn update(
        &mut self,
        match_number: u32,
        pauses: impl Iterator<Item = (Seat, Timer)>,
        timer: Option<Timer>,
        now: Duration,
    ) {
        let before = std::mem::take(&mut self.waits);
        let timed = timer.map(|timer| (None, (match_number, timer.moment)));
        if !before
            .iter()
            .any(|wait| Some((wait.seat, wait.moment)) == timed)
        {
            self.hurried = None;
        }
        let now = now.max(self.hurried.unwrap_or_default());
        let pauses = pauses.map(|(seat, pause)| (Some(seat), pause));
        for (seat, Timer { moment, after }) in pauses.chain(timer.map(|timer| (None, timer))) {
            let moment = (match_number, moment);
            let going_on = before
                .iter()
                .find(|wait| (wait.seat, wait.moment) == (seat, moment));
            self.waits.push(going_on.copied().unwrap_or(Wait {
                seat,
                moment,
                until: Some(now + after),
            }));
        }
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Skips the time from each alarm to the next until the timer has rung, so that all which would
    /// have happened before it still does, in the same order.
    pub fn hurry(&mut self) {
        self.hurried.get_or_insert(Duration::ZERO);
    }

    /// Lets a computer player or the timer act again within one moment.
    pub fn rearm(&mut self, seat: Option<Seat>) {
        self.waits.retain(|wait| wait.seat != seat);
    }

    pub fn next(&self) -> Option<Duration> {
        let first = self.first()?;
        Some(self.hurried.map_or(first, |_| Duration::ZERO))
    }

    fn first(&self) -> Option<Duration> {
        self.waits.iter().filter_map(|wait| wait.until).min()
    }

    /// Makes a computer player due at once, if it has rung and its moment goes on.
    pub fn ring_again(&mut self, seat: Seat) {
        for wait in self.waits.iter_mut().filter(|wait| wait.seat == Some(seat)) {
            wait.until.get_or_insert(Duration::ZERO);
        }
    }

    /// When the game's own timer rings without hurrying, which must not overtake a player who thinks.
    pub fn timer(&self) -> Option<Duration> {
        self.waits.iter().find(|wait| wait.seat.is_none())?.until
    }

    /// Like `ring`, for the game's own timer alone.
    pub fn ring_timer(&mut self, now: Duration) -> Option<Due> {
        let wait = self.waits.iter_mut().find(|wait| wait.seat.is_none())?;
        wait.until
            .take_if(|until| *until <= now)
            .map(|_| Due::Timer)
    }

    /// The first that is due by `now`.
    pub fn ring(&mut self, now: Duration) -> Option<Due> {
        self.next().filter(|&until| until <= now)?;
        let first = self.first()?;
        self.hurried = self.hurried.map(|reached| reached.max(first));
        let wait = self
            .waits
            .iter_mut()
            .find(|wait| wait.until == Some(first))?;
        wait.until = None;
        Some(wait.seat.map_or(Due::Timer, Due::Player))
    }
}

pub enum Due {
    Timer,
    Player(Seat),
}
