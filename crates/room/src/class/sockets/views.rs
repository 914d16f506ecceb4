//! What each socket is shown of the class. Every view is built by adding what its viewer may know.

use guesswork_rules::{Kind, Seat, fearz, one_secret, whos_who};
use strum::VariantArray;

use super::Socket;
use crate::Avatar;
use crate::class::Class;
use crate::class::log::state::Person;
use crate::class::log::table::Table;
use crate::class::wire::{
    Asking, Claim, ClassView, Discussed, Pupil, PupilId, Role, Sitter, TableSummary, TableView,
};
use crate::matches::AnyData;
use crate::wire::Knock;

impl Person {
    pub fn shown(&self, named: bool, away: bool) -> Pupil {
        Pupil {
            id: self.id,
            name: if named {
                self.look.name.clone()
            } else {
                String::new()
            },
            avatar: self.look.avatar,
            colour: self.look.colour,
            away,
            removed: self.removed,
            games: self.games,
            wins: self.wins,
        }
    }
}

impl Class {
    pub(super) fn class_for(&self, socket: &Socket) -> ClassView<AnyData> {
        let (state, role) = (&self.state, socket.role());
        let (settings, is_teacher) = (&state.settings, role == Role::Teacher);
        let named = match role {
            Role::Teacher => true,
            Role::Screen => settings.show_names && !settings.animal_names,
            Role::Pupil | Role::Newcomer => !settings.animal_names,
        };
        let shown = |person: &Person| person.shown(named, !self.clocks.is_here(person.id));
        let me = socket.person.and_then(|id| state.pupil(id).ok());
        let claimants = self
            .claimants()
            .filter(|one| is_teacher || one.id == socket.id);
        let mut claims = Vec::from_iter(claimants.map(|one| {
            let Knock { id, number, .. } = one.hash.knock();
            Claim { id, number }
        }));
        claims.sort_by_key(|claim| claim.id);
        claims.dedup();
        let mut class = ClassView {
            role,
            phase: state.phase,
            game: state.game,
            paused: state.paused,
            settings: settings.clone(),
            full: role != Role::Pupil && state.is_full(),
            me: me.map(shown),
            table: self.table_for(socket, named),
            pupils: Vec::new(),
            picked: Vec::new(),
            claims,
            knocks: Vec::new(),
            tables: Vec::new(),
            pair_rules: Vec::new(),
            host_link: false,
        };
        if is_teacher || role == Role::Screen {
            let pupils = state.people.iter().skip(1);
            class.pupils = pupils
                .filter(|one| is_teacher || !one.removed)
                .map(shown)
                .collect();
            class.picked = Vec::from_iter(state.questions.picked.iter().map(|asked| Discussed {
                number: asked.number,
                by: (is_teacher || settings.show_names).then_some(asked.by),
                typed: asked.typed.clone(),
                question: asked.question.clone(),
                split: asked.split,
            }));
        }
        if is_teacher {
            class.knocks = self.knocks();
            class.tables = state.tables.iter().map(|table| table.id).collect();
            class.pair_rules.clone_from(&state.pair_rules);
            class.host_link = state.host_key.is_some();
        } else {
            // How each pupil is getting on is for the teacher, and not for the wall.
            (class.pupils.iter_mut()).for_each(|pupil| (pupil.games, pupil.wins) = (0, 0));
        }
        class
    }

    /// One for each device, however many pages it has open.
    fn knocks(&self) -> Vec<Knock> {
        let mut knocks: Vec<Knock> = Vec::new();
        for socket in self.sockets.iter().filter(|socket| !socket.inside) {
            let name = Some(&socket.knocked_as).filter(|_| !self.state.settings.animal_names);
            let knock = Knock {
                name: name.cloned().unwrap_or_default(),
                screen: socket.role() == Role::Screen,
                ..socket.hash.knock()
            };
            if knocks.iter().all(|other| other.id != knock.id) {
                knocks.push(knock);
            }
        }
        knocks
    }

    /// A person's own table. The projector gets the one that the whole class shares.
    fn table_for(&self, socket: &Socket, named: bool) -> Option<TableView<AnyData>> {
        let state = &self.state;
        let (table, seat) = match socket.role() {
            Role::Screen => (
                state
                    .tables
                    .first()
                    .filter(|one| one.kind() == Kind::OneSecret)?,
                None,
            ),
            _ => (state.place_of(socket.person?)).map(|(table, seat)| (table, Some(seat)))?,
        };
        let chair = seat.and_then(|seat| seat.of(&table.chairs).ok());
        Some(TableView {
            id: table.id,
            game: table.kind(),
            options: table.options.clone(),
            asking: state.asking_at(table),
            players: self.sitters(table, named),
            seat,
            order: chair.map(|chair| chair.order.clone()).unwrap_or_default(),
        })
    }

    fn sitters(&self, table: &Table, named: bool) -> Vec<Sitter> {
        let person_in = |seat: Seat| self.state.person(seat.of(&table.chairs).ok()?.person?).ok();
        let is_free = |avatar: &&Avatar| {
            let mut people = table.seats().filter_map(|(seat, _)| person_in(seat));
            people.all(|person| person.look.avatar != **avatar)
        };
        let mut for_computers = Avatar::VARIANTS.iter().rev().filter(is_free).copied();
        Vec::from_iter(table.seats().map(|(seat, chair)| {
            let (person, look) = (chair.person, person_in(seat).map(|one| &one.look));
            // A pupil may have been removed for their name.
            let named = named && person_in(seat).is_some_and(|one| !one.removed);
            let avatar = look
                .map(|look| look.avatar)
                .or_else(|| for_computers.next());
            Sitter {
                pupil: person,
                name: (look.filter(|_| named).map(|look| look.name.clone())).unwrap_or_default(),
                avatar: avatar.unwrap_or(Avatar::Tiger),
                colour: look
                    .filter(|_| person != Some(PupilId::TEACHER))
                    .map(|look| look.colour),
                computer: table.is_computer(chair),
                away: chair.sitter().is_some_and(|one| !self.clocks.is_here(one)),
                left: chair.left,
            }
        }))
    }

    /// From the view of someone without a seat, and only its counts, since a call reveals the cards.
    pub(super) fn summary(&self, table: &Table) -> TableSummary {
        let clock = self.table_clocks.get(&table.id);
        let mut summary = TableSummary {
            id: table.id,
            game: table.kind(),
            players: self.sitters(table, true),
            round: table.round,
            left: Vec::new(),
            points: Vec::new(),
            awaited: table.current.awaited(),
            stuck: clock.is_some_and(|clock| clock.is_stuck) && !table.is_over(),
            winners: table.current.winners(),
        };
        let view = table.current.view(None);
        if let Ok(view) = view.get::<whos_who::View>() {
            let is_heard = self.state.asking_at(table) != Asking::Aloud;
            let left = view.players.iter().map(|one| one.left.filter(|_| is_heard));
            summary.left = left.collect();
        } else if let Ok(view) = view.get::<one_secret::View>() {
            summary.left = vec![Some(view.open.len())];
        } else if let Ok(view) = view.get::<fearz::View>() {
            summary.round = view.round;
            summary.points = view.players.iter().map(|one| one.points).collect();
        }
        summary
    }
}
