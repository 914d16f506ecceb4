use std::path::PathBuf;

use anyhow::Context;
use directories::ProjectDirs;

#[derive(clap::Args)]
pub struct DataFolder {
    /// The folder that keeps the rooms [default: in your user data folder]
    #[arg(long, env = "GUESSWORK_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
}

impl DataFolder {
    pub fn path(self) -> anyhow::Result<PathBuf> {
        let own = || {
            Some(
                ProjectDirs::from("", "", "guesswork")?
                    .data_dir()
                    .to_owned(),
            )
        };
        self.data
            .or_else(own)
            .context("you have no home folder; name a folder with --data DIR")
    }
}
