use guesswork_rules::whos_who::{
    Answer, Event, Face, Faces, Move, Options, Question, Stage, View, WhosWho, opponent,
};
use guesswork_rules::{Kind, Seat};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::json;

use crate::faults::Luck;
use crate::referee::{Plan, Referee};

pub struct Cards {
    cards: Vec<Face>,
    called: bool,
    wins: [u8; 2],
}

impl Cards {
    fn call(&mut self, by: Seat, face: Face) {
        let right = self.cards[opponent(by).index()] == face;
        self.wins[if right { by } else { opponent(by) }.index()] += 1;
        self.called = true;
    }
}

impl Referee for Cards {
    type Game = WhosWho;

    fn plan(luck: &mut Luck) -> Plan {
        let options = Options {
            target: luck.dice.random_range(1..=2),
            first: Seat(luck.dice.random_range(0..=1)),
            partner_answers: luck.chance(0.3),
            early_call: luck.chance(0.3),
            winner_stays: luck.chance(0.5),
            ..Options::default()
        };
        let computers = luck.chance(0.3).into();
        Plan {
            game: Kind::WhosWho,
            options: json!(options),
            people: 2 - computers,
            computers,
        }
    }

    fn new(_seats: usize) -> Self {
        Self {
            cards: Vec::new(),
            called: false,
            wins: [0; 2],
        }
    }

    fn played(&mut self, by: Seat, sent: &Move) {
        if let Move::Call { face, .. } = *sent {
            self.call(by, face);
        }
    }

    fn stored(&mut self, event: &Event, unprompted: bool) {
        match *event {
            Event::Dealt { cards, .. } => (self.cards, self.called) = (cards.into(), false),
            Event::Called { by, face, .. } if unprompted => self.call(by, face),
            _ => {}
        }
    }

    fn is_private(event: &Event) -> bool {
        matches!(
            event,
            Event::Closed(..) | Event::Opened(..) | Event::Helper(..)
        )
    }

    fn check(&self, view: &View, seat: Option<Seat>) {
        let wins: Vec<_> = view.players.iter().map(|player| player.wins).collect();
        assert_eq!(wins, self.wins, "the scores are not those of the moves");
        let held = view.me.as_ref().map(|me| (me.seat, me.card));
        let own = seat.map(|seat| (seat, self.cards[seat.index()]));
        assert_eq!(held, own, "a socket has the wrong card");
        assert!(view.call.is_none() || self.called, "the cards leaked");
    }

    fn choose(&self, view: &View, _: Option<Seat>, luck: &mut Luck) -> Option<Move> {
        let (me, round, turn) = (view.me.as_ref()?, view.round, view.turn);
        let on_turn = view.active == me.seat;
        let fits = view.players[me.seat.index()].fits;
        let some_face = Faces::from(fits.iter().choose(&mut luck.dice)?);
        Some(match view.stage {
            Stage::Over => return None,
            Stage::Between => Move::Deal { round },
            // These stay current for a whole round, so only their ids keep copies from acting.
            _ if luck.chance(0.04) => Move::Helper { on: !me.helper },
            _ if me.open.is_empty() || luck.chance(0.04) => Move::Open {
                round,
                faces: some_face,
            },
            _ if luck.chance(0.04) => Move::Close {
                round,
                faces: some_face,
            },
            Stage::Answering if !on_turn => Move::Answer {
                turn,
                answer: *[Answer::Yes, Answer::No, Answer::Unclear].choose(&mut luck.dice)?,
            },
            Stage::Answering => return None,
            _ if !on_turn => return None,
            _ if me.open.len() == 1 => Move::Call {
                turn,
                face: me.open.only()?,
            },
            Stage::Asking if luck.chance(0.2) => Move::AskWords {
                turn,
                words: "Do they look cheerful?".into(),
            },
            Stage::Asking => {
                let half = fits.iter().filter(|_| luck.chance(0.5)).collect::<Faces>();
                let faces = half | some_face;
                Move::Ask {
                    turn,
                    question: Question::Faces { faces },
                    typed: None,
                }
            }
            Stage::Closing if luck.chance(0.4) => Move::Close {
                round,
                faces: me.open - self.cards[opponent(me.seat).index()].into(),
            },
            Stage::Closing => Move::Done { turn },
        })
    }

    fn skip(view: &View) -> Option<Move> {
        view.awaited.first().map(|_| Move::Skip { turn: view.turn })
    }
}
