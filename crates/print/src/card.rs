//! The two sides of a card, drawn around the origin.

use krilla::image::Image;

use crate::colour::{Colour, INK, SUN, Tone, WHITE};
use crate::pen::{Pen, Shape};
use crate::text::Type;

/// The blank edge of a front, which hides a cut that strays.
pub const MARGIN: f32 = 2.5;

#[derive(Clone, Copy)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

impl Size {
    pub const fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }

    pub fn grown(self, by: f32) -> Self {
        Self::new(self.width + 2.0 * by, self.height + 2.0 * by)
    }

    pub fn shape(self, radius: f32) -> Shape {
        Shape::rounded(self.width, self.height, radius)
    }
}

/// A coloured panel with an outline, and a drawing kept inside it.
pub fn panel(pen: &mut Pen, size: Size, ground: Colour, draw: impl FnOnce(&mut Pen)) {
    let frame = size.shape(size.width * 0.08);
    pen.tint(&frame, ground);
    pen.within(&frame, draw);
    let width = if pen.supplies.options.low_ink {
        0.3
    } else {
        0.6
    };
    pen.outline(&frame, INK, width);
}

pub struct Portrait {
    pub name: String,
    /// Without a picture, the name fills the card.
    pub picture: Option<Likeness>,
}

pub enum Likeness {
    /// A drawing in the middle, and this share of the panel's width.
    Whole(String, f32),
    /// A drawing of head and shoulders, which rest on the name.
    Bust(String),
    /// Fills all that the name leaves.
    Photo(Image),
}

impl Portrait {
    pub fn draw(&self, pen: &mut Pen, size: Size, tone: Tone) {
        let Size { width, height } = size;
        let band = height * 0.2;
        let edge = height / 2.0 - band;
        panel(pen, size, tone.pale, |pen| {
            let Some(picture) = &self.picture else {
                return pen.fitted(
                    &self.name,
                    width * 0.86,
                    height * 0.8,
                    Type::heavy(width * 0.22),
                );
            };
            let y = match picture {
                Likeness::Bust(_) => edge - width * 0.54,
                _ => -band / 2.0,
            };
            pen.at(0.0, y, 0.0, |pen| match picture {
                Likeness::Whole(drawing, share) => pen.picture(drawing, width * share),
                Likeness::Bust(drawing) => pen.picture(drawing, width * 1.08),
                Likeness::Photo(photo) => pen.photo(photo, width, height - band),
            });
            pen.at(0.0, edge + band / 2.0, 0.0, |pen| {
                pen.tint(&Shape::rounded(width, band, 0.0), tone.bright);
                pen.fitted(
                    &self.name,
                    width * 0.88,
                    band * 0.9,
                    Type::heavy(band * 0.6),
                );
            });
            pen.outline(
                &Shape::line([(-width / 2.0, edge), (width / 2.0, edge)]),
                INK,
                0.4,
            );
        });
    }
}

pub struct Back {
    /// Cards that always lie face up need none.
    pub picture: Option<&'static str>,
    pub label: &'static str,
}

impl Back {
    pub fn ground(&self, pen: &mut Pen) -> Colour {
        self.picture.map_or(SUN.pale, |picture| pen.ground(picture))
    }

    pub fn draw(&self, pen: &mut Pen, Size { width, height }: Size) {
        let Some(picture) = self.picture else {
            return label(pen, self.label, width * 0.1, width * 0.75);
        };
        if pen.supplies.options.low_ink {
            // Only the emblem, which every back has in a ring of this size.
            pen.within(&Shape::circle(width * 0.655), |pen| {
                pen.picture(picture, width)
            });
        } else {
            pen.picture(picture, width);
        }
        let size = width * 0.07;
        let y = (width * 0.33 + height / 2.0 - width * 0.05) / 2.0;
        pen.at(0.0, y, 0.0, |pen| label(pen, self.label, size, width * 0.7));
    }
}

/// A word on a white lozenge, so that it can be read on any ground.
pub fn label(pen: &mut Pen, text: &str, size: f32, widest: f32) {
    let style = pen.narrowed(text, widest, Type::heavy(size));
    let width = pen.measure(text, style);
    let lozenge = Shape::rounded(width + size * 1.2, size * 1.5, size * 0.75);
    pen.fill(&lozenge, WHITE);
    pen.outline(&lozenge, INK, size * 0.08);
    pen.centred(text, 0.0, style);
}
