//! HTTP, WebSockets and storage. Each room in memory has one owner task, and every queue and
//! message is bounded.

mod addresses;
mod api;
mod cluster;
mod decks;
mod expiry;
mod gate;
mod listen;
mod metrics;
mod owner;
mod pages;
mod print;
mod refused;
mod rooms;
mod socket;
mod store;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::OptionFuture;
use guesswork_room::wire::Address;
use guesswork_room::{Code, Refusal};
use tokio::net::TcpListener;
use tokio::sync::watch;
use url::Url;

pub use crate::addresses::Addresses;
use crate::cluster::Cluster;
use crate::decks::Workshop;
use crate::gate::{Caller, Gate};
use crate::rooms::Rooms;
pub use crate::store::{
    BackupError, ConnectError, Copied, Database, FolderError, MigrateError, OpenError, PostgresUrl,
    Quota, Shelf, Shelved, backup, migrate,
};
use crate::store::{Found, Postgres, Sqlite, Store};

pub struct Config {
    pub listen: SocketAddr,
    pub database: Database,
    /// Where other nodes reach this one, if not at `listen`.
    pub node_address: Option<String>,
    pub public_url: Option<Url>,
    pub trusted_proxies: Vec<IpAddr>,
    pub keep_days: u32,
    pub most_rooms: u32,
    pub most_sockets: usize,
    pub rate_factor: NonZeroU32,
    pub metrics: bool,
    /// Whether visitors may make and change decks.
    pub uploads: bool,
    pub quota: Quota,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("port {} is in use; stop the program that has it, or choose another port with --listen {}", .0.port(), next_port(*.0))]
    PortBusy(SocketAddr),
    #[error("cannot listen on {0} ({1}); choose another address or port with --listen")]
    Listen(SocketAddr, io::Error),
    #[error(transparent)]
    Folder(#[from] FolderError),
    #[error(transparent)]
    Postgres(#[from] ConnectError),
    #[error("cannot join the other nodes, for the reason above; mend that and start again")]
    Join,
}

fn next_port(address: SocketAddr) -> SocketAddr {
    SocketAddr::new(address.ip(), address.port().checked_add(1).unwrap_or(7777))
}

/// What every request can reach.
struct App {
    rooms: Arc<Rooms>,
    store: Arc<dyn Store>,
    cluster: Option<Arc<Cluster>>,
    addresses: Addresses,
    gate: Gate,
    metrics: bool,
    uploads: bool,
    most_rooms: u32,
    quota: Quota,
    workshop: Workshop,
    /// Every open socket listens to this.
    stopping: watch::Sender<()>,
}

impl App {
    fn has_database(&self) -> bool {
        self.cluster.as_deref().is_none_or(Cluster::has_database)
    }

    /// The only way from a typed code to a room, so that no route lets codes be guessed freely.
    async fn find(&self, caller: Caller, typed: &str) -> Result<(Code, Found), Refusal> {
        let code = self.gate.try_code(caller, typed)?;
        let found = self.store.find(code).await?;
        self.gate.found(caller, code);
        Ok((code, found))
    }
}

pub struct Server {
    listener: TcpListener,
    app: Arc<App>,
    keep_days: u32,
}

impl Server {
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let Config {
            listen,
            public_url,
            keep_days,
            ..
        } = config;
        let refused = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::PortBusy(listen),
            _ => StartError::Listen(listen, error),
        };
        let listener = TcpListener::bind(listen).await.map_err(refused)?;
        let addresses = Addresses {
            listen: listener.local_addr().map_err(refused)?,
            public_url,
        };
        let (store, cluster): (Arc<dyn Store>, _) = match &config.database {
            Database::Folder(folder) => (Arc::new(Sqlite::open(folder)?), None),
            Database::Postgres(url) => {
                let store = Arc::new(Postgres::open(url).await?);
                let address = config
                    .node_address
                    .unwrap_or_else(|| addresses.for_nodes().to_string());
                let cluster = Cluster::join(store.clone(), address)
                    .await
                    .or(Err(StartError::Join))?;
                (store, Some(Arc::new(cluster)))
            }
        };
        let rooms = Arc::new(Rooms::new(store.clone(), cluster.clone()));
        let gate = Gate::new(
            &config.trusted_proxies,
            config.rate_factor,
            config.most_sockets,
        );
        let app = Arc::new(App {
            rooms,
            store,
            cluster,
            addresses,
            gate,
            metrics: config.metrics,
            uploads: config.uploads,
            most_rooms: config.most_rooms,
            quota: config.quota,
            workshop: Workshop::new(),
            stopping: watch::Sender::new(()),
        });
        Ok(Self {
            listener,
            app,
            keep_days,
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

    /// Where other nodes reach this one, if there can be any.
    pub fn node_address(&self) -> Option<&str> {
        self.app.cluster.as_deref().map(Cluster::address)
    }

    /// Serves until `stop`, then gives up its rooms, says goodbye to every socket and leaves the
    /// database whole.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let app = &self.app;
        let node = OptionFuture::from(app.cluster.as_ref().map(|node| node.run(&app.rooms)));
        tokio::select! {
            Some(()) = node => {}
            () = listen::accept(self.listener, api::routes(app.clone()), app) => {}
            () = expiry::sweep_for_ever(app, self.keep_days) => {}
            () = stop => {}
        }
        // First, so that a page which comes straight back finds its room free.
        if let Some(cluster) = &app.cluster {
            cluster.leave().await;
        }
        app.stopping.send_replace(());
        let _ = tokio::time::timeout(Duration::from_secs(2), app.stopping.closed()).await;
        // The store has logged any failure, and its log is as safe as the file.
        let _ = app.store.checkpoint().await;
    }
}
