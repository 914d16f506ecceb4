//! From a file's bytes to its text, however it was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{MOST_MEGABYTES, Note, TableFault};

/// Text copied from a chat may come in a Markdown fence. Its rows keep their numbers.
pub fn unfenced(text: &str) -> &str {
    let inner = text
        .trim_end()
        .strip_prefix("```")
        .and_then(|t| t.strip_suffix("```"));
    inner.map_or(text, |inner| inner.trim_start_matches(char::is_alphabetic))
}

pub fn decode<'a>(bytes: &'a [u8], notes: &mut Vec<Note>) -> Result<Cow<'a, str>, TableFault> {
    if let Some(fault) = foreign(bytes) {
        return Err(fault);
    }
    if bytes.len() > MOST_MEGABYTES * 1_000_000 {
        return Err(TableFault::too_big());
    }
    let encoding = match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => marked,
        (_, [0, 1..=255, ..]) => UTF_16BE,
        (_, [1..=255, 0, ..]) => UTF_16LE,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            // Not "the last", so that UTF-8 which is cut off within a letter is still UTF-8.
            detector.feed(bytes, false);
            detector.guess(None, Utf8Detection::Allow)
        }
    };
    let (text, _, damaged) = encoding.decode(bytes);
    if text.matches('\0').count() > 2 {
        return Err(TableFault::NotATable);
    }
    if damaged || text.contains('\0') {
        let line = text.chars().take_while(|&c| c != '\u{fffd}' && c != '\0');
        let row = line.filter(|&c| c == '\n').count() + 1;
        return Err(TableFault::DamagedText { row });
    }
    if ![UTF_8, UTF_16BE, UTF_16LE].contains(&encoding) {
        let encoding = encoding.name().to_owned();
        notes.push(Note::EncodingGuessed { encoding });
    }
    Ok(text)
}

/// Files that people mistake for a deck.
fn foreign(bytes: &[u8]) -> Option<TableFault> {
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| bytes.starts_with(mark));
    let other = |format: &str| TableFault::OtherFormat {
        format: format.to_owned(),
    };
    if starts(&[b"\xff\xd8\xff", b"\x89PNG", b"GIF87a", b"GIF89a", b"<svg"])
        || bytes.get(8..12) == Some(b"WEBP")
        || bytes.get(4..8) == Some(b"ftyp")
    {
        Some(TableFault::PictureAsDeck)
    } else if starts(&[b"%PDF"]) {
        Some(other("PDF"))
    } else if starts(&[b"{\\rtf"]) {
        Some(other("RTF"))
    } else if starts(&[b"\x1f\x8b"]) {
        Some(other("gzip"))
    } else if starts(&[b"<?xml", b"<!DOCTYPE", b"<!doctype", b"<html", b"<table"]) {
        Some(other("HTML/XML"))
    } else {
        starts(&[b"\xd0\xcf\x11\xe0"]).then_some(TableFault::OldWorkbook)
    }
}
