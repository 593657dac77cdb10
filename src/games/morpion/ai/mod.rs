//! The computers and the coach.

mod bots;
pub(super) mod coach;
mod puzzles;
mod solver;

use super::{Board, Cell, Morpion};
use crate::game::{Bots, Seat, Thinking};
use crate::record::Level;

impl Bots for Morpion {
    type View<'a> = Board;

    fn view(&self, _: Seat) -> Board {
        self.board
    }

    fn choose(&board: &Board, level: Level, thinking: &mut Thinking) -> Option<Cell> {
        bots::choose(board, level, &mut thinking.stream)
    }
}
