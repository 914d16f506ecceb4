//! The list of kits.

use guesswork_decks::Photo;
use guesswork_rules::fearz::Set;
use guesswork_rules::whos_who::Deck;
use guesswork_rules::{Kind, Refusal};

use crate::press::Press;
use crate::{Error, Options, Printed, fearz, offset, whos_who};

pub enum Kit {
    /// All 50 cards.
    Fearz,
    /// Only the Monster and Reaction cards: a tablet turns the Fear cards and keeps the score.
    FearzForTablet,
    /// Either of those with a deck's pictures in the monsters' places, and the photos that it names.
    OwnFearz {
        set: Set,
        photos: Vec<Photo>,
        tablet: bool,
    },
    /// With the photos that its characters name.
    WhosWho(Deck, Vec<Photo>),
    /// One sheet that shows how far a printer slips between its sides.
    TestPage,
}

impl Kit {
    /// The same kit with this deck's cards.
    pub fn with_deck(self, deck: Deck, photos: Vec<Photo>) -> Result<Self, Refusal> {
        let tablet = match self {
            Self::TestPage => return Ok(self),
            Self::WhosWho(..) => return Ok(Self::WhosWho(deck, photos)),
            Self::Fearz => false,
            Self::FearzForTablet => true,
            Self::OwnFearz { tablet, .. } => tablet,
        };
        let set = Set::of(&deck);
        set.check(true)?;
        Ok(Self::OwnFearz {
            set,
            photos,
            tablet,
        })
    }

    /// A game's kit with the built-in cards. Not every game has one for a tablet.
    pub fn built_in(game: Kind, tablet: bool) -> Option<Self> {
        match (game, tablet) {
            (Kind::Fearz, true) => Some(Self::FearzForTablet),
            (_, true) => None,
            (Kind::Fearz, false) => Some(Self::Fearz),
            // One secret is played with Who's Who's cards.
            (Kind::WhosWho | Kind::OneSecret, false) => {
                Some(Self::WhosWho(Deck::default(), Vec::new()))
            }
        }
    }
}

/// Makes a kit: a page for each printed side of its sheets, and last a page of rules.
pub fn print(kit: &Kit, options: Options) -> Result<Printed, Error> {
    let words = options.language.words()?;
    let title = match kit {
        Kit::Fearz | Kit::FearzForTablet | Kit::OwnFearz { .. } => &words.fearz.title,
        Kit::WhosWho(..) => &words.whos_who.title,
        Kit::TestPage => &words.test_page.title,
    };
    let mut press = Press::new(title, words, options)?;
    match kit {
        Kit::Fearz => fearz::kit(&mut press, None, &[], false)?,
        Kit::FearzForTablet => fearz::kit(&mut press, None, &[], true)?,
        Kit::OwnFearz {
            set,
            photos,
            tablet,
        } => fearz::kit(&mut press, Some(set), photos, *tablet)?,
        Kit::WhosWho(deck, photos) => whos_who::kit(&mut press, deck, photos),
        Kit::TestPage => offset::test_page(&mut press),
    }
    press.finish()
}
