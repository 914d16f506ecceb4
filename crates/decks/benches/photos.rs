//! How long a phone's photo takes to read: `cargo bench -p guesswork-decks --bench photos`.

use std::error::Error;
use std::time::Instant;

use guesswork_decks::Photo;
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::{RngExt, SeedableRng};

const RUNS: usize = 7;

fn main() -> Result<(), Box<dyn Error>> {
    let dice = &mut Dice::seed_from_u64(1);
    // The grain makes the files as large as a phone's, and as slow to decode.
    for (width, height, grain) in [(4032, 3024, 48), (8064, 6048, 20)] {
        let picture = RgbImage::from_fn(width, height, |x, y| {
            let shades = [x * 200 / width, y * 200 / height, (x + y) / 8 % 200];
            Rgb(shades.map(|shade| shade as u8 + dice.random_range(0..grain)))
        });
        let mut file = Vec::new();
        picture.write_with_encoder(JpegEncoder::new_with_quality(&mut file, 88))?;
        drop(picture);
        let (mut millis, mut kept) = ([0; RUNS], 0);
        for run in &mut millis {
            let start = Instant::now();
            kept = Photo::read(&file)?.jpeg.len();
            *run = start.elapsed().as_millis();
        }
        millis.sort_unstable();
        let [_, _, _, median, _, _, slowest] = millis;
        println!(
            "{} megapixels, {:.1} MB: median {median} ms, slowest of {RUNS} {slowest} ms; {} kB kept",
            width * height / 1_000_000,
            file.len() as f64 / 1e6,
            kept / 1000,
        );
    }
    Ok(())
}
