//! Heavy work on users' files, rationed so that games always have memory and a processor.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use guesswork_room::Refusal;
use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{OnceCell, Semaphore, oneshot};
use tokio::time::timeout;

use crate::api::read_body;

/// For an upload to arrive, and for a turn at the work.
pub(super) const PATIENCE: Duration = Duration::from_secs(120);
/// Of uploads that are arriving or waiting.
const BYTES_IN_HAND: usize = 256_000_000;

pub(crate) struct Workshop {
    memory: Semaphore,
    readers: Hands,
    /// Apart from the readers, so that a long search does not hold up a photo.
    makers: Hands,
}

impl Workshop {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let count = (cores / 2).clamp(1, 4);
        let hands = || Hands {
            count,
            turns: Arc::new(Semaphore::new(count)),
            threads: OnceCell::new(),
        };
        Self {
            memory: Semaphore::new(BYTES_IN_HAND),
            readers: hands(),
            makers: hands(),
        }
    }

    /// Receives a file and reads it.
    pub(super) async fn read<T: Send + 'static>(
        &self,
        body: Body,
        most_megabytes: usize,
        read: impl FnOnce(Bytes) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let most = most_megabytes * 1_000_000;
        let size = body
            .size_hint()
            .upper()
            .unwrap_or(u64::MAX)
            .min(most as u64);
        let space = timeout(PATIENCE, self.memory.acquire_many(size as u32)).await;
        let _space = space.or(Err(Refusal::Busy))?;
        let bytes = read_body(body, most, PATIENCE)
            .await
            .map_err(|refusal| match refusal {
                Refusal::TooBig { .. } => Refusal::FileTooBig {
                    most: most_megabytes,
                },
                other => other,
            })?;
        self.readers.work(move || read(bytes)).await
    }

    /// Makes a report, a bundle or a kit.
    pub(super) async fn make<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.makers.work(work).await
    }
}

struct Hands {
    count: usize,
    turns: Arc<Semaphore>,
    /// Always the same ones, as each thread that reads a photo holds on to the memory.
    threads: OnceCell<ThreadPool>,
}

impl Hands {
    async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let turn = timeout(PATIENCE, self.turns.clone().acquire_owned()).await;
        let turn = turn.or(Err(Refusal::Busy))?;
        // Without a handler, a panic in a decoder would end the server.
        let start = async || {
            ThreadPoolBuilder::new()
                .num_threads(self.count)
                .panic_handler(drop)
                .build()
        };
        let threads = self
            .threads
            .get_or_try_init(start)
            .await
            .or(Err(Refusal::Busy))?;
        let (finish, done) = oneshot::channel();
        // The worker keeps the turn, even if the browser gives up.
        threads.spawn(move || drop((finish.send(work()), turn)));
        done.await
            .or(Err(Refusal::malformed("the file could not be handled")))
    }
}
