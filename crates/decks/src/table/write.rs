//! A deck as CSV.

use std::io;

use guesswork_rules::whos_who::{Trait, Wording};
use indexmap::IndexSet;

use super::cell::{self, Role};
use super::column::{Column, WORDING, YES_AMONG_WORDS};
use crate::{Draft, is_library_picture};

/// Without it, Excel reads UTF-8 as the local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// All but the title, photos and built-in portraits as CSV, which [`read`](super::read) reads back.
pub fn write(draft: &Draft) -> io::Result<Vec<u8>> {
    let characters = &draft.characters;
    let traits: IndexSet<_> = characters.iter().flat_map(|c| c.traits.keys()).collect();
    let names = characters.iter().map(|c| Role::Name.write(c.name.trim()));
    let mut columns = vec![column(0, "name".to_owned(), names)];
    let pictures = characters
        .iter()
        .map(|c| c.picture.clone().filter(|it| is_library_picture(it)));
    if pictures.clone().any(|picture| picture.is_some()) {
        columns.push(column(
            1,
            "picture".to_owned(),
            pictures.map(Option::unwrap_or_default),
        ));
    }
    for name in traits {
        let values = || characters.iter().map(|c| c.traits.get(name));
        let worded = values().flatten().any(|v| !matches!(v, Trait::Is(_)));
        let cells = values().map(|value| text(value, worded));
        let mut column = column(columns.len(), Role::Heading.write(name), cells);
        if column.numbers_the_rows() {
            for (_, number) in &mut column.cells {
                *number = cell::json_list(&[&number]);
            }
        }
        columns.push(column);
    }
    if let Some(wording) = &draft.wording {
        let cells = wording_cells(wording, characters.len())?.into_iter();
        columns.push(column(columns.len(), WORDING.to_owned(), cells));
    }

    let mut builder = csv::WriterBuilder::new();
    builder.terminator(csv::Terminator::CRLF);
    let mut writer = builder.from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(columns.iter().map(|column| &column.heading))?;
    for at in 0..characters.len() {
        let cells = columns.iter().filter_map(|column| column.cells.get(at));
        writer.write_record(cells.map(|(_, text)| text))?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// Whether a file starts as [`write`] starts one, in this release or an earlier one.
pub(super) fn is_ours(bytes: &[u8]) -> bool {
    let Some(rest) = bytes.strip_prefix(BYTE_ORDER_MARK.as_bytes()) else {
        return false;
    };
    let as_written = |heading: &str| {
        heading.starts_with(['\'', '['])
            || (!heading.is_empty() && heading == heading.to_lowercase())
    };
    let mut reader = csv::Reader::from_reader(rest);
    (reader.headers()).is_ok_and(|row| row.get(0) == Some("name") && row.iter().all(as_written))
}

/// Spread over the rows, since a spreadsheet limits a cell's length.
fn wording_cells(wording: &Wording, rows: usize) -> serde_json::Result<Vec<String>> {
    let share = |count: usize| count.div_ceil(rows.max(1));
    let (mut names, mut traits) = (
        wording.names.clone().into_iter(),
        wording.traits.iter().cloned(),
    );
    let mut reactions = wording.reactions.clone();
    for reaction in reactions.values_mut() {
        (reaction.picture).take_if(|picture| !is_library_picture(picture));
    }
    let cell = |row| {
        let part = Wording {
            cards: wording.cards.filter(|_| row == 0),
            names: names.by_ref().take(share(wording.names.len())).collect(),
            traits: traits.by_ref().take(share(wording.traits.len())).collect(),
            reactions: std::mem::take(&mut reactions),
        };
        let json = serde_json::to_string(&part)?;
        Ok(if part.is_empty() {
            String::new()
        } else {
            cell::json_escaped(&json, &[';'])
        })
    };
    (0..rows).map(cell).collect()
}

fn column(index: usize, heading: String, cells: impl Iterator<Item = String>) -> Column {
    Column {
        index,
        heading,
        cells: (2..).zip(cells).collect(),
    }
}

fn text(value: Option<&Trait>, worded: bool) -> String {
    match (value, worded) {
        (None | Some(Trait::Is(false)), false) => "no".to_owned(),
        (None | Some(Trait::Is(false)), true) => String::new(),
        (Some(Trait::Is(true)), false) => "yes".to_owned(),
        (Some(Trait::Is(true)), true) => YES_AMONG_WORDS.to_owned(),
        (Some(Trait::Word(word)), _) => Role::Word.write(word),
        (Some(Trait::Words(words)), _) => {
            if words
                .iter()
                .all(|word| Role::Word.write(word) == *word && !word.starts_with('\''))
            {
                words.join(", ")
            } else {
                cell::json_list(words)
            }
        }
    }
}
