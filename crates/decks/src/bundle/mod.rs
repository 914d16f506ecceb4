//! A deck and its photos as one zip.

mod archive;
mod fault;
mod matching;
mod measure;
mod reactions;
mod read;
mod write;

pub(crate) use archive::is_bundle;
pub use fault::{BundleFault, BundleNote};
pub(crate) use measure::memory_to_read;
pub(crate) use read::{read, read_draft};
pub use write::write;

/// The largest file that is imported.
pub const MOST_MEGABYTES: usize = 50;
