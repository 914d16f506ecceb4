use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use guesswork_rules::record;

use crate::terminal::{say, warn};

const MOST_MEGABYTES: u64 = 64;

#[derive(clap::Args)]
pub struct Args {
    /// The game record, or - for standard input
    file: PathBuf,
    /// Print the result as one JSON object instead of telling the story
    #[arg(long)]
    json: bool,
}

pub fn run(Args { file, json }: &Args) -> anyhow::Result<()> {
    let name = file.display();
    let bytes = read(file).with_context(|| format!("cannot read {name}"))?;
    let replay = record::replay(&bytes).with_context(|| format!("{name} is not a game record"))?;
    for key in &replay.ignored {
        warn(&format!(
            "{name}: ignoring \"{key}\", which this version does not know"
        ));
    }
    Ok(say(if *json {
        vec![serde_json::to_string(&replay)?]
    } else {
        replay.story
    })?)
}

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let (mut bytes, most) = (Vec::new(), MOST_MEGABYTES * 1_000_000);
    source.take(most + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= most,
        "a record may be at most {MOST_MEGABYTES} MB"
    );
    Ok(bytes)
}
