use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};
use ts_rs::TS;

use crate::Refusal;
use Monster::*;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    TS,
    Display,
    EnumString,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Monster {
    Alien,
    Dragon,
    Ghost,
    Mummy,
    Pumpkin,
    Skeleton,
    Spider,
    Vampire,
    Werewolf,
    Witch,
}

impl Monster {
    /// The Monster cards in play.
    pub fn deck(easy: bool) -> &'static [Self] {
        if easy {
            &[Alien, Dragon, Ghost, Mummy, Pumpkin, Skeleton]
        } else {
            Self::VARIANTS
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    TS,
    Display,
    EnumString,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Reaction {
    Clap,
    Hide,
    Laugh,
    Scratch,
    Shiver,
    Sneeze,
    Tongue,
    Wave,
    Wink,
    Yawn,
    Scream,
}

impl Reaction {
    /// The reactions that can be made: the ten cards, or only the scream.
    pub fn deck(scream: bool) -> &'static [Self] {
        match Self::VARIANTS {
            [cards @ .., Self::Scream] if !scream => cards,
            _ => &[Self::Scream],
        }
    }
}

/// One player's secret. In the scream variant every reaction is the scream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Hand {
    pub monster: Monster,
    pub reaction: Reaction,
}

impl Hand {
    /// What an honest player does on seeing these monsters.
    pub fn choice(self, shown: &[Monster]) -> Choice {
        if shown.contains(&self.monster) {
            Choice::React(self.reaction)
        } else {
            Choice::Pass
        }
    }
}

/// A player's response to a Fear card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    Pass,
    #[serde(untagged)]
    React(Reaction),
}

/// A Fear card's number, from 1 to 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "i64")]
pub struct FearCard(u8);

impl FearCard {
    pub const COUNT: u8 = 20;

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn monsters(self, easy: bool) -> &'static [Monster] {
        let index = usize::from(self.0 - 1);
        let monsters = match easy {
            true => EASY_FEARS.get(index).map(|card| card.as_slice()),
            false => FEARS.get(index).map(|card| card.as_slice()),
        };
        monsters.unwrap_or_default()
    }
}

impl TryFrom<i64> for FearCard {
    type Error = Refusal;

    fn try_from(number: i64) -> Result<Self, Refusal> {
        Self::all()
            .find(|card| i64::from(card.0) == number)
            .ok_or(Refusal::NoSuchCard)
    }
}

/// Each monster is on eight cards, and at least ten cards tell any two apart. Records and printed
/// kits refer to these by number, so the order is fixed.
static FEARS: [[Monster; 4]; FearCard::COUNT as usize] = [
    [Alien, Mummy, Pumpkin, Skeleton],
    [Dragon, Mummy, Pumpkin, Skeleton],
    [Alien, Dragon, Mummy, Spider],
    [Alien, Ghost, Skeleton, Spider],
    [Alien, Mummy, Pumpkin, Vampire],
    [Dragon, Ghost, Spider, Vampire],
    [Ghost, Mummy, Spider, Vampire],
    [Alien, Ghost, Pumpkin, Werewolf],
    [Alien, Dragon, Skeleton, Werewolf],
    [Pumpkin, Skeleton, Spider, Werewolf],
    [Dragon, Pumpkin, Vampire, Werewolf],
    [Ghost, Skeleton, Vampire, Werewolf],
    [Alien, Dragon, Ghost, Witch],
    [Dragon, Ghost, Pumpkin, Witch],
    [Dragon, Skeleton, Spider, Witch],
    [Mummy, Skeleton, Vampire, Witch],
    [Pumpkin, Spider, Vampire, Witch],
    [Ghost, Mummy, Werewolf, Witch],
    [Mummy, Spider, Werewolf, Witch],
    [Alien, Vampire, Werewolf, Witch],
];

/// Every three of the easy game's six monsters.
static EASY_FEARS: [[Monster; 3]; FearCard::COUNT as usize] = [
    [Alien, Dragon, Ghost],
    [Alien, Dragon, Mummy],
    [Alien, Dragon, Pumpkin],
    [Alien, Dragon, Skeleton],
    [Alien, Ghost, Mummy],
    [Alien, Ghost, Pumpkin],
    [Alien, Ghost, Skeleton],
    [Alien, Mummy, Pumpkin],
    [Alien, Mummy, Skeleton],
    [Alien, Pumpkin, Skeleton],
    [Dragon, Ghost, Mummy],
    [Dragon, Ghost, Pumpkin],
    [Dragon, Ghost, Skeleton],
    [Dragon, Mummy, Pumpkin],
    [Dragon, Mummy, Skeleton],
    [Dragon, Pumpkin, Skeleton],
    [Ghost, Mummy, Pumpkin],
    [Ghost, Mummy, Skeleton],
    [Ghost, Pumpkin, Skeleton],
    [Mummy, Pumpkin, Skeleton],
];
