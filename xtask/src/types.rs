//! The client's wire types, which are generated from the Rust ones.

use std::fs;

use anyhow::{Result, ensure};

use crate::shell::{command, output, root};

const FILE: &str = "web/src/wire/generated.ts";

fn generate() -> Result<String> {
    output(&mut command(
        ".",
        "cargo run --quiet --package guesswork-room --example typescript",
    )?)
}

pub fn write() -> Result<()> {
    Ok(fs::write(root().join(FILE), generate()?)?)
}

pub fn check() -> Result<()> {
    let saved = fs::read_to_string(root().join(FILE))?;
    ensure!(
        saved.lines().eq(generate()?.lines()),
        "{FILE} is out of date; run `cargo xtask types`"
    );
    Ok(())
}
