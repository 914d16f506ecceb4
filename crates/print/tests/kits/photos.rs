use std::io::Cursor;

use guesswork_decks::Photo;
use guesswork_print::{Kit, Options, Printed, Warning, print};
use image::{GrayImage, ImageFormat};
use lopdf::{Document, Object};
use serde_json::json;

fn photo(width: u32) -> Photo {
    let mut png = Cursor::new(Vec::new());
    let image = GrayImage::new(width, 20);
    image.write_to(&mut png, ImageFormat::Png).unwrap();
    Photo::read(png.get_ref()).unwrap()
}

fn printed(named: &[&Photo], given: &[Photo]) -> Printed {
    let characters: Vec<_> = (named.iter().zip(1..))
        .map(|(photo, n)| json!({"name": format!("Kid{n}"), "picture": photo.id.to_string()}))
        .collect();
    let deck = serde_json::from_value(json!({ "characters": characters })).unwrap();
    print(&Kit::WhosWho(deck, given.into()), Options::default()).unwrap()
}

#[test]
fn each_photo_is_held_once_and_drawn_on_its_card_and_both_flaps() {
    let photos = [10, 20, 40, 50].map(photo);
    let [tall, square, wide, _] = &photos;
    let printed = printed(&[tall, square, wide, wide], &photos);
    assert_eq!(printed.warnings, []);
    let file = Document::load_mem(&printed.pdf).unwrap();
    let streams = || (file.objects.iter()).filter_map(|(id, o)| Some((*id, o.as_stream().ok()?)));
    let drawings_of = |photo: &Photo| {
        let copies: Vec<_> = streams().filter(|(_, s)| s.content == photo.jpeg).collect();
        assert!(copies.len() <= 1);
        let image = Object::Reference(copies.first()?.0);
        let drawings = streams().filter_map(|(_, stream)| {
            let resources = file.get_dict_in_dict(&stream.dict, b"Resources").ok()?;
            file.get_dict_in_dict(resources, b"XObject").ok()
        });
        Some(
            drawings
                .filter(|used| used.iter().any(|(_, o)| *o == image))
                .count(),
        )
    };
    let counts = photos.each_ref().map(drawings_of);
    assert_eq!(counts, [Some(3), Some(3), Some(6), None]);
}

#[test]
fn a_photo_that_is_not_given_leaves_a_name_card() {
    let photos = [10, 20].map(photo);
    let (name, picture) = ("Kid2".into(), photos[1].id.to_string());
    let warnings = printed(&photos.each_ref(), &photos[..1]).warnings;
    assert_eq!(warnings, [Warning::NoPicture { name, picture }]);
}
