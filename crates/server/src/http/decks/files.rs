//! A deck as a file, coming in or going out.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use guesswork_decks::photo::PhotoFault;
use guesswork_decks::table::Choices;
use guesswork_decks::wire::{DeckImport, DeckRefusal};
use guesswork_decks::{MEMORY_TO_MEASURE, answer_import, bundle, memory_to_import, table};
use guesswork_print::Kit;
use guesswork_room::Refusal;
use guesswork_rules::Kind;
use guesswork_rules::whos_who::Deck;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;
use serde_json::json;

use super::{DRAFT_MEMORY, OwnedDeck, may_upload, photos};
use crate::heavy::{Lane, Upload};
use crate::http::app::App;
use crate::http::error::ApiError;
use crate::http::print::{KIT_MEMORY, KitQuery, failed, from_query};

/// A proxy may refuse a response whose head is long.
const MOST_WARNING_BYTES: usize = 3000;

pub(super) async fn receive(
    app: &App,
    deck: &OwnedDeck,
    body: Body,
    most_megabytes: usize,
) -> Result<Upload, ApiError> {
    may_upload(app, deck.caller)?;
    let (user, most) = (deck.user(), most_megabytes);
    let upload = app
        .heavy
        .transfers
        .receive(user, body, most * 1_000_000)
        .await;
    upload.map_err(|error| ApiError::upload(error, DeckRefusal::FileTooBig { most }))
}

#[derive(Deserialize)]
pub(super) struct Step {
    #[serde(default)]
    preview: bool,
}

pub(super) async fn import(
    State(app): State<Arc<App>>,
    deck: OwnedDeck,
    choices: Result<Query<Choices>, QueryRejection>,
    step: Result<Query<Step>, QueryRejection>,
    body: Body,
) -> Result<Json<DeckImport>, ApiError> {
    let (choices, Step { preview }) = (from_query(choices)?, from_query(step)?);
    let file = receive(&app, &deck, body, bundle::MOST_MEGABYTES).await?;
    let (work, most) = (&app.heavy.work, app.heavy.work.most());
    let mut turn = work
        .turn(Lane::Imports, deck.user(), MEMORY_TO_MEASURE)
        .await?;
    let measured = turn
        .run(move || (memory_to_import(&file.bytes, most), file))
        .await;
    let (memory, file) = measured.ok_or_else(ApiError::unhandled)?;
    if memory > most {
        return Err(ApiError::fault(PhotoFault::TooLargeForServer));
    }
    turn.reserve(memory).await?;
    let read = turn
        .run(move || (answer_import(&file.bytes, choices, preview, memory), file).0)
        .await;
    let (found, photos) = read
        .ok_or_else(ApiError::unhandled)?
        .map_err(ApiError::fault)?;
    // A few at a time, as moves share these commits.
    for few in photos.chunks(4) {
        photos::add(&app, &deck, few.into()).await?;
    }
    Ok(Json(found))
}

async fn photo_bytes(app: &App, deck: &OwnedDeck) -> Result<usize, ApiError> {
    Ok(app.store.photo_bytes(deck.photos.clone()).await? as usize)
}

pub(super) async fn bundle(
    State(app): State<Arc<App>>,
    deck: OwnedDeck,
) -> Result<Response, ApiError> {
    // The photos are counted with the reply, so that this quick job never waits behind a long one.
    let memory = 2 * photo_bytes(&app, &deck).await? + DRAFT_MEMORY;
    let hold = app.heavy.transfers.reserve(deck.user(), memory).await?;
    let turn = app.heavy.work.turn(Lane::Zips, deck.user(), 0).await?;
    let (draft, photos) = app.store.with_photos(deck.load(&app).await?).await?;
    let made = turn
        .run(move || (bundle::write(&draft, &photos), hold))
        .await;
    let (zip, hold) = made.ok_or_else(ApiError::unhandled)?;
    Ok(attachment(
        "deck.zip",
        hold.reply("application/zip", zip.map_err(failed)?),
    ))
}

pub(super) async fn table(
    State(app): State<Arc<App>>,
    deck: OwnedDeck,
) -> Result<Response, ApiError> {
    let hold = app
        .heavy
        .transfers
        .reserve(deck.user(), DRAFT_MEMORY)
        .await?;
    let csv = table::write(&deck.load(&app).await?.draft).map_err(failed)?;
    Ok(attachment(
        "deck.csv",
        hold.reply("text/csv; charset=utf-8", csv),
    ))
}

#[derive(Deserialize)]
pub(super) struct KitGame {
    game: Option<Kind>,
}

pub(super) async fn kit(
    State(app): State<Arc<App>>,
    deck: OwnedDeck,
    game: Result<Query<KitGame>, QueryRejection>,
    query: Result<Query<KitQuery>, QueryRejection>,
) -> Result<Response, ApiError> {
    let (query, game) = (from_query(query)?, from_query(game)?.game);
    let options = query.options()?;
    // Without a game, `tablet` is ignored like any other key that is not for this route.
    let kit = game.map_or(Ok(Kit::WhosWho(Deck::default(), Vec::new())), |game| {
        query.kit(game)
    })?;
    let name = format!("{}.pdf", game.unwrap_or(Kind::WhosWho));
    let (user, photos) = (deck.user(), photo_bytes(&app, &deck).await?);
    let hold = app
        .heavy
        .transfers
        .reserve(user, photos + DRAFT_MEMORY)
        .await?;
    let turn = app
        .heavy
        .work
        .turn(Lane::Kits, user, KIT_MEMORY + 4 * photos)
        .await?;
    let (draft, photos) = app.store.with_photos(deck.load(&app).await?).await?;
    let cards = draft.playable().map_err(ApiError::fault)?;
    let kit = kit.with_deck(cards, photos).map_err(Refusal::from)?;
    let printed = turn
        .run(move || guesswork_print::print(&kit, options))
        .await;
    let printed = printed.ok_or_else(ApiError::unhandled)?.map_err(failed)?;

    let encoded = |count| {
        let warnings = json!(printed.warnings.get(..count));
        utf8_percent_encode(&warnings.to_string(), NON_ALPHANUMERIC).to_string()
    };
    let mut shorter = (0..=printed.warnings.len()).rev().map(encoded);
    let warnings = shorter
        .find(|text| text.len() <= MOST_WARNING_BYTES)
        .unwrap_or_default();
    let pdf = attachment(&name, hold.reply("application/pdf", printed.pdf));
    Ok(([("guesswork-warnings", warnings)], pdf).into_response())
}

fn attachment(name: &str, file: Response) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_DISPOSITION, disposition)], file).into_response()
}
