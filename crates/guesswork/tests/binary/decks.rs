use std::fs;
use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::harness::{Client, Server, error_line, eventually, guesswork};

pub struct Reply {
    pub status: u16,
    pub cache: String,
    pub bytes: Vec<u8>,
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.bytes).unwrap()
    }

    pub fn refusal(&self) -> (u16, Value) {
        (self.status, self.json()["code"].take())
    }
}

/// `line` is a method and a path.
pub fn call(server: &Server, line: &str, key: &Value, body: &[u8]) -> Reply {
    let (method, path) = line.split_once(' ').unwrap();
    let bearer = format!("Bearer {}", key.as_str().unwrap_or_default());
    let request = ureq::http::Request::builder().method(method);
    let mut response = server.send(request.header("authorization", bearer), path, body);
    Reply {
        status: response.status().as_u16(),
        cache: response.headers()["cache-control"].to_str().unwrap().into(),
        bytes: (response.body_mut().with_config().read_to_vec()).unwrap(),
    }
}

pub fn png(shade: u8) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let image = RgbImage::from_pixel(32, 32, Rgb([shade, 90, 200]));
    image.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

pub fn save(server: &Server, key: &Value, revision: u32, draft: &Value) -> Reply {
    let edit = json!({"revision": revision, "draft": draft}).to_string();
    call(server, "PUT /api/deck", key, edit.as_bytes())
}

/// Its key and its draft.
pub fn family(server: &Server) -> (Value, Value) {
    let key = call(server, "POST /api/decks", &Value::Null, b"").json()["key"].take();
    let character = |(name, shade): (&str, u8)| {
        let picture = call(server, "POST /api/deck/photos", &key, &png(shade)).json();
        json!({"name": name, "picture": picture["picture"], "traits": {"tall": shade > 100}})
    };
    let characters = [("Ana", 0), ("李", 80), ("<b>", 160), ("Zoë", 240)].map(character);
    let draft = json!({"title": "Family", "characters": characters});
    assert_eq!(save(server, &key, 0, &draft).json()["revision"], 1);
    (key, draft)
}

fn first_photo(draft: &Value) -> &str {
    draft["characters"][0]["picture"].as_str().unwrap()
}

fn stored_photos(server: &Server) -> (u32, bool) {
    let db = Connection::open(server.data.path().join("guesswork.sqlite")).unwrap();
    let query =
        "SELECT count(*), total(length(jpeg)) = (SELECT bytes FROM photo_space) FROM photos";
    db.query_row(query, [], |row| row.try_into()).unwrap()
}

pub fn knock(server: &Server, code: &str) -> (Client, Value) {
    let mut guest = server.socket(code);
    guest.send(&json!({"type": "hello"}));
    let token = guest.until("waiting")["token"].take();
    (guest, token)
}

#[test]
fn a_photo_goes_only_to_its_owner_and_to_those_admitted() {
    let mut server = Server::start(&[]);
    let (key, draft) = family(&server);
    let own = format!("GET /api/deck/photos/{}", first_photo(&draft));
    let photo = call(&server, &own, &key, b"");
    assert!(photo.bytes.starts_with(&[0xff, 0xd8]) && photo.cache.starts_with("private"));

    let play_key = call(&server, "PUT /api/deck/play-key", &key, b"").json()["play_key"].take();
    assert_eq!(call(&server, &own, &play_key, b"").status, 403);
    assert_eq!(call(&server, &own, &Value::Null, b"").status, 404);
    let stranger = call(&server, "POST /api/decks", &Value::Null, b"").json()["key"].take();
    save(&server, &stranger, 0, &draft);
    assert_eq!(call(&server, &own, &stranger, b"").status, 404);
    let (code, token) = server.open(json!({"game": "whos-who", "deck": stranger}));
    let in_room = |code| format!("GET /api/rooms/{code}/photos/{}", first_photo(&draft));
    assert_eq!(call(&server, &in_room(code), &token, b"").status, 404);

    let (code, token) = server.open(json!({"game": "whos-who", "deck": play_key}));
    let mut host = server.join(&code, &token);
    let (mut guest, guests_token) = knock(&server, &code);
    let in_room = in_room(code);
    for outsider in [&guests_token, &key, &Value::Null] {
        assert_eq!(call(&server, &in_room, outsider, b"").status, 403);
    }
    host.until("update");
    let id = &host.room["knocks"][0]["id"];
    host.accept(json!({"id": 1, "type": "answer_knock", "knock": id, "admit": true}));
    assert_eq!(
        guest.until("welcome")["pack"]["characters"],
        draft["characters"]
    );
    server.restart();
    let served = call(&server, &in_room, &guests_token, b"");
    assert_eq!((served.bytes, served.cache), (photo.bytes, photo.cache));
}

