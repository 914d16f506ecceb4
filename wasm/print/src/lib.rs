//! The printed kits, for the site.

use guesswork_print::{Kit, Offset, Options, Paper};
use guesswork_room::Refusal;
use guesswork_rules::Kind;
use guesswork_rules::whos_who::ReadyDeck;
use guesswork_wasm_common::{Failure, Outcome, draft_with, from_json, photos, to_json};
use js_sys::Uint8Array;
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    game: Kind,
    paper: Paper,
    low_ink: bool,
    fold: bool,
    offset: Offset,
    test_page: bool,
    language: String,
    tablet: bool,
    ready: Option<String>,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Printed {
    pub pdf: Vec<u8>,
    /// A list of `PrintWarning`.
    pub warnings: String,
}

/// Hands over the fonts, pictures and words. Call it before anything else.
#[wasm_bindgen]
pub fn provide(names: Vec<String>, files: Vec<Uint8Array>) {
    guesswork_print::provide(
        names
            .into_iter()
            .zip(files.iter().map(Uint8Array::to_vec))
            .collect(),
    );
}

/// Without a `draft`, the kit has the built-in cards.
#[wasm_bindgen]
pub fn print(
    request: &str,
    draft: Option<String>,
    names: Vec<String>,
    jpegs: Vec<Uint8Array>,
) -> Outcome<Printed> {
    let request: Request = from_json(request)?;
    let kit = match request.test_page {
        true => Kit::TestPage,
        false => Kit::built_in(request.game, request.tablet)
            .ok_or(Refusal::malformed("tablet is only for fearz"))?,
    };
    let deck = match (
        draft,
        request.ready.as_deref().and_then(ReadyDeck::from_key),
    ) {
        (Some(draft), _) => Some(
            draft_with(&draft, &names)?
                .playable()
                .map_err(Failure::fault)?,
        ),
        (None, Some(ready)) => Some(ready.map_err(Refusal::malformed)?.deck().clone()),
        (None, None) => None,
    };
    let kit = match deck {
        Some(deck) => kit
            .with_deck(deck, photos(&names, &jpegs))
            .map_err(Refusal::from)?,
        None => kit,
    };
    let options = Options {
        paper: request.paper,
        low_ink: request.low_ink,
        fold: request.fold,
        offset: request.offset,
        language: request.language.parse().map_err(Refusal::malformed)?,
    };
    let printed = guesswork_print::print(&kit, options).map_err(Failure::damaged)?;
    Ok(Printed {
        pdf: printed.pdf,
        warnings: to_json(&printed.warnings),
    })
}
