use std::io::Cursor;

use guesswork_decks::Photo;
use guesswork_decks::photo::PhotoFault::{self, *};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, GrayImage, ImageEncoder, ImageFormat, Luma, Rgb, RgbImage, RgbaImage};
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::{RngExt, SeedableRng};

const RED: [u8; 3] = [200, 40, 40];
const BLUE: [u8; 3] = [40, 40, 200];
const GREEN: [u8; 3] = [40, 200, 40];
const WHITE: [u8; 3] = [255; 3];
const FORMATS: [ImageFormat; 3] = [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP];

pub fn file(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// A small JPEG whose header claims another size.
pub fn claiming(width: u16, height: u16) -> Vec<u8> {
    let mut jpeg = file(RgbImage::new(8, 8), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|at| at == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9]
        .copy_from_slice(&[height.to_be_bytes(), width.to_be_bytes()].concat());
    jpeg
}

fn kept(bytes: &[u8]) -> RgbImage {
    let jpeg = Photo::read(bytes).unwrap().jpeg;
    let image = image::load_from_memory_with_format(&jpeg, ImageFormat::Jpeg);
    image.unwrap().into_rgb8()
}

fn fault(bytes: &[u8]) -> PhotoFault {
    Photo::read(bytes).map(|photo| photo.id).unwrap_err()
}

fn quarters(width: u32, height: u32, colours: [[u8; 3]; 4]) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        Rgb(colours[(2 * y / height * 2 + 2 * x / width) as usize])
    })
}

#[track_caller]
fn assert_quarters(image: &RgbImage, colours: [[u8; 3]; 4]) {
    let seen = [(1, 1), (3, 1), (1, 3), (3, 3)]
        .map(|(x, y)| image[(x * image.width() / 4, y * image.height() / 4)].0);
    let mut pairs = seen.as_flattened().iter().zip(colours.as_flattened());
    assert!(pairs.all(|(a, b)| a.abs_diff(*b) < 12), "{seen:?}");
}

fn with_exif(image: &RgbImage, orientation: u8) -> Vec<u8> {
    let mut exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".to_vec();
    exif.extend([orientation, 0, 0, 0, 0, 0, 0, 0]);
    // With the marker that ends a thumbnail.
    exif.extend(b"GPS 51.5N \xff\xd9");
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 95);
    encoder.set_exif_metadata(exif).unwrap();
    image.write_with_encoder(encoder).unwrap();
    jpeg
}

#[test]
fn all_eight_orientations_come_out_upright_and_bare() {
    let [a, b, c, d] = [RED, GREEN, BLUE, WHITE];
    let stored = [
        [a, b, c, d],
        [b, a, d, c],
        [d, c, b, a],
        [c, d, a, b],
        [a, c, b, d],
        [b, d, a, c],
        [d, b, c, a],
        [c, a, d, b],
    ];
    for (orientation, colours) in (1..).zip(stored) {
        let (width, height) = if orientation < 5 { (32, 64) } else { (64, 32) };
        let file = with_exif(&quarters(width, height, colours), orientation);
        assert_eq!(kept(&file).dimensions(), (32, 64));
        assert_quarters(&kept(&file), [a, b, c, d]);
        let jpeg = Photo::read(&file).unwrap().jpeg;
        assert!(!jpeg.windows(4).any(|at| at == b"Exif" || at == b"GPS "));
    }
}

#[test]
fn photos_shrink_but_never_grow() {
    for (from, to) in [
        ((1, 1), (1, 1)),
        ((800, 20), (800, 20)),
        ((900, 1200), (600, 800)),
        ((20_000, 1), (800, 1)),
        ((2, 9000), (1, 800)),
    ] {
        let png = file(GrayImage::new(from.0, from.1), ImageFormat::Png);
        assert_eq!(kept(&png).dimensions(), to);
    }
}

#[test]
fn fine_stripes_shrink_to_an_even_grey() {
    for width in [1900, 4032] {
        let stripes = GrayImage::from_fn(width, 80, |x, _| Luma([(x % 2 * 255) as u8]));
        let small = kept(&file(stripes, ImageFormat::Png));
        assert!((4..796).all(|x| small[(x, 8)].0[0].abs_diff(128) < 32));
    }
}

