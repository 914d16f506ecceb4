//! A deck and its photos as one zip.

use serde::Serialize;
use ts_rs::TS;

use crate::{Draft, Fault, Imported, Photo};

/// The largest file that is imported.
pub const MOST_MEGABYTES: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum BundleFault {
    #[error("the zip is damaged or cut off")]
    DamagedZip,
}

pub(crate) fn is_bundle(_bytes: &[u8]) -> bool {
    false
}

pub(crate) fn read(_bytes: &[u8]) -> Result<Imported, Fault> {
    Err(BundleFault::DamagedZip.into())
}

pub fn write(_draft: &Draft, _photos: &[Photo]) -> std::io::Result<Vec<u8>> {
    Ok(Vec::new())
}
