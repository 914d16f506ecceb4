//! The project's chores: `cargo xtask --help`.

mod install;
mod master;
mod shell;
mod soak;
mod test;
mod types;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Run every check and test, installing what they need
    Test,
    /// Kill a server over and over while rooms play, and count lost and doubled moves
    Soak(soak::Args),
    /// Train the master's Who's Who policy, and store it
    Master,
    /// Write the client's wire types from the Rust ones
    Types,
}

fn main() -> anyhow::Result<()> {
    match Chore::parse() {
        Chore::Test => test::run(),
        Chore::Soak(args) => soak::run(args),
        Chore::Master => master::train(),
        Chore::Types => types::write(),
    }
}
