//! Shapes, and moving about a page. y grows downwards.

use krilla::geom::{Path, PathBuilder, Transform};
use krilla::graphic::Graphic;
use krilla::paint::{Fill, FillRule, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;

use crate::colour::{Colour, WHITE};
use crate::press::Supplies;

pub struct Pen<'a, 's> {
    pub surface: &'a mut Surface<'s>,
    pub supplies: &'a mut Supplies,
}

/// An outline. One without extent draws nothing.
pub struct Shape(Option<Path>);

impl Shape {
    pub fn line(points: impl IntoIterator<Item = (f32, f32)>) -> Self {
        Self(through(points).finish())
    }

    pub fn polygon(corners: impl IntoIterator<Item = (f32, f32)>) -> Self {
        let mut path = through(corners);
        path.close();
        Self(path.finish())
    }

    /// A rectangle with round corners, centred on the origin.
    pub fn rounded(width: f32, height: f32, radius: f32) -> Self {
        let (x, y) = (width / 2.0, height / 2.0);
        // Where a quarter circle's control points lie, measured from the corner.
        let (r, c) = (radius, radius * 0.4477);
        let mut path = through([(r - x, -y), (x - r, -y)]);
        path.cubic_to(x - c, -y, x, c - y, x, r - y);
        path.line_to(x, y - r);
        path.cubic_to(x, y - c, x - c, y, x - r, y);
        path.line_to(r - x, y);
        path.cubic_to(c - x, y, -x, y - c, -x, y - r);
        path.line_to(-x, r - y);
        path.cubic_to(-x, c - y, c - x, -y, r - x, -y);
        path.close();
        Self(path.finish())
    }

    pub fn circle(diameter: f32) -> Self {
        Self::rounded(diameter, diameter, diameter / 2.0)
    }
}

fn through(points: impl IntoIterator<Item = (f32, f32)>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (index, (x, y)) in points.into_iter().enumerate() {
        match index {
            0 => path.move_to(x, y),
            _ => path.line_to(x, y),
        }
    }
    path
}

impl Pen<'_, '_> {
    /// Draws with the origin moved, and turned clockwise by some degrees.
    pub fn at(&mut self, x: f32, y: f32, turn: f32, draw: impl FnOnce(&mut Pen)) {
        let (sin, cos) = turn.to_radians().sin_cos();
        self.transformed(Transform::from_row(cos, sin, -sin, cos, x, y), draw);
    }

    pub fn scaled(&mut self, scale: f32, draw: impl FnOnce(&mut Pen)) {
        self.transformed(Transform::from_scale(scale, scale), draw);
    }

    fn transformed(&mut self, transform: Transform, draw: impl FnOnce(&mut Pen)) {
        self.surface.push_transform(&transform);
        draw(self);
        self.surface.pop();
    }

    pub fn within(&mut self, shape: &Shape, draw: impl FnOnce(&mut Pen)) {
        if let Some(path) = &shape.0 {
            self.surface.push_clip_path(path, &FillRule::NonZero);
            draw(self);
            self.surface.pop();
        }
    }

    /// Records a drawing, which the file holds once however often it is stamped.
    pub fn record(&mut self, draw: impl FnOnce(&mut Pen)) -> Graphic {
        let mut builder = self.surface.stream_builder();
        draw(&mut Pen {
            surface: &mut builder.surface(),
            supplies: self.supplies,
        });
        Graphic::new(builder.finish(), false)
    }

    pub fn stamp(&mut self, graphic: &Graphic) {
        self.surface.draw_graphic(graphic.clone());
    }

    pub fn ink(&mut self, colour: Colour) {
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(Fill {
            paint: colour.into(),
            ..Fill::default()
        }));
    }

    pub fn fill(&mut self, shape: &Shape, colour: Colour) {
        self.ink(colour);
        self.draw(shape);
    }

    /// Fills a shape with a colour that low ink does without.
    pub fn tint(&mut self, shape: &Shape, colour: Colour) {
        self.fill(
            shape,
            if self.supplies.options.low_ink {
                WHITE
            } else {
                colour
            },
        );
    }

    pub fn outline(&mut self, shape: &Shape, colour: Colour, width: f32) {
        self.stroke(shape, colour, width, None);
    }

    pub fn dashed(&mut self, shape: &Shape, colour: Colour) {
        self.stroke(
            shape,
            colour,
            0.3,
            Some(StrokeDash {
                array: vec![1.2, 1.0],
                offset: 0.0,
            }),
        );
    }

    fn stroke(&mut self, shape: &Shape, colour: Colour, width: f32, dash: Option<StrokeDash>) {
        self.surface.set_fill(None);
        self.surface.set_stroke(Some(Stroke {
            paint: colour.into(),
            width,
            dash,
            line_join: LineJoin::Round,
            ..Stroke::default()
        }));
        self.draw(shape);
    }

    fn draw(&mut self, shape: &Shape) {
        if let Some(path) = &shape.0 {
            self.surface.draw_path(path);
        }
    }
}
