//! A refusal as an HTTP response: its code for programs, and its wording for people.

use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use guesswork_decks::Fault;
use guesswork_room::Refusal;
use serde::Serialize;

pub(crate) enum Refused {
    Refusal(Refusal),
    Fault(Fault),
}

impl<E: Into<Refusal>> From<E> for Refused {
    fn from(cause: E) -> Self {
        Self::Refusal(cause.into())
    }
}

impl Refused {
    pub fn fault(fault: impl Into<Fault>) -> Self {
        Self::Fault(fault.into())
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        match self {
            Self::Refusal(refusal) => worded(status(&refusal), refusal),
            Self::Fault(fault) => worded(StatusCode::UNPROCESSABLE_ENTITY, fault),
        }
    }
}

fn status(refusal: &Refusal) -> StatusCode {
    use Refusal::*;
    match refusal {
        NoSuchRoom | NoSuchDeck | NoSuchPhoto => StatusCode::NOT_FOUND,
        NotYours | NotYourDeck | NotAdmitted | UploadsOff => StatusCode::FORBIDDEN,
        NoRecord | DeckChanged => StatusCode::CONFLICT,
        RoomDamaged | DeckDamaged => StatusCode::INTERNAL_SERVER_ERROR,
        NotSaved | ServerFull | Busy => StatusCode::SERVICE_UNAVAILABLE,
        DecksFull | PhotosFull => StatusCode::INSUFFICIENT_STORAGE,
        TooManyTries | TooManyRooms | TooFast => StatusCode::TOO_MANY_REQUESTS,
        TooBig { .. } | FileTooBig { .. } => StatusCode::PAYLOAD_TOO_LARGE,
        _ => StatusCode::BAD_REQUEST,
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
