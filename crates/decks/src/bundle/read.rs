//! From a zip's files to a draft and its photos.

use std::collections::{BTreeMap, HashMap};

use guesswork_rules::whos_who::Character;
use serde_json::Value;

use super::archive::{self, File};
use super::reactions::with_all_cards;
use super::{BundleFault, BundleNote, matching, measure};
use crate::photo::{self, PhotoFault};
use crate::table::Reading;
use crate::{Draft, DraftFault, Fault, Imported, MOST_CHARACTERS, Photo, PhotoId, table, truncate};

/// The total for one bundle's photos: a full deck from a 12-megapixel camera.
const MOST_MEGAPIXELS: u64 = 800;
/// More than the JSON of any draft that is within its limits.
const MOST_JSON_BYTES: usize = 2_000_000;
const TABLES: &[&str] = &["csv", "tsv", "xlsx", "xls", "ods", "json"];
const READABLE: &[&str] = &["jpg", "jpeg", "jfif", "png", "webp"];
/// Includes formats that cannot be read, so that the user is told how to convert them.
pub(super) const PICTURES: &[&str] = &[
    "jpg", "jpeg", "jfif", "png", "webp", "heic", "heif", "avif", "gif", "svg", "bmp", "tif",
    "tiff",
];

/// The files that may be photos, the others, and the memory that is left beside them.
fn sorted(files: &[File], memory: usize) -> (Vec<&File>, Vec<&File>, usize) {
    let (pictures, others): (Vec<_>, Vec<_>) =
        files.iter().partition(|f| f.has_extension(PICTURES));
    let unpacked = files.iter().flat_map(|file| &file.bytes).map(Vec::len);
    let memory = memory.saturating_sub(measure::held(unpacked.sum(), pictures.len()));
    (pictures, others, memory)
}

/// Only the spreadsheet or JSON that it holds.
pub(crate) fn read_draft(
    bytes: &[u8],
    reading: &mut Reading,
    memory: usize,
) -> Result<Draft, Fault> {
    let files = archive::unpack(bytes)?;
    let (_, others, memory) = sorted(&files, memory);
    deck_file(&others)?.map_or(Ok(Draft::default()), |file| {
        read_deck(file, reading, memory)
    })
}

/// The draft is within its limits, but may be unfinished.
pub(crate) fn read(bytes: &[u8], mut reading: Reading, memory: usize) -> Result<Imported, Fault> {
    let files = archive::unpack(bytes)?;
    let (pictures, mut others, memory) = sorted(&files, memory);
    let (copies, pictures): (Vec<_>, Vec<_>) = pictures
        .iter()
        .partition(|file| is_lesser_copy(file, &pictures));
    let deck = deck_file(&others)?;
    others.retain(|&file| Some(file) != deck);
    let mut draft = match deck {
        Some(file) => read_deck(file, &mut reading, memory)?,
        None => draft_from_file_names(&pictures)?,
    };
    let count = draft.characters.len();
    if count > MOST_CHARACTERS {
        return Err(DraftFault::DeckSize { count }.into());
    }
    let folder = deck.map_or("", File::folder);
    let source = |(character, file): (&Character, &Option<&File>)| {
        let own = PhotoId::of_file(file.as_ref()?.bytes.as_ref()?);
        Some((PhotoId::of(character)?.to_string(), own.to_string()))
    };
    let (photos, sources, mut own_notes) = with_all_cards(&mut draft, |cards| {
        let (chosen, mut notes) = matching::pair(cards, &pictures, folder);
        let photos = attach_photos(cards, &chosen, memory, &mut notes)?;
        let sources = cards.iter().zip(&chosen).filter_map(source).collect();
        Ok::<_, BundleFault>((photos, sources, notes))
    })?;
    draft.within_limits()?;
    own_notes.extend(
        copies
            .iter()
            .map(|file| BundleNote::SecondCopy { file: file.label() }),
    );
    own_notes.extend(
        others
            .iter()
            .map(|file| BundleNote::FileLeftOut { file: file.label() }),
    );
    let mut notes = reading.notes;
    notes.extend(own_notes.into_iter().map(table::Note::Bundle));
    Ok(Imported {
        draft,
        photos,
        notes,
        sources,
    })
}

/// `Kit.heic` beside `Kit.jpg`, as a phone exports them.
fn is_lesser_copy(file: &File, pictures: &[&File]) -> bool {
    let is_better = |other: &&File| {
        (other.folder(), other.stem()) == (file.folder(), file.stem())
            && other.has_extension(READABLE)
    };
    !file.has_extension(READABLE) && pictures.iter().any(is_better)
}

fn deck_file<'a>(files: &[&'a File]) -> Result<Option<&'a File>, BundleFault> {
    let mut tables = files
        .iter()
        .copied()
        .filter(|file| file.has_extension(TABLES));
    match (tables.next(), tables.next()) {
        (Some(first), Some(second)) => Err(BundleFault::TwoTables {
            first: first.label(),
            second: second.label(),
        }),
        (only, _) => Ok(only),
    }
}

fn read_deck(file: &File, reading: &mut Reading, memory: usize) -> Result<Draft, Fault> {
    let bytes = file.bytes.as_deref().ok_or(BundleFault::DamagedZip)?;
    if table::memory_to_read(bytes) > memory {
        return Err(PhotoFault::TooLargeForServer.into());
    }
    read_exported(bytes).map_or_else(|| table::read_as(bytes, reading), Ok)
}

/// A draft exactly as [`write`](super::write()) exports it, which may be unfinished.
fn read_exported(bytes: &[u8]) -> Option<Draft> {
    let bytes = bytes.get(..MOST_JSON_BYTES).unwrap_or(bytes);
    let draft: Draft = serde_json::from_slice(bytes).ok()?;
    let written: Value = serde_json::from_slice(bytes).ok()?;
    (serde_json::to_value(&draft).ok()? == written).then_some(draft)
}

fn draft_from_file_names(pictures: &[&File]) -> Result<Draft, Fault> {
    let folder = pictures.first().ok_or(BundleFault::EmptyZip)?.folder();
    let characters = pictures.iter().map(|file| Character {
        name: matching::name_in(file),
        picture: Some(file.path.clone()),
        traits: Default::default(),
    });
    Ok(Draft {
        title: truncate(folder.split('/').next().unwrap_or_default()),
        characters: characters.collect(),
        ..Draft::default()
    })
}

/// Gives each character the photo in its file. A file is decoded once, however many share it.
fn attach_photos(
    characters: &mut [Character],
    chosen: &[Option<&File>],
    memory: usize,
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
    let read = |bytes: Option<_>| match bytes.ok_or(PhotoFault::DamagedPhoto)? {
        bytes if photo::memory_to_read(bytes) > memory => Err(PhotoFault::TooLargeForServer),
        bytes => Photo::read(bytes),
    };
    let results: HashMap<_, _> = files.into_iter().map(|(f, b)| (f, read(b))).collect();
    for (character, file) in characters.iter_mut().zip(chosen) {
        match file.and_then(|file| Some((file, results.get(&file.path)?))) {
            Some((_, Ok(photo))) => character.picture = Some(photo.id.to_string()),
            Some((file, Err(fault))) => notes.push(BundleNote::BadPicture {
                name: character.name.clone(),
                file: file.label(),
                fault: fault.clone(),
            }),
            None => {}
        }
    }
    let photos = results.into_values().flatten();
    let photos = BTreeMap::from_iter(photos.map(|photo| (photo.id, photo)));
    Ok(photos.into_values().collect())
}
