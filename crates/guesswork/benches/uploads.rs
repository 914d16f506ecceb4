//! What 12-megapixel uploads cost a server and its games: `cargo bench -p guesswork`.
#![cfg(test)]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/binary/harness.rs"]
mod harness;

use std::time::{Duration, Instant};
use std::{fs, thread};

use harness::{Client, Server, two_players};
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

const UPLOADS: usize = 18;

fn main() {
    let server = Server::start(&["--rate-factor", "100"]);
    let (_, mut player, _opponent) = two_players(&server);
    let deck: Value = serde_json::from_str(&server.post("/api/decks", "").1).unwrap();
    let photo = noisy_photo();
    let upload = || {
        let bearer = format!("Bearer {}", deck["key"].as_str().unwrap());
        let request = ureq::http::Request::builder()
            .method("POST")
            .header("authorization", bearer);
        timed(|| {
            assert_eq!(
                server.send(request, "/api/deck/photos", &photo).status(),
                201
            )
        })
    };

    println!("A photo of {:.1} MB\n", photo.len() as f64 / 1e6);
    println!("{:<36}{:>9}{:>9}", "ms", "median", "most");
    report("an upload", (0..UPLOADS).map(|_| upload()).collect());
    let alone = peak_memory(&server);
    let mut ids = 10..;
    report(
        "a move",
        ids.by_ref()
            .take(300)
            .map(|id| play(&mut player, id))
            .collect(),
    );
    thread::scope(|scope| {
        let uploads: Vec<_> = (0..UPLOADS).map(|_| scope.spawn(upload)).collect();
        let busy = ids.take_while(|_| uploads.iter().any(|upload| !upload.is_finished()));
        let moves = busy.map(|id| play(&mut player, id)).collect();
        report(&format!("a move, during {UPLOADS} uploads at once"), moves);
    });
    println!(
        "\nPeak memory: {alone} one at a time, {} all at once",
        peak_memory(&server)
    );
}

/// Noise makes it as hard to decode as a phone's.
fn noisy_photo() -> Vec<u8> {
    let dice = &mut SmallRng::seed_from_u64(1);
    let pixel =
        |x: u32, y: u32| Rgb([x / 20, y / 15, 90].map(|v| v as u8 + dice.random_range(0..24)));
    let mut jpeg = Vec::new();
    let encoder = JpegEncoder::new_with_quality(&mut jpeg, 85);
    RgbImage::from_fn(4000, 3000, pixel)
        .write_with_encoder(encoder)
        .unwrap();
    jpeg
}

fn play(player: &mut Client, id: u64) -> f64 {
    thread::sleep(Duration::from_millis(5));
    let helper = json!({"type": "helper", "on": id.is_multiple_of(2)});
    timed(|| player.accept(json!({"id": id, "type": "play", "game": 1, "move": helper})))
}

fn timed(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

fn report(name: &str, mut millis: Vec<f64>) {
    millis.sort_by(f64::total_cmp);
    let (median, most) = (millis[millis.len() / 2], millis[millis.len() - 1]);
    println!("{name:<36}{median:>9.1}{most:>9.1}");
}

fn peak_memory(server: &Server) -> String {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id()));
    let status = status.unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    peak.map_or("unknown here", str::trim).to_owned()
}
