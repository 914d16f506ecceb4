//! Who is here, and what each socket is shown of the room.

use guesswork_rules::{Game, Seat};

use crate::Code;
use crate::link::Link;
use crate::player::{MemberId, Player};
use crate::state::State;
use crate::wire::{PlayerView, RoomView};

pub(crate) struct Presence<'a, G: Game> {
    pub state: &'a State<G>,
    pub links: &'a [Link<G>],
}

impl<G: Game> Presence<'_, G> {
    fn links_of(&self, member: MemberId) -> impl Iterator<Item = &Link<G>> {
        self.links
            .iter()
            .filter(move |link| self.state.member(link.token) == Some(member))
    }

    /// The host or, while the host is away, the first player who is here.
    pub fn controls(&self) -> MemberId {
        let players = self.state.players.iter().filter_map(Player::member);
        let mut in_line = [MemberId::HOST].into_iter().chain(players);
        in_line
            .find(|&member| self.links_of(member).next().is_some())
            .unwrap_or(MemberId::HOST)
    }

    /// The one seat whose secrets a socket may be sent.
    fn seat(&self, link: &Link<G>) -> Option<Seat> {
        let mut own = self
            .state
            .seats_of(self.state.member(link.token).filter(|_| !link.screen)?);
        if self.state.one_device() {
            own.find(|&seat| Some(seat) == link.looking)
        } else {
            own.next()
        }
    }

    pub fn room(&self, code: Code, link: &Link<G>) -> Option<RoomView<G::Options>> {
        let state = self.state;
        let (me, controls) = (state.member(link.token), self.controls());
        let player = |player: &Player| PlayerView {
            id: player.id,
            name: player.name.clone(),
            avatar: player.avatar,
            computer: player.computer(),
            mine: !link.screen && me.is_some() && player.member() == me,
            host: player.member() == Some(controls),
            away: player
                .member()
                .is_some_and(|member| self.links_of(member).all(|l| l.screen)),
        };
        Some(RoomView {
            code,
            options: state.options.clone(),
            seating: G::seating(&state.options).ok()?,
            players: state.players.iter().map(player).collect(),
            game: state.games,
            playing: state.game.is_some(),
            seat: self.seat(link),
            controls: me == Some(controls),
        })
    }
}
