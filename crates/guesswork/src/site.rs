//! Where the server is found.

use std::net::SocketAddr;

use guesswork_server::Addresses;
use url::Url;

#[derive(clap::Args)]
pub struct Site {
    /// The address and port that the server listens on
    #[arg(
        long,
        env = "GUESSWORK_LISTEN",
        value_name = "ADDR:PORT",
        default_value = "0.0.0.0:7777"
    )]
    #[arg(value_parser = listen_address)]
    pub listen: SocketAddr,
    /// The address that players use, if a proxy or tunnel stands in front
    #[arg(long, env = "GUESSWORK_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    pub public_url: Option<Url>,
}

impl Site {
    /// The best address for players, ending in a slash.
    pub fn url(self) -> String {
        let Self { listen, public_url } = self;
        let addresses = Addresses { listen, public_url };
        let best = addresses.for_players().into_iter().next();
        best.map_or_else(|| addresses.local_url(), |address| address.url)
    }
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
