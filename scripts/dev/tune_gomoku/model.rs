//! The network in floating point.
//!
//! Most patterns are rare, so a pattern's features are learned as a sum: a row of its own, and rows that it
//! shares with the patterns that have the same shapes or a mark at the same distance. The sum is added to the
//! features of the network that the run began with, so a pattern that the run seldom sees keeps what was known of it.

use std::sync::LazyLock;

use recre::gomoku::engine::line::{RADIUS, WALL, content, is_possible_arm, shape};
use recre::gomoku::engine::pattern::{PATTERNS, pattern_number};
use recre::gomoku::engine::weights::{FEATURE_SCALE, INPUTS, NEURONS, SIDE_FEATURES, STACKS, WEIGHT_SCALE};

use crate::rng::Rng;

pub type Row = [f32; SIDE_FEATURES];
/// A pattern's features, or their gradient. It fills one cache line, since training reads them all over memory.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Features(pub Row);
/// Weights, then the bias.
pub type Neuron = [f32; INPUTS + 1];
pub type Stack = [Neuron; NEURONS];

/// A row for each pattern, then one that it shares with the same pattern on the other kind of line.
pub const RARE_ROWS: usize = PATTERNS + PATTERNS / 2;
/// By kind of line, by the shape that one side would make, and by the other's.
const SHAPE_ROWS: usize = 2 * 8 * 8;
/// By kind of line, by distance, and by content: either side's mark, or the wall.
const SLOT_ROWS: usize = 2 * RADIUS * 3;
const ROWS: usize = RARE_ROWS + SHAPE_ROWS + SLOT_ROWS;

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

/// The numbers that are learned, or a figure for each of them, such as its gradient.
pub struct Parameters {
    pub rows: Vec<Row>,
    pub stacks: Vec<Stack>,
}

impl Parameters {
    pub fn zero() -> Self {
        Self { rows: vec![[0.0; SIDE_FEATURES]; ROWS], stacks: Self::zero_stacks() }
    }

    pub fn zero_stacks() -> Vec<Stack> {
        vec![[[0.0; INPUTS + 1]; NEURONS]; STACKS]
    }

    /// All the numbers: those of the rows, and those of the neurons.
    pub fn parts(&self) -> [&[f32]; 2] {
        [self.rows.as_flattened(), self.stacks.as_flattened().as_flattened()]
    }

    pub fn parts_mut(&mut self) -> [&mut [f32]; 2] {
        [self.rows.as_flattened_mut(), self.stacks.as_flattened_mut().as_flattened_mut()]
    }
}

pub struct Model {
    /// The features that the run began with, by pattern.
    base: Vec<Row>,
    pub learned: Parameters,
}

impl Model {
    fn zero() -> Self {
        Self { base: vec![[0.0; SIDE_FEATURES]; PATTERNS], learned: Parameters::zero() }
    }

    /// The rows of rare patterns start at zero, and all the other weights within 0.15 of it.
    pub fn random() -> Self {
        let mut model = Self::zero();
        let mut rng = Rng::new(1);
        let [rows, neurons] = model.learned.parts_mut();
        for weight in rows[RARE_ROWS * SIDE_FEATURES..].iter_mut().chain(neurons) {
            *weight = (rng.below(2001) as f32 - 1000.0) * 1.5e-4;
        }
        model
    }

    /// The model that [`Self::export`] turns into this `weights.bin`.
    pub fn import(weights: &[u8]) -> Self {
        let mut model = Self::zero();
        let (features, layers) = weights.split_at(PATTERNS * SIDE_FEATURES);
        for (feature, &byte) in model.base.as_flattened_mut().iter_mut().zip(features) {
            *feature = f32::from(byte.cast_signed()) / FEATURE_SCALE as f32;
        }
        let [_, neurons] = model.learned.parts_mut();
        for (weight, &pair) in neurons.iter_mut().zip(layers.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) / WEIGHT_SCALE as f32;
        }
        model
    }

    /// The engine's `weights.bin`.
    pub fn export(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for feature in self.features().into_iter().flat_map(|features| features.0) {
            bytes.push(((feature * FEATURE_SCALE as f32) as i8).cast_unsigned());
        }
        let [_, neurons] = self.learned.parts();
        for weight in neurons {
            bytes.extend(((weight * WEIGHT_SCALE as f32).round() as i16).to_le_bytes());
        }
        bytes
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.base.as_flattened().iter().chain(self.learned.parts().into_iter().flatten());
        numbers.flat_map(|number| number.to_le_bytes()).collect()
    }

    /// Gives None if the bytes are those of a network of another size.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut model = Self::zero();
        let mut words = bytes.as_chunks().0.iter();
        let learned = model.learned.parts_mut().into_iter().flatten();
        for number in model.base.as_flattened_mut().iter_mut().chain(learned) {
            *number = f32::from_le_bytes(*words.next()?);
        }
        words.next().is_none().then_some(model)
    }

    /// Each pattern's features, quantised as the engine will have them, so that training allows for it.
    pub fn features(&self) -> Vec<Features> {
        let scale = FEATURE_SCALE as f32;
        let features = |(rows, base): (&Vec<usize>, &Row)| {
            let mut sum = *base;
            for &row in rows {
                add_scaled(&mut sum, &self.learned.rows[row], 1.0);
            }
            Features(sum.map(|feature| (feature * scale).round_ties_even().clamp(-127.0, 127.0) / scale))
        };
        PATTERN_ROWS.iter().zip(&self.base).map(features).collect()
    }
}

/// `sum += factor * terms`
pub fn add_scaled(sum: &mut [f32], terms: &[f32], factor: f32) {
    for (sum, term) in sum.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}
