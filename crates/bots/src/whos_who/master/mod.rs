//! A mixed strategy for the game with one pack, whose questions betray nothing.

mod policy;
mod position;
mod response;
mod train;

use guesswork_rules::whos_who::{Deck, Faces, Question};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

pub use policy::mix;
pub use position::{Ask, Counts};
pub use response::{Guarantee, guarantee};
pub use train::{ALL_STEPS, train};

/// Is not told the master's own card, only who fits each player's answers so far.
pub(super) fn question(
    deck: &Deck,
    fits: Faces,
    exposed: Faces,
    dice: &mut impl Rng,
) -> Option<Question> {
    let (both, theirs) = (fits & exposed, fits - exposed);
    let counts = Counts {
        both: both.len(),
        theirs: theirs.len(),
        ours: (exposed - fits).len(),
    };
    let mix = mix(deck.characters().len(), counts);
    let (ask, _) = mix.choose_weighted(dice, |&(_, chance)| chance).ok()?;
    // A choice that could be foreseen could be exploited.
    let mut draw = |from: Faces, count| Faces::from_iter(from.iter().sample(dice, count));
    let faces = draw(both, ask.both) | draw(theirs, ask.theirs);
    Some(Question::Faces { faces })
}
