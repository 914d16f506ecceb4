//! Rooms, rules and computer players, for the site. The page stores the log and keeps the time.

mod dice;
mod drafts;
#[cfg(target_family = "wasm")]
mod reader;
mod room;
#[cfg(target_family = "wasm")]
mod tables;

use guesswork_room::{Code, CreateRoom, OwnPack, Refusal, Token, game_record};
use guesswork_wasm_common::{Failure, Outcome, draft_with, from_json};
use wasm_bindgen::prelude::wasm_bindgen;

use dice::Dice;

#[wasm_bindgen(js_name = newCode)]
pub fn new_code() -> String {
    Code::random(&mut Dice).into()
}

#[wasm_bindgen(js_name = newToken)]
pub fn new_token() -> String {
    Token::random(&mut Dice).reveal()
}

/// The first entry of a room's log. `request` is as for `POST /api/rooms`, and `draft` is its deck.
#[wasm_bindgen(js_name = firstEntry)]
pub fn first_entry(
    request: &str,
    host: &str,
    draft: Option<String>,
    photos: Vec<String>,
) -> Outcome<String> {
    let request: CreateRoom = from_json(request)?;
    let draft = request.deck_key().and(draft);
    let own = draft.map(|draft| own_pack(&draft, &photos)).transpose()?;
    Ok(request.open(token(host)?, own)?.entry)
}

/// No other device can reach a room here, so its photos need no door.
fn own_pack(draft: &str, photos: &[String]) -> Outcome<OwnPack> {
    let deck = draft_with(draft, photos)?.playable();
    Ok(OwnPack::new(deck.map_err(Failure::fault)?, false))
}

#[wasm_bindgen]
pub fn record(log: Vec<String>, host: &str, number: u32) -> Outcome<String> {
    Ok(game_record(&log, token(host)?, Some(number))?)
}

fn token(text: &str) -> Result<Token, Refusal> {
    text.parse().or(Err(Refusal::NotYours))
}
