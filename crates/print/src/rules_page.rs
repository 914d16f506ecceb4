//! The page of rules. It comes last, so that every front stays on an odd page.

use crate::card::{Likeness, Portrait, Size, panel};
use crate::colour::WHITE;
use crate::press::Press;
use crate::sheets::ROOM;
use crate::text::Type;
use crate::words::Section;

const WIDTH: f32 = 174.0;
const MOST_PICTURES: usize = 10;

pub fn print(press: &mut Press, cast: &[Portrait], sections: &[Section], credit: &str) {
    press.page(|pen| {
        let (left, top) = (-WIDTH / 2.0, -ROOM.height / 2.0);
        pen.centred(pen.supplies.title, top + 8.0, Type::heavy(16.0));
        let pictured = cast
            .iter()
            .filter_map(|card| Some((card.picture.as_ref()?, &card.name)));
        let parade: Vec<_> = pictured.take(MOST_PICTURES).collect();
        let step = WIDTH / MOST_PICTURES as f32;
        for (index, (picture, name)) in parade.iter().enumerate() {
            let x = step * (index as f32 + 0.5 - parade.len() as f32 / 2.0);
            pen.at(x, top + 28.0, 0.0, |pen| match picture {
                Likeness::Whole(drawing, _) | Likeness::Bust(drawing) => pen.picture(drawing, step),
                Likeness::Photo(photo) => {
                    let side = step - 2.0;
                    panel(pen, Size::new(side, side), WHITE, |pen| {
                        pen.photo(photo, side, side)
                    })
                }
            });
            pen.at(x, top + 39.5, 0.0, |pen| {
                pen.fitted(name, step - 1.0, 4.0, Type::soft(2.8))
            });
        }
        let mut y = top + if parade.is_empty() { 22.0 } else { 46.0 };
        for (heading, paragraphs) in sections {
            y = pen.paragraph(heading, left, y, WIDTH, Type::heavy(5.2));
            for paragraph in *paragraphs {
                y = pen.paragraph(paragraph, left, y, WIDTH, Type::regular(4.1)) + 1.2;
            }
            y += 2.6;
        }
        pen.centred(credit, -top, Type::soft(2.6));
        pen.centred(pen.supplies.words.art_credit, 3.6 - top, Type::soft(2.6));
    });
}
