//! From the store to a room in memory.

use guesswork_room::class::Class;
use guesswork_room::{Code, Room};
use guesswork_store::{FoundRoom, StoreError, StoreResult};
use rand::rngs::StdRng;

use super::Rooms;
use super::hosted::Hosted;

/// Logs of this many bytes are read at once, or else a single longer one.
pub(super) const MOST_BYTES: u32 = 16_000_000;
/// The first release did not count its rooms' bytes.
const LEAST_BYTES: u32 = 500_000;

impl Rooms {
    /// The room, and the position of the summary from which it was read, or 0.
    pub(super) async fn load(&self, code: Code, found: &FoundRoom) -> StoreResult<(Hosted, usize)> {
        let bytes = found.bytes.clamp(LEAST_BYTES.into(), MOST_BYTES.into()) as u32;
        let (_turn, id) = (self.loading.acquire_many(bytes).await, found.id);
        let dice = rand::make_rng::<StdRng>;
        if let Some(summary) = self.store.summary(id).await? {
            let position = summary.position;
            let rest = self.store.log_from(id, position).await?;
            let resume = move || Room::resume(code, &summary, &rest, dice()).map(Box::new);
            if let Some(room) = self.on_a_thread(resume).await.flatten() {
                return Ok((Hosted::Room(room), position));
            }
        }
        let log = self.store.log(id).await?;
        let game = found.game;
        let restore = move || match game {
            Some(_) => Room::restore(code, &log, dice()).map(|room| Hosted::Room(room.into())),
            None => Class::restore(&log, dice()).map(|class| Hosted::Class(class.into())),
        };
        let restored = self.on_a_thread(restore).await.ok_or(StoreError::Damaged)?;
        let room = restored.map_err(|damage| {
            tracing::error!("stored room {id} is damaged: {damage}");
            StoreError::Damaged
        })?;
        Ok((room, 0))
    }
}
