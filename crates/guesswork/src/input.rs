use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};

const MOST_MEGABYTES: u64 = 64;

/// A file that the user has named, or standard input for `-`.
pub fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    read_limited(path).with_context(|| format!("cannot read {}", path.display()))
}

fn read_limited(path: &Path) -> anyhow::Result<Vec<u8>> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let (mut bytes, most) = (Vec::new(), MOST_MEGABYTES * 1_000_000);
    source.take(most + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= most,
        "a file may be at most {MOST_MEGABYTES} MB"
    );
    Ok(bytes)
}
