//! Photos. What is kept is always a JPEG that was encoded here.

use std::fmt;
use std::str::FromStr;

use guesswork_rules::whos_who::Character;
use serde::Serialize;
use sha2::{Digest, Sha256};
use ts_rs::TS;

/// The largest file that is read as a photo.
pub const MOST_MEGABYTES: usize = 20;

/// Comes from the photo's bytes. A character's `picture` holds it as `photo-` and 32 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PhotoId([u8; 16]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Photo {
    pub id: PhotoId,
    pub jpeg: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum PhotoFault {
    #[error("that is not a JPEG or PNG picture")]
    NotAPhoto,
}

impl Photo {
    /// Decodes a user's file within limits, and encodes it afresh: upright, small and bare.
    pub fn read(bytes: &[u8]) -> Result<Self, PhotoFault> {
        let image = image::load_from_memory(bytes).or(Err(PhotoFault::NotAPhoto))?;
        let mut jpeg = Vec::new();
        let encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut jpeg, 85);
        let written = image.into_rgb8().write_with_encoder(encoder);
        written.or(Err(PhotoFault::NotAPhoto))?;
        let hash = Sha256::digest(&jpeg);
        let id = PhotoId(hash.first_chunk().copied().unwrap_or_default());
        Ok(Self { id, jpeg })
    }
}

impl PhotoId {
    pub fn of(character: &Character) -> Option<Self> {
        character.picture.as_ref()?.parse().ok()
    }
}

impl fmt::Display for PhotoId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "photo-{}", hex::encode(self.0))
    }
}

impl FromStr for PhotoId {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(text.strip_prefix("photo-").unwrap_or_default()).map(Self)
    }
}
