//! The front of a Fear card.

use std::collections::HashMap;

use guesswork_rules::fearz::{FearCard, Monster};
use serde::Deserialize;

use crate::Error;
use crate::card::{Likeness, MARGIN, Portrait, Size, label, panel};
use crate::colour::{INK, SUN, WHITE};
use crate::fearz::Cast;
use crate::pen::{Pen, Shape};
use crate::text::Type;

pub const SIZE: Size = Size::new(84.0, 84.0);
const NAME: f32 = 2.6;

/// A centre and a width, as fractions of the card, and a clockwise turn in degrees.
#[derive(Deserialize)]
struct Placement {
    x: f32,
    y: f32,
    size: f32,
    angle: f32,
}

pub struct Layout {
    card: FearCard,
    places: Vec<Placement>,
}

pub fn layouts(easy: bool) -> Result<Vec<Layout>, Error> {
    let layouts = crate::files::read("fear-layouts.json")
        .and_then(|file| serde_json::from_slice::<HashMap<u8, Vec<Vec<Placement>>>>(&file).ok())
        .and_then(|mut by_monsters| by_monsters.remove(if easy { &3 } else { &4 }))
        .ok_or_else(|| Error::Missing("layout of the Fear cards".into()))?;
    let cards = FearCard::all().zip(layouts);
    Ok(cards
        .map(|(card, places)| Layout { card, places })
        .collect())
}

impl Layout {
    pub fn draw(&self, pen: &mut Pen, cast: &Cast) {
        let inside = SIZE.grown(-MARGIN);
        let field = inside.width - 5.0;
        let portrait = |monster: &Monster| {
            let mut all = Monster::deck(cast.easy).iter().zip(&cast.monsters);
            all.find_map(|(one, portrait)| (one == monster).then_some(portrait))
        };
        panel(pen, inside, SUN.pale, |pen| {
            // Names go on last, so that no monster covers one.
            for naming in [false, true] {
                let shown = self.card.monsters(cast.easy).iter().filter_map(portrait);
                for (monster, place) in shown.zip(&self.places) {
                    let (x, y) = ((place.x - 0.5) * field, (place.y - 0.5) * field - 1.5);
                    let width = place.size * field;
                    pen.at(x, y, place.angle, |pen| match naming {
                        false => figure(pen, monster, width),
                        true => pen.at(0.0, width * 0.46 + 1.0, 0.0, |pen| {
                            let name = match cast.is_own {
                                true => shortened(pen, &monster.name, width * 0.8),
                                false => monster.name.clone(),
                            };
                            label(pen, &name, NAME, width * 0.8)
                        }),
                    });
                }
            }
            let corner = inside.width / 2.0 - 4.6;
            pen.at(corner, -corner, 0.0, |pen| {
                pen.centred(&self.card.number().to_string(), 0.0, Type::heavy(3.6))
            });
        });
    }
}

/// Whatever has straight edges is cropped round, so that it can be turned like a drawing.
fn figure(pen: &mut Pen, monster: &Portrait, width: f32) {
    if let Some(Likeness::Whole(drawing, share)) = &monster.picture {
        // A monster's drawing has a margin of its own, and a library picture has none.
        return pen.picture(drawing, width * if *share > 0.9 { 1.0 } else { *share });
    }
    let side = width * 0.88;
    let disc = Shape::circle(side);
    pen.fill(&disc, WHITE);
    pen.within(&disc, |pen| match &monster.picture {
        Some(Likeness::Photo(photo)) => pen.photo(photo, side, side),
        Some(Likeness::Bust(drawing)) => pen.picture(drawing, side),
        _ => pen.fitted(
            &monster.name,
            side * 0.7,
            side * 0.6,
            Type::heavy(side * 0.22),
        ),
    });
    pen.outline(&disc, INK, 0.6);
}

/// Cut to what a label can hold in its smaller type. The Monster card has the whole name.
fn shortened(pen: &mut Pen, name: &str, widest: f32) -> String {
    let cuts = name
        .char_indices()
        .rev()
        .filter_map(|(at, _)| name.get(..at));
    let mut all =
        std::iter::once(name.to_owned()).chain(cuts.map(|start| format!("{}…", start.trim_end())));
    all.find(|text| pen.measure(text, Type::heavy(NAME * 0.8)) <= widest)
        .unwrap_or_default()
}
