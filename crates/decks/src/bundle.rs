//! A deck and its photos as one zip.

mod archive;
mod matching;

use std::collections::{BTreeMap, HashMap};
use std::io::{Cursor, Write};

use guesswork_rules::whos_who::Character;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, System, ZipWriter};

use self::archive::File;
pub(crate) use self::archive::is_bundle;
use crate::photo::{self, PhotoFault};
use crate::{Draft, DraftFault, Fault, Imported, MOST, Photo, PhotoId, table};

/// The largest file that is imported.
pub const MOST_MEGABYTES: usize = 50;
/// Of all the photos that one bundle has decoded: a full deck from a 12-megapixel camera.
const MOST_MEGAPIXELS: u64 = 800;
/// No draft within its limits is written longer.
const MOST_JSON_BYTES: usize = 2_000_000;
const DECK: &str = "deck.json";
const TABLES: &[&str] = &["csv", "tsv", "xlsx", "xls", "ods", "json"];
/// With those that cannot be read, whose owners need advice.
const PICTURES: &[&str] = &[
    "jpg", "jpeg", "jfif", "png", "webp", "heic", "heif", "avif", "gif", "svg", "bmp", "tif",
    "tiff",
];

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum BundleFault {
    #[error("the zip is damaged or cut off; copy or make it again")]
    DamagedZip,
    #[error("the zip has a password; make it again without one")]
    LockedZip,
    #[error("{file:?} is packed in a rare way; zip it again with ordinary (Deflate) compression")]
    RarePacking { file: String },
    #[error(
        "{file:?} could lead outside the zip's folder; zip plain files, without links, \"..\" or backslashes"
    )]
    EscapingPath { file: String },
    #[error("the zip is larger than {most} MB; use smaller copies of the photos")]
    ZipTooBig { most: usize },
    #[error("the zip unpacks to more than {most} MB; leave out all but the deck and its photos")]
    ZipSwells { most: usize },
    #[error("the zip holds more than {most} files; leave out all but the deck and its photos")]
    TooManyFiles { most: usize },
    #[error("the photos come to more than {most} megapixels; use smaller copies")]
    TooManyMegapixels { most: u64 },
    #[error("either {first:?} or {second:?} could be the deck; leave one out of the zip")]
    TwoTables { first: String, second: String },
    #[error("the zip holds no spreadsheet and no photos")]
    EmptyZip,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum BundleNote {
    #[error("{name} gets a name card, as {file:?} was left out: {fault}")]
    BadPicture {
        name: String,
        file: String,
        fault: PhotoFault,
    },
    #[error("the zip has no picture {picture:?}, so {name} gets a name card")]
    MissingPicture { name: String, picture: String },
    #[error("{file:?} was left out, as nobody is matched with it; name it after a character")]
    UnmatchedPicture { file: String },
    #[error("{file:?} was left out, as it is neither the deck nor a picture")]
    FileLeftOut { file: String },
}

/// The draft is within its limits, but may be unfinished.
pub(crate) fn read(bytes: &[u8]) -> Result<Imported, Fault> {
    let files = archive::unpack(bytes)?;
    let (pictures, others): (Vec<_>, Vec<_>) = files.iter().partition(|f| f.is_one_of(PICTURES));
    let deck = deck_file(&others)?;
    let (mut draft, mut notes) = match deck {
        Some(file) => read_deck(file)?,
        None => (named_after(&pictures)?, Vec::new()),
    };
    let count = draft.characters.len();
    if count > MOST {
        return Err(DraftFault::DeckSize { count }.into());
    }
    let folder = deck.map_or("", File::folder);
    let (chosen, mut own_notes) = matching::pair(&mut draft.characters, &pictures, folder);
    let photos = develop(&mut draft.characters, &chosen, &mut own_notes)?;
    draft.within_limits()?;
    let left_out = others.into_iter().filter(|&file| Some(file) != deck);
    own_notes.extend(left_out.map(|file| BundleNote::FileLeftOut { file: file.label() }));
    notes.extend(own_notes.into_iter().map(table::Note::Bundle));
    Ok(Imported {
        draft,
        photos,
        notes,
    })
}

fn deck_file<'a>(files: &[&'a File]) -> Result<Option<&'a File>, BundleFault> {
    let mut tables = files.iter().copied().filter(|file| file.is_one_of(TABLES));
    match (tables.next(), tables.next()) {
        (Some(first), Some(second)) => Err(BundleFault::TwoTables {
            first: first.label(),
            second: second.label(),
        }),
        (only, _) => Ok(only),
    }
}

