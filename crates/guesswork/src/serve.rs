use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::Context;
use directories::ProjectDirs;
use fast_qr::{ECL, QRBuilder};
use guesswork_room::wire::Reach;
use guesswork_server::{Config, Server};
use url::Url;

use crate::terminal::say;

#[derive(clap::Args)]
pub struct Args {
    /// The address and port to listen on
    #[arg(
        long,
        env = "GUESSWORK_LISTEN",
        value_name = "ADDR:PORT",
        default_value = "0.0.0.0:7777"
    )]
    #[arg(value_parser = listen_address)]
    listen: SocketAddr,
    /// The folder that keeps the rooms [default: in your user data folder]
    #[arg(long, env = "GUESSWORK_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
    /// The address that players use, if a proxy or tunnel stands in front
    #[arg(long, env = "GUESSWORK_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    public_url: Option<Url>,
}

fn listen_address(text: &str) -> Result<SocketAddr, &'static str> {
    let address = text.replacen("localhost:", "127.0.0.1:", 1);
    address
        .parse()
        .or(Err("give an address and a port, such as 0.0.0.0:7777"))
}

fn public_url(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or("give a whole web address, such as https://example.org/games/")
}

pub fn run(
    Args {
        listen,
        data,
        public_url,
    }: Args,
) -> anyhow::Result<()> {
    let own_folder = || {
        Some(
            ProjectDirs::from("", "", "guesswork")?
                .data_dir()
                .to_owned(),
        )
    };
    let data = data
        .or_else(own_folder)
        .context("you have no home folder; name a folder with --data DIR")?;
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_target(false)
        .init();
    tokio::runtime::Runtime::new()?.block_on(async {
        let server = Server::start(Config {
            listen,
            data: data.clone(),
            public_url,
        })
        .await?;
        announce(&server, &data)?;
        Ok(server.run().await?)
    })
}

fn announce(server: &Server, data: &Path) -> io::Result<()> {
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
    lines.push(format!(
        "Games are saved in {}. Press Ctrl+C to stop.",
        data.display()
    ));
    say(lines)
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
