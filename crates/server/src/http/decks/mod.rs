//! The routes for users' decks. A key is sent as `Authorization: Bearer`, never in an address.

mod files;
mod keys;
mod photos;

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post, put};
use axum::{Extension, Json, Router};
use guesswork_decks::check::{Report, check, memory_to_check};
use guesswork_decks::wire::{DeckCover, DeckEdit, DeckRefusal, SavedDeck};
use guesswork_room::{Refusal, Token};
use guesswork_store::{DeckWrite, StoredDeck};
use serde_json::{Value, json};

use crate::heavy::{Hold, Lane, Upload};
use crate::http::app::App;
use crate::http::error::ApiError;
use crate::http::print::failed;
use crate::limits::{Caller, Use};
use keys::{DeckByAnyKey, OwnedDeck};

/// Above the largest draft, so that a big draft is refused by its own, clearer limits.
const MOST_EDIT_BYTES: usize = 1 << 20;
/// For the largest draft, once read and again as text.
const DRAFT_MEMORY: usize = 2_000_000;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/decks", get(uploads_allowed).post(create))
        .route("/api/deck", get(show).put(save).delete(delete))
        .route("/api/deck/cover", get(cover))
        .route("/api/deck/report", get(report))
        .route("/api/deck/play-key", put(share).delete(unshare))
        .route("/api/deck/photos", post(photos::upload))
        .route("/api/deck/photos/{photo}", get(photos::for_owner))
        .route("/api/rooms/{code}/photos/{photo}", get(photos::for_room))
        .route("/api/classes/{code}/photos/{photo}", get(photos::for_room))
        .route("/api/deck/import", post(files::import))
        .route("/api/deck/bundle", get(files::bundle))
        .route("/api/deck/table", get(files::table))
        .route("/api/deck/kit", get(files::kit))
}

fn saved(deck: StoredDeck) -> SavedDeck {
    SavedDeck {
        key: deck.key,
        play_key: deck.play_key,
        revision: deck.revision,
        draft: deck.draft,
    }
}

fn reply(hold: Hold, deck: StoredDeck) -> Result<Response, ApiError> {
    let json = serde_json::to_vec(&saved(deck)).map_err(failed)?;
    Ok(hold.reply("application/json", json))
}

/// Every route that stores something of a visitor's passes here.
fn may_upload(app: &App, caller: Caller) -> Result<(), ApiError> {
    if !app.uploads {
        return Err(DeckRefusal::UploadsOff.into());
    }
    Ok(app.limits.take(caller, Use::Uploads, 1, Refusal::TooFast)?)
}

/// Makes a write that adds so much to what an address has stored, if its share allows.
async fn store_for(
    app: &App,
    caller: Caller,
    (of, amount, refusal): (Use, u64, DeckRefusal),
    write: DeckWrite,
) -> Result<(), ApiError> {
    app.limits.take(caller, of, amount, refusal)?;
    let written = app.store.change_deck(write).await;
    Ok(written.inspect_err(|_| app.limits.give_back(caller, of, amount))?)
}

async fn uploads_allowed(State(app): State<Arc<App>>) -> Json<Value> {
    Json(json!({"uploads": app.uploads}))
}

async fn create(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
) -> Result<Response, ApiError> {
    may_upload(&app, caller)?;
    app.limits
        .take(caller, Use::NewDecks, 1, Refusal::TooFast)?;
    let (key, quota) = (Token::random(&mut rand::rng()), app.quota);
    let cost = (Use::StoredDecks, 1, DeckRefusal::DecksFull);
    store_for(&app, caller, cost, DeckWrite::Create { key, quota }).await?;
    let deck = saved(app.store.deck(key).await?);
    Ok((StatusCode::CREATED, Json(deck)).into_response())
}

async fn show(State(app): State<Arc<App>>, deck: OwnedDeck) -> Result<Response, ApiError> {
    let hold = app
        .heavy
        .transfers
        .reserve(deck.user(), DRAFT_MEMORY)
        .await?;
    reply(hold, deck.load(&app).await?)
}

async fn cover(DeckByAnyKey(StoredDeck { draft, .. }, owner): DeckByAnyKey) -> Json<DeckCover> {
    Json(DeckCover::of(draft, owner))
}

async fn save(
    State(app): State<Arc<App>>,
    deck: OwnedDeck,
    body: Body,
) -> Result<Response, ApiError> {
    may_upload(&app, deck.caller)?;
    let (user, most) = (deck.user(), MOST_EDIT_BYTES);
    let upload = app.heavy.transfers.receive(user, body, most).await;
    let Upload { bytes, hold } =
        upload.map_err(|error| ApiError::upload(error, Refusal::TooBig { most }))?;
    let DeckEdit { revision, draft } =
        serde_json::from_slice(&bytes).map_err(Refusal::malformed)?;
    let mut stored = deck.load(&app).await?;
    let draft = draft.replacing(&stored.draft);
    draft.within_limits().map_err(ApiError::fault)?;
    // A save whose reply was lost is sent again, and must not count as a conflict.
    if draft != stored.draft {
        stored.draft = draft.clone();
        let save = DeckWrite::Save {
            deck: deck.id,
            revision,
            format: draft.format(),
            draft,
        };
        app.store.change_deck(save).await?;
        stored.revision = revision + 1;
    }
    reply(hold, stored)
}

async fn delete(State(app): State<Arc<App>>, deck: OwnedDeck) -> Result<StatusCode, ApiError> {
    app.store.change_deck(DeckWrite::Delete(deck.id)).await?;
    // Until then, SQLite's write-ahead log would still hold the photos.
    app.store.checkpoint().await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn report(State(app): State<Arc<App>>, deck: OwnedDeck) -> Result<Json<Report>, ApiError> {
    let memory = memory_to_check(deck.characters);
    let mut turn = app
        .heavy
        .work
        .turn(Lane::Reports, deck.user(), memory)
        .await?;
    let now = deck.load(&app).await?.draft;
    let now = now.playable().map_err(ApiError::fault)?;
    if now.characters().len() > deck.characters {
        turn.reserve(memory_to_check(now.characters().len()))
            .await?;
    }
    let report = turn.run(move || check(&now)).await;
    report.map(Json).ok_or_else(ApiError::unhandled)
}

async fn share(State(app): State<Arc<App>>, deck: OwnedDeck) -> Result<Response, ApiError> {
    set_shared(&app, deck, true).await
}

async fn unshare(State(app): State<Arc<App>>, deck: OwnedDeck) -> Result<Response, ApiError> {
    set_shared(&app, deck, false).await
}

async fn set_shared(app: &App, deck: OwnedDeck, shared: bool) -> Result<Response, ApiError> {
    let hold = app
        .heavy
        .transfers
        .reserve(deck.user(), DRAFT_MEMORY)
        .await?;
    let mut stored = deck.load(app).await?;
    if stored.play_key.is_some() != shared {
        let (deck, play_key) = (deck.id, shared.then(|| Token::random(&mut rand::rng())));
        app.store
            .change_deck(DeckWrite::Share { deck, play_key })
            .await?;
        stored.play_key = play_key.map(Token::reveal);
    }
    reply(hold, stored)
}
