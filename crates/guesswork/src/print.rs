use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use guesswork_print::{Kit, Options, Paper};
use guesswork_rules::Kind;
use guesswork_rules::record::decode;
use guesswork_rules::whos_who::Deck;
use serde::de::IgnoredAny;

use crate::input;
use crate::terminal::{say, warn};

#[derive(clap::Args)]
pub struct Args {
    /// fearz or whos-who
    #[arg(value_parser = |text: &str| text.parse::<Kind>().or(Err("choose fearz or whos-who")))]
    game: Kind,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// a4 or letter
    #[arg(long, default_value_t, value_parser = |text: &str| text.parse::<Paper>().or(Err("choose a4 or letter")))]
    paper: Paper,
    /// Leave out the coloured grounds
    #[arg(long)]
    low_ink: bool,
    /// Fearz!: only the Monster and Reaction cards, to play with a tablet
    #[arg(long)]
    tablet: bool,
    /// Who's Who: your own characters, as JSON: {"characters": [{"name": "Ana"}, ...]}
    #[arg(long, value_name = "FILE")]
    deck: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let kit = match (args.game, args.tablet, &args.deck) {
        (Kind::Fearz, _, Some(_)) => {
            bail!("--deck is only for whos-who; the cards of Fearz! are fixed")
        }
        (Kind::WhosWho, true, _) => bail!("--tablet is only for fearz; Who's Who has one kit"),
        (Kind::Fearz, false, None) => Kit::Fearz,
        (Kind::Fearz, true, None) => Kit::FearzForTablet,
        (Kind::WhosWho, false, None) => Kit::WhosWho(Deck::default()),
        (Kind::WhosWho, false, Some(path)) => {
            let name = path.display();
            let bytes = input::read(path)?;
            ensure!(
                fs::canonicalize(path)
                    .ok()
                    .is_none_or(|deck| fs::canonicalize(&args.output).ok() != Some(deck)),
                "the PDF would replace the deck {name}; choose another name with -o"
            );
            Kit::WhosWho(deck(&decode(&bytes)).with_context(|| format!("{name} is not a deck"))?)
        }
    };
    let printed = guesswork_print::print(
        &kit,
        Options {
            paper: args.paper,
            low_ink: args.low_ink,
        },
    )?;
    let name = args.output.display();
    write(&args.output, &printed.pdf).with_context(|| format!("cannot write {name}"))?;
    for warning in &printed.warnings {
        warn(&warning.to_string());
    }
    Ok(say([format!(
        "Wrote {name}. Print it at actual size on both sides, flipping on the long edge."
    )])?)
}

fn deck(text: &str) -> anyhow::Result<Deck> {
    serde_json::from_str::<IgnoredAny>(text).context("not valid JSON")?;
    ensure!(
        text.trim_start().starts_with('{'),
        "it must be an object such as {{\"characters\": [{{\"name\": \"Ana\"}}, ...]}}"
    );
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text))
        .map_err(|error| anyhow!("{error}"))
}

/// The file appears whole or not at all.
fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    // Renaming would replace a link, and not what it points to.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    if let Ok(existing) = fs::metadata(&path) {
        ensure!(
            !existing.is_dir(),
            "it is a folder; add a file name such as kit.pdf"
        );
        ensure!(existing.is_file(), "it is not an ordinary file");
        ensure!(!existing.permissions().readonly(), "it is read-only");
    }
    let folder = path.parent().context("it is not a file name")?;
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    // Opened here so that it gets the usual permissions, and errors do not name the draft.
    let mut draft = tempfile::Builder::new()
        .prefix(".guesswork-")
        .make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map_err(io::Error::from)?;
    Ok(())
}
