//! The printed kits as downloads. Each is made once and kept, unless its backs are moved.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::{Arc, Mutex};

use axum::Extension;
use axum::body::Bytes;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use guesswork_decks::wire::DeckRefusal;
use guesswork_print::{Kit, Language, Offset, Options, Paper};
use guesswork_room::Refusal;
use guesswork_rules::Kind;
use guesswork_rules::whos_who::{ReadyDeck, UnknownReadyDeck};
use serde::Deserialize;

use crate::heavy::{Lane, Subject, User};
use crate::http::app::App;
use crate::http::error::ApiError;
use crate::limits::Caller;
use crate::sync::lock;

/// What making a kit takes besides its photos: fonts, drawings and the pages.
pub(super) const KIT_MEMORY: usize = 48_000_000;

/// The kits made so far, by file name.
pub(crate) type KitCache = Mutex<HashMap<String, Bytes>>;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct KitQuery {
    paper: Paper,
    low_ink: bool,
    fold: bool,
    offset: Offset,
    test_page: bool,
    tablet: bool,
    language: Option<String>,
    deck: Option<String>,
}

pub(super) fn from_query<T>(query: Result<Query<T>, QueryRejection>) -> Result<T, Refusal> {
    let query = query.map_err(|rejection| Refusal::malformed(rejection.body_text()));
    Ok(query?.0)
}

impl KitQuery {
    pub fn kit(&self, game: Kind) -> Result<Kit, Refusal> {
        Kit::built_in(game, self.tablet).ok_or(Refusal::malformed("tablet is only for fearz"))
    }

    pub fn options(&self) -> Result<Options, Refusal> {
        let language = self.language.as_deref().map(str::parse).transpose();
        Ok(Options {
            paper: self.paper,
            low_ink: self.low_ink,
            fold: self.fold,
            offset: self.offset,
            language: language.map_err(Refusal::malformed)?.unwrap_or_default(),
        })
    }
}

pub(super) async fn download(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Path(game): Path<String>,
    query: Result<Query<KitQuery>, QueryRejection>,
) -> Result<Response, ApiError> {
    let query = from_query(query)?;
    let options = query.options()?;
    let game = game
        .parse()
        .map_err(|_| Refusal::malformed(format!("the kits are {}", Kind::NAMES.join(" and "))))?;
    let (kit, part) = (query.kit(game)?, if query.tablet { "-tablet" } else { "" });
    let (kit, cards) = match &query.deck {
        _ if query.test_page => (Kit::TestPage, "-test-page".to_owned()),
        None => (kit, part.to_owned()),
        Some(key) => {
            let ready = ReadyDeck::from_key(key).unwrap_or(Err(UnknownReadyDeck));
            let ready = ready.map_err(Refusal::malformed)?;
            let kit = kit.with_deck(ready.deck().clone(), Vec::new());
            (
                kit.map_err(Refusal::from)?,
                format!("-{}{part}", ready.name()),
            )
        }
    };
    let ink = if options.low_ink { "-low-ink" } else { "" };
    let language = match options.language == Language::default() {
        true => String::new(),
        false => format!("-{}", options.language.code()),
    };
    let fold = if options.fold { "-fold" } else { "" };
    let name = format!("{game}{cards}{language}-{}{ink}{fold}.pdf", options.paper);
    let headers = [
        (header::CONTENT_TYPE, "application/pdf".to_owned()),
        (
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"{name}\""),
        ),
    ];
    let pdf = cached_or_made(&app, caller, name, kit, options).await?;
    Ok((headers, pdf).into_response())
}

async fn cached_or_made(
    app: &Arc<App>,
    caller: Caller,
    name: String,
    kit: Kit,
    options: Options,
) -> Result<Bytes, ApiError> {
    // There are too many offsets to keep a kit for each.
    let is_kept = options.offset == Offset::default();
    let cached = || lock(&app.kits).get(&name).filter(|_| is_kept).cloned();
    if let Some(pdf) = cached() {
        return Ok(pdf);
    }
    let user = User(caller, Subject::BuiltInKits);
    let turn = app.heavy.work.turn(Lane::Kits, user, KIT_MEMORY).await?;
    if let Some(pdf) = cached() {
        return Ok(pdf);
    }
    let app = app.clone();
    // The job fills the cache, so that its work is kept even if the browser gives up.
    let made = turn.run(move || {
        let pdf = guesswork_print::print(&kit, options).map_err(failed)?.pdf;
        let pdf = Bytes::from(pdf.into_boxed_slice());
        lock(&app.kits).extend(is_kept.then(|| (name, pdf.clone())));
        Ok(pdf)
    });
    made.await.ok_or_else(ApiError::unhandled)?
}

pub(super) fn failed(error: impl Display) -> ApiError {
    tracing::error!("a deck could not be written out: {error}");
    DeckRefusal::DeckDamaged.into()
}
