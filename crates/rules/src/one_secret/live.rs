//! Live play: making teams, voting, staleness, limits and chance.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::decide::Decision;
use super::{Choice, Event, Mode, Move, OneSecret, Stage, Team, daily};
use crate::whos_who::Question;
use crate::{Refusal, Seat};

/// More could not be read on a screen before the vote closes.
const MOST_PROPOSALS: usize = 12;

impl OneSecret {
    /// Several teams wait for a deal, so that the host can change them first.
    pub(super) fn begin(&self, dice: &mut impl Rng) -> Decision {
        let (mut after, mut events) = (self.clone(), Vec::new());
        while let Some(joined) = after.next_placing() {
            after.record(&joined);
            events.push(joined);
        }
        if self.options.teams() == 1 || after.teams.iter().all(Option::is_none) {
            events.extend(after.shuffle_and_deal(dice)?);
        }
        Ok(events)
    }

    /// Everyone gets a team, and no team is left empty that could be filled.
    fn next_placing(&self) -> Option<Event> {
        let mut seats = Seat::all(self.teams.len());
        // At one screen every team plays, though too few people have given their names.
        if self.options.mode != Mode::Phones && self.teams.len() < self.wins.len() {
            let seat = seats.find(|&seat| self.team_of(seat).is_some())?;
            return Some(Event::Joined(seat, None));
        }
        let size = |team: Team| self.members(team).count();
        let (smallest, largest) = (
            self.smallest_team()?,
            self.all_teams().max_by_key(|&team| size(team))?,
        );
        let spare = self.members(largest).skip(1).last();
        let seat = seats.find(|&seat| self.team_of(seat).is_none());
        let seat = seat.or(spare.filter(|_| size(smallest) == 0))?;
        Some(Event::Joined(seat, Some(smallest)))
    }

    pub(super) fn arrive(&self) -> Decision {
        Refusal::GameOver.unless(self.stage != Stage::Over)?;
        let seat = Seat::try_from(self.teams.len() as i64)?;
        let joined = Event::Joined(seat, self.smallest_team());
        self.then(vec![Event::Arrived, joined], Self::leave_empty_team)
    }

    pub(super) fn play(&self, by: Option<Seat>, asked: Move, dice: &mut impl Rng) -> Decision {
        let current = match asked {
            Move::Deal { round } => round == self.round,
            Move::Propose { turn, .. }
            | Move::Back { turn, .. }
            | Move::Close { turn }
            | Move::Skip { turn } => turn == self.turn,
            Move::Assign { .. } | Move::Join | Move::KeepTeam { .. } => true,
        };
        Refusal::Stale.unless(current)?;
        let most = Question::MOST_LETTERS;
        Refusal::WordsTooLong { most }.unless(self.own_letters(&asked) <= most)?;
        let seated = by.ok_or(Refusal::NotSeated);
        match asked {
            Move::Deal { .. } => self.shuffle_and_deal(dice),
            Move::Propose { choice, .. } => self.propose(seated, choice),
            Move::Back { proposal, .. } => self.back(self.voter(seated)?, proposal),
            Move::Close { .. } => {
                Refusal::NotTheAsker.unless(Some(self.voter(seated)?) == self.asker())?;
                Refusal::NoSuchProposal.unless(!self.proposals.is_empty())?;
                self.go_on()
            }
            Move::Skip { .. } => self.go_on(),
            Move::Assign { seat, team } => {
                self.then(self.join(seat, team)?, Self::leave_empty_team)
            }
            Move::Join if self.team_of(seated?).is_some() => Ok(Vec::new()),
            Move::Join => self.then(
                self.join(seated?, self.smallest_team())?,
                Self::leave_empty_team,
            ),
            Move::KeepTeam { team, of }
                if of == self.options.teams() && self.stage == Stage::Teams =>
            {
                self.join(seated?, Some(team))
            }
            Move::KeepTeam { .. } => Ok(Vec::new()),
        }
    }

    /// Plays the proposal that leads or, if there is none, passes the turn on.
    pub(super) fn go_on(&self) -> Decision {
        match self.ranked_proposals().into_iter().next() {
            Some(leader) => self.take_turn(leader.choice),
            None => self.pass(),
        }
    }

    pub(super) fn shuffle_and_deal(&self, dice: &mut impl Rng) -> Decision {
        let card = match self.options.daily() {
            Some(day) => daily::card(day, &self.deck),
            None => self.deck.everyone().iter().choose(dice),
        };
        self.deal(card.ok_or(Refusal::BadDeal)?)
    }

    /// How much text a move holds that is not the deck's.
    pub(super) fn own_letters(&self, asked: &Move) -> usize {
        match asked {
            Move::Propose {
                choice: Choice::Ask(question),
                typed,
                ..
            } => {
                let typed = typed.as_ref().map_or(0, |typed| typed.chars().count());
                typed.max(question.own_letters(&self.deck))
            }
            _ => 0,
        }
    }

    fn voter(&self, by: Result<Seat, Refusal>) -> Result<Seat, Refusal> {
        self.in_round()?;
        Refusal::NotInThisMode.unless(self.options.mode == Mode::Phones)?;
        Refusal::NotYourTurn.unless(self.team_of(by?) == Some(self.active))?;
        by
    }

    fn propose(&self, by: Result<Seat, Refusal>, choice: Choice) -> Decision {
        let most = Question::MOST_PARTS;
        let is_short = !matches!(&choice, Choice::Ask(question) if question.parts() > most);
        Refusal::QuestionTooBig { most }.unless(is_short)?;
        if self.options.mode != Mode::Phones {
            return self.take_turn(choice);
        }
        let by = self.voter(by)?;
        self.check(&choice)?;
        if let Some(same) = self.proposals.iter().find(|one| one.choice == choice) {
            return self.back(by, same.number);
        }
        let others = self.proposals.iter().filter(|one| one.backers != [by]);
        let most = MOST_PROPOSALS;
        Refusal::TooManyProposals { most }.unless(others.count() < most)?;
        self.then(vec![Event::Proposed(by, choice)], Self::close_if_agreed)
    }

    fn back(&self, by: Seat, number: u32) -> Decision {
        Refusal::NoSuchProposal.unless(self.proposals.iter().any(|one| one.number == number))?;
        self.then(vec![Event::Backed(by, number)], Self::close_if_agreed)
    }

    fn close_if_agreed(&self) -> Decision {
        let team = self.members(self.active).count();
        match self.proposals.iter().any(|one| one.backers.len() == team) {
            true => self.go_on(),
            false => Ok(Vec::new()),
        }
    }

    fn leave_empty_team(&self) -> Decision {
        match self.stage == Stage::Asking && !self.plays(self.active) {
            true => self.pass(),
            false => Ok(Vec::new()),
        }
    }

    fn smallest_team(&self) -> Option<Team> {
        self.all_teams()
            .min_by_key(|&team| self.members(team).count())
    }

    /// These events, and what follows from the game as they leave it.
    fn then(&self, mut events: Vec<Event>, next: fn(&Self) -> Decision) -> Decision {
        let mut after = self.clone();
        events.iter().for_each(|event| after.record(event));
        events.extend(next(&after)?);
        Ok(events)
    }
}
