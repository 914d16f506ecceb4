//! One seed's lesson: a storm of crashes, takeovers and a bad network, and then a calm in which
//! every pupil must be at one table and games must finish.

mod device;
mod ledger;
mod nodes;

use guesswork_room::Token;
use guesswork_room::class::CreateClass;
use rand::RngExt;
use serde_json::{Value, json};

use crate::faults::{Count, Counts, Luck};
use crate::network::{Happening, Millis, Network};
use device::Device;
use ledger::Ledger;
use nodes::Node;

/// What only a class counts.
pub const OWN_COUNTS: &[Count] = &[
    Count::TablesOpened,
    Count::CrashesBeforePairing,
    Count::CrashesAfterPairing,
    Count::NodesReplaced,
    Count::StaleWritesRefused,
    Count::PupilsAway,
    Count::LessonsTurned,
    Count::ClassGamesFinished,
];

const STORM: Millis = 70_000;
/// By then every device is back, and the teacher has put the class to Who's Who.
const SETTLING: Millis = 20_000;
const CALM: Millis = 40_000;
/// The class's own wait, one look round, and the way to the device.
const LONGEST_WITHOUT_TABLE: Millis = 15_000 + 1000 + 1500;

struct Lesson {
    /// The owner comes last. One before it has lost its lease, and has yet to notice.
    nodes: Vec<Node>,
    ledger: Ledger,
    network: Network<Value>,
    luck: Luck,
    /// The teacher first.
    devices: Vec<Device>,
    telling: bool,
}

pub fn run(seed: u64, telling: bool) -> Counts {
    let mut luck = Luck::new(seed);
    let settings = json!({
        "faces": luck.dice.random_range(4..=6),
        "partner_answers": luck.chance(0.3),
        "teacher_plays": luck.chance(0.3),
    });
    let create: CreateClass = serde_json::from_value(json!({"settings": settings})).unwrap();
    let devices =
        (0..=luck.dice.random_range(2..=11)).map(|_| Device::new(Token::random(&mut luck.dice)));
    let devices = Vec::from_iter(devices);
    let ledger = Ledger::new(create.open(devices[0].token, None).unwrap().entry);
    let mut lesson = Lesson {
        nodes: vec![Node::start(0, &ledger.log, &mut luck)],
        ledger,
        network: Network::new(),
        luck,
        devices,
        telling,
    };
    for device in 0..lesson.devices.len() {
        let is_late = device > 0 && lesson.luck.chance(0.3);
        let arrival = lesson
            .luck
            .dice
            .random_range(0..if is_late { STORM } else { 3000 });
        lesson.network.after(arrival, Happening::Glance(device));
    }
    lesson.run_until(STORM, |_| {});
    lesson.luck.stormy = false;
    // Whatever was acknowledged must come back from the log alone.
    lesson.crash();
    lesson.run_until(STORM + SETTLING, |_| {});
    let finished = lesson.ledger.finished;
    lesson.run_until(STORM + SETTLING + CALM, Lesson::check_everyone_plays);
    assert!(
        lesson.ledger.finished > finished,
        "no game finished in the calm"
    );
    lesson.luck.counts
}

impl Lesson {
    fn run_until(&mut self, end: Millis, check: fn(&mut Self)) {
        while self.network.now < end {
            let alarm = self.nodes.iter().filter_map(|node| node.wake).min();
            match self.network.next(alarm) {
                None => self.ring(),
                Some(Happening::Glance(device)) => {
                    self.glance(device);
                    check(self);
                }
                Some(Happening::ToDevice(socket, message)) => {
                    self.devices[self.network.socket(socket).device].receive(socket, message);
                }
                Some(happening) => self.at_node(happening),
            }
        }
    }

    /// Each pupil's page shows the table that the log gives them, or has not lacked it for long.
    fn check_everyone_plays(&mut self) {
        let now = self.network.now;
        for (number, device) in self.devices.iter_mut().enumerate().skip(1) {
            let stored = device.pupil().and_then(|pupil| self.ledger.table_of(pupil));
            if stored.is_some() && stored == device.class["table"]["id"].as_u64() {
                device.seated_at = now;
            }
            let waited = now - device.seated_at.max(STORM + SETTLING);
            assert!(
                waited <= LONGEST_WITHOUT_TABLE,
                "device {number} is in no game"
            );
        }
    }
}
