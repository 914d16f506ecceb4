use anyhow::Result;

use crate::shell::{self, binary, command};
use crate::{install, soak, types};

/// The quickest checks come first.
pub fn run() -> Result<()> {
    let step = |folder, line| shell::run(&mut command(folder, line)?);
    install::npm_packages("web")?;
    install::npm_packages("bench")?;
    let chromium = install::chromium()?;
    let nginx = install::servers()?;
    step(".", "cargo fmt --all --check")?;
    step("web", "npm run --silent lint")?;
    step("web", "npm run --silent types")?;
    step("bench", "npm run --silent types")?;
    step("web", "npm run --silent unit")?;
    step(
        ".",
        "cargo clippy --workspace --all-targets --locked -- --deny warnings",
    )?;
    types::check()?;
    step(".", "cargo test --workspace --exclude xtask --locked")?;
    if cfg!(unix) {
        let binary = Some(binary("debug"));
        soak::run(soak::Args {
            rooms: 8,
            kills: 3,
            rounds: 1,
            seed: 1,
            binary,
        })?;
    }
    let mut browser = command("web", "npm run --silent browser")?;
    shell::run(
        browser
            .env("GUESSWORK_BIN", binary("debug"))
            .env("CHROMIUM", chromium)
            .env("NGINX", nginx),
    )
}
