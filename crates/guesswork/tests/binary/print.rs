use std::fs;
use std::path::Path;
use std::process::Command;

use lopdf::Document;

use crate::harness::{Server, error_line, guesswork};

fn print(folder: &Path, args: &str) -> Command {
    let mut command = guesswork();
    command
        .current_dir(folder)
        .arg("print")
        .args(args.split(' '));
    command
}

fn printed(folder: &Path, args: &str) -> Vec<u8> {
    let output = print(folder, args)
        .args(["-o", "kit.pdf"])
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    fs::read(folder.join("kit.pdf")).unwrap()
}

fn files(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn the_command_and_the_server_make_the_same_kits() {
    let (folder, server) = (tempfile::tempdir().unwrap(), Server::start(&[]));
    let agent = ureq::Agent::config_builder()
        .proxy(None)
        .build()
        .new_agent();
    for (args, address, name, pages) in [
        ("fearz", "fearz", "fearz-a4", 15),
        (
            "fearz --tablet --paper letter",
            "fearz?tablet=true&paper=letter",
            "fearz-tablet-letter",
            5,
        ),
        (
            "fearz --tablet --deck builtin:food",
            "fearz?tablet=true&deck=builtin:food",
            "fearz-food-tablet-a4",
            5,
        ),
        (
            "whos-who --low-ink",
            "whos-who?low_ink=true",
            "whos-who-a4-low-ink",
            9,
        ),
        (
            "whos-who --low-ink --language es",
            "whos-who?low_ink=true&language=ES",
            "whos-who-es-a4-low-ink",
            9,
        ),
    ] {
        let pdf = printed(folder.path(), args);
        assert_eq!(Document::load_mem(&pdf).unwrap().get_pages().len(), pages);
        assert_eq!(files(folder.path()), ["kit.pdf"]);
        for _made_then_kept in 0..2 {
            let url = format!("http://127.0.0.1:{}/api/print/{address}", server.port);
            let mut response = agent.get(url).call().unwrap();
            assert_eq!(response.headers()["content-type"], "application/pdf");
            assert_eq!(
                response.headers()["content-disposition"],
                format!("attachment; filename=\"{name}.pdf\"")
            );
            assert!(response.body_mut().read_to_vec().unwrap() == pdf, "{args}");
        }
    }
}

#[test]
fn the_server_says_what_is_wrong_with_a_request() {
    let server = Server::start(&[]);
    for (address, cause) in [
        ("chess", "fearz and whos-who"),
        ("fearz?paper=a3", "`a4` or `letter`"),
        ("fearz?low_ink=maybe", "low_ink"),
        ("fearz?language=xx", "de, en, es"),
        ("whos-who?tablet=true", "only for fearz"),
    ] {
        let (status, body) = server.get(&format!("/api/print/{address}"));
        assert!(status == 400 && body.contains(cause), "{status} {body}");
    }
}

#[test]
fn a_path_that_cannot_be_written_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let kept = folder.path().join("kept.pdf");
    fs::create_dir(folder.path().join("folder")).unwrap();
    fs::write(&kept, "kept").unwrap();
    let mut permissions = fs::metadata(&kept).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&kept, permissions).unwrap();
    for (path, cause) in [
        ("nowhere/kit.pdf", "there is no folder"),
        ("folder", "it is a folder"),
        ("kept.pdf", "it is read-only"),
        // Too long a name fails only at the rename, once the draft is written.
        (&"x".repeat(300), "os error"),
    ] {
        let error = error_line(print(folder.path(), "fearz --tablet -o").arg(path));
        assert!(
            error.contains(&format!("cannot write {path}: ")) && error.contains(cause),
            "{error}"
        );
        assert_eq!(files(folder.path()), ["folder", "kept.pdf"]);
    }
    assert_eq!(fs::read(kept).unwrap(), b"kept");
}

#[test]
fn an_unknown_language_gets_the_list() {
    let folder = tempfile::tempdir().unwrap();
    let output = print(folder.path(), "fearz --language xx -o kit.pdf").output();
    let error = String::from_utf8(output.unwrap().stderr).unwrap();
    assert!(error.contains("de, en, es"), "{error}");
    assert_eq!(files(folder.path()), [""; 0]);
}

#[test]
fn a_flag_for_the_other_game_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let error = error_line(&mut print(folder.path(), "whos-who --tablet -o kit.pdf"));
    assert!(error.contains("--tablet is only for fearz"));
    assert!(files(folder.path()).is_empty());
}

const DECK: &str = r#"{"characters": [{"name": "Zoë", "picture": "zoe"}, {"name": "José"},
    {"name": "Renée"}, {"name": "Jürgen"}]}"#;

#[test]
fn a_deck_reads_the_same_however_an_editor_saved_it() {
    let folder = tempfile::tempdir().unwrap();
    let kit = |bytes: Vec<u8>| {
        fs::write(folder.path().join("deck.json"), bytes).unwrap();
        printed(folder.path(), "whos-who --deck deck.json")
    };
    let plain = kit(DECK.into());
    assert_eq!(Document::load_mem(&plain).unwrap().get_pages().len(), 7);
    let marked = format!("\u{feff}{DECK}");
    for bytes in [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        DECK.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
    ] {
        assert!(kit(bytes) == plain);
    }
    // An older encoding can only be guessed, which the user is told.
    let latin: Vec<_> = DECK.chars().map(|c| u8::try_from(c).unwrap()).collect();
    fs::write(folder.path().join("deck.json"), latin).unwrap();
    let mut command = print(folder.path(), "whos-who --deck deck.json -o latin.pdf");
    let said = String::from_utf8(command.output().unwrap().stderr).unwrap();
    assert!(said.contains("read as windows-1252"), "{said}");
    assert!(fs::read(folder.path().join("latin.pdf")).unwrap() == plain);
}

#[test]
fn a_bad_deck_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    for (deck, output, cause) in [
        ("{", "kit.pdf", "JSON is cut off"),
        ("{}", "kit.pdf", "must be a list of objects"),
        (
            r#"{"characters": [{"name": "Ana"}]}"#,
            "kit.pdf",
            "4 to 64 characters",
        ),
        (
            r#"{"characters": [{"name": 7}]}"#,
            "kit.pdf",
            "characters[0].name",
        ),
        (DECK, "./deck.json", "would replace the deck"),
    ] {
        fs::write(folder.path().join("deck.json"), deck).unwrap();
        let error = error_line(print(folder.path(), "whos-who --deck deck.json -o").arg(output));
        assert!(error.contains(cause), "{error}");
        assert_eq!(files(folder.path()), ["deck.json"]);
    }
}
