//! The client's colours.

#[derive(Clone, Copy)]
pub struct Colour(pub u32);

pub const INK: Colour = Colour(0x2b2140);
pub const SOFT_INK: Colour = Colour(0x62567a);
pub const WHITE: Colour = Colour(0xffffff);

/// A bright colour for bands and a pale one for grounds.
#[derive(Clone, Copy)]
pub struct Tone {
    pub bright: Colour,
    pub pale: Colour,
}

const fn tone(bright: u32, pale: u32) -> Tone {
    Tone {
        bright: Colour(bright),
        pale: Colour(pale),
    }
}

pub const SUN: Tone = tone(0xffc93c, 0xfff4cf);
pub const CORAL: Tone = tone(0xff8370, 0xffe6e0);
pub const GRAPE: Tone = tone(0xb39bff, 0xece6ff);
pub const MINT: Tone = tone(0x5fd6a0, 0xdff8ea);
pub const SKY: Tone = tone(0x6cc8ff, 0xe0f3ff);

impl From<Colour> for krilla::paint::Paint {
    fn from(Colour(hex): Colour) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        krilla::color::rgb::Color::new(red, green, blue).into()
    }
}
