//! Kills a real server again and again while rooms play on it, then audits what it stored.

mod audit;
mod moves;
mod player;
mod server;
mod table;

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::shell;
use player::Player;
use server::Server;
use table::{Hall, PEOPLE, Table};

/// Rooms that make no headway for this long have stalled.
const PATIENCE: Duration = Duration::from_secs(90);
/// Long enough for timers and computer players to act, which start afresh with each server.
const LONG_LIFE: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Args {
    /// How many rooms play at once
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=2000))]
    rooms: u64,
    /// How many times the server is killed
    #[arg(long, default_value_t = 100)]
    kills: u32,
    /// Settles when the kills come and how the players choose
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The server to run [default: a fresh release build]
    #[arg(long, value_name = "PATH")]
    binary: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let program = args.binary.clone().map_or_else(shell::release, Ok)?;
    let (data, began) = (tempfile::tempdir()?, Instant::now());
    let mut dice = SmallRng::seed_from_u64(args.seed);
    let start = || Server::start(&program, data.path());
    let server = start()?;
    let tables = (0..args.rooms).map(|number| Table::open(number, server.port));
    let hall = Hall::new(tables.collect::<Result<_>>()?, server.port);

    let (played, acknowledged) = thread::scope(|scope| {
        let mut players = Vec::new();
        for table in &hall.tables {
            for number in 0..PEOPLE {
                let player = Player::new(&hall, table, number, dice.random());
                players.push((table, scope.spawn(|| player.play())));
            }
        }
        let played = torment(server, start, &hall, args.kills, &mut dice);
        hall.closed.store(true, Relaxed);
        let acknowledged = players.into_iter().map(|(table, player)| {
            let ids = player.join().ok().context("a player panicked")?;
            Ok((table.code.as_str(), ids))
        });
        (played, acknowledged.collect::<Result<Vec<_>>>())
    });
    let stalled = played?;
    let audit = audit::read(data.path(), &acknowledged?)?;

    let games = hall.tables.iter().map(|table| table.won.load(Relaxed));
    for (name, figure) in [
        ("rooms", args.rooms),
        ("kills", args.kills.into()),
        ("seconds", began.elapsed().as_secs()),
        ("games finished", games.sum()),
        ("entries stored", audit.entries),
        ("moves acknowledged", hall.acknowledged.load(Relaxed)),
        ("moves resent", hall.resent.load(Relaxed)),
        ("  found already stored", hall.repeats.load(Relaxed)),
        ("moves lost", audit.lost),
        ("moves doubled", audit.doubled),
        ("rooms stalled", stalled),
    ] {
        println!("{name:<24}{figure:>9}");
    }
    ensure!(
        (audit.lost, audit.doubled, stalled) == (0, 0, 0),
        "the last three figures must be 0; the data is kept in {}",
        data.keep().display()
    );
    Ok(())
}

/// Kills and restarts the server, and returns how many rooms cannot finish a game afterwards.
fn torment(
    mut server: Server,
    start: impl Fn() -> Result<Server>,
    hall: &Hall,
    kills: u32,
    dice: &mut SmallRng,
) -> Result<u64> {
    let rooms = hall.tables.len() as u64;
    for kill in 1..=kills {
        // Counted in moves, so that a kill lands under load however fast the machine is.
        let goal = hall.acknowledged.load(Relaxed) + dice.random_range(1..=8 * rooms);
        let earliest = Instant::now() + LONG_LIFE * u32::from(dice.random_bool(0.1));
        let due = || hall.acknowledged.load(Relaxed) >= goal && Instant::now() >= earliest;
        let reached = wait(&mut server, hall, due)?;
        ensure!(reached, "the rooms stalled before kill {kill}");
        hall.port.store(0, Relaxed);
        drop(server);
        server = start()?;
        hall.port.store(server.port, Relaxed);
        if kill % 10 == 0 {
            eprintln!("{kill} of {kills} kills");
        }
    }
    for table in &hall.tables {
        table.last_game.store(table.won.load(Relaxed) + 1, Relaxed);
    }
    let unfinished = || hall.tables.iter().filter(|table| !table.is_over());
    wait(&mut server, hall, || unfinished().next().is_none())?;
    hall.port.store(0, Relaxed);
    Ok(unfinished().count() as u64)
}

/// Whether something came about in time.
fn wait(server: &mut Server, hall: &Hall, done: impl Fn() -> bool) -> Result<bool> {
    let deadline = Instant::now() + PATIENCE;
    while !done() && Instant::now() < deadline {
        server.check_alive()?;
        if let Some(trouble) = hall.trouble.get() {
            bail!("{trouble}");
        }
        thread::sleep(Duration::from_millis(1));
    }
    Ok(done())
}
