use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{ClientRequestBuilder, WebSocket};
use ureq::http::Response;
use ureq::http::request::Builder;

pub fn guesswork() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_guesswork"));
    // Settings for a database that is in real use must not reach a test's.
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("PG")) {
        command.env_remove(name);
    }
    command
}

/// Runs a command that must fail, and returns the one line that it prints.
pub fn error_line(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), error.lines().count()),
        (Some(1), 1),
        "{error}"
    );
    assert!(output.stdout.is_empty());
    error
}

/// Polls for something that no message announces. The limit is only so that a broken server fails the test.
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let try_or_wait = |_| {
        attempt().or_else(|| {
            std::thread::sleep(Duration::from_millis(50));
            None
        })
    };
    (0..1200)
        .find_map(try_or_wait)
        .expect("it happens within a minute")
}

/// Does something so many times, all at once.
pub fn together<T: Send>(count: usize, act: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let act = &act;
    std::thread::scope(|scope| {
        let threads = Vec::from_iter((0..count).map(|number| scope.spawn(move || act(number))));
        threads.into_iter().map(|one| one.join().unwrap()).collect()
    })
}

pub struct Server {
    pub process: Child,
    pub port: u16,
    pub data: TempDir,
    flags: Vec<String>,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        Self::start_in(tempfile::tempdir().unwrap(), flags)
    }

    pub fn start_in(data: TempDir, flags: &[&str]) -> Self {
        let flags: Vec<_> = flags.iter().map(ToString::to_string).collect();
        let (process, port) = spawn(&data, &flags);
        Self {
            process,
            port,
            data,
            flags,
        }
    }

    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: rustix::process::Signal) {
        let pid = rustix::process::Pid::from_child(&self.process);
        rustix::process::kill_process(pid, signal).unwrap();
    }

    /// `kill -9`, and a new start on the same data.
    pub fn restart(&mut self) {
        self.kill();
        (self.process, self.port) = spawn(&self.data, &self.flags);
    }

    pub fn send(&self, request: Builder, path: &str, body: &[u8]) -> Response<ureq::Body> {
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None);
        let request = request.uri(format!("http://127.0.0.1:{}{path}", self.port));
        let agent = config.max_redirects(0).build().new_agent();
        agent.run(request.body(body).unwrap()).unwrap()
    }

    pub fn request(&self, request: Builder, path: &str, body: &str) -> (u16, String) {
        let mut response = self.send(request, path, body.as_bytes());
        (
            response.status().as_u16(),
            response.body_mut().read_to_string().unwrap(),
        )
    }

    pub fn get(&self, path: &str) -> (u16, String) {
        self.request(ureq::http::Request::builder(), path, "")
    }

    pub fn post(&self, path: &str, body: &str) -> (u16, String) {
        self.request(ureq::http::Request::builder().method("POST"), path, body)
    }

    /// The code and the host's token.
    pub fn open(&self, room: Value) -> (String, Value) {
        let (status, body) = self.post("/api/rooms", &room.to_string());
        assert_eq!(status, 201, "{body}");
        let opened: Value = serde_json::from_str(&body).unwrap();
        (
            opened["code"].as_str().unwrap().to_owned(),
            opened["token"].clone(),
        )
    }

    /// Sends the head of a request, with a deck's key, and leaves the rest to the caller.
    pub fn begin(&self, line: &str, key: &Value, length: usize) -> TcpStream {
        let (mut stream, key) = (self.stream(), key.as_str().unwrap());
        let head = format!("authorization: Bearer {key}\r\ncontent-length: {length}");
        write!(stream, "{line} HTTP/1.1\r\nhost: a\r\n{head}\r\n\r\n").unwrap();
        stream
    }

    pub fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        // Only so that a broken server fails the test instead of hanging it.
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    pub fn socket(&self, code: &str) -> Client {
        self.socket_from(None, code)
    }

    pub fn socket_from(&self, origin: Option<&str>, code: &str) -> Client {
        self.socket_at(origin, &format!("rooms/{code}"))
    }

    pub fn socket_at(&self, origin: Option<&str>, path: &str) -> Client {
        let url = format!("ws://127.0.0.1:{}/api/{path}/socket", self.port);
        let mut request = ClientRequestBuilder::new(url.parse().unwrap());
        if let Some(origin) = origin {
            request = request.with_header("origin", origin);
        }
        let (socket, _) = tungstenite::client(request, self.stream()).unwrap();
        Client {
            socket,
            token: Value::Null,
            room: Value::Null,
            view: Value::Null,
        }
    }

    pub fn join(&self, code: &str, token: &Value) -> Client {
        let mut client = self.socket(code);
        client.send(&json!({"type": "hello", "token": token}));
        client.token = client.until("welcome")["token"].clone();
        client.until("update");
        client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn spawn(data: &TempDir, flags: &[String]) -> (Child, u16) {
    let mut command = guesswork();
    command
        .args(["--listen", "127.0.0.1:0", "--data"])
        .arg(data.path())
        .args(flags);
    let mut process = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(process.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let port = lines.find_map(|line| {
        line.split_once("http://127.0.0.1:")?
            .1
            .split('/')
            .next()?
            .parse()
            .ok()
    });
    (process, port.expect("the server says where it listens"))
}

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    pub token: Value,
    /// Or the class.
    pub room: Value,
    pub view: Value,
}

impl Client {
    pub fn send(&mut self, message: &Value) {
        self.socket.send(message.to_string().into()).unwrap();
    }

    /// Reads up to the next message of a type.
    pub fn until(&mut self, wanted: &str) -> Value {
        loop {
            let tungstenite::Message::Text(text) = self.socket.read().unwrap() else {
                continue;
            };
            let message: Value = serde_json::from_str(&text).unwrap();
            for (key, part) in [("room", &mut self.room), ("view", &mut self.view)] {
                *part = message.get(key).unwrap_or(part).clone();
            }
            self.room = message.get("class").unwrap_or(&self.room).clone();
            if message["type"] == wanted {
                return message;
            }
        }
    }

    /// The code of the reason for which the server closes the socket.
    pub fn closed(&mut self) -> Value {
        self.until("closed")["reason"]["code"].take()
    }

    pub fn command(&mut self, command: Value) -> Value {
        self.send(&command);
        self.until("reply")
    }

    pub fn accept(&mut self, command: Value) {
        assert_eq!(
            self.command(command.clone())["refusal"],
            Value::Null,
            "{command}"
        );
    }
}

/// A Who's Who match that one call ends: its code, the host on turn, and the guest.
pub fn two_players(server: &Server) -> (String, Client, Client) {
    let options = json!({"target": 1, "early_call": true});
    let (code, token) = server.open(json!({"game": "whos-who", "options": options}));
    let (mut host, mut guest) = (server.join(&code, &token), server.join(&code, &Value::Null));
    host.accept(json!({"id": 1, "type": "sit", "name": "Zoë"}));
    guest.accept(json!({"id": 1, "type": "sit"}));
    host.accept(json!({"id": 2, "type": "start", "game": 0}));
    (code, host, guest)
}
