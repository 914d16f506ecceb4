//! The client, as the build script made it.

use std::borrow::Cow;

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "$OUT_DIR/web/dist"]
struct Client;

pub struct Asset {
    pub bytes: Cow<'static, [u8]>,
    pub mime: String,
    pub gzipped: bool,
}

/// A file of the client, compressed if the browser takes that and it helps.
pub fn client_file(path: &str, gzip: bool) -> Option<Asset> {
    let plain = Client::get(path)?;
    let mime = plain.metadata.mimetype().to_owned();
    let packed = gzip.then(|| Client::get(&format!("{path}.gz"))).flatten();
    Some(Asset {
        mime,
        gzipped: packed.is_some(),
        bytes: packed.unwrap_or(plain).data,
    })
}
