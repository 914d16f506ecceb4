//! What the shared property tests need to know about each game.

use guesswork_rules::Game;
use guesswork_rules::fearz::Fearz;
use guesswork_rules::one_secret::OneSecret;
use guesswork_rules::whos_who::WhosWho;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::test_room::TestRoom;

pub trait Subject: Game {
    /// Random options, and how many sit down.
    fn table(dice: &mut StdRng) -> (Value, usize);

    /// Any move, legal or not, by someone who has this view and may have glimpsed another.
    fn any_move(view: &Value, glimpse: &Value, dice: &mut StdRng) -> Value;

    /// A move that nobody else may notice.
    fn private_move(view: &Value, dice: &mut StdRng) -> Option<Value>;

    /// Checks one step of play against the rules, from the onlooker's views alone.
    fn check(before: &Value, after: &Value, options: &Value);

    /// A seat's secret in a stored deal.
    fn secret(dealt: &Value, seat: usize) -> Value;

    /// Whether the rules themselves tell two games apart here, by an answer, verdict or reveal.
    fn tells_apart(events: [&Value; 2]) -> bool;

    /// By seat.
    fn scores_in(view: &Value) -> Vec<u64>;

    /// The seat that a record names as the winner.
    fn winner_in(view: &Value) -> Value {
        view["winner"].clone()
    }
}

fn each(items: &Value, key: &str) -> Vec<u64> {
    Vec::from_iter(list(items).iter().map(|item| item[key].as_u64().unwrap()))
}

