use std::collections::HashMap;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, System, ZipWriter};

use super::reactions::with_all_cards;
use crate::{Draft, Photo, PhotoId};

const DECK: &str = "deck.json";

/// The same deck always gives the same bytes. Anyone whose photo is not given gets a name card.
pub fn write(draft: &Draft, photos: &[Photo]) -> std::io::Result<Vec<u8>> {
    let options = SimpleFileOptions::DEFAULT
        .system(System::Unix)
        .unix_permissions(0o644);
    let stored = options.compression_method(CompressionMethod::Stored);
    // Sized for the photos and a large draft, so that it never has to double.
    let size = photos.iter().map(|photo| photo.jpeg.len()).sum::<usize>() + 300_000;
    let mut zip = ZipWriter::new(Cursor::new(Vec::with_capacity(size)));
    let mut draft = draft.clone();
    (draft.ids, draft.saves) = Default::default();
    let mut paths = HashMap::new();
    with_all_cards(&mut draft, |cards| {
        for (number, character) in (1..).zip(cards) {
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
        std::io::Result::Ok(())
    })?;
    let deflated = options.compression_method(CompressionMethod::Deflated);
    zip.start_file(DECK, deflated)?;
    zip.write_all(&serde_json::to_vec_pretty(&draft)?)?;
    Ok(zip.finish()?.into_inner())
}

/// The number keeps equal names apart, and avoids names that Windows reserves, such as "Con".
fn photo_path(number: usize, name: &str) -> String {
    let unfit = |c: char| c.is_whitespace() || c.is_control() || r#"/\:*?"<>|."#.contains(c);
    let words: Vec<_> = name.split(unfit).filter(|word| !word.is_empty()).collect();
    let name: String = words.join("_").chars().take(40).collect();
    format!("photos/{number:02}-{name}.jpg")
}
