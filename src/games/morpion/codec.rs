//! Morpion in saves and share codes.

use super::{Cell, Morpion};
use crate::game::numbers::{index, scores};
use crate::game::{Codec, Colour};
use crate::record::{Packer, Unpacker};

impl Codec for Morpion {
    const START: &[&str] = &["first"];
    const STANDING: &[&str] = &["points1", "points2"];

    fn spell((): &()) -> Vec<String> {
        Vec::new()
    }

    fn start_figures(starter: &Colour) -> Vec<u128> {
        vec![starter.index() as u128 + 1]
    }

    fn start_from(figures: &[u128], (): &()) -> Option<Colour> {
        index(figures[0], 2).map(|index| Colour::BOTH[index])
    }

    fn standing_figures(points: &[u32; 2]) -> Vec<u128> {
        points.map(u128::from).into()
    }

    fn standing_from(figures: &[u128], (): &()) -> Option<[u32; 2]> {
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
