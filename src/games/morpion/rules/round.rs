//! One game of morpion within a match.

use super::board::{Board, Cell, IllegalMove};
use crate::game::{BoardStart, Colour, Colours, Played, Rules, Seat, Setup, Status, Team};
use crate::record::{Details, Stream};

const POINTS_FOR_A_WIN: u32 = 25;

#[derive(Clone)]
pub(crate) struct Morpion {
    pub board: Board,
    starter: Colour,
    /// The marks that this game began with, if it was set up.
    pub setup: Option<Setup<Cell>>,
    /// The points from the games before.
    earlier: [u32; 2],
    /// The number of the move that marked each cell, by row and column. Moves count from 1, and any other cell has 0.
    numbers: [[u8; 3]; 3],
    moves_made: u8,
    has_resigned: Option<Colour>,
}

impl Morpion {
    pub const COLOURS: Colours = Colours::USUAL;

    pub fn colour_to_move(&self) -> Option<Colour> {
        self.board.turn().filter(|_| self.has_resigned.is_none())
    }

    pub fn winning_colour(&self) -> Option<Colour> {
        self.board.winner().or(self.has_resigned.map(Colour::other))
    }

    /// Each team's points, this game included.
    pub fn points(&self) -> [u32; 2] {
        let won = |team| if self.winner() == Some(team) { POINTS_FOR_A_WIN } else { 0 };
        Team::BOTH.map(|team| self.earlier[team].saturating_add(won(team)))
    }

    pub fn owner(&self, cell: Cell) -> Option<Seat> {
        self.board.at(cell).map(|colour| Self::COLOURS.seat(colour))
    }

    /// The number of the move that marked a cell, from 1.
    pub fn move_number(&self, cell: Cell) -> Option<u8> {
        Some(self.numbers[cell.row()][cell.column()]).filter(|&number| number > 0)
    }
}

impl Rules for Morpion {
    type Options = Option<Setup<Cell>>;
    type Start = BoardStart;
    type Standing = [u32; 2];
    type Move = Cell;
    type Events = Played<Cell>;
    type Illegal = IllegalMove;

    fn begin(
        setup: &Self::Options,
        &earlier: &[u32; 2],
        &BoardStart { starter, is_set_up }: &BoardStart,
    ) -> Self {
        let setup = setup.as_ref().filter(|_| is_set_up).cloned();
        let board = setup.as_ref().and_then(|setup| Board::set_up(setup, starter).ok());
        Self {
            board: board.unwrap_or(Board::new(starter)),
            starter,
            setup,
            earlier,
            numbers: [[0; 3]; 3],
            moves_made: 0,
            has_resigned: None,
        }
    }

    fn play(&mut self, cell: Cell) -> Result<Played<Cell>, IllegalMove> {
        let seat = self.turn().ok_or(IllegalMove::Over)?;
        self.board.play(cell)?;
        self.moves_made += 1;
        self.numbers[cell.row()][cell.column()] = self.moves_made;
        Ok(Played { seat, step: cell })
    }

    fn resign(&mut self, loser: Team) {
        self.has_resigned = Some(Self::COLOURS.colour(loser.first_seat()));
    }

    fn standing(&self) -> [u32; 2] {
        self.points()
    }

    fn deal_next(&self, _: &mut Stream) -> BoardStart {
        BoardStart::empty(self.winning_colour().unwrap_or(self.starter.other()))
    }
}

impl Status for Morpion {
    fn turn(&self) -> Option<Seat> {
        self.colour_to_move().map(|colour| Self::COLOURS.seat(colour))
    }

    fn winner(&self) -> Option<Team> {
        self.winning_colour().map(|colour| Self::COLOURS.team(colour))
    }

    fn scores(&self) -> Vec<u32> {
        self.points().into()
    }

    fn details(&self) -> Option<Details> {
        self.setup.is_none().then(Details::default)
    }
}