#[test]
fn a_play_key_changes_nothing_and_can_be_withdrawn() {
    let server = Server::start(&[]);
    let (key, _) = family(&server);
    let play_key = call(&server, "PUT /api/deck/play-key", &key, b"").json()["play_key"].take();
    let cover = json!({"title": "Family", "characters": 4, "pictures": 4, "playable": true, "owner": false});
    assert_eq!(
        call(&server, "GET /api/deck/cover", &play_key, b"").json(),
        cover
    );
    for line in [
        "GET /api/deck",
        "PUT /api/deck",
        "DELETE /api/deck",
        "PUT /api/deck/play-key",
        "DELETE /api/deck/play-key",
        "POST /api/deck/photos",
        "POST /api/deck/import",
        "GET /api/deck/bundle",
        "GET /api/deck/table",
        "GET /api/deck/kit",
        "GET /api/deck/report",
    ] {
        assert_eq!(
            call(&server, line, &play_key, b"").refusal(),
            (403, json!("not_your_deck")),
            "{line}"
        );
    }
    call(&server, "DELETE /api/deck/play-key", &key, b"");
    let room = json!({"game": "whos-who", "deck": play_key});
    assert_eq!(server.post("/api/rooms", &room.to_string()).0, 404);
}

#[test]
fn a_room_keeps_its_deck_and_the_photos_go_with_the_last_holder() {
    let mut server = Server::start(&[]);
    let (key, draft) = family(&server);
    let (code, token) = server.open(json!({"game": "whos-who", "deck": key}));
    call(&server, "POST /api/deck/photos", &key, &png(33));
    assert_eq!(save(&server, &key, 1, &json!({})).status, 200);
    assert_eq!(stored_photos(&server), (5, true));
    assert_eq!(call(&server, "DELETE /api/deck", &key, b"").status, 204);
    assert_eq!(stored_photos(&server), (4, true));

    let mut host = server.socket(&code);
    host.send(&json!({"type": "hello", "token": token}));
    assert_eq!(
        host.until("welcome")["pack"]["characters"],
        draft["characters"]
    );
    let in_room = format!("GET /api/rooms/{code}/photos/{}", first_photo(&draft));
    let jpeg = call(&server, &in_room, &token, b"").bytes;
    assert!(jpeg.starts_with(&[0xff, 0xd8]));

    let (kept, _) = family(&server);
    call(&server, "POST /api/deck/photos", &kept, &png(44));
    server.kill();
    let file = server.data.path().join("guesswork.sqlite");
    let age = "UPDATE rooms SET at = 0; UPDATE deck_photos SET spare_since = spare_since - 90000";
    Connection::open(&file).unwrap().execute_batch(age).unwrap();
    server.restart();
    eventually(|| (stored_photos(&server) == (4, true)).then_some(()));
    assert_eq!(server.get(&format!("/api/rooms/{code}")).0, 404);
    call(&server, "DELETE /api/deck", &kept, b"");
    assert_eq!(stored_photos(&server), (0, true));
    let end = &jpeg[jpeg.len() - 40..];
    for file in [file.clone(), file.with_extension("sqlite-wal")] {
        assert!(
            !fs::read(file)
                .unwrap()
                .windows(40)
                .any(|bytes| bytes == end)
        );
    }
}

#[test]
fn a_bad_or_stale_change_is_named_and_loses_nothing() {
    let server = Server::start(&[]);
    let (key, draft) = family(&server);
    let unfinished = json!({"characters": [{"name": "Sam"}, {"name": "sam "}]});
    assert_eq!(
        save(&server, &key, 0, &unfinished).refusal(),
        (409, json!("deck_changed"))
    );
    assert_eq!(save(&server, &key, 0, &draft).json()["revision"], 1);
    let long = json!({"title": "x".repeat(61)});
    assert_eq!(
        save(&server, &key, 1, &long).refusal(),
        (422, json!("text_too_long"))
    );
    for line in ["POST /api/deck/photos", "POST /api/deck/import"] {
        assert_eq!(call(&server, line, &key, b"<svg/>").status, 422);
    }
    let huge = call(&server, "POST /api/deck/photos", &key, &vec![0; 20_000_001]);
    assert_eq!(huge.refusal(), (413, json!("file_too_big")));
    assert_eq!(
        call(&server, "GET /api/deck", &key, b"").json()["draft"],
        draft
    );

    assert_eq!(save(&server, &key, 1, &unfinished).status, 200);
    let (status, body) = server.post(
        "/api/rooms",
        &json!({"game": "whos-who", "deck": key}).to_string(),
    );
    assert!(status == 422 && body.contains("same_name"), "{body}");
}

