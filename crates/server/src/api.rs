//! The HTTP routes.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use guesswork_room::wire::{Address, Opened};
use guesswork_room::{Code, Hosted, Refusal, Room, Token, last_record};
use guesswork_rules::Kind;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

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
        .layer(DefaultBodyLimit::max(socket::MOST_BYTES))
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
        struct Body {
            #[serde(flatten)]
            refusal: Refusal,
            message: String,
        }

        let status = match self.0 {
            Refusal::NoSuchRoom => StatusCode::NOT_FOUND,
            Refusal::NotYours => StatusCode::FORBIDDEN,
            Refusal::NoRecord => StatusCode::CONFLICT,
            Refusal::RoomDamaged => StatusCode::INTERNAL_SERVER_ERROR,
            Refusal::NotSaved => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        (
            status,
            Json(Body {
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

async fn open_room(State(app): State<Arc<App>>, body: Bytes) -> Result<Response, Refused> {
    let NewRoom { game, options } = serde_json::from_slice(&body).map_err(Refusal::malformed)?;
    let token = Token::random(&mut rand::rng());
    let entry = with_game!(game, G => first_entry::<G>(token, options))?;
    loop {
        let code = Code::random(&mut rand::rng());
        match app.store.create(code, game, entry.clone()).await {
            Err(StoreError::Taken) => {}
            Err(error) => return Err(error.into()),
            Ok(()) => {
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
    Path(code): Path<String>,
) -> Result<Json<Value>, Refused> {
    Ok(Json(
        json!({ "game": app.store.find(code.parse()?).await?.game }),
    ))
}

async fn record(
    State(app): State<Arc<App>>,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Refused> {
    let room = app.store.find(code.parse()?).await?;
    let bearer = headers
        .get(header::AUTHORIZATION)
        .and_then(|value| value.to_str().ok());
    let token = bearer.and_then(|value| value.strip_prefix("Bearer ")?.parse().ok());
    let token = token.ok_or(Refusal::NotYours)?;
    let log = app.store.log(room.id).await?;
    let record = with_game!(room.game, G => last_record::<G>(&log, token))?;
    Ok(([(header::CONTENT_TYPE, "application/json")], record).into_response())
}
