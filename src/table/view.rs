//! A table as data, for results and for the page. Seats count from 1.

use serde::Serialize;

use super::{Code, Visit};
use crate::game::{Match, Racer, Seat, Seats};
use crate::text::{Lang, is_local};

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
}

#[derive(Serialize)]
pub(crate) struct SeatView {
    pub seat: usize,
    pub name: String,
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

/// Where a racer stands. The rank and the tries take in a word only once the race for it is over.
#[derive(Serialize)]
pub(crate) struct Standing {
    marks: Vec<String>,
    /// The marks as coloured signs.
    #[serde(skip)]
    pub signs: Vec<String>,
    pub tries: u32,
    pub rank: usize,
}

impl Visit {
    /// `names` are those of the table, as the front end calls them.
    pub fn view(&self, names: &Seats, lang: Lang) -> TableView {
        let table = &self.table;
        let seat = |(index, seat): (usize, &super::Chair)| SeatView {
            seat: index + 1,
            name: names.name(Seat(index), lang).to_string(),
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
            race: seat.grid.as_ref().and_then(|grid| self.standing(grid)),
        };
        let is_watching = |member: &&_| table.seats_of(**member).next().is_none();
        TableView {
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
        }
    }

    fn standing(&self, grid: &Match) -> Option<Standing> {
        let racer = |grid: &Match| grid.round().racer();
        let counted = |racer: &Racer| if self.table.is_over() { racer.tries } else { racer.earlier_tries };
        let own = racer(grid)?;
        let tries = counted(&own);
        let ahead = self.table.grids().filter_map(racer).filter(|rival| counted(rival) < tries).count();
        let (marks, signs) = own.answers.into_iter().unzip();
        Some(Standing { marks, signs, tries, rank: ahead + 1 })
    }
}
