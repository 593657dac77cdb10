//! The network in floating point.
//!
//! Most patterns are rare, so a pattern's features are learned as a sum: a row of its own, and rows that it
//! shares with the patterns that have the same shapes or a mark at the same distance.

use std::sync::LazyLock;

use recre::gomoku::engine::line::{RADIUS, WALL, content, is_possible_arm, shape};
use recre::gomoku::engine::pattern::{PATTERNS, pattern_number};
use recre::gomoku::engine::weights::{FEATURE_SCALE, FEATURES, HIDDEN, INPUTS, SIDE_FEATURES, WEIGHT_SCALE};

use crate::rng::Rng;

pub type Row = [f32; SIDE_FEATURES];
/// Weights, then the bias.
pub type Neuron = [f32; INPUTS + 1];

/// A row for each pattern, then one that it shares with the same pattern on the other kind of line.
pub const RARE_ROWS: usize = PATTERNS + PATTERNS / 2;
/// By kind of line, by the shape that one side would make, and by the other's.
const SHAPE_ROWS: usize = 2 * 8 * 8;
/// By kind of line, by distance, and by content: either side's mark, or the wall.
const SLOT_ROWS: usize = 2 * RADIUS * 3;
const ROWS: usize = RARE_ROWS + SHAPE_ROWS + SLOT_ROWS;
/// The hidden layer, the policy head, the value head.
const NEURONS: usize = HIDDEN + FEATURES + 1;

/// The rows that each pattern is the sum of. One without a mark has none.
pub static PATTERN_ROWS: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let mut rows = vec![Vec::new(); PATTERNS];
    for key in 0..=u16::MAX {
        let is_possible = key.to_le_bytes().into_iter().all(is_possible_arm);
        let has_mark = (0..2 * RADIUS).any(|slot| !matches!(content(key, slot), 0 | WALL));
        if is_possible && has_mark {
            // A straight line, and a diagonal.
            for line in [0, 2] {
                rows[pattern_number(key, line, 0)] = rows_of(key, line);
            }
        }
    }
    rows
});

fn rows_of(key: u16, line: usize) -> Vec<usize> {
    let kind = line / 2;
    let own_row = pattern_number(key, line, 0);
    let shared_row = PATTERNS + own_row % (PATTERNS / 2);
    let shape_row = RARE_ROWS + 64 * kind + 8 * shape(key, 0) as usize + shape(key, 1) as usize;
    let mut rows = vec![own_row, shared_row, shape_row];
    for slot in 0..2 * RADIUS {
        let content = usize::from(content(key, slot));
        if content != 0 {
            rows.push(RARE_ROWS + SHAPE_ROWS + 3 * (RADIUS * kind + slot % RADIUS) + content - 1);
        }
    }
    rows
}

pub struct Model {
    pub rows: Vec<Row>,
    pub neurons: Vec<Neuron>,
}

impl Model {
    pub fn zero() -> Self {
        Self { rows: vec![[0.0; SIDE_FEATURES]; ROWS], neurons: vec![[0.0; INPUTS + 1]; NEURONS] }
    }

    /// The rows of rare patterns start at zero, and all the other weights within 0.15 of it.
    pub fn random() -> Self {
        let mut model = Self::zero();
        let mut rng = Rng::new(1);
        let common_rows = model.rows[RARE_ROWS..].as_flattened_mut();
        for weight in common_rows.iter_mut().chain(model.neurons.as_flattened_mut()) {
            *weight = (rng.below(2001) as f32 - 1000.0) * 1.5e-4;
        }
        model
    }

    /// All the weights: those of the rows, and those of the neurons.
    pub fn parts(&self) -> [&[f32]; 2] {
        [self.rows.as_flattened(), self.neurons.as_flattened()]
    }

    pub fn parts_mut(&mut self) -> [&mut [f32]; 2] {
        [self.rows.as_flattened_mut(), self.neurons.as_flattened_mut()]
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.parts().into_iter().flatten().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut model = Self::zero();
        for (weight, &bytes) in model.parts_mut().into_iter().flatten().zip(bytes.as_chunks().0) {
            *weight = f32::from_le_bytes(bytes);
        }
        model
    }

    /// Each pattern's features, quantised as the engine will have them, so that training allows for it.
    pub fn features(&self) -> Vec<Row> {
        let scale = FEATURE_SCALE as f32;
        let features = |rows: &Vec<usize>| {
            let mut sum = [0.0; SIDE_FEATURES];
            for &row in rows {
                add_scaled(&mut sum, &self.rows[row], 1.0);
            }
            sum.map(|feature| (feature * scale).round_ties_even().clamp(-127.0, 127.0) / scale)
        };
        PATTERN_ROWS.iter().map(features).collect()
    }

    /// The engine's `weights.bin`.
    pub fn export(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for feature in self.features().into_flattened() {
            bytes.push((feature * FEATURE_SCALE as f32) as i8 as u8);
        }
        for weight in self.neurons.as_flattened() {
            bytes.extend(((weight * WEIGHT_SCALE as f32).round() as i16).to_le_bytes());
        }
        bytes
    }
}

/// `sum += factor * terms`
pub fn add_scaled(sum: &mut [f32], terms: &[f32], factor: f32) {
    for (sum, term) in sum.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}
