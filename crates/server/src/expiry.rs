//! Deletes the rooms in which nothing has happened for a long time, and photos that no deck names.

use std::time::Duration;

use crate::App;
use crate::store::{DeckWrite, StoreError};

const SWEEP: Duration = Duration::from_secs(3600);

pub(crate) async fn sweep_for_ever(app: &App, keep_days: u32) {
    loop {
        // The store has logged any failure, and the next sweep tries again.
        let _ = expire(app, keep_days).await;
        app.gate.forget_old();
        tokio::time::sleep(SWEEP).await;
    }
}

async fn expire(app: &App, keep_days: u32) -> Result<(), StoreError> {
    let (mut after, mut expired) = (0, 0);
    loop {
        let batch = app.store.idle(keep_days, after).await?;
        let Some(last) = batch.last() else { break };
        after = last.id;
        for room in &batch {
            if !room.code.is_some_and(|code| app.rooms.is_loaded(code)) {
                app.store.delete(room.id, room.length).await?;
                expired += 1;
            }
        }
    }
    app.store.change_deck(DeckWrite::DropSpares).await?;
    app.store.checkpoint().await?;
    if expired > 0 {
        tracing::info!("deleted {expired} expired rooms");
    }
    Ok(())
}
