use std::path::PathBuf;

use crate::data::DataFolder;
use crate::terminal::say;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the copy
    file: PathBuf,
    #[command(flatten)]
    data: DataFolder,
}

pub fn run(Args { file, data }: Args) -> anyhow::Result<()> {
    guesswork_server::backup(&data.path()?, &file)?;
    let advice = "To restore it, put it in an empty data folder as guesswork.sqlite.";
    Ok(say([format!("Wrote {}. {advice}", file.display())])?)
}
