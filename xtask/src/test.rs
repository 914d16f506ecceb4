//! Every check and test.

use std::process::Command;
use std::thread;

use anyhow::{Result, anyhow};

use crate::shell::{self, binary, command};
use crate::{install, licences, site, soak, types, wasm};

const NODE_FOLDERS: [&str; 3] = ["web", "bench", "examples"];

/// The quickest checks come first.
pub fn run() -> Result<()> {
    for folder in NODE_FOLDERS {
        install::npm_packages(folder)?;
    }
    let chromium = install::chromium()?;
    if cfg!(target_os = "linux") {
        install::webkit()?;
    }
    let nginx = install::servers()?;
    step(".", "cargo fmt --all --check")?;
    licences::check()?;
    let find_unused_crates = install::cargo_tool("cargo-machete", "0.9.1")?;
    shell::run(Command::new(find_unused_crates).current_dir(shell::root()))?;
    step("web", "npm run --silent lint")?;
    // Before the checks that follow, as the site's scripts import its modules.
    let site = site::build(&site::Args::default())?;
    // Side by side, since each often leaves a core idle.
    let (client, rust) = thread::scope(|scope| {
        let client = scope.spawn(check_client);
        let rust = check_rust();
        (client.join(), rust)
    });
    rust?;
    client.map_err(|_| anyhow!("the client's checks panicked"))??;
    let mut browser = command("web", "npm run --silent browser")?;
    shell::run(
        browser
            .env("GUESSWORK_BIN", binary("debug"))
            .env("GUESSWORK_SITE", site)
            .env("CHROMIUM", chromium)
            .env("NGINX", nginx),
    )
}

fn step(folder: &str, line: &str) -> Result<()> {
    shell::run(&mut command(folder, line)?)
}

fn check_client() -> Result<()> {
    step("web", "npm run --silent unused")?;
    for folder in NODE_FOLDERS {
        step(folder, "npm run --silent types")?;
    }
    step("web", "npm run --silent unit")
}

fn check_rust() -> Result<()> {
    step(
        ".",
        "cargo clippy --workspace --all-targets --locked -- --deny warnings",
    )?;
    lint_fuzz_targets()?;
    wasm::check()?;
    types::check()?;
    // The soak runs the binary that the tests build.
    step(".", "cargo test --workspace --locked")?;
    if cfg!(unix) {
        soak::run(soak::Args {
            rooms: 8,
            kills: 3,
            rounds: 1,
            seed: 1,
            binary: Some(binary("debug")),
        })?;
    }
    Ok(())
}

/// They are a workspace of their own, so no other check compiles them.
fn lint_fuzz_targets() -> Result<()> {
    shell::run(&mut command(".fuzz", "cargo fmt --check")?)?;
    let mut clippy = command(".fuzz", "cargo clippy --locked -- --deny warnings")?;
    // Nothing is linked, so this spares the C++ compiler.
    clippy.env("CUSTOM_LIBFUZZER_PATH", "unused/libfuzzer.a");
    shell::run(clippy.env("CARGO_TARGET_DIR", shell::target()))
}