#[test]
fn the_operator_has_quotas_and_a_switch() {
    let server = Server::start(&["--most-decks", "1", "--most-photo-mb", "0"]);
    let create = |server| call(server, "POST /api/decks", &Value::Null, b"");
    let key = create(&server).json()["key"].take();
    assert_eq!(create(&server).refusal(), (507, json!("decks_full")));
    let upload = call(&server, "POST /api/deck/photos", &key, &png(1));
    assert_eq!(upload.refusal(), (507, json!("photos_full")));

    let off = Server::start(&["--no-uploads"]);
    assert_eq!(off.get("/api/decks").1, r#"{"uploads":false}"#);
    assert_eq!(create(&off).refusal(), (403, json!("uploads_off")));
    let draft = json!({"characters": [{"name": "A"}, {"name": "B"}, {"name": "C"}, {"name": "D"}]});
    let file = off.data.path().join("words.json");
    fs::write(&file, draft.to_string()).unwrap();
    let key = key_in(&deck(&off, &["import", file.to_str().unwrap()]));
    for line in [
        "PUT /api/deck",
        "POST /api/deck/photos",
        "POST /api/deck/import",
    ] {
        assert_eq!(
            call(&off, line, &key, b"").refusal(),
            (403, json!("uploads_off"))
        );
    }
    // Without photos there is no door.
    let (code, _) = off.open(json!({"game": "whos-who", "deck": key}));
    assert_eq!(off.join(&code, &Value::Null).room["private"], false);
}

fn deck(server: &Server, args: &[&str]) -> String {
    let mut command = guesswork();
    command
        .arg("deck")
        .args(args)
        .arg("--data")
        .arg(server.data.path());
    let output = command
        .env("GUESSWORK_PUBLIC_URL", "https://example.org/games")
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn key_in(printed: &str) -> Value {
    printed
        .trim()
        .rsplit_once("https://example.org/games/#/deck/")
        .unwrap()
        .1
        .into()
}

#[test]
fn the_command_line_rescues_a_deck_and_moves_it_to_another_server() {
    let (old, new) = (Server::start(&[]), Server::start(&[]));
    let (key, draft) = family(&old);
    assert_eq!(key_in(&deck(&old, &["list"])), key);
    let zip = old.data.path().join("family.zip");
    let zip = zip.to_str().unwrap();
    for name in ["1", "Family", key.as_str().unwrap()] {
        deck(&old, &["export", name, "-o", zip]);
        assert_eq!(
            fs::read(zip).unwrap(),
            call(&old, "GET /api/deck/bundle", &key, b"").bytes
        );
    }
    let missing = ["deck", "export", "2", "-o", zip, "--data"];
    assert!(error_line(guesswork().args(missing).arg(old.data.path())).contains("no such deck"));

    let key = key_in(&deck(&new, &["import", zip]));
    let moved = call(&new, "GET /api/deck", &key, b"").json()["draft"].take();
    assert_eq!(moved["title"], draft["title"]);
    for (index, character) in draft["characters"].as_array().unwrap().iter().enumerate() {
        let now = &moved["characters"][index];
        assert_eq!(
            (&now["name"], &now["traits"]),
            (&character["name"], &character["traits"])
        );
        let photo = format!("GET /api/deck/photos/{}", now["picture"].as_str().unwrap());
        assert_eq!(call(&new, &photo, &key, b"").status, 200);
    }
}

#[test]
fn a_kit_comes_in_a_language_with_its_warnings_as_objects() {
    let server = Server::start(&[]);
    let (key, mut draft) = family(&server);
    draft["characters"][1]["name"] = json!("\u{50001}");
    assert_eq!(save(&server, &key, 1, &draft).status, 200);
    let bearer = format!("Bearer {}", key.as_str().unwrap());
    let request = ureq::http::Request::builder().header("authorization", bearer);
    let mut response = server.send(request, "/api/deck/kit?language=de", b"");

    let header =
        percent_encoding::percent_decode(response.headers()["guesswork-warnings"].as_ref());
    assert_eq!(
        serde_json::from_slice::<Value>(&Vec::from_iter(header)).unwrap(),
        json!([{"code": "no_font", "text": "\u{50001}", "glyphs": ["\u{50001}"]}])
    );
    let pdf = lopdf::Document::load_mem(&response.body_mut().read_to_vec().unwrap()).unwrap();
    let language = pdf.catalog().unwrap().get(b"Lang").unwrap();
    assert_eq!(language.as_str().unwrap(), b"de");
    let refused = call(&server, "GET /api/deck/kit?language=xx", &key, b"");
    assert_eq!(refused.refusal(), (400, json!("malformed")));
}
