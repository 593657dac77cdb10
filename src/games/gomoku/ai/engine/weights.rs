//! The network's weights: their sizes, their fixed-point scales, and the format of `weights.bin`.

use std::array::from_fn;
use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::line::is_possible_arm;
use super::pattern::{LOOKUP_SIZE, PATTERNS, lookup_index, pattern_number};
use super::{RULES, boxed_array};
use crate::games::gomoku::Rule;

/// The features of a pattern as one side sees it.
pub const SIDE_FEATURES: usize = 16;
/// Both sides' features.
pub const FEATURES: usize = 2 * SIDE_FEATURES;
pub const HIDDEN: usize = 32;
/// The inputs of every neuron.
pub const INPUTS: usize = 32;
/// The neurons of a stack: the hidden layer, the policy head and the value head.
pub const NEURONS: usize = HIDDEN + FEATURES + 1;
/// The kinds of position that [`situation`](super::network::situation) tells apart.
pub const SITUATIONS: usize = 8;
/// Each situation has a stack for freestyle, for exact five, for black in renju and for white in renju.
const STACKS_PER_SITUATION: usize = 4;
pub const STACKS: usize = SITUATIONS * STACKS_PER_SITUATION;

/// The integers that stand for 1.0 in a pattern's feature, in a layer's weight and in a hidden value.
pub const FEATURE_SCALE: i32 = 32;
pub const WEIGHT_SCALE: i32 = 1024;
pub(super) const HIDDEN_SCALE: i32 = 256;
/// A cell's feature counts for no more than this in the sum over all cells.
pub const MAX_POOLED: i32 = 4;
/// The sum over all cells is divided by this on its way into the hidden layer.
pub const POOLING: i32 = 16;

/// One cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Vector(pub [i16; FEATURES]);

impl Vector {
    pub const ZERO: Self = Self([0; FEATURES]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }
}

/// A dense layer of 32 neurons, laid out for a multiply-add that takes two inputs at a time.
pub(super) struct Layer {
    /// For each pair of inputs, the pairs of weights of neurons 0 to 15, then of neurons 16 to 31.
    weights: [[Vector; 2]; INPUTS / 2],
    biases: [[i32; 16]; 2],
}

impl Layer {
    /// Builds a layer from `weight(neuron, input)` and `bias(neuron)`.
    fn new(weight: impl Fn(usize, usize) -> i16, bias: impl Fn(usize) -> i32) -> Self {
        let interleaved = |pair: usize, half: usize| {
            Vector(from_fn(|lane| weight(16 * half + lane / 2, 2 * pair + lane % 2)))
        };
        Self {
            weights: from_fn(|pair| from_fn(|half| interleaved(pair, half))),
            biases: from_fn(|half| from_fn(|lane| bias(16 * half + lane))),
        }
    }

    /// The neurons' outputs, divided by `scale`, a power of two.
    #[inline(always)]
    pub fn forward<S: Simd>(&self, simd: S, inputs: &Vector, scale: i32) -> i16x32<S> {
        let mut low = i32x16::load_array(simd, self.biases[0]);
        let mut high = i32x16::load_array(simd, self.biases[1]);
        for (&[even, odd], weights) in inputs.0.as_chunks().0.iter().zip(&self.weights) {
            let pair: i16x32<S> =
                i32x16::splat(simd, i32::from(even as u16) | i32::from(odd) << 16).bitcast();
            low += pair.pairwise_dot_product(weights[0].load(simd));
            high += pair.pairwise_dot_product(weights[1].load(simd));
        }
        (low >> scale.ilog2()).saturating_narrow(high >> scale.ilog2())
    }
}

/// The layers that follow the accumulator, for one rule, one side to move and one situation.
pub(super) struct Stack {
    pub hidden: Layer,
    pub policy: Layer,
    pub value: Vector,
    pub value_bias: i32,
}

impl Stack {
    /// A neuron is its weights and then its bias.
    fn read(neurons: &[[i16; INPUTS + 1]], side: usize) -> Self {
        let (hidden, heads) = neurons.split_at(HIDDEN);
        let (policy, value) = heads.split_at(FEATURES);
        let bias = |neuron: &[i16; INPUTS + 1], input_scale: i32| i32::from(neuron[INPUTS]) * input_scale;
        // The file puts the features of the side to move first, so for side 1 the two halves change places.
        let feature = |index: usize| index ^ (side * SIDE_FEATURES);
        Self {
            hidden: Layer::new(
                |neuron, input| hidden[neuron][feature(input)],
                |neuron| bias(&hidden[neuron], FEATURE_SCALE * POOLING),
            ),
            policy: Layer::new(
                |neuron, input| policy[feature(neuron)][input],
                |neuron| bias(&policy[feature(neuron)], HIDDEN_SCALE),
            ),
            value: Vector(from_fn(|input| value[0][input])),
            value_bias: bias(&value[0], HIDDEN_SCALE),
        }
    }
}

/// Which of the file's [`STACKS`] serves a position. Only renju treats the sides differently.
pub fn stack_number(rule: Rule, side: usize, situation: usize) -> usize {
    STACKS_PER_SITUATION * situation + rule as usize + if rule == Rule::Renju { side } else { 0 }
}

pub struct Weights {
    /// Each pattern's features, by [`lookup_index`]: as side 0 sees it, then as side 1 does.
    pub(super) patterns: Box<[Vector; LOOKUP_SIZE]>,
    /// By rule, by situation and by side to move.
    /// Each side has its own copy, so that the features need never be swapped.
    pub(super) stacks: [Box<[[Stack; 2]; SITUATIONS]>; RULES.len()],
}

/// The `weights.bin` that ships with the program.
pub static SHIPPED: &[u8] = include_bytes!("weights.bin");

impl Weights {
    pub fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Weights> = LazyLock::new(|| Weights::read(SHIPPED));
        &EMBEDDED
    }

    /// Reads the patterns' features, a byte each, then the neurons of each stack, in 16 bits little-endian.
    pub fn read(bytes: &[u8]) -> Self {
        let (features, layers) = bytes.split_at(PATTERNS * SIDE_FEATURES);
        let numbers: Vec<i16> = layers.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let stacks = numbers.as_chunks().0.as_chunks::<NEURONS>().0;
        let pair =
            |rule, situation| from_fn(|side| Stack::read(&stacks[stack_number(rule, side, situation)], side));
        Self {
            patterns: read_patterns(features),
            stacks: RULES.map(|rule| boxed_array(|situation| pair(rule, situation))),
        }
    }
}

/// Rearranges the features from the order of [`pattern_number`] to that of [`lookup_index`].
fn read_patterns(features: &[u8]) -> Box<[Vector; LOOKUP_SIZE]> {
    let (rows, _) = features.as_chunks::<SIDE_FEATURES>();
    let arms: Vec<u8> = (0..=u8::MAX).filter(|&arm| is_possible_arm(arm)).collect();
    let mut patterns = boxed_array(|_| Vector::ZERO);
    for &a in &arms {
        for &b in &arms {
            let key = u16::from_le_bytes([a, b]);
            // A straight line, and a diagonal.
            for line in [0, 2] {
                let by_side = [0, 1].map(|side| rows[pattern_number(key, line, side)]);
                let bytes = by_side.as_flattened();
                patterns[lookup_index(key, line)] = Vector(from_fn(|index| (bytes[index] as i8).into()));
            }
        }
    }
    patterns
}
