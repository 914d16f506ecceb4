//! The HTTP routes.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use guesswork_room::wire::{Address, Opened};
use guesswork_room::{Code, Hosted, Refusal, Room, Token, last_record};
use guesswork_rules::Kind;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::gate::Caller;
use crate::listen::PATIENCE;
use crate::store::StoreError;
use crate::{App, pages, print, socket, with_game};

pub(crate) fn routes(app: Arc<App>) -> Router {
    let routes = Router::new()
        .route("/healthz", get("ok\n"))
        .route("/api/addresses", get(addresses))
        .route("/api/print/{game}", print::route())
        .route("/api/rooms", post(open_room))
        .route("/api/rooms/{code}", get(find_room))
        .route("/api/rooms/{code}/record", get(record))
        .route("/api/rooms/{code}/socket", get(socket::upgrade))
        .fallback(get(pages::file))
        .with_state(app.clone());
    // The outer router only lets the path be rewritten before the inner one reads it.
    Router::new()
        .fallback_service(routes)
        .layer(middleware::from_fn_with_state(app, pages::below_prefix))
        .layer(middleware::map_response(pages::guard))
}

/// A refusal as an HTTP response: its code for programs, and its wording for people.
pub(crate) struct Refused(Refusal);

impl<E: Into<Refusal>> From<E> for Refused {
    fn from(cause: E) -> Self {
        Self(cause.into())
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        #[derive(Serialize)]
        struct Worded {
            #[serde(flatten)]
            refusal: Refusal,
            message: String,
        }

        let status = match self.0 {
            Refusal::NoSuchRoom => StatusCode::NOT_FOUND,
            Refusal::NotYours => StatusCode::FORBIDDEN,
            Refusal::NoRecord => StatusCode::CONFLICT,
            Refusal::RoomDamaged => StatusCode::INTERNAL_SERVER_ERROR,
            Refusal::NotSaved | Refusal::ServerFull => StatusCode::SERVICE_UNAVAILABLE,
            Refusal::TooManyTries | Refusal::TooManyRooms => StatusCode::TOO_MANY_REQUESTS,
            Refusal::TooBig { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            _ => StatusCode::BAD_REQUEST,
        };
        (
            status,
            Json(Worded {
                message: self.0.to_string(),
                refusal: self.0,
            }),
        )
            .into_response()
    }
}

async fn addresses(State(app): State<Arc<App>>) -> Json<Vec<Address>> {
    Json(app.addresses.for_players())
}

#[derive(Deserialize)]
#[serde(expecting = "an object with a \"game\"")]
struct NewRoom {
    game: Kind,
    options: Option<Value>,
}

async fn open_room(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    body: Body,
) -> Result<Response, Refused> {
    let most = socket::MOST_BYTES;
    let body = timeout(PATIENCE, to_bytes(body, most)).await;
    let body = body.or(Err(Refusal::malformed(
        "the request did not arrive in time",
    )))?;
    let body = body.or(Err(Refusal::TooBig { most }))?;
    app.gate.open_room(caller)?;
    let NewRoom { game, options } = serde_json::from_slice(&body).map_err(Refusal::malformed)?;
    let token = Token::random(&mut rand::rng());
    let entry = with_game!(game, G => first_entry::<G>(token, options))?;
    loop {
        let code = Code::random(&mut rand::rng());
        match app.store.create(code, game, entry.clone()).await {
            Err(StoreError::Taken) => {}
            Err(error) => return Err(error.into()),
            Ok(()) => {
                app.gate.found(caller, code);
                return Ok((StatusCode::CREATED, Json(Opened { code, token })).into_response());
            }
        }
    }
}

fn first_entry<G: Hosted>(host: Token, options: Option<Value>) -> Result<String, Refusal> {
    let options = options
        .map(serde_json::from_value)
        .transpose()
        .map_err(Refusal::malformed)?;
    Ok(Room::<G>::open(host, options.unwrap_or_default())?.entry())
}

async fn find_room(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path(code): Path<String>,
) -> Result<Json<Value>, Refused> {
    let (_, room) = app.find(caller, &code).await?;
    Ok(Json(json!({ "game": room.game })))
}

async fn record(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Refused> {
    let (_, room) = app.find(caller, &code).await?;
    let bearer = headers
        .get(header::AUTHORIZATION)
        .and_then(|value| value.to_str().ok());
    let token = bearer.and_then(|value| value.strip_prefix("Bearer ")?.parse().ok());
    let token = token.ok_or(Refusal::NotYours)?;
    let log = app.store.log(room.id).await?;
    // A long log takes a while to replay, and the socket threads have games to serve.
    let write = move || with_game!(room.game, G => last_record::<G>(&log, token));
    let record = tokio::task::spawn_blocking(write)
        .await
        .or(Err(Refusal::RoomDamaged))??;
    Ok(([(header::CONTENT_TYPE, "application/json")], record).into_response())
}
