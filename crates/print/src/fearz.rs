//! The cards of Fearz!

use guesswork_decks::Photo;
use guesswork_rules::fearz::{Monster, Reaction, STARTING_POINTS, Set, WINNING_POINTS};

use crate::card::{Back, Likeness, MARGIN, Portrait, Size, panel};
use crate::colour::{CORAL, GRAPE, INK, SUN, Tone, WHITE};
use crate::own_card::portrait;
use crate::pen::{Pen, Shape};
use crate::press::{Press, Supplies};
use crate::sheets::Stack;
use crate::text::Type;
use crate::words::{Names, Section};
use crate::{Error, fear_card, rules_page};

const SECRET: Size = Size::new(50.0, 70.0);
const SCORING: Size = Size::new(60.0, 60.0);

/// What is on the Monster and Reaction cards.
pub struct Cast {
    /// In the order of [`Monster::deck`].
    pub monsters: Vec<Portrait>,
    reactions: Vec<Portrait>,
    /// A set with too few pictures for the whole game is printed as the easy game.
    pub easy: bool,
    pub is_own: bool,
    is_reworded: bool,
}

impl Cast {
    pub fn new(supplies: &mut Supplies, set: Option<&Set>, photos: &[Photo]) -> Self {
        let (words, language) = (&supplies.words.fearz, supplies.options.language.code());
        let usual = |name: &str, drawing: String, share: f32| Portrait {
            name: name.into(),
            picture: Some(Likeness::Whole(drawing, share)),
        };
        let easy = set.is_some_and(|set| set.only_easy() == Ok(true));
        let monster = |monster: &Monster| match set.and_then(|set| set.monsters.get(monster)) {
            Some(own) => {
                let name = own.names.get(language).unwrap_or(&own.name);
                portrait(supplies, name, Some(&own.picture), photos)
            }
            None => usual(words.monster(*monster), format!("monsters/{monster}"), 0.96),
        };
        let monsters = Monster::deck(easy).iter().map(monster).collect();
        let reaction = |reaction: &Reaction| match set.and_then(|set| set.reactions.get(reaction)) {
            Some(own) => portrait(supplies, &own.words, own.picture.as_deref(), photos),
            None => usual(
                words.reaction(*reaction),
                format!("reactions/{reaction}"),
                0.8,
            ),
        };
        Self {
            monsters,
            reactions: Reaction::deck(false).iter().map(reaction).collect(),
            easy,
            is_own: set.is_some(),
            is_reworded: set.is_some_and(|set| !set.reactions.is_empty()),
        }
    }
}

/// For a tablet, only the Monster and Reaction cards.
pub fn kit(
    press: &mut Press,
    set: Option<&Set>,
    photos: &[Photo],
    tablet: bool,
) -> Result<(), Error> {
    let cast = Cast::new(&mut press.supplies, set, photos);
    let words = &press.supplies.words.fearz;
    secret_cards(press, &cast);
    if !tablet {
        stack(&words.fear_cards, fear_card::SIZE, Some("backs/fear")).print(
            press,
            &fear_card::layouts(cast.easy)?,
            |pen, layout| layout.draw(pen, &cast),
        );
        // There are as many players at most as there are monsters.
        stack(&words.scoring_cards, SCORING, None)
            .print(press, &cast.monsters, |pen, _| scoring_card(pen));
    }
    rules(press, &cast, tablet);
    Ok(())
}

fn rules(press: &mut Press, cast: &Cast, tablet: bool) {
    let common = press.supplies.words;
    let words = &common.fearz;
    let way = match tablet {
        true => &words.with_tablet,
        false => &words.with_cards,
    };
    let deal = match (tablet && cast.is_own, cast.easy) {
        (false, _) => &way.deal,
        (true, false) => &words.own_deal,
        (true, true) => &words.easy_deal,
    };
    let players = if cast.easy {
        &words.easy_players
    } else {
        &words.players
    };
    let reactions =
        Vec::from_iter(cast.reactions.iter().map(|card| card.name.as_str())).join(" · ");
    let sections: [Section; _] = [
        (players, &[&words.idea]),
        (
            &common.getting_ready,
            &[&press.supplies.making().cutting, &way.ready],
        ),
        (&common.a_round, &[deal, &way.react]),
        (
            &words.guessing,
            &[&way.guess, &words.verdicts, &words.next_round],
        ),
        (&common.winning, &[&words.winner]),
        (&words.screaming_game, &[&words.scream]),
    ];
    let reworded: Section = (&words.reaction_cards.heading, &[&reactions]);
    let sections = Vec::from_iter(
        sections
            .into_iter()
            .chain(cast.is_reworded.then_some(reworded)),
    );
    rules_page::print(press, &cast.monsters, &sections, &words.credit);
}

fn stack(names: &'static Names, size: Size, picture: Option<&'static str>) -> Stack {
    Stack {
        heading: &names.heading,
        size,
        sideways: size.height > size.width,
        back: Back {
            picture,
            label: &names.back,
        },
    }
}

fn secret_cards(press: &mut Press, cast: &Cast) {
    let words = &press.supplies.words.fearz;
    let front = |tone: Tone| {
        move |pen: &mut Pen, card: &Portrait| card.draw(pen, SECRET.grown(-MARGIN), tone)
    };
    stack(&words.monster_cards, SECRET, Some("backs/monster")).print(
        press,
        &cast.monsters,
        front(GRAPE),
    );
    stack(&words.reaction_cards, SECRET, Some("backs/reaction")).print(
        press,
        &cast.reactions,
        front(CORAL),
    );
}

/// A dial with the points around it, turned so that a player's own are on top.
fn scoring_card(pen: &mut Pen) {
    let words = &pen.supplies.words.fearz;
    panel(pen, SCORING.grown(-MARGIN), SUN.pale, |pen| {
        let wedge = Shape::polygon([(0.0, 0.0), (-13.0, -22.5), (13.0, -22.5)]);
        for points in 0..=WINNING_POINTS {
            pen.at(0.0, 0.0, f32::from(points) * 60.0, |pen| {
                let (ground, note) = match points {
                    STARTING_POINTS => (SUN.bright, Some(&words.start)),
                    WINNING_POINTS => (CORAL.bright, Some(&words.win)),
                    _ => (WHITE, None),
                };
                pen.tint(&wedge, ground);
                pen.outline(&wedge, INK, 0.4);
                pen.centred(&points.to_string(), -16.8, Type::heavy(10.0));
                if let Some(note) = note {
                    pen.centred_within(note, -10.4, 10.0, Type::heavy(2.9));
                }
            });
        }
    });
}
