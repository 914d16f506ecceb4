use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Monster;
use crate::refusal::Setting;
use crate::{Refusal, Seating};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(rename = "FearzOptions")]
pub struct Options {
    pub mode: Mode,
    /// No Reaction cards: everyone screams.
    pub scream: bool,
    /// Six monsters, three to a Fear card.
    pub easy: bool,
    /// A false reaction or pass bounces back privately.
    pub look_again: bool,
    /// Cards that have been put down cannot be seen again.
    pub no_peeking: bool,
    /// Seconds to choose a reaction on screen; none waits for everyone.
    pub timer: Option<u8>,
    /// Seconds that a Fear card stays while reactions are acted out; none waits for a tap.
    pub pace: Option<u8>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            mode: Mode::Distance,
            scream: false,
            easy: false,
            look_again: true,
            no_peeking: false,
            timer: None,
            pace: None,
        }
    }
}

impl Options {
    pub(super) fn seating(&self) -> Result<Seating, Refusal> {
        for (setting, seconds) in [(Setting::Timer, self.timer), (Setting::Pace, self.pace)] {
            seconds.map_or(Ok(()), |seconds| setting.check(seconds, 2, 120))?;
        }
        Ok(Seating {
            least: 2,
            most: Monster::deck(self.easy).len(),
            computers: self.mode.on_screen(),
            one_device: matches!(self.mode, Mode::TabletOnly | Mode::CardsAndTablet),
        })
    }
}

/// Where the players are, which settles how they react and who holds the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "FearzMode")]
pub enum Mode {
    Distance,
    VideoCall,
    SharedScreen,
    TabletOnly,
    CardsAndTablet,
}

impl Mode {
    /// Whether reactions are chosen on screen, rather than acted out.
    pub fn on_screen(self) -> bool {
        self == Self::Distance
    }

    /// Whether players hold printed cards, of which the game knows nothing.
    pub fn printed(self) -> bool {
        self == Self::CardsAndTablet
    }
}
