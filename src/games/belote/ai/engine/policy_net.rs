//! A small network, trained by self-play, that values each card from what one seat can see, with no search.
//! It plays the rollouts, and models the other players when a sampled deal is weighted.
//!
//! The network has one hidden layer. Each of the [`Features`] picks a row of weights, and the rows are added up.
//! After a ReLU, the first half of the units count for the card and the second half against it.

use std::sync::LazyLock;

use super::features::Features;
use super::position::Position;
use super::{each, lowest};

/// The units of the hidden layer.
pub const WIDTH: usize = 32;
/// The rows of weights: enough for every value of every feature, rounded up to a power of two.
pub const ROWS: usize = 4096;
/// Weights and values are in fixed point: this number stands for one point of the game.
pub const POINT: i32 = 16;

type Row = [i16; WIDTH];

pub struct PolicyNet {
    weights: Box<[Row; ROWS]>,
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
        let mut weights = Box::new([[0; WIDTH]; ROWS]);
        for (weight, byte) in weights.as_flattened_mut().iter_mut().zip(bytes) {
            *weight = byte.cast_signed().into();
        }
        Self { weights }
    }

    /// Calls `visit` with each of `cards` and its value. Only the differences between values mean anything.
    #[inline(always)]
    pub fn evaluate(&self, position: &Position, hand: u32, cards: u32, mut visit: impl FnMut(usize, i32)) {
        let features = Features::new(position, hand);
        let shared = self.accumulate([0; WIDTH], features.position_rows());
        for card in each(cards) {
            let hidden = self.accumulate(shared, features.card_rows(card));
            visit(card, output(&hidden).into());
        }
    }

    #[inline(always)]
    fn accumulate<const N: usize>(&self, mut hidden: Row, rows: [usize; N]) -> Row {
        for row in rows {
            for (unit, &weight) in hidden.iter_mut().zip(&self.weights[row % ROWS]) {
                *unit = unit.wrapping_add(weight);
            }
        }
        hidden
    }

    /// The legal card of highest value.
    #[inline(always)]
    pub fn choose(&self, position: &Position, hand: u32) -> usize {
        let legal = position.legal(hand);
        if legal.is_power_of_two() {
            return lowest(legal);
        }
        // The card rides in the five low bits of its value, so that one `max` keeps both.
        let mut best = i32::MIN;
        self.evaluate(position, hand, legal, |card, value| best = best.max((value << 5) | card as i32));
        best as usize % 32
    }

    /// Plays a deal to its end, each seat seeing only its own hand.
    pub fn rollout(&self, mut position: Position, dealt: [u32; 4]) -> Position {
        while !position.is_over() {
            position.play(self.choose(&position, position.hand_to_move(&dealt)));
        }
        position
    }
}

#[inline(always)]
fn output(hidden: &Row) -> i16 {
    let relu = |unit: usize| hidden[unit].max(0);
    (0..WIDTH / 2).map(|unit| relu(unit).wrapping_sub(relu(unit + WIDTH / 2))).fold(0, i16::wrapping_add)
}