#[test]
fn transparency_lies_on_white_at_every_depth() {
    let image = DynamicImage::from(RgbaImage::from_fn(32, 32, |x, y| {
        [0, 0, 0, [0, 255, 128, 0][(y / 16 * 2 + x / 16) as usize]].into()
    }));
    for bytes in [
        file(image.to_rgba16(), ImageFormat::Png),
        file(image.to_luma_alpha16(), ImageFormat::Png),
        file(image.to_luma_alpha8(), ImageFormat::Png),
        file(image.clone(), ImageFormat::Png),
        file(image, ImageFormat::WebP),
    ] {
        assert_quarters(&kept(&bytes), [WHITE, [0; 3], [127; 3], WHITE]);
    }
}

#[test]
fn rarer_kinds_keep_their_colours() {
    // `image` cannot write these. Each is ImageMagick's, from 32 pixels square of red and blue.
    let progressive = include_bytes!("progressive.jpg").as_slice();
    let cmyk = include_bytes!("cmyk.jpg");
    let lossy = include_bytes!("lossy.webp");
    let halves = [RED, BLUE, RED, BLUE];
    let deep = DynamicImage::from(quarters(32, 32, halves)).into_rgb16();
    for bytes in [progressive, cmyk, lossy, &file(deep, ImageFormat::Png)] {
        assert_quarters(&kept(bytes), halves);
    }
    let grey = file(GrayImage::from_pixel(9, 9, Luma([90])), ImageFormat::Jpeg);
    assert_quarters(&kept(&grey), [[90; 3]; 4]);
}

#[test]
fn other_files_are_refused_by_name() {
    let camera = |format| CameraFormat { format };
    let other = |format| PictureFormat { format };
    for (bytes, expected) in [
        (b"".as_slice(), EmptyPhoto),
        (b"\0\0\0\x18ftypheic\0\0\0\0", camera("HEIC")),
        (b"\0\0\0\x1cftypavif\0\0\0\0", camera("AVIF")),
        (b"<?xml version='1.0'?>\n<svg/>", other("SVG")),
        (b"GIF89a\x01\0\x01\0", other("GIF")),
        (b"RIFF\x0c\0\0\0WEBPANIM\0\0\0\0", MovingPicture),
        (b"name,hat", NotAPhoto),
        (&vec![0xff; 20_000_001], PhotoTooBig { most: 20 }),
    ] {
        assert_eq!(fault(bytes), expected);
    }
}

#[test]
fn a_cut_off_picture_is_refused_and_a_trailer_is_not() {
    let image = quarters(64, 64, [RED, GREEN, BLUE, WHITE]);
    let mut files = FORMATS.map(|format| file(image.clone(), format)).to_vec();
    files.push(with_exif(&image, 1));
    for whole in files {
        for length in [whole.len() / 2, whole.len() - 30] {
            assert_eq!(fault(&whole[..length]), CutOffPhoto);
        }
        let with_film = [&whole, b"a motion photo's film".as_slice()].concat();
        assert_eq!(Photo::read(&with_film), Photo::read(&whole));
    }
}

#[test]
fn size_is_judged_before_decoding() {
    for (width, height) in [(8000, 7000), (65_000, 65_000), (40_000, 1)] {
        let jpeg = claiming(width, height);
        let (width, height) = (width.into(), height.into());
        assert_eq!(fault(&jpeg), TooManyPixels { width, height });
    }
}

#[test]
fn a_48_megapixel_photo_is_admitted() {
    let jpeg = file(GrayImage::new(8064, 6048), ImageFormat::Jpeg);
    assert_eq!(kept(&jpeg).dimensions(), (800, 600));
}

#[test]
fn spoilt_bytes_give_a_photo_or_a_fault() {
    let dice = &mut Dice::seed_from_u64(1);
    for format in FORMATS {
        let whole = file(quarters(16, 16, [RED, GREEN, BLUE, WHITE]), format);
        for _ in 0..200 {
            let mut bytes = whole.clone();
            bytes[dice.random_range(0..whole.len())] = dice.random();
            if let Ok(photo) = Photo::read(&bytes) {
                assert!(photo.jpeg.starts_with(&[0xff, 0xd8]));
            }
        }
    }
}
