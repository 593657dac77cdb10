//! One member's stay at a table, seated or watching.

use super::race::ended;
use super::{Member, Presence, Table};
use crate::game::{Match, Seat};

#[derive(Clone)]
pub(crate) struct Visit {
    /// A copy, as far as the member has been told of it.
    pub table: Table,
    pub presence: Presence,
    pub member: Member,
    pub link: String,
    /// The match to show, with the member's own studies.
    pub game: Match,
}

impl Visit {
    pub fn new(table: Table, presence: Presence, member: Member, address: &str) -> Self {
        let (link, game) = (table.code.link(address), table.game.clone());
        let mut visit = Self { table, presence, member, link, game };
        visit.refresh();
        visit
    }

    pub fn own_seats(&self) -> impl Iterator<Item = usize> + Clone {
        self.table.seats_of(self.member)
    }

    pub fn is_own(&self, seat: usize) -> bool {
        self.table.seats[seat].holder == Some(self.member)
    }

    pub fn is_connected(&self, seat: usize) -> bool {
        let holder = self.table.seats[seat].holder;
        self.is_own(seat) || holder.is_some_and(|holder| self.presence.connected.contains(&holder))
    }

    pub fn may_move(&self) -> bool {
        self.own_seats().any(|seat| self.table.is_to_move(seat))
    }

    /// The seat of the match whose hand is shown: the member's only one, or that of theirs which is to move.
    pub fn viewer(&self) -> Option<Seat> {
        let only = self.own_seats().next().filter(|_| self.own_seats().count() == 1);
        let seat = only.or_else(|| self.own_seats().find(|&seat| self.table.is_to_move(seat)))?;
        self.table.match_of(seat).map(|(_, seat)| seat)
    }

    /// The match in which the member takes part, and their first seat in it.
    fn own_match(&self) -> Option<(&Match, Seat)> {
        self.table.match_of(self.own_seats().next()?)
    }

    /// Whether the member has no grid in a race, and so is shown an empty one.
    pub fn is_out_of_race(&self) -> bool {
        self.table.is_race && self.own_match().is_none()
    }

    fn shown(&self) -> &Match {
        self.own_match().map_or(&self.table.game, |(game, _)| game)
    }

    /// Draws the match to show from the table. Whoever loses a race early is not told its word.
    pub fn refresh(&mut self) {
        let studies = self.game.studies().clone();
        self.game = self.shown().clone();
        self.game.add_studies(&studies);
        if self.is_out_of_race() && self.table.is_over() {
            self.game = ended(self.game.clone());
        }
        if self.game.is_over() && self.table.holds_secret() {
            self.game.seal();
        }
    }

    /// The revision changes with each deal and each move of the match on show, and with nothing else.
    pub fn revision(&self) -> i64 {
        let round = self.shown().round();
        ((self.table.deals << 16) + round.ply() + usize::from(round.concession().is_some())) as i64
    }
}
