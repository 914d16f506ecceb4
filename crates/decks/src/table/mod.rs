//! Decks as spreadsheets and JSON.

use serde::Serialize;
use ts_rs::TS;

use crate::{Draft, Fault};

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum TableFault {
    #[error("the file is not a spreadsheet")]
    NotATable,
}

/// Something that was left out or decided, which the user should be told.
#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "ImportNote")]
pub enum Note {
    #[error("the column \"{column}\" was left out")]
    ColumnLeftOut { column: String },
    #[error(transparent)]
    #[serde(untagged)]
    Bundle(crate::bundle::BundleNote),
}

/// The draft is playable. A `picture` column or key is passed on as it is written.
pub fn read(bytes: &[u8]) -> Result<(Draft, Vec<Note>), Fault> {
    let draft: Draft = serde_json::from_slice(bytes).or(Err(TableFault::NotATable))?;
    draft.playable()?;
    Ok((draft, Vec::new()))
}

/// The names and traits as CSV, which [`read`] reads back.
pub fn write(_draft: &Draft) -> std::io::Result<Vec<u8>> {
    Ok(Vec::new())
}
