//! Runs the benchmark, which is in `bench/` because the peers and their clients are Node's.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use guesswork_rig::Postgres;

use crate::install;
use crate::shell::{self, command, release, target};

#[derive(clap::Args)]
pub struct Args {
    /// What to measure
    #[arg(value_enum, default_values = ["peers", "crowd", "fearz", "history", "nodes"])]
    trials: Vec<Trial>,
    /// How many runs each median is of
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Trial {
    /// Guesswork, Colyseus and boardgame.io under the same load
    Peers,
    /// The same for Guesswork only, for tuning
    Alone,
    /// From 500 to 7,500 rooms
    Crowd,
    /// Ten-player Fearz!
    Fearz,
    /// Sixty-player One secret
    Sixty,
    /// With 100,000 stored rooms, and with long matches
    History,
    /// One node and three on PostgreSQL
    Nodes,
    /// Thirty classes of thirty, with 512 MiB
    Classes,
}

pub fn run(Args { trials, runs }: Args) -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "the benchmark reads /proc, so it needs Linux"
    );
    let program = release()?;
    install::npm_packages("bench")?;
    shell::run(&mut command("bench", "npm run --silent build")?)?;
    // Not the system's temporary folder: that may be in memory, where a sync is free.
    let scratch = tempfile::tempdir_in(target())?;
    let mut bench = command(
        "bench",
        &format!("node dist/bench/src/main.js --runs {runs}"),
    )?;
    bench.arg("--binary").arg(program);
    bench.arg("--scratch").arg(scratch.path());
    let database = trials
        .contains(&Trial::Nodes)
        .then(|| install::servers().and_then(|_| Postgres::start()))
        .transpose()?;
    if let Some(database) = &database {
        bench.args([
            "--database",
            &database.url(),
            "--database-pid",
            &database.pid()?.to_string(),
        ]);
    }
    let names = trials.iter().filter_map(Trial::to_possible_value);
    shell::run(bench.args(names.map(|name| name.get_name().to_owned())))
}
