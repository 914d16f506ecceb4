//! The routes that open a class, look one up and give its report.

use std::future::ready;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::Response;
use axum::{Extension, Json};
use guesswork_room::class::{self, CreateClass};
use guesswork_room::{Refusal, Token};
use guesswork_store::FoundRoom;
use serde_json::{Value, json};

use crate::heavy::{Subject, User};
use crate::http::app::App;
use crate::http::error::ApiError;
use crate::http::request::{bearer, read_body};
use crate::http::rooms::{own_deck, replay, store_new};
use crate::limits::{Caller, Use};

/// The body may be left out.
pub(super) async fn create(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    body: Body,
) -> Result<Response, ApiError> {
    let body = read_body(body).await?;
    (app.limits).take(caller, Use::NewRooms, 1, Refusal::TooManyRooms)?;
    let request = match body.is_empty() {
        true => CreateClass::default(),
        false => serde_json::from_slice(&body).map_err(Refusal::malformed)?,
    };
    let (own, photos) = own_deck(&app, request.deck_key().as_deref()).await?;
    let token = Token::random(&mut rand::rng());
    store_new(&app, caller, token, request.open(token, own)?, photos).await
}

pub(super) async fn find(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Result<Json<Value>, ApiError> {
    find_class(&app, caller, &code, &headers).await?;
    Ok(Json(json!({})))
}

pub(super) async fn again(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let old = find_class(&app, caller, &code, &headers).await?;
    let teacher = teacher_token(&headers)?;
    (app.limits).take(caller, Use::NewRooms, 1, Refusal::TooManyRooms)?;
    let token = Token::random(&mut rand::rng());
    let same = move |log: &[String]| class::same_lesson(log, teacher, token);
    let (first, deck) = replay(&app, caller, &old, same).await?;
    let cards = deck.characters().iter().flat_map(|one| &one.picture);
    let pictures = cards.chain(deck.wording().reaction_pictures());
    let photos = pictures.filter_map(|picture| picture.parse().ok());
    store_new(&app, caller, token, first, photos.collect()).await
}

pub(super) async fn report(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let found = find_class(&app, caller, &code, &headers).await?;
    let teacher = teacher_token(&headers)?;
    // A question takes at most about twice the space here that it takes in the log.
    let bytes = usize::try_from(found.bytes).map_or(usize::MAX, |bytes| 2 * bytes + 100_000);
    let user = User(caller, Subject::Room(found.id));
    let hold = app.heavy.transfers.reserve(user, bytes).await?;
    let write = move |log: &[String]| {
        serde_json::to_vec(&class::report(log, teacher)?).or(Err(Refusal::RoomDamaged))
    };
    Ok(hold.reply(
        "application/json",
        replay(&app, caller, &found, write).await?,
    ))
}

async fn find_class(
    app: &App,
    caller: Caller,
    code: &str,
    headers: &HeaderMap,
) -> Result<FoundRoom, Refusal> {
    let (_, found) = app.find_room(caller, code, ready(bearer(headers))).await?;
    found.game.map_or(Ok(found), |_| Err(Refusal::NoSuchRoom))
}

fn teacher_token(headers: &HeaderMap) -> Result<Token, Refusal> {
    bearer(headers).ok_or(Refusal::NotYours)
}
