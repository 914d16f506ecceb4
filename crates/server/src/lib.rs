//! HTTP, WebSockets and storage. Each room in memory has one owner task, and every queue and
//! message is bounded.

mod addresses;
mod api;
mod owner;
mod pages;
mod print;
mod rooms;
mod socket;
mod store;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use axum::serve::ListenerExt;
use guesswork_room::wire::Address;
use tokio::net::TcpListener;
use url::Url;

use crate::addresses::Addresses;
use crate::rooms::Rooms;
pub use crate::store::OpenError;
use crate::store::Store;

/// Runs `$body` with `$game` as the type of a kind of game. The server's only list of the games.
macro_rules! with_game {
    ($kind:expr, $game:ident => $body:expr) => {
        match $kind {
            guesswork_rules::Kind::Fearz => {
                type $game = guesswork_rules::fearz::Fearz;
                $body
            }
            guesswork_rules::Kind::WhosWho => {
                type $game = guesswork_rules::whos_who::WhosWho;
                $body
            }
        }
    };
}
pub(crate) use with_game;

pub struct Config {
    pub listen: SocketAddr,
    pub data: PathBuf,
    pub public_url: Option<Url>,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("port {} is in use; stop the program that has it, or choose another port with --listen {}", .0.port(), next_port(*.0))]
    PortBusy(SocketAddr),
    #[error("cannot listen on {0} ({1}); choose another address or port with --listen")]
    Listen(SocketAddr, io::Error),
    #[error(transparent)]
    Data(#[from] OpenError),
}

fn next_port(address: SocketAddr) -> SocketAddr {
    SocketAddr::new(address.ip(), address.port().checked_add(1).unwrap_or(7777))
}

/// What every request can reach.
struct App {
    rooms: Arc<Rooms>,
    store: Store,
    addresses: Addresses,
}

pub struct Server {
    listener: TcpListener,
    app: Arc<App>,
}

impl Server {
    pub async fn start(
        Config {
            listen,
            data,
            public_url,
        }: Config,
    ) -> Result<Self, StartError> {
        let refused = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::PortBusy(listen),
            _ => StartError::Listen(listen, error),
        };
        let listener = TcpListener::bind(listen).await.map_err(refused)?;
        let addresses = Addresses {
            listen: listener.local_addr().map_err(refused)?,
            public_url,
        };
        let store = Store::open(&data)?;
        let rooms = Arc::new(Rooms::new(store.clone()));
        Ok(Self {
            listener,
            app: Arc::new(App {
                rooms,
                store,
                addresses,
            }),
        })
    }

    /// Where players can join, best first.
    pub fn addresses(&self) -> Vec<Address> {
        self.app.addresses.for_players()
    }

    /// Where a browser on this computer finds the server.
    pub fn local_url(&self) -> String {
        self.app.addresses.local_url()
    }

    pub async fn run(self) -> io::Result<()> {
        let listener = self.listener.tap_io(|socket| {
            // Without this a move can wait 40 ms for the acknowledgement of the one before.
            let _ = socket.set_nodelay(true);
        });
        axum::serve(listener, api::routes(self.app)).await
    }
}
