//! In a zip, the photo of a reworded reaction is found and written just as a card's is.

use guesswork_rules::whos_who::{Character, Reworded};

use crate::Draft;

fn pictured(draft: &mut Draft) -> impl Iterator<Item = &mut Reworded> {
    let all = draft
        .wording
        .iter_mut()
        .flat_map(|it| it.reactions.values_mut());
    all.filter(|reaction| reaction.picture.is_some())
}

/// Gives `act` the characters and then a card for each reaction with a picture, and keeps its changes.
pub(super) fn with_all_cards<T>(draft: &mut Draft, act: impl FnOnce(&mut [Character]) -> T) -> T {
    let mut cards = std::mem::take(&mut draft.characters);
    let count = cards.len();
    cards.extend(pictured(draft).map(|reaction| Character {
        name: reaction.words.clone(),
        picture: reaction.picture.clone(),
        traits: Default::default(),
    }));
    let outcome = act(&mut cards);
    for (reaction, card) in pictured(draft).zip(cards.split_off(count)) {
        reaction.picture = card.picture;
    }
    draft.characters = cards;
    outcome
}
