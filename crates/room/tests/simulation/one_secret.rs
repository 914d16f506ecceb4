use guesswork_rules::one_secret::{Choice, Event, Move, OneSecret, Options, Stage, Team, View};
use guesswork_rules::whos_who::{Face, Faces, Question};
use guesswork_rules::{Kind, Seat};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::json;

use crate::faults::Luck;
use crate::referee::{Plan, Referee};

#[derive(Default)]
pub struct Card {
    card: Option<Face>,
    found: bool,
    rounds_won: u8,
    /// The calls that have been proposed in this round.
    proposed: Faces,
}

impl Referee for Card {
    type Game = OneSecret;

    fn plan(luck: &mut Luck) -> Plan {
        let options = Options {
            teams: luck.dice.random_range(1..=3),
            target: luck.dice.random_range(1..=2),
            timer: 5,
            ..Options::default()
        };
        Plan {
            game: Kind::OneSecret,
            options: json!(options),
            people: luck.dice.random_range(2..=4),
            computers: 0,
        }
    }

    fn new(_seats: usize) -> Self {
        Self::default()
    }

    /// No one command scores here, as a vote decides.
    fn played(&mut self, _: Seat, _: &Move) {}

    fn stored(&mut self, event: &Event, _: bool) {
        match *event {
            Event::Dealt { card, .. } => {
                (self.card, self.found, self.proposed) = (Some(card), false, Faces::default());
            }
            Event::Proposed(_, Choice::Call(face)) => self.proposed = self.proposed | face.into(),
            Event::Called { face, .. } => {
                assert!(self.proposed.contains(face), "nobody proposed that call");
                self.found = Some(face) == self.card;
                self.rounds_won += u8::from(self.found);
            }
            _ => {}
        }
    }

    fn is_private(_: &Event) -> bool {
        false
    }

    fn check(&self, view: &View, _: Option<Seat>) {
        assert_eq!(
            view.card,
            self.card.filter(|_| self.found),
            "the card leaked"
        );
        assert!(
            self.card.is_none_or(|card| view.open.contains(card)),
            "a false answer"
        );
        assert_eq!(
            view.teams.iter().map(|team| team.wins).sum::<u8>(),
            self.rounds_won
        );
    }

    fn choose(&self, view: &View, seat: Option<Seat>, luck: &mut Luck) -> Option<Move> {
        let (seat, turn) = (seat?, view.turn);
        let propose = |choice| Move::Propose {
            turn,
            choice,
            typed: None,
        };
        let on_turn = view.teams[view.active.index()].seats.contains(&seat);
        let some_face = view.open.iter().choose(&mut luck.dice)?;
        Some(match view.stage {
            Stage::Teams => Move::Deal { round: 0 },
            // The timer deals.
            Stage::Between | Stage::Over => return None,
            Stage::Asking if luck.stormy && luck.chance(0.02) => Move::Assign {
                seat,
                team: Some(Team(0)),
            },
            Stage::Asking if !on_turn || luck.chance(0.3) => return None,
            Stage::Asking => match view.proposals.choose(&mut luck.dice) {
                Some(_) if view.asker == Some(seat) && luck.chance(0.3) => Move::Close { turn },
                Some(one) if luck.chance(0.7) => Move::Back {
                    turn,
                    proposal: one.number,
                },
                _ if view.open.len() < 4 => propose(Choice::Call(some_face)),
                _ => {
                    let half = Faces::from_iter(view.open.iter().filter(|_| luck.chance(0.5)));
                    propose(Choice::Ask(Question::Faces {
                        faces: half | some_face.into(),
                    }))
                }
            },
        })
    }

    fn skip(view: &View) -> Option<Move> {
        Some(Move::Skip { turn: view.turn })
    }
}
