//! The services that only this program's own front ends lend to the shell, beside a host.

use crate::game::Machine;
use crate::game::programs::Programs;
use crate::shell::Snapshot;
use crate::table::Tables;
use crate::text::Text;

#[derive(Clone, Copy)]
pub(crate) struct Services<'a> {
    /// The host's clock is added to it.
    pub machine: Machine<'a>,
    pub programs: Option<&'a dyn Programs>,
    pub tables: Option<Tables<'a>>,
    pub page: Option<&'a dyn Page>,
}

impl Services<'_> {
    pub const NONE: Self = Self { machine: Machine::BARE, programs: None, tables: None, page: None };
}

/// A front end that draws positions, and that sets bounds on a line because many people may share it.
pub(crate) trait Page {
    /// Takes the position that goes with the text that the host is about to be shown.
    fn draw(&self, snapshot: Option<Snapshot>);

    /// Whether the reply may grow further. `out` is the part of it that the host has not taken yet.
    fn has_room(&self, out: &Text) -> bool;

    /// The most moves that a match may hold.
    fn most_moves(&self) -> usize;

    /// Whether a computer may move, after so many moves of computers in a row. If not, a later step goes on.
    fn lets_computer_move(&self, is_demo: bool, moves_made: usize) -> bool;
}
