//! The routes that open a room, look one up, say how it stands and give its records.

use std::collections::BTreeSet;
use std::future::ready;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use guesswork_decks::PhotoId;
use guesswork_room::wire::{Opened, Standing};
use guesswork_room::{Code, CreateRoom, OwnPack, Refusal, Token, Write, game_record};
use guesswork_store::{FoundRoom, NewRoom, StoreError};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::heavy::{Lane, Subject, User};
use crate::http::app::App;
use crate::http::error::ApiError;
use crate::http::request::{bearer, read_body};
use crate::limits::{Caller, Use};

pub(super) async fn create(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    body: Body,
) -> Result<Response, ApiError> {
    let body = read_body(body).await?;
    app.limits
        .take(caller, Use::NewRooms, 1, Refusal::TooManyRooms)?;
    let request: CreateRoom = serde_json::from_slice(&body).map_err(Refusal::malformed)?;
    let (own, photos) = own_deck(&app, request.deck_key()).await?;
    let token = Token::random(&mut rand::rng());
    let first = request.open(token, own)?;
    store_new(&app, caller, token, first, photos).await
}

pub(super) async fn own_deck(
    app: &App,
    key: Option<&str>,
) -> Result<(Option<OwnPack>, BTreeSet<PhotoId>), ApiError> {
    let Some(key) = key else {
        return Ok((None, BTreeSet::new()));
    };
    let deck = app.rooms.deck(key).await?;
    Ok((Some(deck.pack), deck.photos))
}

/// Stores the first entry of a room or a class under a new code.
pub(super) async fn store_new(
    app: &App,
    caller: Caller,
    token: Token,
    first: Write,
    photos: BTreeSet<PhotoId>,
) -> Result<Response, ApiError> {
    app.limits.may_store_a_room(caller)?;
    let (share, bytes) = (app.limits.share(caller), first.entry.len() as u64);
    app.limits.store_entry(Some(&share), bytes, false)?;
    loop {
        let code = Code::random(&mut rand::rng());
        let room = NewRoom {
            code,
            game: first.game,
            entry: first.entry.clone(),
            format: first.format,
            photos: photos.clone(),
            most_rooms: app.most_rooms,
        };
        match app.store.create(room).await {
            Err(StoreError::CodeTaken) => {}
            Err(error) => return Err(error.into()),
            Ok(()) => {
                app.limits.found(caller, code);
                return Ok((StatusCode::CREATED, Json(Opened { code, token })).into_response());
            }
        }
    }
}

pub(super) async fn find(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Result<Json<Value>, ApiError> {
    let (_, room) = app
        .find_room(caller, &code, ready(bearer(&headers)))
        .await?;
    Ok(Json(json!({ "game": room.game.ok_or(Refusal::IsAClass)? })))
}

pub(super) async fn status(
    State(app): State<Arc<App>>,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Result<Json<Standing>, ApiError> {
    let token = bearer(&headers).ok_or(Refusal::NotYours)?;
    Ok(Json(app.standing(code.parse()?, token).await?))
}

#[derive(Deserialize)]
pub(super) struct RecordQuery {
    game: Option<u32>,
}

pub(super) async fn record(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path(code): Path<String>,
    query: Result<Query<RecordQuery>, QueryRejection>,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let Query(RecordQuery { game }) = query.map_err(Refusal::malformed)?;
    let token = bearer(&headers);
    let (_, room) = app.find_room(caller, &code, ready(token)).await?;
    room.game.ok_or(Refusal::IsAClass)?;
    let token = token.ok_or(Refusal::NotYours)?;
    let hold = (app.heavy.transfers)
        .reserve(User(caller, Subject::Room(room.id)), 1_000_000)
        .await?;
    let record = replay(&app, caller, &room, move |log| {
        game_record(log, token, game)
    })
    .await?;
    Ok(hold.reply("application/json", record.into()))
}

/// Reads a whole log on another thread, once there is memory for it.
pub(super) async fn replay<T: Send + 'static>(
    app: &App,
    caller: Caller,
    room: &FoundRoom,
    read: impl FnOnce(&[String]) -> Result<T, Refusal> + Send + 'static,
) -> Result<T, ApiError> {
    app.limits.take(caller, Use::Records, 1, Refusal::TooFast)?;
    let user = User(caller, Subject::Room(room.id));
    // The log as text and as events. The first release did not count its rooms' 8 MB.
    let memory =
        usize::try_from(room.bytes + 8_000_000).map_or(usize::MAX, |bytes| bytes.saturating_mul(4));
    let turn = app.heavy.work.turn(Lane::Records, user, memory).await?;
    let log = app.store.log(room.id).await?;
    let outcome = turn.run(move || read(&log)).await;
    Ok(outcome.ok_or(Refusal::RoomDamaged)??)
}
