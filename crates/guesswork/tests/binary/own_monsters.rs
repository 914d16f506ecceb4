//! A stored deck as a set for Fearz!

use std::fs;

use lopdf::Document;
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::decks::{call, knock, png, save};
use crate::harness::{Server, error_line, guesswork};

/// So many photos without traits, and one more for a reaction. Gives its key and its draft.
fn set(server: &Server, count: u8) -> (Value, Value) {
    let key = call(server, "POST /api/decks", &Value::Null, b"").json()["key"].take();
    let photo =
        |n: u8| call(server, "POST /api/deck/photos", &key, &png(n * 20)).json()["picture"].take();
    let cards = Vec::from_iter(
        (1..=count).map(|n| json!({"name": format!("Pet {n}"), "picture": photo(n)})),
    );
    let wording = json!({"reactions": {"clap": {"words": "Hop", "picture": photo(0)}}});
    let draft = json!({"characters": cards, "wording": wording});
    assert_eq!(save(server, &key, 0, &draft).status, 200);
    (key, draft)
}

#[test]
fn the_photos_of_monsters_and_reactions_are_kept_and_go_only_to_those_admitted() {
    let mut server = Server::start(&[]);
    let (key, draft) = set(&server, 10);
    let db = Connection::open(server.data.path().join("guesswork.sqlite")).unwrap();
    let in_use = "SELECT count(*) FROM deck_photos WHERE spare_since IS NULL";
    assert_eq!(db.query_row(in_use, [], |row| row.get(0)), Ok(11));
    drop(db);

    let (code, token) = server.open(json!({"game": "fearz", "deck": key}));
    let mut host = server.join(&code, &token);
    let (mut guest, guests_token) = knock(&server, &code);
    let statuses = |server: &Server| {
        [
            &draft["characters"][9],
            &draft["wording"]["reactions"]["clap"],
        ]
        .map(|card| {
            let line = format!(
                "GET /api/rooms/{code}/photos/{}",
                card["picture"].as_str().unwrap()
            );
            call(server, &line, &guests_token, b"").status
        })
    };
    assert_eq!(statuses(&server), [403, 403]);
    host.until("update");
    let id = &host.room["knocks"][0]["id"];
    host.accept(json!({"id": 1, "type": "answer_knock", "knock": id, "admit": true}));
    let pack = guest.until("welcome")["pack"].take();
    assert_eq!(pack["monsters"]["witch"], draft["characters"][9]);
    assert_eq!(pack["reactions"], draft["wording"]["reactions"]);
    assert_eq!(call(&server, "DELETE /api/deck", &key, b"").status, 204);
    server.restart();
    assert_eq!(statuses(&server), [200, 200]);
}

#[test]
fn the_server_and_the_command_print_a_set_or_say_that_it_is_too_small() {
    let (server, folder) = (Server::start(&[]), tempfile::tempdir().unwrap());
    let print = |key: &Value| {
        let zip = call(&server, "GET /api/deck/bundle", key, b"").bytes;
        fs::write(folder.path().join("set.zip"), zip).unwrap();
        let mut command = guesswork();
        command
            .current_dir(folder.path())
            .args("print fearz --deck set.zip -o kit.pdf".split(' '));
        command
    };
    let pages_and_photos = |pdf: &[u8]| {
        let photos = pdf.windows(9).filter(|word| word == b"DCTDecode").count();
        (Document::load_mem(pdf).unwrap().get_pages().len(), photos)
    };
    let (key, _) = set(&server, 10);
    for (query, pages) in [("", 15), ("&tablet=true", 5)] {
        let kit = call(
            &server,
            &format!("GET /api/deck/kit?game=fearz{query}"),
            &key,
            b"",
        );
        assert_eq!(pages_and_photos(&kit.bytes), (pages, 11));
    }
    let output = print(&key).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert_eq!(
        pages_and_photos(&fs::read(folder.path().join("kit.pdf")).unwrap()),
        (15, 11)
    );

    let (key, _) = set(&server, 5);
    let room = json!({"game": "fearz", "options": {"easy": true}, "deck": key}).to_string();
    for (line, body) in [
        ("GET /api/deck/kit?game=fearz", ""),
        ("POST /api/rooms", &room),
    ] {
        let reply = call(&server, line, &key, body.as_bytes());
        assert_eq!(reply.refusal(), (400, json!("too_few_pictures")));
    }
    assert!(error_line(&mut print(&key)).contains("six for the easy game, and this deck has 5"));
}
