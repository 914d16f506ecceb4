use std::io::{Cursor, Write};

use guesswork_decks::bundle::BundleFault::{self, *};
use guesswork_decks::bundle::{self, BundleNote};
use guesswork_decks::photo::PhotoFault;
use guesswork_decks::table::Note;
use guesswork_decks::{Draft, DraftFault, Fault, Imported, Photo, import};
use image::{GrayImage, ImageFormat};
use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::pictures::{claiming, file};

/// Its width tells which it is.
fn png(width: u32) -> Vec<u8> {
    file(GrayImage::new(width, 8), ImageFormat::Png)
}

fn zip(files: impl IntoIterator<Item = (impl ToString, Vec<u8>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each name with its photo's width or its portrait.
fn cast(deck: &Imported) -> Vec<String> {
    let ids: Vec<_> = deck.photos.iter().map(|photo| photo.id).collect();
    assert_eq!(ids, Vec::from_iter(deck.draft.photos()));
    let shown = |picture: &String| match deck.photos.iter().find(|p| Ok(p.id) == picture.parse()) {
        Some(photo) => (image::load_from_memory(&photo.jpeg).unwrap().width()).to_string(),
        None => picture.clone(),
    };
    (deck.draft.characters.iter())
        .map(|c| {
            format!(
                "{}={}",
                c.name,
                c.picture.as_ref().map(shown).unwrap_or_default()
            )
        })
        .collect()
}

fn refusal(bytes: &[u8]) -> BundleFault {
    match import(bytes) {
        Err(Fault::Bundle(fault)) => fault,
        other => panic!("{other:?}"),
    }
}

/// Overwrites a field of the first file in both its headers, given its place in the first.
fn patched(mut zip: Vec<u8>, field: usize, value: &[u8]) -> Vec<u8> {
    let listed = zip.windows(4).position(|at| at == b"PK\x01\x02").unwrap();
    for at in [field, listed + field + 2] {
        zip[at..at + value.len()].copy_from_slice(value);
    }
    zip
}

#[test]
fn an_unfinished_deck_comes_back_whole() {
    let photos = [1, 2, 3].map(|width| Photo::read(&png(width)).unwrap());
    let [one, two, three] = photos.each_ref().map(|photo| photo.id.to_string());
    let draft: Draft = serde_json::from_value(json!({"title": "Us", "characters": [
        {"name": "Ida", "traits": {"hat": true, "pets": ["cat", "dog"], "hair": "red"}},
        {"name": "Ida", "picture": one},
        {"name": "", "picture": two},
        {"name": "../李 明", "picture": three},
        {"name": "Twin", "picture": one},
        {"name": "Drawn", "picture": "ida"},
    ]}))
    .unwrap();
    let bytes = bundle::write(&draft, &photos).unwrap();
    assert_eq!(bytes, bundle::write(&draft, &photos).unwrap());
    let archive = ZipArchive::new(Cursor::new(&bytes)).unwrap();
    assert_eq!(
        Vec::from_iter(archive.file_names().flatten()).join(" "),
        "photos/02-Ida.jpg photos/03-.jpg photos/04-李_明.jpg deck.json"
    );
    let back = import(&bytes).unwrap();
    assert_eq!(
        cast(&back),
        ["Ida=", "Ida=1", "=2", "../李 明=3", "Twin=1", "Drawn=ida"]
    );
    assert_eq!(back.draft.title, "Us");
    assert_eq!(back.draft.characters[0], draft.characters[0]);
    assert_eq!(back.notes, []);
    let empty = bundle::write(&Draft::default(), &[]).unwrap();
    assert_eq!(import(&empty).unwrap().draft, Draft::default());
}

#[test]
fn a_zipped_folder_of_photos_is_a_deck() {
    let deck = import(&zip([
        ("Class 2/Zoe\u{308}.PNG", png(1)),
        ("Class 2/03-Mary_Ann.jpg", png(2)),
        ("Class 2/ben.heic", b"\0\0\0\x18ftypheic".to_vec()),
        ("Class 2/.DS_Store", vec![0]),
        ("Class 2/letter.pdf", vec![0]),
        ("__MACOSX/Class 2/._ben.heic", vec![0]),
    ]))
    .unwrap();
    assert_eq!(deck.draft.title, "Class 2");
    assert_eq!(cast(&deck), ["Mary Ann=2", "ben=", "Zoë=1"]);
    let bad = BundleNote::BadPicture {
        name: "ben".into(),
        file: "ben.heic".into(),
        fault: PhotoFault::CameraFormat { format: "HEIC" },
    };
    let file = "letter.pdf".into();
    assert_eq!(
        deck.notes,
        [bad, BundleNote::FileLeftOut { file }].map(Note::Bundle)
    );
}

#[test]
fn a_spreadsheet_finds_photos_by_its_column_or_by_name() {
    let foreign = format!("photo-{}", "0".repeat(32));
    let table = format!(
        "name,picture,hat\nAna,img_7.PNG,yes\nMary Ann,,no\nCy,ida,no\nDi,{foreign},no\nEd,eddie,no\n"
    );
    let deck = import(&zip([
        ("us/us.csv", table.into_bytes()),
        ("us/pics/IMG_7.png", png(1)),
        ("us/mary-ann.png", png(2)),
        ("us/Eddie.png", png(3)),
        ("us/Rex.png", png(4)),
    ]))
    .unwrap();
    assert_eq!(
        cast(&deck),
        ["Ana=1", "Mary Ann=2", "Cy=ida", "Di=", "Ed=3"]
    );
    let missing = BundleNote::MissingPicture {
        name: "Di".into(),
        picture: foreign,
    };
    let file = "Rex.png".into();
    let notes = [missing, BundleNote::UnmatchedPicture { file }].map(Note::Bundle);
    assert!(deck.notes.ends_with(&notes), "{:?}", deck.notes);
}

#[test]
fn a_picture_with_a_wrong_checksum_loses_only_itself() {
    let bytes = patched(zip([("a.png", png(1)), ("b.png", png(2))]), 14, &[1; 4]);
    let deck = import(&bytes).unwrap();
    assert_eq!(cast(&deck), ["a=", "b=2"]);
    assert_eq!(deck.notes.len(), 1);
}

#[test]
fn paths_that_escape_are_refused() {
    for path in ["../a.png", "a/../../b.png", "/a.png", "a\\b.png", "C:a.png"] {
        let file = path.into();
        assert_eq!(refusal(&zip([(path, png(1))])), EscapingPath { file });
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default();
    zip.add_symlink("a.png", "b.png", options).unwrap();
    let file = "a.png".into();
    assert_eq!(
        refusal(zip.finish().unwrap().get_ref()),
        EscapingPath { file }
    );
}

#[test]
fn broken_and_unclear_zips_are_refused() {
    let whole = zip([("a.png", png(1))]);
    for length in 4..whole.len() {
        assert_eq!(refusal(&whole[..length]), DamagedZip);
    }
    assert_eq!(refusal(&patched(whole.clone(), 6, &[1])), LockedZip);
    let file = "a.png".into();
    assert_eq!(refusal(&patched(whole, 8, &[14])), RarePacking { file });
    assert_eq!(refusal(&zip([(".DS_Store", vec![])])), EmptyZip);
    let (first, second) = ("a.csv".into(), "b.xlsx".into());
    let two = zip([("a.csv", vec![]), ("b.xlsx", vec![])]);
    assert_eq!(refusal(&two), TwoTables { first, second });
}

#[test]
fn a_workbook_is_not_a_bundle_even_when_cut_off() {
    let book = zip([("[Content_Types].xml", vec![]), ("xl/media/a.png", png(1))]);
    for bytes in [&book[..], &book[..80]] {
        assert!(matches!(import(bytes), Err(Fault::Table(_))));
    }
}

#[test]
fn a_bundle_has_limits() {
    let many = |count, bytes: Vec<u8>| zip((0..count).map(|n| (format!("{n}.jpg"), bytes.clone())));
    assert_eq!(refusal(&many(1001, vec![])), TooManyFiles { most: 1000 });
    let huge = many(17, claiming(8000, 6000));
    assert_eq!(refusal(&huge), TooManyMegapixels { most: 800 });
    let crowd = import(&many(65, png(1))).unwrap_err();
    assert_eq!(crowd, DraftFault::DeckSize { count: 65 }.into());
}

#[test]
fn a_zip_may_not_swell_whatever_it_declares() {
    let megabyte = zip([("zeros", vec![0; 1_000_000])]);
    let mut source = ZipArchive::new(Cursor::new(&megabyte)).unwrap();
    let mut swelling = ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..101 {
        let zeros = source.by_index_raw(0).unwrap();
        swelling.raw_copy_file_rename(zeros, number).unwrap();
    }
    let bytes = swelling.finish().unwrap().into_inner();
    assert_eq!(refusal(&bytes), ZipSwells { most: 100 });
    // A picture that declares ten bytes and holds a million is not read.
    let liar = patched(
        zip([("a.png", [png(1), vec![0; 1_000_000]].concat())]),
        22,
        &[10, 0, 0, 0],
    );
    assert_eq!(cast(&import(&liar).unwrap()), ["a="]);
}

#[test]
fn photos_are_matched_despite_surnames_and_numbers_but_never_by_a_guess() {
    #[derive(serde::Deserialize)]
    struct Case {
        names: Vec<String>,
        files: Vec<String>,
        owners: Vec<Option<usize>>,
    }
    for case in serde_json::from_str::<Vec<Case>>(include_str!("names.json")).unwrap() {
        let list = format!("name\n{}\nQ1\nQ2\n", case.names.join("\n"));
        let files = (1..).zip(&case.files);
        let files = files.map(|(width, name)| (format!("{name}.png"), png(width)));
        let cast = cast(&import(&zip(files.chain([("us.csv".into(), list.into())]))).unwrap());
        let owner = |width| {
            cast.iter()
                .position(|one| one.ends_with(&format!("={width}")))
        };
        assert_eq!(
            Vec::from_iter((1..=case.files.len()).map(owner)),
            case.owners,
            "{cast:?}"
        );
    }
}

#[test]
fn a_picture_in_two_formats_is_one_character() {
    let heic = b"\0\0\0\x18ftypheic".to_vec();
    let deck = import(&zip([("Kit.heic", heic), ("Kit.png", png(1))])).unwrap();
    let file = "Kit.heic".into();
    assert_eq!(cast(&deck), ["Kit=1"]);
    assert_eq!(deck.notes, [Note::Bundle(BundleNote::SecondCopy { file })]);
}

#[test]
fn a_zip_says_which_stored_photos_it_was_made_from() {
    let first = import(&zip([("Kit.png", png(9))])).unwrap();
    let again = import(&bundle::write(&first.draft, &first.photos).unwrap()).unwrap();
    assert_eq!(
        again.sources[&again.photos[0].id.to_string()],
        first.photos[0].id.to_string()
    );
}

#[test]
fn a_colour_profile_is_applied_before_it_is_dropped() {
    use image::ImageEncoder;
    let mut file = Vec::new();
    let mut encoder = image::codecs::png::PngEncoder::new(&mut file);
    let profile = moxcms::ColorProfile::new_display_p3().encode().unwrap();
    encoder.set_icc_profile(profile).unwrap();
    let red = image::RgbImage::from_pixel(16, 16, image::Rgb([200, 60, 50]));
    red.write_with_encoder(encoder).unwrap();
    let stored = image::load_from_memory(&Photo::read(&file).unwrap().jpeg).unwrap();
    let found = stored.to_rgb8().get_pixel(8, 8).0;
    let mut channels = found.into_iter().zip([217, 42, 39]);
    assert!(channels.all(|(a, b)| a.abs_diff(b) <= 3), "{found:?}");
}

fn with_reactions(reactions: serde_json::Value) -> serde_json::Value {
    let characters = ["Ana", "Bo", "Cy", "Di"].map(|name| json!({"name": name, "traits": {}}));
    json!({"title": "", "characters": characters, "wording": {"reactions": reactions}})
}

#[test]
fn reworded_reactions_keep_their_photos_only_in_a_zip() {
    let photo = Photo::read(&png(30)).unwrap();
    let reworded = |picture: Option<String>| -> Draft {
        let reactions = json!({
            "wave": {"words": "Croak", "picture": "emoji:frog"},
            "clap": {"words": "Hop; twice", "picture": picture},
            "yawn": {"words": "Ana"},
        });
        serde_json::from_value(with_reactions(reactions)).unwrap()
    };
    let draft = reworded(Some(photo.id.to_string()));
    assert_eq!(Vec::from_iter(draft.photos()), [photo.id]);

    let read = import(&bundle::write(&draft, std::slice::from_ref(&photo)).unwrap()).unwrap();
    assert_eq!(cast(&read), ["Ana=", "Bo=", "Cy=", "Di="]);
    assert_eq!(read.draft, reworded(Some(read.photos[0].id.to_string())));
    assert_eq!(
        read.sources[&read.photos[0].id.to_string()],
        photo.id.to_string()
    );
    assert_eq!(read.notes, []);

    // No file gains a stored photo by naming it.
    let json = serde_json::to_vec(&draft).unwrap();
    let csv = guesswork_decks::table::write(&draft).unwrap();
    assert!(!String::from_utf8_lossy(&csv).contains("photo-"));
    for file in [zip([("deck.json", json.clone())]), json, csv] {
        assert_eq!(import(&file).unwrap().draft.wording, reworded(None).wording);
    }
}

#[test]
fn a_reworded_reaction_has_a_known_id_and_few_words() {
    for (reactions, cause) in [
        (
            json!({"clap": {"words": "o".repeat(61)}}),
            "longer than 60 letters",
        ),
        (json!({"hop": {"words": "Hop"}}), "wording"),
    ] {
        let error = import(with_reactions(reactions).to_string().as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
