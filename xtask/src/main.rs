//! The project's chores: `cargo xtask --help`.

mod install;
mod shell;
mod test;
mod types;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Run every check and test, installing what they need
    Test,
    /// Write the client's wire types from the Rust ones
    Types,
}

fn main() -> anyhow::Result<()> {
    match Chore::parse() {
        Chore::Test => test::run(),
        Chore::Types => types::write(),
    }
}
