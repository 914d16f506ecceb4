//! Hints during a round, and the look back after it.

use guesswork_rules::Seat;
use guesswork_rules::whos_who::{
    Answer, Asked, Call, Deck, Faces, Mode, Put, REMEMBERED, Stage, View, WhosWho, opponent,
};

use super::advice::{Advice, Hint, Step, Verdict};
use super::search::Search;
use super::standing::{Choice, ROUNDING, Standing, share};
use crate::Sight;

pub(super) fn advise(sight: &Sight<WhosWho>) -> Option<Advice> {
    let search = &mut Search::new(&sight.pack, sight.options.early_call);
    match &sight.view.call {
        Some(call) => review(&sight.view, call, &sight.pack, search),
        None => Some(Advice::Hint {
            turn: sight.view.turn,
            hint: hint(sight, search)?,
        }),
    }
}

fn hint(sight: &Sight<WhosWho>, search: &mut Search) -> Option<Hint> {
    let view = &sight.view;
    let me = view.me.as_ref().filter(|me| me.seat == view.active)?;
    let player = me.seat.of(&view.players).ok().filter(|p| p.coach)?;
    let mut standing = super::standing(view)?;
    if player.left.is_none() || sight.options.mode != Mode::Distance {
        // Only the flaps show what the player learnt by asking aloud or in their own words.
        standing.suspects = standing.suspects & me.open;
    }
    let face = standing.suspects.iter().next()?;
    let among = standing.suspects.len();
    match view.stage {
        Stage::Asking | Stage::Closing if among == 1 => Some(Hint::Call { face, among }),
        Stage::Asking => {
            let choices = standing.choices(&sight.pack);
            let best = search.settle(|search| standing.best(&choices, search))?;
            let evener =
                |choice: &Choice| standing.evenness(choice.1) > standing.evenness(best.yes);
            Some(Hint::Ask {
                bold: best.chance < 0.5 && choices.iter().any(evener),
                best,
                exact: search.is_exact(),
            })
        }
        Stage::Closing => {
            let gamble = sight.options.early_call
                && search.settle(|search| standing.worth_a_gamble(search))?;
            Some(if gamble {
                Hint::Call { face, among }
            } else {
                Hint::Done
            })
        }
        Stage::Answering | Stage::Between | Stage::Over => None,
    }
}

/// A moment of a finished round.
#[derive(Clone, Copy)]
struct Moment<'a> {
    fits: [Faces; 2],
    call: &'a Call,
}

impl Moment<'_> {
    fn standing(self, seat: Seat) -> Option<Standing> {
        Some(Standing {
            suspects: *seat.of(&self.fits).ok()? - (*seat.of(&self.call.cards).ok()?).into(),
            exposed: *opponent(seat).of(&self.fits).ok()?,
        })
    }

    fn after(mut self, by: Seat, fits: Faces, answer: bool) -> Option<Self> {
        let left = self.fits.get_mut(by.index())?;
        *left = left.after(fits, answer);
        Some(self)
    }

    /// Seat 0's chance, with `by` about to ask or, if `answered`, just answered.
    fn chance(self, by: Seat, answered: bool, search: &mut Search) -> Option<f64> {
        let mine = self.standing(by)?.suspects;
        let theirs = self.standing(opponent(by))?.suspects;
        let value = if answered {
            Search::answered
        } else {
            Search::wins
        };
        let wins = value(search, search.pool(mine), search.pool(theirs))?;
        let chance = share(wins, mine, theirs);
        Some(if by == Seat(0) { chance } else { 1.0 - chance })
    }

    fn verdict(self, asked: &Asked, deck: &Deck, search: &mut Search) -> Option<Verdict> {
        let Put::Deck { question, fits } = &asked.put else {
            return None;
        };
        let standing = self.standing(asked.by)?;
        let judged = standing.judge(&(question.clone(), *fits), search)?;
        let best = match standing.suspects.only() {
            Some(_) => None,
            None => Some(standing.best(&standing.choices(deck), search)?),
        };
        let next = self.after(asked.by, *fits, asked.answer == Some(Answer::Yes))?;
        Some(Verdict {
            good: (best.as_ref()).is_none_or(|best| judged.chance > best.chance - ROUNDING),
            asked: judged,
            best,
            after: next.chance(asked.by, true, search)?,
        })
    }
}

fn review(view: &View, call: &Call, deck: &Deck, search: &mut Search) -> Option<Advice> {
    let deal = Moment {
        fits: [deck.everyone(); 2],
        call,
    };
    // A full list may have lost its beginning.
    let mut now = (view.questions.len() < REMEMBERED).then_some(deal);
    let mut moments = Vec::new();
    for asked in &view.questions {
        moments.push((asked, now));
        now = match (&asked.put, asked.answer) {
            (&Put::Deck { fits, .. }, answer) => {
                now.and_then(|now| now.after(asked.by, fits, answer == Some(Answer::Yes)))
            }
            (Put::Words { .. }, Some(Answer::Yes | Answer::No)) => None,
            (Put::Words { .. }, _) => now,
        };
    }
    // The last questions first: they are the cheapest, should the budget not reach.
    let step = |(asked, moment): (&Asked, Option<Moment>)| Step {
        by: asked.by,
        verdict: search.settle(|search| moment?.verdict(asked, deck, search)),
    };
    let mut steps: Vec<Step> = moments.into_iter().rev().map(step).collect();
    steps.reverse();
    let first = view.questions.first().map_or(call.by, |asked| asked.by);
    Some(Advice::Review {
        round: view.round,
        start: search.settle(|search| deal.chance(first, false, search))?,
        steps,
        exact: search.is_exact(),
    })
}
