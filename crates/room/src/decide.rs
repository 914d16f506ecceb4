//! Who may do what in a room. Like a game's `decide`, this changes nothing.

use guesswork_rules::{Input, Permission, Refusal as Rule, Seat};

use crate::log::Fact;
use crate::log::state::State;
use crate::matches::AnyData;
use crate::people::player::{MemberId, PlayedBy, Player, tidy_name};
use crate::people::presence::Presence;
use crate::wire::Command;
use crate::{Avatar, CreateRoom, Dice, OwnPack, PlayerId, Refusal};

pub(crate) type Decision = Result<Vec<Fact>, Refusal>;

/// Who sent a command.
#[derive(Clone, Copy)]
pub(crate) struct Sender {
    /// For a newcomer, the id that they will have if the command is accepted.
    pub member: MemberId,
    /// May keep the game moving.
    pub controls: bool,
    /// Has the rest of the host's powers too.
    pub manages: bool,
}

impl Presence<'_> {
    /// `own` is the deck that a switch names.
    pub fn decide(
        &self,
        sender: Sender,
        command: Command<AnyData, AnyData>,
        own: Option<OwnPack>,
        dice: &mut Dice,
    ) -> Decision {
        let state = self.state;
        let rules = state.house_rules();
        let another_try =
            || Refusal::from(Rule::NotInThisMode).unless(!rules.one_try || state.current.is_none());
        let as_manager = || Refusal::NotHost.unless(sender.manages);
        let as_host = || Refusal::NotHost.unless(sender.member == state.host);
        let between_matches = || Refusal::GameUnderWay.unless(state.is_between_matches());
        match command {
            Command::Sit { name, avatar } if !rules.winner_stays => {
                let may_sit = state.one_device().then_some(state.host);
                Refusal::OneDevice.unless(may_sit.is_none_or(|host| host == sender.member))?;
                state.sit(state.new_person(sender, &name, avatar)?, dice)
            }
            Command::Sit { name, avatar } | Command::Queue { name, avatar } => {
                state.join_queue(state.new_person(sender, &name, avatar)?, dice)
            }
            Command::EditPlayer {
                player,
                name,
                avatar,
            } => {
                state.may_change(sender, player)?;
                let edited = state.player(player)?;
                Refusal::NoFreeText.unless(state.may_type(sender) || edited.name == name)?;
                let free =
                    edited.avatar == avatar || state.free_avatars(edited.colour).contains(&avatar);
                Refusal::AvatarTaken.unless(free)?;
                let name = tidy_name(&name);
                Ok(vec![Fact::Edited {
                    player,
                    name,
                    avatar,
                }])
            }
            Command::Unseat { player } => state
                .may_change(sender, player)
                .and_then(|()| state.unseat(player)),
            Command::SitOut { player } => state
                .may_change(sender, player)
                .and_then(|()| self.sit_out(player)),
            Command::AddComputer { level } => {
                as_manager()?;
                Refusal::NoComputers.unless(state.seating()?.computers)?;
                let computer = PlayedBy::Computer(level.unwrap_or_default());
                state.sit(state.new_player(computer, "", None)?, dice)
            }
            Command::SetOptions { options } => {
                as_manager().and_then(|()| state.set_options(options))
            }
            Command::SwitchGame {
                to: game,
                options,
                deck,
            } => self.switch_game(
                sender,
                CreateRoom {
                    game,
                    options,
                    deck,
                },
                own,
            ),
            Command::Start { game, challenger } => {
                state.still_at(game)?;
                // The host of a game that takes days may have left a page open, and gone to bed.
                let any_player = state.is_over() || rules.unhurried;
                state.may_move_on(sender, any_player)?;
                between_matches()
                    .and(another_try())
                    .and_then(|()| self.start(challenger == Some(true), dice))
            }
            Command::Stop { game } => {
                state.still_at(game)?;
                state
                    .may_move_on(sender, state.is_over())
                    .and(another_try())
                    .and_then(|()| self.stop())
            }
            Command::Play { game, seat, r#move } => state
                .still_at(game)
                .and_then(|()| self.play(sender, seat, r#move, dice)),
            Command::StandIn { player, on: false } => {
                let is_own = state.player(player)?.member() == Some(sender.member);
                Refusal::NotYours.unless(is_own || sender.controls)?;
                Ok(vec![Fact::StandIn(player, false)])
            }
            Command::StandIn { player, on: true } => Refusal::NotHost
                .unless(sender.controls)
                .and_then(|()| self.stand_in(player)),
            Command::SetGuards { guards } => as_manager().map(|()| self.set_guards(guards)),
            Command::Remove { player } => {
                as_manager().and_then(|()| self.remove(sender.member, player, dice))
            }
            Command::RemoveOnlooker { onlooker } => {
                as_manager().and_then(|()| self.remove_onlooker(onlooker))
            }
            Command::Readmit { member } => as_manager().and_then(|()| self.readmit(member)),
            Command::HandOver { claim } => as_manager().and_then(|()| self.hand_over(claim)),
            Command::AnswerKnock { knock, admit } => {
                as_manager().and_then(|()| self.answer_knock(knock, admit))
            }
            Command::SetHostKey { key } => as_host().map(|()| vec![Fact::HostKey(key.hash())]),
            Command::PassHost { player } => as_host().and_then(|()| state.pass_host(player)),
            Command::ResetTally => as_manager().map(|()| vec![Fact::TallyReset]),
            Command::Podium { on } => as_manager()
                .and(between_matches())
                .map(|()| vec![Fact::Podium(on)]),
        }
    }

    fn play(
        &self,
        sender: Sender,
        seat: Option<Seat>,
        asked: AnyData,
        dice: &mut Dice,
    ) -> Decision {
        let state = self.state;
        let needs = state.current.as_ref().and_then(|one| one.needs(&asked));
        match needs {
            Some(Permission::Host) => Refusal::NotHost.unless(sender.controls)?,
            Some(Permission::Skip) => {
                Refusal::from(Rule::NotInThisMode).unless(!state.house_rules().unhurried)?;
                Refusal::NotHost.unless(self.may_skip(sender.member))?;
            }
            Some(Permission::Rival(rival)) => {
                let played = state.vacant().all(|seat| seat != rival);
                Refusal::from(Rule::NoSuchSeat).unless(played)?;
            }
            Some(Permission::FreeText) => Refusal::NoFreeText.unless(state.may_type(sender))?,
            Some(Permission::Alone) => {
                let own = state.acting_seat(sender, seat)?.ok_or(Rule::NotSeated)?;
                let waits = |(seat, player): (Seat, &Player)| {
                    seat != own
                        && player.played_at().is_none()
                        && !state.is_removed(player.member())
                };
                Refusal::NotAlone.unless(!state.seats().any(waits))?;
            }
            None => {}
        }
        let mut facts = state.play(Input::Move(state.acting_seat(sender, seat)?, asked), dice)?;
        if needs == Some(Permission::Skip) && sender.controls && sender.member != state.host {
            facts.insert(0, Fact::Skipped);
        }
        Ok(facts)
    }
}

impl State {
    /// The host of a shared device adds all its players. Any other device has one.
    fn new_person(
        &self,
        sender: Sender,
        typed: &str,
        avatar: Option<Avatar>,
    ) -> Result<Player, Refusal> {
        let member = sender.member;
        let adds_others = self.one_device() && member == self.host;
        Refusal::AlreadySeated.unless(adds_others || self.player_of(member).is_none())?;
        let name = self
            .may_type(sender)
            .then_some(typed)
            .or(self.given_name(member));
        self.new_player(PlayedBy::Person(member), name.unwrap_or(""), avatar)
    }

    fn may_type(&self, sender: Sender) -> bool {
        self.guards.free_text || sender.manages
    }

    /// No seat means a move for the whole table, which a host or a shared device may make.
    fn acting_seat(&self, sender: Sender, named: Option<Seat>) -> Result<Option<Seat>, Refusal> {
        let mut own = self.seats_of(sender.member);
        match named {
            Some(seat) => Refusal::NotYours
                .unless(own.any(|own| own == seat))
                .map(|()| named),
            None => {
                let seat = own.next().filter(|_| !self.one_device());
                Refusal::from(Rule::NotSeated).unless(seat.is_some() || sender.controls)?;
                Ok(seat)
            }
        }
    }

    fn may_change(&self, sender: Sender, player: PlayerId) -> Result<(), Refusal> {
        let is_own = self.player(player)?.member() == Some(sender.member);
        let refusal = if sender.controls {
            Refusal::NotHost
        } else {
            Refusal::NotYours
        };
        refusal.unless(is_own || sender.manages)
    }

    /// Starting and stopping need the controls, except when `any_player` may.
    fn may_move_on(&self, sender: Sender, any_player: bool) -> Result<(), Refusal> {
        // Those in the queue have a say only where the next match is sure to be theirs.
        let is_player = || match self.house_rules().winner_stays {
            true => self.player_of(sender.member).is_some(),
            false => self.seats_of(sender.member).next().is_some(),
        };
        Refusal::NotHost.unless(sender.controls || (any_player && is_player()))
    }

    fn still_at(&self, game: u32) -> Result<(), Refusal> {
        Refusal::from(Rule::Stale).unless(game == self.matches)
    }
}
