//! A refusal as an HTTP response: its code for programs, and its wording for people.

use std::fmt::Display;

use axum::Json;
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use guesswork_decks::Fault;
use guesswork_decks::photo::PhotoFault;
use guesswork_decks::wire::DeckRefusal;
use guesswork_room::Refusal;
use guesswork_store::StoreError;
use serde::Serialize;

use crate::heavy::UploadError;
use crate::http::request::late;
use crate::rooms::DeckError;

pub(super) enum ApiError {
    Refusal(Refusal),
    Deck(DeckRefusal),
    /// Something is wrong with the content of a deck, a photo or a file.
    Fault(Fault),
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self::Refusal(refusal)
    }
}

impl From<DeckRefusal> for ApiError {
    fn from(refusal: DeckRefusal) -> Self {
        Self::Deck(refusal)
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Deck(refusal) => Self::Deck(refusal),
            error => Self::Refusal(error.into()),
        }
    }
}

impl From<DeckError> for ApiError {
    fn from(error: DeckError) -> Self {
        match error {
            DeckError::Store(error) => error.into(),
            DeckError::Unfinished(fault) => Self::Fault(fault),
        }
    }
}

impl ApiError {
    pub fn fault(fault: impl Into<Fault>) -> Self {
        Self::Fault(fault.into())
    }

    /// `too_big` says what the limit is.
    pub fn upload(error: UploadError, too_big: impl Into<Self>) -> Self {
        match error {
            UploadError::TooBig => too_big.into(),
            UploadError::TooLargeForServer => Self::fault(PhotoFault::TooLargeForServer),
            UploadError::Late => late().into(),
            UploadError::Busy => DeckRefusal::Busy.into(),
        }
    }

    /// For a job that did not finish.
    pub fn unhandled() -> Self {
        Refusal::malformed("the file could not be handled").into()
    }
}

/// Makes a refusal of every other error below `/api`, such as the router's own.
pub(super) async fn as_refusal(request: Request, next: Next) -> Response {
    let is_api = request.uri().path().split('/').nth(1) == Some("api");
    let mut response = next.run(request).await;
    let (status, kind) = (
        response.status(),
        response.headers().get(header::CONTENT_TYPE),
    );
    let is_wrong_method = status == StatusCode::METHOD_NOT_ALLOWED;
    let is_worded = kind.is_some_and(|kind| kind == "application/json");
    if is_worded || !(is_wrong_method || (is_api && status.as_u16() >= 400)) {
        return response;
    }
    let detail = match status {
        StatusCode::NOT_FOUND => "there is no such path",
        StatusCode::METHOD_NOT_ALLOWED => "this path does not take that method",
        _ => status.canonical_reason().unwrap_or_default(),
    };
    let mut refusal = worded(status, Refusal::malformed(detail));
    let allowed = response.headers_mut().remove(header::ALLOW);
    (refusal.headers_mut()).extend(allowed.map(|methods| (header::ALLOW, methods)));
    refusal
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        match self {
            Self::Refusal(refusal) => worded(status(&refusal), refusal),
            Self::Deck(refusal) => worded(deck_status(refusal), refusal),
            Self::Fault(fault) => worded(StatusCode::UNPROCESSABLE_ENTITY, fault),
        }
    }
}

fn status(refusal: &Refusal) -> StatusCode {
    use Refusal::*;
    match refusal {
        NoSuchRoom | IsAClass => StatusCode::NOT_FOUND,
        NotYours | NotAdmitted => StatusCode::FORBIDDEN,
        NoRecord => StatusCode::CONFLICT,
        RoomDamaged => StatusCode::INTERNAL_SERVER_ERROR,
        NotSaved | Upgrading | ServerFull => StatusCode::SERVICE_UNAVAILABLE,
        TooManyTries | TooManyRooms | TooManyChanges | TooFast => StatusCode::TOO_MANY_REQUESTS,
        TooBig { .. } => StatusCode::PAYLOAD_TOO_LARGE,
        _ => StatusCode::BAD_REQUEST,
    }
}

fn deck_status(refusal: DeckRefusal) -> StatusCode {
    use DeckRefusal::*;
    match refusal {
        NoSuchDeck | NoSuchPhoto => StatusCode::NOT_FOUND,
        NotYourDeck | UploadsOff => StatusCode::FORBIDDEN,
        DeckChanged => StatusCode::CONFLICT,
        DeckDamaged => StatusCode::INTERNAL_SERVER_ERROR,
        Busy => StatusCode::SERVICE_UNAVAILABLE,
        DecksFull | PhotosFull => StatusCode::INSUFFICIENT_STORAGE,
        FileTooBig { .. } => StatusCode::PAYLOAD_TOO_LARGE,
    }
}

fn worded(status: StatusCode, cause: impl Serialize + Display) -> Response {
    #[derive(Serialize)]
    struct Worded<T> {
        #[serde(flatten)]
        cause: T,
        message: String,
    }

    let message = cause.to_string();
    (status, Json(Worded { cause, message })).into_response()
}
