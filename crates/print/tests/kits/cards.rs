use std::collections::HashSet;

use guesswork_print::{Kit, Options};
use guesswork_rules::fearz::FearCard;
use guesswork_rules::whos_who::Deck;

use crate::reader::{Page, fronts, pages, sheets};

const MONSTERS: &str = "Alien Dragon Ghost Mummy Pumpkin Skeleton Spider Vampire Werewolf Witch";
const REACTIONS: &str = "Clap Hide Laugh Scratch Shiver Sneeze Tongue Wave Wink Yawn";

fn count(pages: &[Page]) -> usize {
    sheets(pages).map(|(front, _)| front.stamps.len()).sum()
}

fn rules(pages: &[Page]) -> String {
    pages.last().unwrap().drawing.texts.join(" ")
}

#[test]
fn fearz_has_its_fifty_cards_with_their_names_as_text() {
    for low_ink in [false, true] {
        let pages = pages(
            &Kit::Fearz,
            Options {
                low_ink,
                ..Options::default()
            },
        );
        assert_eq!(count(&pages), 50);
        assert_eq!(fronts(&pages, "Monster").join(" "), MONSTERS);
        assert_eq!(fronts(&pages, "Reaction").join(" "), REACTIONS);
        assert_eq!(fronts(&pages, "Scoring"), ["0 1 2 Start 3 4 5 Win!"; 10]);
        let fears = fronts(&pages, "Fear");
        assert_eq!(fears.len(), 20);
        for (printed, card) in fears.iter().zip(FearCard::all()) {
            let names: Vec<_> = card
                .monsters(false)
                .iter()
                .map(|monster| format!("{monster:?}"))
                .collect();
            assert_eq!(*printed, format!("{} {}", names.join(" "), card.number()));
        }
        assert!(rules(&pages).contains("Take a Scoring card each"));
    }
}

#[test]
fn the_tablet_kit_has_only_what_players_hold() {
    let pages = pages(&Kit::FearzForTablet, Options::default());
    assert_eq!((pages.len(), count(&pages)), (5, 20));
    assert_eq!(fronts(&pages, "Monster").join(" "), MONSTERS);
    assert_eq!(fronts(&pages, "Reaction").join(" "), REACTIONS);
    assert!(rules(&pages).contains("It turns the Fear cards"));
}

#[test]
fn whos_who_has_eighteen_cards_and_two_play_units() {
    let deck = Deck::default();
    let names: Vec<_> = deck
        .characters()
        .iter()
        .map(|character| character.name.clone())
        .collect();
    let pages = pages(&Kit::WhosWho(deck, Vec::new()), Options::default());
    assert_eq!((pages.len(), count(&pages)), (9, 3 * 18));
    assert_eq!(fronts(&pages, "Who?"), names);
    for (unit, title) in pages[4..8].chunks(2).zip(["Play unit 1", "Play unit 2"]) {
        assert_eq!(unit[0].drawing.texts[0], title);
        assert_eq!(fronts(unit, ""), names);
        assert!(
            unit[1]
                .drawing
                .texts
                .contains(&"Your card, face down".into())
        );
    }
    assert!(rules(&pages).contains("A right call wins"));
}

#[test]
fn no_back_gives_its_card_away() {
    let pages = pages(&Kit::Fearz, Options::default());
    let backs = sheets(&pages).flat_map(|(_, back)| &back.stamps);
    assert_eq!(backs.map(|back| back.id).collect::<HashSet<_>>().len(), 4);
}

#[test]
fn low_ink_leaves_the_backs_white() {
    for (low_ink, grounds) in [(false, 10), (true, 0)] {
        let pages = pages(
            &Kit::FearzForTablet,
            Options {
                low_ink,
                ..Options::default()
            },
        );
        assert_eq!(pages[1].drawing.fills.len(), grounds);
    }
}
