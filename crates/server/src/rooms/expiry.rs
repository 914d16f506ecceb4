//! Deletes rooms, when asked or after a long time without a move, and unused photos and decks.

use guesswork_room::Code;
use guesswork_store::{DeckWrite, StoreError, StoreResult};

use super::Rooms;

impl Rooms {
    /// For the room's own task, which stores nothing meanwhile.
    pub(super) async fn delete(&self, code: Code) -> StoreResult<()> {
        let room = self.store.find(code).await?;
        self.store.delete(room.id, room.length).await?;
        match self.store.find(code).await {
            Err(StoreError::NoSuchRoom) => {}
            Err(error) => return Err(error),
            Ok(_) => return Err(StoreError::NotOwner),
        }
        // The room is gone either way, and the next sweep finishes this.
        let _ = self.drop_unused().await;
        Ok(())
    }

    async fn drop_unused(&self) -> StoreResult<()> {
        self.store.change_deck(DeckWrite::DropUnused).await?;
        self.store.checkpoint().await
    }

    pub async fn delete_expired(&self, keep_days: u32) -> StoreResult<()> {
        let (mut after, mut expired) = (0, 0);
        loop {
            let batch = self.store.idle(keep_days, after).await?;
            let Some(last) = batch.last() else { break };
            after = last.id;
            for room in &batch {
                if !room.code.is_some_and(|code| self.is_loaded(code)) {
                    self.store.delete(room.id, room.length).await?;
                    expired += 1;
                }
            }
        }
        self.drop_unused().await?;
        if expired > 0 {
            tracing::info!("deleted {expired} expired rooms");
        }
        Ok(())
    }
}
