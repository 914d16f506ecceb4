//! The client, as the build script made it, and what the printed kits borrow from it.

use std::borrow::Cow;

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "$OUT_DIR/web/dist"]
struct Client;

#[derive(Embed)]
#[folder = "$OUT_DIR/web/art/out"]
struct Art;

macro_rules! nunito {
    ($weight:literal) => {
        include_bytes!(concat!(
            env!("OUT_DIR"),
            "/web/node_modules/@expo-google-fonts/nunito/",
            $weight,
            "/Nunito_",
            $weight,
            ".ttf"
        ))
    };
}

pub static NUNITO_REGULAR: &[u8] = nunito!("600SemiBold");
pub static NUNITO_HEAVY: &[u8] = nunito!("800ExtraBold");

/// Where the monsters stand on each Fear card, as JSON.
pub static FEAR_LAYOUTS: &str =
    include_str!(concat!(env!("OUT_DIR"), "/web/art/fear-layouts.json"));

/// One of the client's pictures as SVG, by a name such as `monsters/ghost`.
pub fn picture(name: &str) -> Option<Cow<'static, [u8]>> {
    Art::get(&format!("{name}.svg")).map(|file| file.data)
}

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
