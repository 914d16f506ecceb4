use std::ops::Not;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::refusal::Setting;
use crate::{HouseRules, Refusal, Seat, Seating};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(rename = "WhosWhoOptions")]
pub struct Options {
    pub mode: Mode,
    /// How many wins take the match.
    pub target: u8,
    /// Who starts the first round.
    pub first: Seat,
    /// A call may name anyone, whatever flaps are open.
    pub early_call: bool,
    /// Only right calls count toward the match.
    pub identifications_only: bool,
    /// Each match draws this many characters from the deck, if it has more.
    pub faces: Option<u8>,
    /// The others queue, and the next takes the loser's seat. Left out while it is off.
    #[serde(skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub winner_stays: bool,
    /// Turns may be days apart. It counts only in `distance` mode, and is left out while it is off.
    #[serde(skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub take_your_time: bool,
    /// The opponent answers questions about the deck too. Left out while it is off.
    #[serde(skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub partner_answers: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            mode: Mode::Distance,
            target: 3,
            first: Seat(0),
            early_call: false,
            identifications_only: false,
            faces: None,
            winner_stays: false,
            take_your_time: false,
            partner_answers: false,
        }
    }
}

impl Options {
    pub(super) fn house_rules(&self) -> HouseRules {
        HouseRules {
            winner_stays: self.winner_stays,
            unhurried: self.take_your_time && self.mode == Mode::Distance,
            ..HouseRules::default()
        }
    }

    pub(super) fn seating(&self) -> Result<Seating, Refusal> {
        Setting::Target.check(self.target, 1, 9)?;
        Setting::First.check(self.first.0, 0, 1)?;
        Setting::Faces.check(self.faces.unwrap_or(4), 4, 64)?;
        Ok(Seating {
            least: 2,
            most: 2,
            computers: self.mode == Mode::Distance,
            one_device: self.mode == Mode::OneDevice,
        })
    }
}

/// Where the players are. The rules are the same in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "WhosWhoMode")]
pub enum Mode {
    Distance,
    FaceToFace,
    OneDevice,
}

impl Mode {
    /// Whether players may ask aloud, unheard by the game.
    pub(super) fn is_spoken(self) -> bool {
        self != Self::Distance
    }
}
