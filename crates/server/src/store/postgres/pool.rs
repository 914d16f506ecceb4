//! Connections, and how long they are waited for.

use std::error::Error;
use std::time::Duration;

use deadpool_postgres::{Client, Hook, HookError, Manager, PoolError};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::time::timeout;
use tokio_postgres::error::SqlState;

use super::{PostgresUrl, cause};
use crate::store::{StoreError, Stored};

/// A node that is paused inside a transaction must not keep its locks. A commit must reach the disk
/// even where the database's default says otherwise.
const SETTINGS: &str = "
    SET idle_in_transaction_session_timeout = '3s';
    SET statement_timeout = '10s';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off'";

pub(super) struct Pool {
    connections: deadpool_postgres::Pool,
    patience: Duration,
    /// While the database is away, every request would say so.
    complaints: DefaultDirectRateLimiter,
}

/// The store's own refusal, or the database's failure.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{0:?}")]
    Refused(StoreError),
    #[error("{}", cause(.0))]
    Query(#[from] tokio_postgres::Error),
    #[error("it did not answer in time")]
    Silent,
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Refused(error)
    }
}

pub(super) type Attempt<T> = Result<T, Failure>;

impl Pool {
    pub fn new(url: &PostgresUrl, size: usize, patience: Duration) -> Result<Self, Box<dyn Error>> {
        let set_up = Hook::async_fn(|db, _| {
            Box::pin(async { db.batch_execute(SETTINGS).await.map_err(HookError::Backend) })
        });
        let manager = Manager::new(url.config.clone(), url.trust.connector()?);
        let builder = deadpool_postgres::Pool::builder(manager).max_size(size);
        Ok(Self {
            connections: builder.post_create(set_up).build()?,
            patience,
            complaints: RateLimiter::direct(Quota::per_minute(2.try_into()?)),
        })
    }

    pub async fn get(&self) -> Attempt<Client> {
        let got = timeout(self.patience, self.connections.get()).await;
        got.or(Err(Failure::Silent))?.map_err(|error| match error {
            PoolError::Backend(error) | PoolError::PostCreateHook(HookError::Backend(error)) => {
                error.into()
            }
            _ => Failure::Silent,
        })
    }

    /// Does some work on one connection, in good time or not at all.
    pub async fn run<T, F>(&self, work: impl FnOnce(Client) -> F) -> Stored<T>
    where
        F: Future<Output = Attempt<T>>,
    {
        let attempt = timeout(self.patience, async { work(self.get().await?).await });
        attempt
            .await
            .unwrap_or(Err(Failure::Silent))
            .map_err(|failure| self.judge(failure))
    }

    fn judge(&self, failure: Failure) -> StoreError {
        match &failure {
            Failure::Refused(error) => return *error,
            Failure::Query(error) if error.code() == Some(&SqlState::UNIQUE_VIOLATION) => {
                return StoreError::CodeTaken;
            }
            Failure::Query(_) => {}
            // The connection that hung is back among the idle ones.
            Failure::Silent => _ = self.connections.retain(|_, _| false),
        }
        if self.complaints.check().is_ok() {
            tracing::error!("the database failed: {failure}");
        }
        StoreError::Unavailable
    }
}
