//! One game of morpion within a match.

use super::board::{Board, Cell, IllegalMove};
use crate::game::{Played, Rules, Side, Status};
use crate::record::Stream;

const POINTS_FOR_A_WIN: u32 = 25;

#[derive(Clone)]
pub(crate) struct Morpion {
    pub board: Board,
    starter: Side,
    /// The points from the games before.
    earlier: [u32; 2],
    /// By row and column: the number of the move that marked the cell, from 1, or 0.
    numbers: [[u8; 3]; 3],
    has_resigned: Option<Side>,
}

impl Morpion {
    pub fn side_to_move(&self) -> Option<Side> {
        self.board.turn().filter(|_| self.has_resigned.is_none())
    }

    pub fn winning_side(&self) -> Option<Side> {
        self.board.winner().or(self.has_resigned.map(Side::other))
    }

    /// Each side's points, this game included.
    pub fn points(&self) -> [u32; 2] {
        let won = |side| if self.winning_side() == Some(side) { POINTS_FOR_A_WIN } else { 0 };
        Side::BOTH.map(|side| self.earlier[side.index()].saturating_add(won(side)))
    }

    /// The number of the move that marked a cell, from 1.
    pub fn move_number(&self, cell: Cell) -> Option<u8> {
        Some(self.numbers[cell.row()][cell.column()]).filter(|&number| number > 0)
    }
}

impl Rules for Morpion {
    type Options = ();
    /// The side that starts.
    type Start = Side;
    type Standing = [u32; 2];
    type Move = Cell;
    type Events = Played<Cell>;
    type Illegal = IllegalMove;

    fn begin((): &(), &earlier: &[u32; 2], &starter: &Side) -> Self {
        Self { board: Board::new(starter), starter, earlier, numbers: [[0; 3]; 3], has_resigned: None }
    }

    fn play(&mut self, cell: Cell) -> Result<Played<Cell>, IllegalMove> {
        let seat = self.turn().ok_or(IllegalMove::Over)?;
        self.board.play(cell)?;
        self.numbers[cell.row()][cell.column()] = self.board.mark_count();
        Ok(Played { seat, step: cell })
    }

    fn resign(&mut self) {
        self.has_resigned = self.board.turn();
    }

    fn standing(&self) -> [u32; 2] {
        self.points()
    }

    fn deal_next(&self, _: &mut Stream) -> Side {
        self.winning_side().unwrap_or(self.starter.other())
    }
}

impl Status for Morpion {
    fn turn(&self) -> Option<usize> {
        self.side_to_move().map(Side::index)
    }

    fn winner(&self) -> Option<usize> {
        self.winning_side().map(Side::index)
    }

    fn scores(&self) -> Vec<u32> {
        self.points().into()
    }
}
