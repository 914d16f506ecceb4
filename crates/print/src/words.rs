//! Every word in the kits, from `web/src/messages/LANGUAGE/kit.ftl`.

use std::collections::HashMap;
use std::fmt::Display;
use std::hash::Hash;

use guesswork_rules::fearz::{Monster, Reaction};
use strum::VariantArray;

use crate::catalogue::{Catalogue, Unreadable};

/// A heading and its paragraphs.
pub type Section<'a> = (&'a str, &'a [&'a str]);

pub struct Words {
    pub duplex: Making,
    pub fold: Making,
    pub getting_ready: String,
    pub a_round: String,
    pub winning: String,
    pub art_credit: String,
    pub fearz: Fearz,
    pub whos_who: WhosWho,
    pub test_page: TestPage,
}

/// What differs between a kit for both sides of the paper and one that is folded over.
pub struct Making {
    pub advice: String,
    pub cutting: String,
    pub stand_flaps: String,
}

impl Making {
    fn read(kit: &Catalogue, group: &str) -> Result<Self, Unreadable> {
        Ok(Self {
            advice: kit.text(&format!("{group}-advice"))?,
            cutting: kit.text(&format!("{group}-cutting"))?,
            stand_flaps: kit.text(&format!("{group}-standFlaps"))?,
        })
    }
}

pub struct TestPage {
    pub title: String,
    pub steps: String,
    pub right: String,
    pub down: String,
}

impl Words {
    pub fn read(kit: &Catalogue) -> Result<Self, Unreadable> {
        Ok(Self {
            duplex: Making::read(kit, "duplex")?,
            fold: Making::read(kit, "fold")?,
            test_page: TestPage {
                title: kit.text("testPage-title")?,
                steps: kit.text("testPage-steps")?,
                right: kit.text("testPage-right")?,
                down: kit.text("testPage-down")?,
            },
            getting_ready: kit.text("gettingReady")?,
            a_round: kit.text("aRound")?,
            winning: kit.text("winning")?,
            art_credit: kit.text("artCredit")?,
            fearz: Fearz::read(kit)?,
            whos_who: WhosWho::read(kit)?,
        })
    }
}

/// What a kind of card is called at the top of its sheets, and on its back.
pub struct Names {
    pub heading: String,
    pub back: String,
}

impl Names {
    fn read(kit: &Catalogue, group: &str) -> Result<Self, Unreadable> {
        Ok(Self {
            heading: kit.text(&format!("{group}-heading"))?,
            back: kit.text(&format!("{group}-back"))?,
        })
    }
}

pub struct Fearz {
    pub title: String,
    monsters: HashMap<Monster, String>,
    reactions: HashMap<Reaction, String>,
    pub monster_cards: Names,
    pub reaction_cards: Names,
    pub fear_cards: Names,
    pub scoring_cards: Names,
    pub start: String,
    pub win: String,
    pub players: String,
    pub idea: String,
    pub with_cards: Way,
    pub with_tablet: Way,
    pub own_deal: String,
    pub easy_deal: String,
    pub easy_players: String,
    pub guessing: String,
    pub verdicts: String,
    pub next_round: String,
    pub winner: String,
    pub screaming_game: String,
    pub scream: String,
    pub credit: String,
}

impl Fearz {
    fn read(kit: &Catalogue) -> Result<Self, Unreadable> {
        Ok(Self {
            title: kit.text("fearz-title")?,
            monsters: name_each(kit, "fearz-monsters")?,
            reactions: name_each(kit, "fearz-reactions")?,
            monster_cards: Names::read(kit, "fearz-monsterCards")?,
            reaction_cards: Names::read(kit, "fearz-reactionCards")?,
            fear_cards: Names::read(kit, "fearz-fearCards")?,
            scoring_cards: Names::read(kit, "fearz-scoringCards")?,
            start: kit.text("fearz-start")?,
            win: kit.text("fearz-win")?,
            players: kit.text("fearz-players")?,
            idea: kit.text("fearz-idea")?,
            with_cards: Way::read(kit, "fearz-withCards")?,
            with_tablet: Way::read(kit, "fearz-withTablet")?,
            own_deal: kit.text("fearz-ownSet-deal")?,
            easy_deal: kit.text("fearz-easySet-deal")?,
            easy_players: kit.text("fearz-easySet-players")?,
            guessing: kit.text("fearz-guessing")?,
            verdicts: kit.text("fearz-verdicts")?,
            next_round: kit.text("fearz-nextRound")?,
            winner: kit.text("fearz-winner")?,
            screaming_game: kit.text("fearz-screamingGame")?,
            scream: kit.text("fearz-scream")?,
            credit: kit.text("fearz-credit")?,
        })
    }

    pub fn monster(&self, monster: Monster) -> &str {
        self.monsters.get(&monster).map_or("", String::as_str)
    }

    pub fn reaction(&self, reaction: Reaction) -> &str {
        self.reactions.get(&reaction).map_or("", String::as_str)
    }
}

/// The rules that a tablet changes.
pub struct Way {
    pub ready: String,
    pub deal: String,
    pub react: String,
    pub guess: String,
}

impl Way {
    fn read(kit: &Catalogue, group: &str) -> Result<Self, Unreadable> {
        Ok(Self {
            ready: kit.text(&format!("{group}-ready"))?,
            deal: kit.text(&format!("{group}-deal"))?,
            react: kit.text(&format!("{group}-react"))?,
            guess: kit.text(&format!("{group}-guess"))?,
        })
    }
}

pub struct WhosWho {
    pub title: String,
    pub character_cards: Names,
    pub play_units: [String; 2],
    pub play_unit_steps: [String; 3],
    pub play_unit_reminder: String,
    pub your_card: String,
    pub players: String,
    pub idea: String,
    pub ready: String,
    pub deal: String,
    pub ask: String,
    pub calling: String,
    pub call: String,
    pub verdicts: String,
    pub winner: String,
    pub credit: String,
}

impl WhosWho {
    fn read(kit: &Catalogue) -> Result<Self, Unreadable> {
        Ok(Self {
            title: kit.text("whosWho-title")?,
            character_cards: Names::read(kit, "whosWho-characterCards")?,
            play_units: [
                kit.text("whosWho-playUnits-first")?,
                kit.text("whosWho-playUnits-second")?,
            ],
            play_unit_steps: [
                kit.text("whosWho-playUnitSteps-cut")?,
                kit.text("whosWho-playUnitSteps-crease")?,
                kit.text("whosWho-playUnitSteps-press")?,
            ],
            play_unit_reminder: kit.text("whosWho-playUnitReminder")?,
            your_card: kit.text("whosWho-yourCard")?,
            players: kit.text("whosWho-players")?,
            idea: kit.text("whosWho-idea")?,
            ready: kit.text("whosWho-ready")?,
            deal: kit.text("whosWho-deal")?,
            ask: kit.text("whosWho-ask")?,
            calling: kit.text("whosWho-calling")?,
            call: kit.text("whosWho-call")?,
            verdicts: kit.text("whosWho-verdicts")?,
            winner: kit.text("whosWho-winner")?,
            credit: kit.text("whosWho-credit")?,
        })
    }
}

/// The name of every card of a kind, such as `fearz-monsters-ghost`.
fn name_each<Card: VariantArray + Copy + Display + Eq + Hash>(
    kit: &Catalogue,
    group: &str,
) -> Result<HashMap<Card, String>, Unreadable> {
    Card::VARIANTS
        .iter()
        .map(|&card| Ok((card, kit.text(&format!("{group}-{card}"))?)))
        .collect()
}
