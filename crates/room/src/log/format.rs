//! Which releases can read an entry. A store refuses one that a living node could not read.

use guesswork_rules::Kind;
use serde_json::Value;
use strum::VariantArray;

use super::state::State;
use super::{Entry, Fact};
use crate::matches::{Setup, game_of};

/// The newest format that this build reads. The first release reads only 1.
pub const FORMAT: u8 = 2;

/// The oldest format that can hold a fact. `tests/formats.rs` fails if one is said to be too old.
pub(super) fn of(fact: &Fact) -> u8 {
    match fact {
        Fact::Setup(_) | Fact::Drawn(_) | Fact::Queued(_) | Fact::Lineup { .. } => 2,
        Fact::OnlyHost(_) | Fact::LetIn(_) | Fact::Named(..) | Fact::Knocked(..) => 2,
        Fact::HostKey(_) | Fact::Host(_) | Fact::Replaced(_) => 2,
        Fact::Skipped | Fact::TallyReset | Fact::Podium(_) => 2,
        Fact::Sat(player) if player.colour > 0 => 2,
        Fact::Options(data) | Fact::Pack(data) | Fact::Cut(data) | Fact::Game(data) => {
            let formats = Kind::VARIANTS
                .iter()
                .map(|&game| game_of(game).format(data));
            formats.max().unwrap_or(1)
        }
        _ => 1,
    }
}

/// Rewrites released play for nodes that read only format 1: a draw is written out, and notes for
/// the host are dropped. False if there was neither.
pub(crate) fn downgrade(entry: &mut Entry, state: &State) -> bool {
    let is_note = |fact: &mut Fact| matches!(fact, Fact::Named(..) | Fact::Skipped);
    let mut changed = entry.facts.extract_if(.., is_note).count() > 0;
    for fact in &mut entry.facts {
        if let Fact::Drawn(drawn) = fact {
            (*fact, changed) = (Fact::Cut(state.part(drawn)), true);
        }
    }
    *entry = Entry::new(entry.by, std::mem::take(&mut entry.facts));
    changed
}

/// Format 1 does not name its game, but of its two games only Who's Who has a pack there.
fn game_with(pack: &Value) -> Kind {
    match pack {
        Value::Null => Kind::Fearz,
        _ => Kind::WhosWho,
    }
}

/// How a log starts: in format 1, wherever that can tell the game.
pub(crate) fn first_facts(setup: Setup) -> Vec<Fact> {
    if serde_json::to_value(&setup.pack).is_ok_and(|pack| game_with(&pack) == setup.game) {
        vec![Fact::Pack(setup.pack), Fact::Options(setup.options)]
    } else {
        vec![Fact::Setup(setup)]
    }
}

/// The game by whose types a log's first entry can be read. Any will do for a `setup`.
pub(super) fn first_game(entry: &str) -> Option<Kind> {
    let entry: Value = serde_json::from_str(entry).ok()?;
    Some(game_with(
        entry.pointer("/facts/0/pack").unwrap_or(&Value::Null),
    ))
}
