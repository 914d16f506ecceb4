//! Any text from several sockets, into a room with a game under way. Nothing may panic, the log
//! must restore the same room, and a finished game's record must replay.
//!
//! The first line is `GAME PEOPLE OPTIONS`, such as `fearz 3 {"scream":true}`. The people sit at
//! sockets 0 (the host) and up, computer players fill any seats still needed, and the game starts.
//!
//! | Each later line | Meaning |
//! |---|---|
//! | `2 TEXT` | Socket 2, of 0 to 9, sends the text. |
//! | `2+`, `2-` | It says hello with its own token, or closes. |
//! | `ring`, `wait` | The next alarm rings, or the next 32. |
//! | `full` | The next change cannot be stored. |
//! | `crash` | Only the log is left, and everyone reconnects. |
//!
//! In the text, `$id` is a new id, and `$game`, `$round`, `$turn`, `$turned` and `$guessed` are
//! the current ones; otherwise nearly every mutated session would be refused as stale.
//! Set `TRACE` to print what is said and replied.

#![no_main]

mod table;

use guesswork_room::Hosted;
use guesswork_rules::fearz::Fearz;
use guesswork_rules::whos_who::WhosWho;

use table::Table;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let session = String::from_utf8_lossy(bytes);
    match session.split_once(' ') {
        Some(("fearz", rest)) => run::<Fearz>(rest),
        Some(("whos-who", rest)) => run::<WhosWho>(rest),
        _ => None,
    };
});

fn run<G: Hosted>(session: &str) -> Option<()> {
    let mut lines = session.lines();
    let (people, options) = lines.next()?.split_once(' ')?;
    let people = people.parse().ok().filter(|&people| people < 10)?;
    let mut table = Table::<G>::new(serde_json::from_str(options).ok()?, people)?;
    for line in lines {
        match (line, socket(line)) {
            ("ring", _) => table.ring(),
            ("wait", _) => (0..32).for_each(|_| table.ring()),
            ("full", _) => table.disk_full = true,
            ("crash", _) => table.crash(),
            (_, Some((socket, "+"))) => table.hello(socket),
            (_, Some((socket, "-"))) => table.part(socket),
            (_, Some((socket, text))) => table.say(socket, text),
            _ => {}
        }
    }
    table.check_record();
    table.check_restored();
    Some(())
}

fn socket(line: &str) -> Option<(u64, &str)> {
    let (digit, rest) = line.split_at_checked(1)?;
    Some((digit.parse().ok()?, rest))
}
