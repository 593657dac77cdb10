//! Morpion in saves and share codes.

use super::{Cell, Morpion};
use crate::game::json::spelled;
use crate::game::numbers::scores;
use crate::game::{BoardStart, Codec, Setup};
use crate::record::{Packer, Unpacker};

impl Codec for Morpion {
    const START: &[&str] = BoardStart::FIGURES;
    const STANDING: &[&str] = &["points1", "points2"];

    fn spell(setup: &Option<Setup<Cell>>) -> Vec<String> {
        spelled(setup)
    }

    fn start_figures(start: &BoardStart) -> Vec<u128> {
        start.figures()
    }

    fn start_from(figures: &[u128], setup: &Option<Setup<Cell>>) -> Option<BoardStart> {
        BoardStart::from_figures(figures, setup.is_some())
    }

    fn standing_figures(points: &[u32; 2]) -> Vec<u128> {
        points.map(u128::from).into()
    }

    fn standing_from(figures: &[u128], _: &Self::Options) -> Option<[u32; 2]> {
        scores(figures)
    }

    fn pack(&self, moves: &[Cell], bits: &mut Packer) {
        for cell in moves {
            bits.below(cell.row() * 3 + cell.column(), 9);
        }
    }

    fn unpack(&self, count: usize, bits: &mut Unpacker) -> Option<Vec<Cell>> {
        (0..count).map(|_| Cell::all().nth(bits.below(9)?)).collect()
    }
}
