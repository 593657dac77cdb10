//! A small network, trained by self-play, that values each card from what one seat can see, with no search.
//! It plays the rollouts, and models the other players when a sampled deal is weighted.
//!
//! The network has one hidden layer. Each of the [`Features`] picks a row of weights, and the rows are added up.
//! After a ReLU, the first half of the units count for the card and the second half against it.

use std::array::from_fn;
use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32};

use super::features::{Features, ROWS};
use super::position::Position;
use super::{each, lowest};

/// The units of the hidden layer.
pub const WIDTH: usize = 128;
/// Weights and values are in fixed point: this number stands for one point of the game.
pub const POINT: i32 = 64;

const LANES: usize = 32;
const VECTORS: usize = WIDTH / LANES;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([[i16; LANES]; VECTORS]);

type Hidden<S> = [i16x32<S>; VECTORS];

pub struct PolicyNet {
    rows: Vec<Row>,
    simd_level: Level,
}

impl PolicyNet {
    /// The network that ships with the program.
    pub fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<PolicyNet> =
            LazyLock::new(|| PolicyNet::from_bytes(include_bytes!("policy_net.bin")));
        &EMBEDDED
    }

    /// Reads the weights row by row, one signed byte each.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let row = |bytes: &[u8; WIDTH]| {
            Row(from_fn(|vector| from_fn(|lane| bytes[LANES * vector + lane].cast_signed().into())))
        };
        let rows = Vec::from_iter(bytes.as_chunks().0.iter().map(row));
        assert_eq!(rows.len(), ROWS, "the weights were trained for other features");
        Self { rows, simd_level: Level::new() }
    }

    /// The value of each of `cards`, by its number. Only the differences between values mean anything.
    pub fn values(&self, position: &Position, hand: u32, cards: u32) -> [i16; 32] {
        dispatch!(self.simd_level, simd => {
            let mut values = [0; 32];
            let features = Features::new(position, hand);
            let shared = self.shared(simd, &features);
            for card in each(cards) {
                values[card] = self.value(simd, shared, &features, card);
            }
            values
        })
    }

    /// Plays a deal to its end. Each seat sees only its own hand, and plays its legal card of highest value.
    pub fn rollout(&self, mut position: Position, dealt: [u32; 4]) -> Position {
        dispatch!(self.simd_level, simd => {
            while !position.is_over() {
                position.play(self.choose(simd, &position, position.hand_to_move(&dealt)));
            }
            position
        })
    }

    #[inline(always)]
    fn choose<S: Simd>(&self, simd: S, position: &Position, hand: u32) -> usize {
        let legal = position.legal(hand);
        if legal.is_power_of_two() {
            return lowest(legal);
        }
        let features = Features::new(position, hand);
        let shared = self.shared(simd, &features);
        // The card rides in the five low bits of its value, so that one `max` keeps both.
        let mut best = i32::MIN;
        for card in each(legal) {
            best = best.max((i32::from(self.value(simd, shared, &features, card)) << 5) | card as i32);
        }
        best as usize % 32
    }

    /// The part of the hidden layer that is the same whichever card is played.
    #[inline(always)]
    fn shared<S: Simd>(&self, simd: S, features: &Features) -> Hidden<S> {
        self.accumulate(simd, [i16x32::splat(simd, 0); VECTORS], features.position_rows())
    }

    #[inline(always)]
    fn value<S: Simd>(&self, simd: S, shared: Hidden<S>, features: &Features, card: usize) -> i16 {
        let hidden = self.accumulate(simd, shared, features.card_rows(card));
        let mut output = i16x32::splat(simd, 0);
        for vector in 0..VECTORS / 2 {
            output += hidden[vector].max(0) - hidden[vector + VECTORS / 2].max(0);
        }
        output.reduce_sum()
    }

    #[inline(always)]
    fn accumulate<S: Simd, const N: usize>(
        &self,
        simd: S,
        mut hidden: Hidden<S>,
        rows: [usize; N],
    ) -> Hidden<S> {
        for row in rows {
            for (units, weights) in hidden.iter_mut().zip(&self.rows[row].0) {
                *units += i16x32::load_array_ref(simd, weights);
            }
        }
        hidden
    }
}