fn read_deck(file: &File) -> Result<(Draft, Vec<table::Note>), Fault> {
    let bytes = file.bytes.as_deref().ok_or(BundleFault::DamagedZip)?;
    exported(bytes).map_or_else(|| table::read(bytes), |draft| Ok((draft, Vec::new())))
}

/// A draft in just the shape that [`write`] gives it, so that taking it as it is loses nothing.
fn exported(bytes: &[u8]) -> Option<Draft> {
    let bytes = bytes.get(..MOST_JSON_BYTES).unwrap_or(bytes);
    let draft: Draft = serde_json::from_slice(bytes).ok()?;
    let written: Value = serde_json::from_slice(bytes).ok()?;
    (serde_json::to_value(&draft).ok()? == written).then_some(draft)
}

fn named_after(pictures: &[&File]) -> Result<Draft, Fault> {
    let folder = pictures.first().ok_or(BundleFault::EmptyZip)?.folder();
    let characters = pictures.iter().map(|file| Character {
        name: matching::name_in(file),
        picture: Some(file.path.clone()),
        traits: Default::default(),
    });
    Ok(Draft {
        title: archive::brief(folder.split('/').next().unwrap_or_default()),
        characters: characters.collect(),
    })
}

/// Gives each character the photo in its file. A file is decoded once, however many share it.
fn develop(
    characters: &mut [Character],
    chosen: &[Option<&File>],
    notes: &mut Vec<BundleNote>,
) -> Result<Vec<Photo>, BundleFault> {
    let files: HashMap<_, _> = (chosen.iter().flatten())
        .map(|file| (&file.path, file.bytes.as_deref()))
        .collect();
    let pixels = files.values().flatten().map(|bytes| photo::pixels(bytes));
    if pixels.sum::<u64>() > MOST_MEGAPIXELS * 1_000_000 {
        let most = MOST_MEGAPIXELS;
        return Err(BundleFault::TooManyMegapixels { most });
    }
    let read = |bytes: Option<_>| Photo::read(bytes.ok_or(PhotoFault::DamagedPhoto)?);
    let results: HashMap<_, _> = files.into_iter().map(|(f, b)| (f, read(b))).collect();
    let mut photos = BTreeMap::new();
    for (character, file) in characters.iter_mut().zip(chosen) {
        match file.and_then(|file| Some((file, results.get(&file.path)?))) {
            Some((_, Ok(photo))) => {
                character.picture = Some(photo.id.to_string());
                photos.insert(photo.id, photo.clone());
            }
            Some((file, Err(fault))) => notes.push(BundleNote::BadPicture {
                name: character.name.clone(),
                file: file.label(),
                fault: fault.clone(),
            }),
            None => {}
        }
    }
    Ok(photos.into_values().collect())
}

/// The same deck always gives the same bytes. Anyone whose photo is not given gets a name card.
pub fn write(draft: &Draft, photos: &[Photo]) -> std::io::Result<Vec<u8>> {
    let options = SimpleFileOptions::DEFAULT
        .system(System::Unix)
        .unix_permissions(0o644);
    let stored = options.compression_method(CompressionMethod::Stored);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut draft = draft.clone();
    let mut paths = HashMap::new();
    for (number, character) in (1..).zip(&mut draft.characters) {
        let Some(id) = PhotoId::of(character) else {
            continue;
        };
        if let Some(photo) = photos.iter().find(|photo| photo.id == id)
            && !paths.contains_key(&id)
        {
            let path = photo_path(number, &character.name);
            zip.start_file(&path, stored)?;
            zip.write_all(&photo.jpeg)?;
            paths.insert(id, path);
        }
        character.picture = paths.get(&id).cloned();
    }
    let deflated = options.compression_method(CompressionMethod::Deflated);
    zip.start_file(DECK, deflated)?;
    zip.write_all(&serde_json::to_vec_pretty(&draft)?)?;
    Ok(zip.finish()?.into_inner())
}

/// The number keeps namesakes apart, and names such as "Con" from upsetting Windows.
fn photo_path(number: usize, name: &str) -> String {
    let unfit = |c: char| c.is_whitespace() || c.is_control() || r#"/\:*?"<>|."#.contains(c);
    let words: Vec<_> = name.split(unfit).filter(|word| !word.is_empty()).collect();
    let name: String = words.join("_").chars().take(40).collect();
    format!("photos/{number:02}-{name}.jpg")
}
