//! Photos go only to their deck's owner and to those whom a room has admitted.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use guesswork_decks::Photo;
use guesswork_decks::photo::MOST_MEGABYTES;
use guesswork_room::Refusal;
use serde_json::{Value, json};

use super::{Owned, may_upload};
use crate::App;
use crate::api::bearer;
use crate::gate::Caller;
use crate::refused::Refused;
use crate::store::{DeckWrite, Holder};

pub(super) async fn upload(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Owned(deck): Owned,
    body: Body,
) -> Result<(StatusCode, Json<Value>), Refused> {
    may_upload(&app, caller)?;
    let photo = app
        .workshop
        .read(body, MOST_MEGABYTES, |bytes| Photo::read(&bytes));
    let photo = photo.await?.map_err(Refused::fault)?;
    let reply = json!({"picture": photo.id.to_string()});
    let (deck, photos, quota) = (deck.id, vec![photo], app.quota);
    app.store
        .change_deck(DeckWrite::AddPhotos {
            deck,
            photos,
            quota,
        })
        .await?;
    Ok((StatusCode::CREATED, Json(reply)))
}

pub(super) async fn for_owner(
    State(app): State<Arc<App>>,
    Owned(deck): Owned,
    Path(photo): Path<String>,
) -> Result<Response, Refused> {
    serve(&app, Holder::Deck(deck.id), &photo).await
}

pub(super) async fn for_room(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path((code, photo)): Path<(String, String)>,
    headers: HeaderMap,
) -> Result<Response, Refused> {
    let (code, room) = app.find(caller, &code).await?;
    match bearer(&headers) {
        Some(token) if app.rooms.admits(code, token).await? => {
            serve(&app, Holder::Room(room.id), &photo).await
        }
        _ => Err(Refusal::NotAdmitted.into()),
    }
}

async fn serve(app: &App, holder: Holder, name: &str) -> Result<Response, Refused> {
    let id = name.parse().or(Err(Refusal::NoSuchPhoto))?;
    let photo = app.store.photo(holder, id).await?;
    let headers = [
        (header::CONTENT_TYPE, "image/jpeg"),
        (header::CACHE_CONTROL, "private, max-age=3600"),
        (header::VARY, "authorization"),
    ];
    Ok((headers, photo.jpeg).into_response())
}
