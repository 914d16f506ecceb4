//! The routes for users' decks. A key is sent as `Authorization: Bearer`, never in an address.

mod files;
mod photos;
mod workshop;

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::routing::{get, post, put};
use axum::{Extension, Json, Router};
use guesswork_decks::check::{Report, check};
use guesswork_decks::wire::{DeckCover, DeckEdit, SavedDeck};
use guesswork_room::{Refusal, Token};
use serde_json::{Value, json};

pub(crate) use workshop::Workshop;

use crate::App;
use crate::api::{bearer, read_body};
use crate::gate::Caller;
use crate::refused::Refused;
use crate::store::{DeckWrite, StoredDeck};

/// Above the largest draft, so that it is the draft's own limits that speak.
const MOST_EDIT_BYTES: usize = 1 << 20;

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/decks", get(offer).post(create))
        .route("/api/deck", get(show).put(save).delete(delete))
        .route("/api/deck/cover", get(cover))
        .route("/api/deck/report", get(report))
        .route("/api/deck/play-key", put(share).delete(unshare))
        .route("/api/deck/photos", post(photos::upload))
        .route("/api/deck/photos/{photo}", get(photos::for_owner))
        .route("/api/rooms/{code}/photos/{photo}", get(photos::for_room))
        .route("/api/deck/import", post(files::import))
        .route("/api/deck/bundle", get(files::bundle))
        .route("/api/deck/table", get(files::table))
        .route("/api/deck/kit", get(files::kit))
}

/// The deck whose owner's key or play key came with a request, and whether it was the owner's.
struct Keyed(StoredDeck, bool);

struct Owned(StoredDeck);

impl FromRequestParts<Arc<App>> for Keyed {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refused> {
        let key = bearer(&parts.headers).ok_or(Refusal::NoSuchDeck)?;
        let deck = app.store.deck(key).await?;
        let owner = deck.key == key.reveal();
        Ok(Self(deck, owner))
    }
}

impl FromRequestParts<Arc<App>> for Owned {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refused> {
        match Keyed::from_request_parts(parts, app).await? {
            Keyed(deck, true) => Ok(Self(deck)),
            Keyed(_, false) => Err(Refusal::NotYourDeck.into()),
        }
    }
}

fn saved(
    StoredDeck {
        key,
        play_key,
        revision,
        draft,
        ..
    }: StoredDeck,
) -> Json<SavedDeck> {
    Json(SavedDeck {
        key,
        play_key,
        revision,
        draft,
    })
}

/// Every route that stores something of a visitor's passes here.
fn may_upload(app: &App, caller: Caller) -> Result<(), Refusal> {
    if !app.uploads {
        return Err(Refusal::UploadsOff);
    }
    app.gate.upload(caller)
}

async fn offer(State(app): State<Arc<App>>) -> Json<Value> {
    Json(json!({"uploads": app.uploads}))
}

async fn create(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
) -> Result<(StatusCode, Json<SavedDeck>), Refused> {
    may_upload(&app, caller)?;
    app.gate.make_deck(caller)?;
    let (key, quota) = (Token::random(&mut rand::rng()), app.quota);
    app.store
        .change_deck(DeckWrite::Create { key, quota })
        .await?;
    Ok((StatusCode::CREATED, saved(app.store.deck(key).await?)))
}

async fn show(Owned(deck): Owned) -> Json<SavedDeck> {
    saved(deck)
}

async fn cover(Keyed(StoredDeck { draft, .. }, owner): Keyed) -> Json<DeckCover> {
    Json(DeckCover {
        characters: draft.characters.len(),
        playable: draft.playable().is_ok(),
        title: draft.title,
        owner,
    })
}

async fn save(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Owned(mut stored): Owned,
    body: Body,
) -> Result<Json<SavedDeck>, Refused> {
    may_upload(&app, caller)?;
    let body = read_body(body, MOST_EDIT_BYTES, workshop::PATIENCE).await?;
    let DeckEdit { revision, draft } = serde_json::from_slice(&body).map_err(Refusal::malformed)?;
    draft.within_limits().map_err(Refused::fault)?;
    // A save whose reply was lost is sent again, and is no clash.
    if draft != stored.draft {
        stored.draft = draft.clone();
        let deck = stored.id;
        app.store
            .change_deck(DeckWrite::Save {
                deck,
                revision,
                draft,
            })
            .await?;
        stored.revision = revision + 1;
    }
    Ok(saved(stored))
}

async fn delete(State(app): State<Arc<App>>, Owned(deck): Owned) -> Result<StatusCode, Refused> {
    app.store.change_deck(DeckWrite::Delete(deck.id)).await?;
    // Until then, SQLite's own log would still hold the photos.
    app.store.checkpoint().await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn report(State(app): State<Arc<App>>, Owned(deck): Owned) -> Result<Json<Report>, Refused> {
    let deck = deck.draft.playable().map_err(Refused::fault)?;
    Ok(Json(app.workshop.make(move || check(&deck)).await?))
}

async fn share(
    State(app): State<Arc<App>>,
    Owned(deck): Owned,
) -> Result<Json<SavedDeck>, Refused> {
    if deck.play_key.is_some() {
        return Ok(saved(deck));
    }
    let play_key = Token::random(&mut rand::rng());
    set_play_key(&app, deck, Some(play_key)).await
}

async fn unshare(
    State(app): State<Arc<App>>,
    Owned(deck): Owned,
) -> Result<Json<SavedDeck>, Refused> {
    set_play_key(&app, deck, None).await
}

async fn set_play_key(
    app: &App,
    mut stored: StoredDeck,
    play_key: Option<Token>,
) -> Result<Json<SavedDeck>, Refused> {
    let deck = stored.id;
    app.store
        .change_deck(DeckWrite::Share { deck, play_key })
        .await?;
    stored.play_key = play_key.map(Token::reveal);
    Ok(saved(stored))
}
