//! Choosing a font that has the letters: krilla would draw boxes and say nothing.

use std::collections::HashMap;
use std::rc::Rc;

use krilla::Data;
use krilla::text::{Font, TextDirection};
use rustybuzz::ttf_parser::Face;
use rustybuzz::{Direction, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;
use usvg::fontdb::{Database, Style};

use crate::Error;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Heavy,
}

/// A stretch of a line in one font and one direction.
pub struct Run {
    pub text: String,
    pub font: Font,
    pub direction: TextDirection,
    /// At a font size of 1.
    pub width: f32,
    /// Whether the font has every letter.
    pub complete: bool,
}

#[derive(Clone)]
struct Typeface {
    data: Data,
    index: u32,
    font: Font,
}

impl Typeface {
    fn new(data: Data, index: u32) -> Option<Self> {
        let font = Font::new(data.clone(), index)?;
        Some(Self { data, index, font })
    }

    fn set(&self, text: &str, right_to_left: bool) -> Option<Run> {
        let face = rustybuzz::Face::from_slice(self.data.as_ref(), self.index)?;
        let (shaping, direction) = match right_to_left {
            true => (Direction::RightToLeft, TextDirection::RightToLeft),
            false => (Direction::LeftToRight, TextDirection::LeftToRight),
        };
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(shaping);
        let glyphs = rustybuzz::shape(&face, &[], buffer);
        let advance: f32 = glyphs
            .glyph_positions()
            .iter()
            .map(|at| at.x_advance as f32)
            .sum();
        Some(Run {
            text: text.into(),
            font: self.font.clone(),
            direction,
            width: advance / self.font.units_per_em(),
            complete: glyphs.glyph_infos().iter().all(|glyph| glyph.glyph_id != 0),
        })
    }
}

pub struct Fonts {
    regular: Typeface,
    heavy: Typeface,
    /// DejaVu Sans, and then those of the system's fonts that a name has needed.
    fallbacks: Vec<Typeface>,
    system: Option<Database>,
    lines: HashMap<(String, Weight), Rc<[Run]>>,
}

impl Fonts {
    pub fn new() -> Result<Self, Error> {
        let load = |bytes: &'static [u8]| {
            Typeface::new(bytes.into(), 0).ok_or_else(|| Error::Missing("font".into()))
        };
        Ok(Self {
            regular: load(guesswork_assets::NUNITO_REGULAR)?,
            heavy: load(guesswork_assets::NUNITO_HEAVY)?,
            fallbacks: vec![load(dejavu::sans::bold())?],
            system: None,
            lines: HashMap::new(),
        })
    }

    /// The runs of a line, from left to right.
    pub fn line(&mut self, text: &str, weight: Weight) -> Rc<[Run]> {
        let key = (text.to_owned(), weight);
        if let Some(runs) = self.lines.get(&key) {
            return runs.clone();
        }
        if text.is_empty() {
            return Rc::default();
        }
        let (levels, ranges) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        let runs: Rc<[Run]> = ranges
            .into_iter()
            .filter_map(|range| {
                let right_to_left = levels.get(range.start)?.is_rtl();
                self.run(text.get(range)?, weight, right_to_left)
            })
            .collect();
        self.lines.insert(key, runs.clone());
        runs
    }

    fn run(&mut self, text: &str, weight: Weight, right_to_left: bool) -> Option<Run> {
        let nunito = match weight {
            Weight::Regular => self.regular.clone(),
            Weight::Heavy => self.heavy.clone(),
        };
        let complete = |face: &Typeface| face.set(text, right_to_left).filter(|run| run.complete);
        complete(&nunito)
            .or_else(|| self.fallbacks.iter().find_map(complete))
            .or_else(|| complete(&self.installed(text)?))
            .or_else(|| nunito.set(text, right_to_left))
    }

    fn installed(&mut self, text: &str) -> Option<Typeface> {
        let system = self.system.get_or_insert_with(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });
        let mut upright = system.faces().filter(|face| face.style == Style::Normal);
        let found = upright.find_map(|info| {
            system.with_face_data(info.id, |bytes, index| {
                let face = Face::parse(bytes, index).ok()?;
                let outlined = face.tables().glyf.is_some() || face.tables().cff.is_some();
                let fits = outlined && text.chars().all(|c| face.glyph_index(c).is_some());
                fits.then(|| Typeface::new(bytes.to_vec().into(), index))?
            })?
        })?;
        self.fallbacks.push(found.clone());
        Some(found)
    }
}
