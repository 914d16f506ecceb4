//! The cards of Who's Who.

use guesswork_rules::whos_who::{Character, Deck};

use crate::card::{Back, Framing, MARGIN, Portrait, Size};
use crate::colour::{CORAL, MINT, SKY};
use crate::press::{Press, Supplies};
use crate::sheets::Stack;
use crate::{Warning, play_unit, rules_page};

pub const CARD: Size = Size::new(60.0, 84.0);
const LONGEST_NAME: usize = 60;

pub fn kit(press: &mut Press, deck: &Deck) {
    let words = press.supplies.words;
    let cast: Vec<_> = deck
        .characters()
        .iter()
        .map(|character| portrait(&mut press.supplies, character))
        .collect();
    let cards = Stack {
        heading: words.character_cards.heading,
        size: CARD,
        sideways: false,
        back: Back {
            picture: Some("backs/character"),
            label: words.character_cards.back,
        },
    };
    cards.print(press, &cast, |pen, card| {
        card.draw(pen, CARD.grown(-MARGIN), MINT)
    });
    for (name, tone) in words.play_units.into_iter().zip([SKY, CORAL]) {
        play_unit::print(press, &cast, name, tone);
    }
    rules_page::print(press, &cast, words.whos_who_rules, words.whos_who_credit);
}

fn portrait(supplies: &mut Supplies, character: &Character) -> Portrait {
    let parts = character
        .name
        .split(|c: char| c.is_whitespace() || c.is_control());
    let mut name = parts
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" ");
    if name.chars().count() > LONGEST_NAME {
        name = name.chars().take(LONGEST_NAME - 1).chain(['…']).collect();
        supplies.warn(Warning::LongName(name.clone()));
    }
    let picture = character.picture.as_ref().and_then(|picture| {
        let path = format!("faces/{picture}");
        let known = guesswork_assets::picture(&path).is_some();
        if !known {
            let picture = picture.chars().take(LONGEST_NAME).collect();
            supplies.warn(Warning::NoPicture {
                name: name.clone(),
                picture,
            });
        }
        known.then_some(path)
    });
    Portrait {
        name,
        picture,
        framing: Framing::Bust,
    }
}
