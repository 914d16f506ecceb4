//! Chores that drive the real binary in Chromium. They are in `web/e2e/chores`.

use anyhow::Result;

use crate::install;
use crate::shell::{self, binary, command};

/// A debug build embeds the same client as a release does.
pub fn run(name: &str) -> Result<()> {
    install::npm_packages("web")?;
    let chromium = install::chromium()?;
    shell::run(&mut command(".", "cargo build --locked")?)?;
    let mut browser = command("web", &format!("npm run --silent chore -- {name}"))?;
    shell::run(
        browser
            .env("GUESSWORK_BIN", binary("debug"))
            .env("CHROMIUM", chromium),
    )
}
