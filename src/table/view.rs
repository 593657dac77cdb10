//! A table as data, for results and for the page. Seats count from 1.

use serde::Serialize;

use super::race::{Departed, Standing};
use super::{Code, Visit};
use crate::game::{Seat, Seats};
use crate::text::{Lang, is_local, tr};

#[derive(Serialize)]
pub(crate) struct TableView {
    code: Code,
    pub link: String,
    /// Whether the link opens only on the server's computer.
    pub local: bool,
    /// The member's own seat, or the first of them.
    seat: Option<usize>,
    pub seats: Vec<SeatView>,
    pub watchers: usize,
    over: bool,
    may_move: bool,
    may_seat_others: bool,
    allows_coach: bool,
    is_race: bool,
    departed: Vec<Departed>,
    /// A sentence on who has won or leads the race, between two words.
    pub verdict: Option<String>,
}

#[derive(Serialize)]
pub(crate) struct SeatView {
    pub seat: usize,
    pub name: String,
    /// Whether someone has given that name.
    has_name: bool,
    pub status: Status,
    pub is_own: bool,
    /// Whether the member could take it.
    is_open: bool,
    /// Whether the host could give it away.
    is_vacant: bool,
    pub is_host: bool,
    pub is_to_move: bool,
    pub is_ready: bool,
    pub has_used_coach: bool,
    pub race: Option<Standing>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    Free,
    Computer,
    Connected,
    Away,
}

impl TableView {
    /// Lists the racers by rank, those who have left included.
    pub fn ranking(&self) -> Vec<(&str, &Standing)> {
        let seated = self.seats.iter().filter_map(|seat| Some((&*seat.name, seat.race.as_ref()?)));
        let mut racers = Vec::from_iter(seated.chain(self.departed.iter().map(|it| (&*it.name, &it.race))));
        racers.sort_by_key(|(_, standing)| standing.rank);
        racers
    }
}

impl Visit {
    /// `names` are those of the table, as the front end calls them.
    pub fn view(&self, names: &Seats, lang: Lang) -> TableView {
        let table = &self.table;
        let seat = |(index, seat): (usize, &super::Chair)| SeatView {
            seat: index + 1,
            name: names.name(Seat(index), lang).to_string(),
            has_name: seat.name.is_some(),
            status: match (seat.holder, seat.level) {
                (None, None) => Status::Free,
                (None, Some(_)) => Status::Computer,
                _ if self.is_connected(index) => Status::Connected,
                _ => Status::Away,
            },
            is_own: self.is_own(index),
            is_open: !self.is_own(index) && table.check_taking(self.member, index).is_ok(),
            is_vacant: seat.holder.is_none_or(|holder| self.presence.has_gone(holder)),
            is_host: seat.holder.is_some() && seat.holder == table.host(),
            is_to_move: table.is_to_move(index),
            is_ready: seat.is_ready,
            has_used_coach: seat.has_used_coach,
            race: seat.grid.as_ref().and_then(|grid| table.standing(grid)),
        };
        let is_watching = |member: &&_| table.seats_of(**member).next().is_none();
        let view = TableView {
            code: table.code.clone(),
            link: self.link.clone(),
            local: is_local(&self.link),
            seat: self.own_seats().next().map(|seat| seat + 1),
            seats: table.seats.iter().enumerate().map(seat).collect(),
            watchers: self.presence.connected.iter().filter(is_watching).count(),
            over: table.is_over(),
            may_move: self.may_move(),
            may_seat_others: table.may_seat_others(self.member, &self.presence),
            allows_coach: table.allows_coach,
            is_race: table.is_race,
            departed: table.departed(lang),
            verdict: None,
        };
        TableView { verdict: table.verdict(&view.ranking(), lang), ..view }
    }

    /// Says where a race stands, to a member who has no grid in it.
    pub fn status_from_outside(&self, lang: Lang) -> Option<String> {
        self.is_out_of_race().then_some(())?;
        let state = match self.table.solution() {
            Some(word) => tr!(
                lang,
                "Les autres ont fini : le mot était {word}.",
                "The others have finished: the word was {word}."
            ),
            None => {
                lang.pick("Les autres cherchent le mot.", "The others are looking for the word.").to_owned()
            }
        };
        let next = self
            .own_seats()
            .next()
            .map(|_| lang.pick(" Vous jouerez le suivant.", " You will play the next one."));
        Some(state + next.unwrap_or_default())
    }
}
