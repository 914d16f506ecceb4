//! Fells real servers again and again while rooms play on them, then audits what they stored.

mod audit;
mod moves;
mod nodes;
mod player;
mod server;
mod single;
mod table;

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::{install, shell};
use nodes::Nodes;
use player::Player;
use single::Single;
use table::{Hall, PEOPLE, Table};

/// Rooms that make no headway for this long have stalled.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(clap::Args)]
pub struct Args {
    /// How many rooms play at once
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=2000))]
    pub rooms: u64,
    /// How many times one server on SQLite is killed
    #[arg(long, default_value_t = 100)]
    pub kills: u32,
    /// How many times three nodes on PostgreSQL go through kill -9, SIGSTOP, a rolling restart and a
    /// crash of the database
    #[arg(long, default_value_t = 5)]
    pub rounds: u32,
    /// Settles when the kills come and how the players choose
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// The server to run [default: a fresh release build]
    #[arg(long, value_name = "PATH")]
    pub binary: Option<PathBuf>,
}

/// Whatever is hosting the rooms.
trait Site {
    fn port(&self) -> u16;
    /// One round of its faults.
    fn torment(&mut self, hall: &Hall) -> Result<()>;
    fn check_alive(&mut self) -> Result<()>;
    fn log(&self) -> Result<Vec<audit::Row>>;
}

pub fn run(args: Args) -> Result<()> {
    let program = args.binary.map_or_else(shell::release, Ok)?;
    let mut dice = SmallRng::seed_from_u64(args.seed);
    if args.kills > 0 {
        println!("One server on SQLite");
        let mut site = Single::start(&program, SmallRng::from_rng(&mut dice))?;
        soak(&mut site, args.rooms, args.kills, &mut dice)?;
    }
    if args.rounds > 0 {
        install::servers()?;
        println!("Three nodes on PostgreSQL, behind nginx");
        soak(
            &mut Nodes::start(&program)?,
            args.rooms,
            args.rounds,
            &mut dice,
        )?;
    }
    Ok(())
}

fn soak(site: &mut impl Site, rooms: u64, rounds: u32, dice: &mut SmallRng) -> Result<()> {
    let began = Instant::now();
    let tables = (0..rooms).map(|number| Table::open(number, site.port()));
    let hall = Hall::new(tables.collect::<Result<_>>()?, site.port());
    let (stalled, told) = thread::scope(|scope| {
        let mut players = Vec::new();
        for table in &hall.tables {
            for number in 0..PEOPLE {
                let player = Player::new(&hall, table, number, dice.random());
                players.push((table, scope.spawn(|| player.play())));
            }
        }
        let stalled = (0..rounds)
            .try_for_each(|_| site.torment(&hall))
            .and_then(|()| finish(site, &hall));
        hall.closed.store(true, Relaxed);
        let told = players.into_iter().map(|(table, player)| {
            let replies = player.join().ok().context("a player panicked")?;
            Ok((table.code.as_str(), replies))
        });
        (stalled, told.collect::<Result<Vec<_>>>())
    });
    let (stalled, audit) = (stalled?, audit::audit(&site.log()?, &told?));

    let games = hall.tables.iter().map(|table| table.won.load(Relaxed));
    for (name, figure) in [
        ("rooms", rooms),
        ("rounds of faults", rounds.into()),
        ("seconds", began.elapsed().as_secs()),
        ("games finished", games.sum()),
        ("entries stored", audit.entries),
        ("moves acknowledged", hall.acknowledged()),
        ("moves resent", hall.resent.load(Relaxed)),
        ("  found already stored", hall.repeats.load(Relaxed)),
        ("moves lost", audit.lost),
        ("moves doubled", audit.doubled),
        ("refused, yet stored", audit.denied),
        ("rooms stalled", stalled),
    ] {
        println!("{name:<24}{figure:>9}");
    }
    ensure!(
        [audit.lost, audit.doubled, audit.denied, stalled] == [0; 4],
        "the last four figures must be 0"
    );
    Ok(())
}

/// How many rooms cannot finish the game that they are in.
fn finish(site: &mut impl Site, hall: &Hall) -> Result<u64> {
    for table in &hall.tables {
        table.last_game.store(table.won.load(Relaxed) + 1, Relaxed);
    }
    let unfinished = || hall.tables.iter().filter(|table| !table.is_over());
    wait(hall, || {
        site.check_alive().map(|()| unfinished().next().is_none())
    })?;
    Ok(unfinished().count() as u64)
}

/// Whether something came about in time.
fn wait(hall: &Hall, mut done: impl FnMut() -> Result<bool>) -> Result<bool> {
    let deadline = Instant::now() + PATIENCE;
    while !done()? && Instant::now() < deadline {
        if let Some(trouble) = hall.trouble.get() {
            bail!("{trouble}");
        }
        thread::sleep(Duration::from_millis(1));
    }
    done()
}
