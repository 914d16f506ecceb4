//! What `guesswork replay` prints for each event.

use super::record::names;
use super::{Answer, Deck, Event, Faces, Question, TraitValue, WhosWho, opponent};
use crate::record::Players;

pub(super) fn line(game: &WhosWho, event: &Event, players: &Players) -> Option<String> {
    let deck = &game.deck;
    let who = |seat| players.name(seat);
    let flaps = |faces: Faces| match names(faces, deck).join(", ") {
        list if list.is_empty() => "no flap".to_owned(),
        list => list,
    };
    Some(match *event {
        Event::Dealt { cards, first } => {
            let cards = players.each(cards.map(|card| format!("holds {}", deck.name(card))));
            format!("Round {}: {cards}. {} starts.", game.round, who(first))
        }
        Event::Asked {
            by,
            ref question,
            answer,
            ref typed,
            ..
        } => {
            let answer = if answer { "Yes" } else { "No" };
            let typed = typed.as_ref().map(|typed| format!(" \"{typed}\", read as"));
            let (typed, question) = (typed.unwrap_or_default(), wording(question, deck));
            format!("  {} asks{typed}: {question}? {answer}.", who(by))
        }
        Event::AskedWords(by, ref words) if words.is_empty() => {
            format!("  {} asks aloud.", who(by))
        }
        Event::AskedWords(by, ref words) => format!("  {} asks: \"{words}\"", who(by)),
        Event::Answered(by, Answer::Yes) => format!("  {} answers Yes.", who(by)),
        Event::Answered(by, Answer::No) => format!("  {} answers No.", who(by)),
        Event::Answered(by, Answer::Unclear) => format!("  {} hands the question back.", who(by)),
        Event::Closed(by, faces) => format!("  {} closes {}.", who(by), flaps(faces)),
        Event::Opened(by, faces) => format!("  {} opens {}.", who(by), flaps(faces)),
        Event::Called { by, face, right } => {
            let (verdict, winner) = if right {
                ("right", by)
            } else {
                ("wrong", opponent(by))
            };
            let (called, winner) = (deck.name(face), who(winner));
            format!(
                "  {} calls {called}: {verdict}. {winner} wins the round.",
                who(by)
            )
        }
        Event::Scored { wins, .. } => format!("  Wins: {}.", players.each(wins)),
        Event::Done(by) => format!("  {} ends the turn.", who(by)),
        Event::Put(..) | Event::Helper(..) | Event::Coach(..) => return None,
    })
}

pub(crate) fn wording(question: &Question, deck: &Deck) -> String {
    let part = |part: &Question| match part {
        Question::Trait { .. } => wording(part, deck),
        _ => format!("({})", wording(part, deck)),
    };
    let join = |parts: &[Question], word| parts.iter().map(part).collect::<Vec<_>>().join(word);
    match question {
        Question::Trait {
            name,
            is: TraitValue::Is(true),
        } => name.clone(),
        Question::Trait {
            name,
            is: TraitValue::Is(false),
        } => format!("no {name}"),
        Question::Trait {
            name,
            is: TraitValue::Word(word),
        } => format!("{name} is {word}"),
        Question::Faces { faces } => format!("is it {}", names(*faces, deck).join(" or ")),
        Question::Not { not } => format!("not {}", part(not)),
        Question::Any { any } => join(any, " or "),
        Question::All { all } => join(all, " and "),
    }
}
