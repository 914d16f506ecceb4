//! The master's stored policy.

use std::fs;

use anyhow::Result;
use guesswork_bots::whos_who::master;
use indicatif::ProgressBar;

use crate::shell::root;

pub fn train() -> Result<()> {
    let bar = ProgressBar::new(master::ALL_STEPS as u64);
    let policy = master::train(|| bar.inc(1));
    bar.finish_and_clear();
    Ok(fs::write(
        root().join("crates/bots/data/master.txt"),
        policy,
    )?)
}
