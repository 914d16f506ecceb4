use std::io::{self, IsTerminal, Write};
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::thread;

use fast_qr::{ECL, QRBuilder};
use guesswork_room::wire::Reach;
use guesswork_server::{Config, Database, Quota, Server};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::data::Storage;
use crate::site::Site;
use crate::terminal::say;

/// Kept for pages, uploads and the database.
const SPARE_FILES: u64 = 512;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    site: Site,
    #[command(flatten)]
    data: Storage,
    /// Where the other servers on the --database reach this one [default: its address on the local network]
    #[arg(long, env = "GUESSWORK_NODE_ADDRESS", value_name = "HOST:PORT", value_parser = host_and_port)]
    node_address: Option<String>,
    /// A proxy whose X-Forwarded-For header is believed; may be repeated
    #[arg(
        long,
        env = "GUESSWORK_TRUSTED_PROXY",
        value_name = "IP",
        value_delimiter = ','
    )]
    trusted_proxy: Vec<IpAddr>,
    /// Delete a room this many days after its last move
    #[arg(
        long,
        env = "GUESSWORK_KEEP_DAYS",
        value_name = "N",
        default_value = "30"
    )]
    keep_days: NonZeroU32,
    /// The most rooms to store
    #[arg(
        long,
        env = "GUESSWORK_MOST_ROOMS",
        value_name = "N",
        default_value = "200000"
    )]
    most_rooms: u32,
    /// The most WebSockets to hold open
    #[arg(
        long,
        env = "GUESSWORK_MOST_SOCKETS",
        value_name = "N",
        default_value = "20000"
    )]
    most_sockets: usize,
    /// Multiply what one address or socket may do, as for a large school or a load test
    #[arg(
        long,
        env = "GUESSWORK_RATE_FACTOR",
        value_name = "N",
        default_value = "1"
    )]
    rate_factor: NonZeroU32,
    /// Let nobody make or change a deck from a browser
    #[arg(long, env = "GUESSWORK_NO_UPLOADS", value_parser = clap::builder::BoolishValueParser::new())]
    no_uploads: bool,
    /// The most decks to store
    #[arg(
        long,
        env = "GUESSWORK_MOST_DECKS",
        value_name = "N",
        default_value = "10000"
    )]
    most_decks: u32,
    /// The most megabytes of photos to store
    #[arg(
        long,
        env = "GUESSWORK_MOST_PHOTO_MB",
        value_name = "N",
        default_value = "2000"
    )]
    most_photo_mb: u32,
}

fn host_and_port(text: &str) -> Result<String, &'static str> {
    let parts = text.rsplit_once(':');
    let whole = parts
        .is_some_and(|(host, port)| url::Host::parse(host).is_ok() && port.parse::<u16>().is_ok());
    whole
        .then(|| text.into())
        .ok_or("give a host and a port, such as 10.0.0.5:7777")
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let data = args.data.database()?;
    let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX);
    let sockets = usize::try_from(files - (files / 4).min(SPARE_FILES)).unwrap_or(usize::MAX);
    // A socket that is forwarded to another node takes two files.
    let sockets = sockets
        / if matches!(data, Database::Postgres(_)) {
            2
        } else {
            1
        };
    let config = Config {
        listen: args.site.listen,
        database: data.clone(),
        node_address: args.node_address,
        public_url: args.site.public_url,
        trusted_proxies: args.trusted_proxy,
        keep_days: args.keep_days.get(),
        most_rooms: args.most_rooms,
        most_sockets: args.most_sockets.min(sockets),
        rate_factor: args.rate_factor,
        uploads: !args.no_uploads,
        quota: Quota {
            decks: args.most_decks,
            photo_megabytes: args.most_photo_mb,
        },
    };
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_target(false)
        // Reporting that a full disk has no space for the log would panic.
        .log_internal_errors(false)
        .finish()
        // Libraries only repeat, once for each connection, what the server says once.
        .with(Targets::new().with_target("guesswork", LevelFilter::INFO))
        .init();
    // The other cores are for the database, computer players and photos. Idle socket threads
    // would only wake each other.
    let half = thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    runtime
        .worker_threads(half)
        .enable_all()
        .build()?
        .block_on(async {
            let stop = stop_signal()?;
            let server = Server::start(config).await?;
            let shortage = (sockets < args.most_sockets).then(|| {
                format!(
                    "The open-file limit of {files} allows {sockets} connections at once. \
                 For more, raise it (ulimit -Hn, or LimitNOFILE in systemd)."
                )
            });
            announce(&server, &data, shortage)?;
            server.run(stop).await;
            Ok(())
        })
}

/// Listens from now on, so that a signal during start-up is not fatal.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    // With a handler, reaching a file size limit fails one write instead of ending the process.
    drop(signal(SignalKind::from_raw(
        rustix::process::Signal::XFSZ.as_raw(),
    ))?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

fn announce(server: &Server, data: &Database, shortage: Option<String>) -> io::Result<()> {
    let mut lines = Vec::new();
    if let Some(best) = server.addresses().first() {
        show_qr_code(&best.url);
        let from = match best.reach {
            Reach::Anywhere => "from anywhere",
            Reach::ThisNetwork => "on this Wi-Fi",
            Reach::ThisDevice => "on this computer only",
        };
        lines.push(format!("Guesswork is ready. Play {from}: {}", best.url));
        if best.url != server.local_url() {
            lines.push(format!("On this computer: {}", server.local_url()));
        }
    }
    lines.extend(
        server
            .node_address()
            .map(|address| format!("Other nodes reach this one at {address}.")),
    );
    lines.push(format!("Games are saved in {data}. Press Ctrl+C to stop."));
    say(lines.into_iter().chain(shortage))
}

fn show_qr_code(url: &str) {
    let Ok(code) = QRBuilder::new(url).ecl(ECL::L).build() else {
        return;
    };
    // The blocks stand for the light squares, so a light terminal would show the negative.
    let (on, off) = if io::stdout().is_terminal() {
        ("\x1b[97;40m", "\x1b[0m")
    } else {
        ("", "")
    };
    for line in code.to_str().lines() {
        // The address follows in words, and reports a failure to print.
        let _ = writeln!(io::stdout(), "  {on}{line}{off}");
    }
}
