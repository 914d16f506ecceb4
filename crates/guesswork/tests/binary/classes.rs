//! A class's routes, and its pairing through `kill -9`. The room's simulation has every other moment.

use std::collections::BTreeMap;

use guesswork_rig::Postgres;
use serde_json::{Value, json};

use crate::decks::{call, family};
use crate::harness::{Client, Server, eventually};
use crate::nodes::node;

fn opened((status, body): (u16, String)) -> (String, Value) {
    assert_eq!(status, 201, "{body}");
    let opened: Value = serde_json::from_str(&body).unwrap();
    (
        opened["code"].as_str().unwrap().into(),
        opened["token"].clone(),
    )
}

/// Reconnects until the class has an owner that answers, as a page does.
fn enter(server: &Server, code: &str, token: &Value) -> Client {
    eventually(|| {
        let mut client = server.socket_at(None, &format!("classes/{code}"));
        let hello = json!({"type": "hello", "token": token}).to_string();
        client.socket.send(hello.into()).ok()?;
        let first: Value = serde_json::from_str(client.socket.read().ok()?.to_text().ok()?).ok()?;
        client.token = first.get("token")?.clone();
        client.until("update");
        Some(client)
    })
}

fn join(server: &Server, code: &str) -> Client {
    let mut pupil = enter(server, code, &Value::Null);
    pupil.accept(json!({"id": 1, "type": "join", "name": "Zoë Quibble"}));
    pupil
}

/// Each table's pupils, once every pupil has a partner.
fn pairs(pupils: &mut [Client]) -> BTreeMap<String, Vec<Value>> {
    let mut tables = BTreeMap::<_, Vec<_>>::new();
    for pupil in pupils {
        while !pupil.room["table"]["players"][1]["pupil"].is_u64() {
            pupil.until("update");
        }
        let seat = json!([pupil.room["me"]["id"], pupil.view["me"]["card"]]);
        tables
            .entry(pupil.room["table"]["id"].to_string())
            .or_default()
            .push(seat);
    }
    assert!(tables.values().all(|seats| seats.len() == 2), "{tables:?}");
    tables
}

#[test]
fn a_code_is_a_rooms_or_a_classs_and_each_route_says_which() {
    let server = Server::start(&[]);
    let (class, _) = opened(server.post("/api/classes", ""));
    let (room, _) = server.open(json!({"game": "fearz"}));
    let paths = [class.to_lowercase(), room.clone(), "BCDFGH".into()];
    assert_eq!(
        paths.map(|code| server.get(&format!("/api/classes/{code}")).0),
        [200, 404, 404]
    );
    let (status, body) = server.get(&format!("/api/rooms/{class}"));
    assert!(status == 404 && body.contains("is_a_class"), "{body}");
    assert_eq!(server.socket(&class).closed(), "is_a_class");
    assert_eq!(
        server.socket_at(None, &format!("classes/{room}")).closed(),
        "no_such_room"
    );
    for (body, status) in [
        (r#"{"deck": "builtin:food"}"#, 201),
        (r#"{"deck": "builtin:x"}"#, 400),
        (r#"{"deck": "x"}"#, 404),
        ("[1]", 400),
    ] {
        assert_eq!(server.post("/api/classes", body).0, status, "{body}");
    }
}

#[test]
fn photos_last_into_the_same_lesson_again_and_deleting_leaves_no_name_on_disk() {
    let server = Server::start(&[]);
    let (key, draft) = family(&server);
    let (code, token) = opened(server.post("/api/classes", &json!({"deck": key}).to_string()));
    let mut teacher = enter(&server, &code, &token);
    let mut pupil = server.socket_at(None, &format!("classes/{code}"));
    pupil.send(&json!({"type": "hello"}));
    let pupils_token = pupil.until("waiting")["token"].take();
    let picture = draft["characters"][0]["picture"].as_str().unwrap();
    let photo = |code: &str, token| {
        call(
            &server,
            &format!("GET /api/classes/{code}/photos/{picture}"),
            token,
            b"",
        )
        .status
    };
    assert_eq!(photo(&code, &pupils_token), 403);
    let knock = teacher.until("update")["class"]["knocks"][0]["id"].take();
    teacher.accept(json!({"id": 1, "type": "answer_knocks", "knocks": [knock], "admit": true}));
    pupil.accept(json!({"id": 1, "type": "join", "name": "Zoë Quibble"}));
    assert_eq!(photo(&code, &pupils_token), 200);

    let as_holder = |method: &str, path: &str, token: &Value| {
        let request = ureq::http::Request::builder().method(method);
        let request = request.header(
            "authorization",
            format!("Bearer {}", token.as_str().unwrap()),
        );
        server.request(request, &format!("/api/classes/{code}/{path}"), "")
    };
    assert!(as_holder("GET", "report", &token).1.contains("Quibble"));
    assert_eq!(as_holder("GET", "report", &pupils_token).0, 403);
    assert_eq!(as_holder("POST", "again", &pupils_token).0, 403);
    assert_eq!(call(&server, "DELETE /api/deck", &key, b"").status, 204);
    let (again, again_token) = opened(as_holder("POST", "again", &token));

    teacher.accept(json!({"id": 2, "type": "delete"}));
    assert_eq!(pupil.closed(), "no_such_room");
    assert_eq!(server.get(&format!("/api/classes/{code}")).0, 404);
    assert_eq!(photo(&again, &again_token), 200);
    for file in std::fs::read_dir(server.data.path()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        assert!(!bytes.windows(7).any(|some| some == b"Quibble"));
    }
}

#[test]
fn pairs_come_through_a_kill_on_sqlite() {
    let mut server = Server::start(&[]);
    let (code, token) = opened(server.post("/api/classes", "{}"));
    let mut pupils = Vec::from_iter((0..8).map(|_| join(&server, &code)));
    enter(&server, &code, &token).accept(json!({"id": 1, "type": "start"}));
    let mut rounds = [(); 2]
        .map(|()| {
            server.restart();
            pupils = Vec::from_iter(pupils.iter().map(|one| enter(&server, &code, &one.token)));
            pairs(&mut pupils)
        })
        .into_iter();
    assert_eq!(rounds.next(), rounds.next());
}

#[test]
fn pairs_come_through_the_death_of_their_node_and_another_deletes_the_class() {
    let database = Postgres::start().unwrap();
    let [mut owner, heir, other] = [(); 3].map(|()| node(&database.url()));
    let (code, token) = opened(other.post("/api/classes", "{}"));
    let mut teacher = enter(&owner, &code, &token);
    let mut pupils = Vec::from_iter((0..8).map(|at| join([&owner, &heir][at % 2], &code)));
    teacher.accept(json!({"id": 1, "type": "start"}));
    let before = pairs(&mut pupils);
    owner.process.kill().unwrap();
    let back = pupils
        .iter()
        .enumerate()
        .map(|(at, one)| enter([&heir, &other][at % 2], &code, &one.token));
    assert_eq!(pairs(&mut Vec::from_iter(back)), before);
    enter(&other, &code, &token).accept(json!({"id": 2, "type": "delete"}));
    assert_eq!(database.sql("SELECT count(*) FROM entries").unwrap(), "0");
}
