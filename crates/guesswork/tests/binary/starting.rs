use std::fs;

use crate::harness::{Server, complaint, guesswork};

#[test]
fn a_busy_port_gets_one_line_that_says_what_to_do() {
    let server = Server::start(&[]);
    let mut second = guesswork();
    second.env("GUESSWORK_LISTEN", format!("127.0.0.1:{}", server.port));
    let line = complaint(second.env("GUESSWORK_DATA", server.data.path().join("other")));
    assert!(
        line.contains(&format!("port {} is in use", server.port)) && line.contains("--listen"),
        "{line}"
    );
}

#[test]
fn an_unwritable_data_folder_gets_one_line_that_says_what_to_do() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let data = folder.path().join("file").join("data");
    let line = complaint(
        guesswork()
            .args(["serve", "--listen", "127.0.0.1:0", "--data"])
            .arg(&data),
    );
    assert!(
        line.contains(data.to_str().unwrap()) && line.contains("--data"),
        "{line}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_open_file_limit_is_raised_and_a_low_one_is_named() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let data = tempfile::tempdir().unwrap();
    let script = r#"ulimit -Sn 100; ulimit -Hn 400; exec "$0" --listen 127.0.0.1:0 --data "$1""#;
    let mut server = Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_guesswork")])
        .arg(data.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(server.stdout.take().unwrap()).lines();
    let said = lines.find(|line| line.as_ref().unwrap().contains("open-file limit"));
    server.kill().unwrap();
    server.wait().unwrap();
    assert!(
        said.unwrap()
            .unwrap()
            .contains("of 400 allows 300 connections")
    );
}
