//! The network in floating point.
//!
//! Most patterns are rare, so a pattern's features are learned as a sum: a row of its own, and rows that it
//! shares with the patterns that have the same shapes or a mark at the same distance.

use std::sync::LazyLock;

use recre::gomoku::engine::board::shape;
use recre::gomoku::engine::network::{FEATURE_UNIT, FEATURES, HALF, HIDDEN, PATTERNS, WEIGHT_UNIT, pattern};

use crate::Dice;

pub type Row = [f32; HALF];
/// Weights, then the bias.
pub type Neuron = [f32; 33];

/// The rows of the patterns themselves come first, then those that both kinds of line share.
pub const RARE_ROWS: usize = PATTERNS + PATTERNS / 2;
const SHAPE_ROWS: usize = 2 * 8 * 8;
pub const ROWS: usize = RARE_ROWS + SHAPE_ROWS + 2 * 4 * 3;
/// The hidden layer, the ranking layer, the value.
pub const NEURONS: usize = HIDDEN + FEATURES + 1;

/// The rows that each pattern is the sum of. One without a mark has none.
pub static PARTS: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let mut parts = vec![Vec::new(); PATTERNS];
    for key in 0..=u16::MAX {
        let content = |slot: usize| usize::from(key >> (2 * slot) & 3);
        let is_sound = (0..8).all(|slot| slot % 4 == 3 || content(slot) != 3 || content(slot + 1) == 3);
        for kind in (0..2).filter(|_| is_sound && (0..8).any(|slot| matches!(content(slot), 1 | 2))) {
            let number = pattern(key, 2 * kind, 0);
            let shapes = RARE_ROWS + 64 * kind + 8 * shape(key, 0) as usize + shape(key, 1) as usize;
            let mark = |slot| RARE_ROWS + SHAPE_ROWS + 12 * kind + 3 * (slot % 4) + content(slot) - 1;
            let marks = (0..8).filter(|&slot| content(slot) != 0).map(mark);
            parts[number] =
                [number, PATTERNS + number % (PATTERNS / 2), shapes].into_iter().chain(marks).collect();
        }
    }
    parts
});

#[derive(Clone)]
pub struct Model {
    pub rows: Vec<Row>,
    pub neurons: Vec<Neuron>,
}

impl Model {
    pub fn zero() -> Self {
        Self { rows: vec![[0.0; HALF]; ROWS], neurons: vec![[0.0; 33]; NEURONS] }
    }

    pub fn random() -> Self {
        let (mut model, mut dice) = (Self::zero(), Dice(1));
        let weights =
            model.rows[RARE_ROWS..].as_flattened_mut().iter_mut().chain(model.neurons.as_flattened_mut());
        weights.for_each(|weight| *weight = (dice.below(2001) as f32 - 1000.0) * 1.5e-4);
        model
    }

    pub fn numbers(&self) -> impl Iterator<Item = &f32> {
        self.rows.as_flattened().iter().chain(self.neurons.as_flattened())
    }

    pub fn numbers_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.rows.as_flattened_mut().iter_mut().chain(self.neurons.as_flattened_mut())
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.numbers().flat_map(|number| number.to_le_bytes()).collect()
    }

    pub fn read(bytes: &[u8]) -> Self {
        let mut model = Self::zero();
        model
            .numbers_mut()
            .zip(bytes.as_chunks().0)
            .for_each(|(number, &bytes)| *number = f32::from_le_bytes(bytes));
        model
    }

    /// Each pattern's features, rounded as the engine will have them, so that training allows for it.
    pub fn features(&self) -> Vec<Row> {
        let unit = FEATURE_UNIT as f32;
        let sum = |parts: &Vec<usize>| {
            let mut sum = [0.0; HALF];
            parts.iter().for_each(|&part| add(&mut sum, &self.rows[part], 1.0));
            sum.map(|feature| (feature * unit).round_ties_even().clamp(-127.0, 127.0) / unit)
        };
        PARTS.iter().map(sum).collect()
    }

    /// The engine's `weights.bin`.
    pub fn export(&self) -> Vec<u8> {
        let features =
            self.features().into_flattened().into_iter().map(|it| (it * FEATURE_UNIT as f32) as i8 as u8);
        let weights = self.neurons.as_flattened().iter().map(|it| (it * WEIGHT_UNIT as f32).round() as i16);
        features.chain(weights.flat_map(i16::to_le_bytes)).collect()
    }
}

pub fn add(sum: &mut [f32], more: &[f32], times: f32) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += more * times);
}
