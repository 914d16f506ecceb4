//! The project's chores: `cargo xtask --help`.

mod bench;
mod chores;
mod dist;
mod install;
mod licences;
mod master;
mod shell;
mod site;
mod soak;
mod test;
mod types;
mod wasm;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Run every check and test, installing what they need
    Test,
    /// Write the app that needs no server to target/site
    Site(site::Args),
    /// Write the program and the site as archives, and a .deb where dpkg-dev is, to target/dist
    Dist,
    /// Print the licences of the packages that are built into the binary
    Notices,
    /// Kill servers over and over while rooms play, and count lost and doubled moves
    Soak(soak::Args),
    /// Measure the release build against Colyseus and boardgame.io, and on its own
    Bench(bench::Args),
    /// Train the master's Who's Who tables, and store each that is better
    Master,
    /// Measure what a phone downloads, and how soon a slow one can play
    Weigh,
    /// Take the README's picture afresh
    Pictures,
    /// Take frame strips of Fearz! in both browsers, and measure its frames on a slow phone
    Show,
    /// Write the client's wire types from the Rust ones
    Types,
}

fn main() -> anyhow::Result<()> {
    match Chore::parse() {
        Chore::Test => test::run(),
        Chore::Site(args) => site::build(&args).map(|site| println!("Wrote {}", site.display())),
        Chore::Dist => dist::run(),
        Chore::Notices => licences::notices(licences::PROGRAM).map(|text| print!("{text}")),
        Chore::Soak(args) => soak::run(args),
        Chore::Bench(args) => bench::run(args),
        Chore::Master => master::train(),
        Chore::Weigh => chores::run("weight"),
        Chore::Pictures => chores::run("pictures"),
        Chore::Show => chores::run("show"),
        Chore::Types => types::write(),
    }
}
