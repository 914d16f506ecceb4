use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use guesswork_print::{Kit, Language, Offset, Options, Paper};
use guesswork_rules::Kind;

use crate::terminal::{say, warn};
use crate::{input, output};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = Kind::NAMES.join(" or "), value_parser = game)]
    game: Kind,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// a4 or letter
    #[arg(long, default_value_t, value_parser = |text: &str| text.parse::<Paper>().or(Err("choose a4 or letter")))]
    paper: Paper,
    /// The language of the cards and rules, such as fr; English unless given
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// Leave out the coloured grounds
    #[arg(long)]
    low_ink: bool,
    /// Fearz!: only the Monster and Reaction cards, to play with a tablet
    #[arg(long)]
    tablet: bool,
    /// builtin:NAME, or your own characters or monsters as CSV, TSV, xlsx, ods, xls, JSON or a zip with photos
    #[arg(long, value_name = "FILE")]
    deck: Option<PathBuf>,
    /// Print on one side only: each card is folded over and glued
    #[arg(long)]
    fold: bool,
    /// Move the backs by so many millimetres, each from -5 to 5
    #[arg(
        long,
        value_name = "RIGHT,DOWN",
        allow_hyphen_values = true,
        conflicts_with = "fold"
    )]
    offset: Option<Offset>,
    /// In place of the kit, one sheet that shows which --offset a printer needs
    #[arg(long, conflicts_with_all = ["fold", "offset", "deck", "tablet"])]
    test_page: bool,
    #[command(flatten)]
    table: input::Table,
}

fn game(text: &str) -> Result<Kind, String> {
    (text.parse()).map_err(|_| format!("choose {}", Kind::NAMES.join(" or ")))
}

fn kit(args: &Args) -> anyhow::Result<Kit> {
    if args.test_page {
        return Ok(Kit::TestPage);
    }
    let kit = Kit::built_in(args.game, args.tablet)
        .context("--tablet is only for fearz; Who's Who has one kit")?;
    let Some(path) = &args.deck else {
        return Ok(kit);
    };
    let deck = input::deck(path, &args.table)?;
    ensure!(
        fs::canonicalize(path)
            .ok()
            .is_none_or(|deck| fs::canonicalize(&args.output).ok() != Some(deck)),
        "the PDF would replace the deck {}; choose another name with -o",
        path.display()
    );
    Ok(kit.with_deck(deck.draft.playable()?, deck.photos)?)
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let printed = guesswork_print::print(
        &kit(args)?,
        Options {
            paper: args.paper,
            low_ink: args.low_ink,
            fold: args.fold,
            offset: args.offset.unwrap_or_default(),
            language: args.language.unwrap_or_default(),
        },
    )?;
    let name = args.output.display();
    output::write(&args.output, &printed.pdf)?;
    for warning in &printed.warnings {
        warn(&warning.to_string());
    }
    let sides = match args.fold {
        true => "one side",
        false => "both sides, flipping on the long edge",
    };
    Ok(say([format!(
        "Wrote {name}. Print it at actual size on {sides}."
    )])?)
}