impl TestRoom {
    pub fn any_move<G: Subject>(&self, device: usize, dice: &mut StdRng) -> Value {
        G::any_move(
            &self.devices[device].view,
            &self.devices.choose(dice).unwrap().view,
            dice,
        )
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn pick(value: &Value, dice: &mut StdRng) -> Value {
    list(value).choose(dice).cloned().unwrap_or(json!(0))
}

fn seat(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

impl Subject for Fearz {
    fn scores_in(view: &Value) -> Vec<u64> {
        each(&view["players"], "points")
    }

    fn table(dice: &mut StdRng) -> (Value, usize) {
        let [scream, easy, look_again, no_peeking, timer]: [bool; 5] = dice.random();
        let options = json!({
            "mode": pick(&json!(["distance", "distance", "video_call"]), dice),
            "scream": scream, "easy": easy, "look_again": look_again, "no_peeking": no_peeking,
            "timer": timer.then_some(5), "pace": timer.then_some(5),
        });
        (
            options,
            *[2, 2, 3, 3, 4, if easy { 6 } else { 10 }]
                .choose(dice)
                .unwrap(),
        )
    }

    fn any_move(view: &Value, glimpse: &Value, dice: &mut StdRng) -> Value {
        let (round, turned) = (&view["round"], &view["turned"]);
        let react = |choice: Value| json!({"type": "react", "round": round, "turned": turned, "choice": choice});
        match (view["stage"].as_str().unwrap(), dice.random_range(0..12)) {
            ("looking", 0..10) | (_, 0) => json!({"type": "ready", "round": round}),
            ("between", 0..10) | (_, 1) => json!({"type": "deal", "round": round}),
            (_, 2) => json!({"type": "flip", "round": round, "turned": turned}),
            (_, 3) => json!({"type": "pause", "round": round, "paused": dice.random_bool(0.3)}),
            (_, 4) => react(pick(&view["reactions"], dice)),
            (_, 5) => react(
                view["me"]["hand"]
                    .get("reaction")
                    .cloned()
                    .unwrap_or(json!("scream")),
            ),
            (_, 6..9) => react(json!("pass")),
            (_, 9 | 10) if glimpse["me"]["hand"].is_object() => json!({
                "type": "guess", "round": round,
                "seat": glimpse["me"]["seat"], "monster": glimpse["me"]["hand"]["monster"],
            }),
            _ => json!({
                "type": "guess", "round": round, "monster": pick(&view["monsters"], dice),
                "seat": dice.random_range(0..=list(&view["players"]).len()),
            }),
        }
    }

    fn private_move(_: &Value, dice: &mut StdRng) -> Option<Value> {
        Some(json!({"type": "notes", "on": dice.random::<bool>()}))
    }

    fn check(before: &Value, after: &Value, _: &Value) {
        let mut expected = Self::scores_in(before);
        if after["guessed"] != before["guessed"] {
            let guess = list(&after["guesses"]).last().unwrap();
            let (by, guessed) = (seat(&guess["by"]), seat(&guess["seat"]));
            assert!(by != guessed && before["waiting"] != by && before["reveal"].is_null());
            if guess["right"] == true {
                assert_eq!(after["reveal"][guessed]["monster"], guess["monster"]);
                expected[by] += 1;
                expected[guessed] += 1;
                assert_eq!(
                    after["winner"],
                    json!([by, guessed].iter().find(|&&s| expected[s] == 5))
                );
            } else {
                expected[by] = expected[by].saturating_sub(1);
                assert_eq!(after["waiting"], by);
            }
        }
        assert_eq!(Self::scores_in(after), expected);
        assert_eq!(
            after["winner"].is_null(),
            expected.iter().all(|&points| points < 5)
        );
    }

    fn secret(dealt: &Value, seat: usize) -> Value {
        dealt[seat].clone()
    }

    fn tells_apart(events: [&Value; 2]) -> bool {
        events.iter().any(|event| event["guessed"]["right"] == true)
    }
}

impl Subject for WhosWho {
    fn scores_in(view: &Value) -> Vec<u64> {
        each(&view["players"], "wins")
    }

    fn table(dice: &mut StdRng) -> (Value, usize) {
        let options = json!({
            "target": dice.random_range(1..=3), "first": dice.random_range(0..2),
            "partner_answers": dice.random_bool(0.3),
            "early_call": dice.random_bool(0.3), "identifications_only": dice.random_bool(0.3),
        });
        (options, 2)
    }

    fn any_move(view: &Value, glimpse: &Value, dice: &mut StdRng) -> Value {
        let turn = &view["turn"];
        let ask = |question: Value| json!({"type": "ask", "turn": turn, "question": question});
        let hair =
            json!({"trait": "hair", "is": pick(&json!(["red", "black", "white", "mauve"]), dice)});
        let has =
            json!({"trait": pick(&json!(["hat", "glasses", "beard", "tail"]), dice), "is": true});
        match (view["stage"].as_str().unwrap(), dice.random_range(0..14)) {
            ("between", 0..10) | (_, 0) => json!({"type": "deal", "round": view["round"]}),
            ("answering", 0..10) | (_, 1) => {
                json!({"type": "answer", "turn": turn, "answer": pick(&json!(["yes", "no", "unclear"]), dice)})
            }
            (_, 2) if dice.random_bool(0.3) => {
                json!({"type": "ask_words", "turn": turn, "words": "Kind?"})
            }
            (_, 3) => ask(has),
            (_, 4) => ask(json!({"any": [hair, {"not": has}]})),
            (_, 5..9) => {
                ask(json!({"faces": (0..18).filter(|_| dice.random()).collect::<Vec<_>>()}))
            }
            (_, 9) => json!({"type": "helper", "on": dice.random_bool(0.8)}),
            (_, 10) => Self::private_move(view, dice).unwrap(),
            (_, 11) => json!({"type": "done", "turn": turn}),
            (_, 12) if glimpse["me"].is_object() => {
                json!({"type": "call", "turn": turn, "face": glimpse["me"]["card"]})
            }
            _ => json!({"type": "call", "turn": turn, "face": pick(&view["me"]["open"], dice)}),
        }
    }

    fn private_move(view: &Value, dice: &mut StdRng) -> Option<Value> {
        let way = pick(&json!(["close", "close", "close", "open"]), dice);
        Some(json!({"type": way, "round": view["round"], "faces": [dice.random_range(0..19)]}))
    }

    fn check(before: &Value, after: &Value, options: &Value) {
        let mut expected = Self::scores_in(before);
        let call = &after["call"];
        if before["call"].is_null() && !call.is_null() {
            let by = seat(&call["by"]);
            let right = call["cards"][1 - by] == call["face"];
            assert!(before["active"] == by && call["cards"][0] != call["cards"][1]);
            assert!(
                list(&after["players"][by]["fits"]).contains(&call["cards"][1 - by]),
                "a false answer"
            );
            let counts = right || options["identifications_only"] == false;
            expected[if right { by } else { 1 - by }] += u64::from(counts);
        }
        if !before["call"].is_null() && call.is_null() {
            assert_ne!(
                after["active"], before["call"]["winner"],
                "the loser starts"
            );
        }
        assert_eq!(Self::scores_in(after), expected);
        assert_eq!(
            after["winner"],
            json!(expected.iter().position(|&wins| options["target"] == wins))
        );
    }

    fn secret(dealt: &Value, seat: usize) -> Value {
        dealt["cards"][seat].clone()
    }

    fn tells_apart([a, b]: [&Value; 2]) -> bool {
        a.get("called").is_some() || a["asked"]["answer"] != b["asked"]["answer"]
    }
}

impl Subject for OneSecret {
    fn scores_in(view: &Value) -> Vec<u64> {
        let mut scores = Vec::new();
        for team in list(&view["teams"]) {
            scores.extend(
                list(&team["seats"])
                    .iter()
                    .map(|one| (seat(one), team["wins"].as_u64().unwrap())),
            );
        }
        scores.sort_unstable();
        scores.into_iter().map(|(_, wins)| wins).collect()
    }

    fn winner_in(view: &Value) -> Value {
        view["teams"][seat(&view["winner"])]["seats"][0].clone()
    }

    fn table(dice: &mut StdRng) -> (Value, usize) {
        let options =
            json!({"teams": dice.random_range(1..=4), "target": dice.random_range(1..=2)});
        (options, dice.random_range(2..=6))
    }

    fn any_move(view: &Value, _: &Value, dice: &mut StdRng) -> Value {
        let turn = &view["turn"];
        let propose = |choice: Value| json!({"type": "propose", "turn": turn, "choice": choice});
        match (view["stage"].as_str().unwrap(), dice.random_range(0..14)) {
            ("teams" | "between", 0..10) | (_, 0) => {
                json!({"type": "deal", "round": view["round"]})
            }
            (_, 1) => {
                json!({"type": "assign", "seat": dice.random_range(0..7), "team": dice.random_range(0..5)})
            }
            (_, 2) => json!({"type": "skip", "turn": turn}),
            (_, 3..6) => json!({"type": "close", "turn": turn}),
            (_, 6..8) => json!({"type": "back", "turn": turn, "proposal": dice.random_range(0..3)}),
            (_, 8 | 9) => propose(json!({"call": pick(&view["open"], dice)})),
            (_, 10) => propose(
                json!({"ask": {"trait": pick(&json!(["hat", "glasses", "tail"]), dice), "is": true}}),
            ),
            _ => propose(
                json!({"ask": {"faces": Vec::from_iter((0..18).filter(|_| dice.random_bool(0.3)))}}),
            ),
        }
    }

    fn private_move(_: &Value, _: &mut StdRng) -> Option<Value> {
        None
    }

    fn check(before: &Value, after: &Value, options: &Value) {
        let mut expected = each(&before["teams"], "wins");
        let (was, is) = (list(&before["open"]), list(&after["open"]));
        if before["round"] == after["round"] {
            assert!(!is.is_empty() && is.iter().all(|face| was.contains(face)));
        }
        if before["card"].is_null() && !after["card"].is_null() {
            assert!(was.contains(&after["card"]), "a false answer");
            expected[seat(&before["active"])] += 1;
        }
        assert_eq!(each(&after["teams"], "wins"), expected);
        let target = if expected.len() == 1 {
            &json!(1)
        } else {
            &options["target"]
        };
        assert_eq!(
            after["winner"],
            json!(expected.iter().position(|&wins| *target == wins))
        );
        let team = list(&after["teams"][seat(&after["active"])]["seats"]);
        for proposal in list(&after["proposals"]) {
            assert!(
                list(&proposal["backers"])
                    .iter()
                    .all(|one| team.contains(one))
            );
        }
    }

    fn secret(_: &Value, _: usize) -> Value {
        Value::Null
    }

    fn tells_apart([a, b]: [&Value; 2]) -> bool {
        [a, b].iter().any(|event| event["called"]["right"] == true)
            || a["asked"]["answer"] != b["asked"]["answer"]
    }
}
