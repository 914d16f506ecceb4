//! The cards of Who's Who.

use guesswork_decks::Photo;
use guesswork_rules::whos_who::{Character, Deck};

use crate::card::{Back, MARGIN, Size};
use crate::colour::{CORAL, MINT, SKY};
use crate::own_card::portrait;
use crate::press::Press;
use crate::sheets::Stack;
use crate::words::Section;
use crate::{play_unit, rules_page};

pub const CARD: Size = Size::new(60.0, 84.0);

pub fn kit(press: &mut Press, deck: &Deck, photos: &[Photo]) {
    let common = press.supplies.words;
    let words = &common.whos_who;
    let cast: Vec<_> = deck
        .characters()
        .iter()
        .map(|Character { name, picture, .. }| {
            let language = press.supplies.options.language.code();
            let translated = deck.wording().label_in(name, language);
            let name = translated.as_ref().unwrap_or(name);
            portrait(&mut press.supplies, name, picture.as_deref(), photos)
        })
        .collect();
    let cards = Stack {
        heading: &words.character_cards.heading,
        size: CARD,
        sideways: false,
        back: Back {
            picture: Some("backs/character"),
            label: &words.character_cards.back,
        },
    };
    cards.print(press, &cast, |pen, card| {
        card.draw(pen, CARD.grown(-MARGIN), MINT)
    });
    for (name, tone) in words.play_units.iter().zip([SKY, CORAL]) {
        play_unit::print(press, &cast, name, tone);
    }
    let sections: [Section; _] = [
        (&words.players, &[&words.idea]),
        (
            &common.getting_ready,
            &[&press.supplies.making().cutting, &words.ready],
        ),
        (&common.a_round, &[&words.deal, &words.ask]),
        (&words.calling, &[&words.call, &words.verdicts]),
        (&common.winning, &[&words.winner]),
    ];
    rules_page::print(press, &cast, &sections, &words.credit);
}
