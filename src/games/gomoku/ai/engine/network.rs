//! The evaluation: a small network, updated incrementally like an NNUE, with a value head and a policy head.
//!
//! 1. Each line pattern has a vector of features. A free cell adds up those of its four lines, through a ReLU.
//! 2. The sum of their squares over all free cells, the accumulator, feeds one hidden layer. Squaring lets one
//!    strong cell count for more than many weak ones.
//! 3. The value head turns the hidden layer into the position's score.
//! 4. The policy head turns it into a vector, whose dot product with a cell's features is that move's logit.
//!
//! The features serve every position. Each rule has its own layers for steps 2 to 4, in each [`situation`].

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x32};
use prefetch_index::prefetch_index;

use super::board::{Board, BoardThreats, CELLS, Cell, Move, for_each_neighbour};
use super::boxed_array;
use super::cell_list::CellList;
use super::line::{mark, walls_only};
use super::pattern::{LOOKUP_SIZE, SLOT_VALUES, lookup_index};
use super::threats::Threats;
use super::weights::{
    FEATURE_SCALE, HIDDEN_SCALE, MAX_POOLED, POOLING, SITUATIONS, Stack, Vector, WEIGHT_SCALE, Weights,
};

/// A value of this much stands for odds of e to 1.
pub const VALUE_SCALE: i32 = 200;
/// The unit of logits: a logit higher by this much is a move twice as likely.
pub const BIT: i32 = 32;
/// The policy covers the cells within this many steps of a mark.
pub const POLICY_RADIUS: usize = 3;
/// A board with this many marks is past the opening.
const MIDDLE_GAME: usize = 24;

/// Sorts positions into [`SITUATIONS`], since the same features mean something else in each.
#[inline]
pub fn situation(board: &Board, threats: BoardThreats) -> usize {
    let must_defend = threats.opponent.has(Threats::DOUBLE_FOUR);
    let can_make_four = threats.own.has(Threats::FOUR);
    let is_middle_game = board.moves.len() >= MIDDLE_GAME;
    usize::from(must_defend) + 2 * usize::from(can_make_four) + 4 * usize::from(is_middle_game)
}

/// The network's state for one board. It catches up with the board only when an evaluation is asked for,
/// which most positions of a forcing line never do.
pub struct Network<'a> {
    weights: &'a Weights,
    /// The layers of the board's rule, by situation and by side to move.
    stacks: &'a [[Stack; 2]; SITUATIONS],
    /// The [`lookup_index`] of each cell's four patterns.
    indices: Box<[[u16; 4]; CELLS]>,
    /// Each free cell's features, before the ReLU.
    features: Vec<Vector>,
    is_free: Box<[bool; CELLS]>,
    /// The moves that this state reflects.
    moves: Vec<Move>,
    /// The accumulator before the first move, and after each.
    accumulators: Vec<Vector>,
}

/// The network's evaluation of one position.
pub struct Evaluation {
    hidden: Vector,
    situation: usize,
    /// The position's score for the side to move.
    pub value: i32,
}

impl<'a> Network<'a> {
    pub fn new(weights: &'a Weights, board: &Board) -> Self {
        let mut indices = boxed_array(|_| [0; 4]);
        let mut is_free = boxed_array(|_| false);
        for cell in board.cells() {
            indices[cell] = from_fn(|line| lookup_index(walls_only(board.keys[line][cell]), line) as u16);
            is_free[cell] = true;
        }
        // A pattern without a mark has no features, so an empty board starts at zero, whatever its size.
        let features = vec![Vector::ZERO; board.cell(0, board.rows)];
        let stacks = &weights.stacks[board.rule as usize];
        Self {
            weights,
            stacks,
            indices,
            features,
            is_free,
            moves: Vec::new(),
            accumulators: vec![Vector::ZERO],
        }
    }

    /// Undoes the moves that the board no longer has, then plays those that it has gained.
    #[inline(always)]
    fn catch_up<S: Simd>(&mut self, simd: S, board: &Board) {
        let common = self.moves.iter().zip(&board.moves).take_while(|(ours, theirs)| ours == theirs).count();
        for index in (common..self.moves.len()).rev() {
            let Move { cell, side } = self.moves[index];
            self.update_neighbours(simd, cell, mark(side).wrapping_neg(), board.strides);
            self.is_free[cell % CELLS] = true;
        }
        self.moves.truncate(common);
        self.accumulators.truncate(common + 1);
        for &Move { cell, side } in &board.moves[common..] {
            let without_cell =
                self.accumulators[self.moves.len()].load(simd) - pooled(self.features[cell].load(simd));
            self.is_free[cell % CELLS] = false;
            let change = self.update_neighbours(simd, cell, mark(side), board.strides);
            self.moves.push(Move { cell, side });
            self.accumulators.push(Vector((without_cell + change).to_array()));
        }
    }

    /// Adds `content` to a cell's slot in its neighbours' patterns, and returns the change to the accumulator.
    ///
    /// The features of marked cells are skipped. Moves are undone in reverse order, so they are right again
    /// by the time that such a cell is free.
    #[inline(always)]
    fn update_neighbours<S: Simd>(
        &mut self,
        simd: S,
        cell: Cell,
        content: u16,
        strides: [isize; 4],
    ) -> i16x32<S> {
        // With plain slices, the loops need not read each box's address again after every write.
        let (patterns, indices) = (&*self.weights.patterns, &mut *self.indices);
        let (features, is_free) = (&mut self.features[..], &*self.is_free);
        // Lists the free neighbours without a branch: each is written, and kept only if `count` moves on.
        // An entry is a cell, its old index, its new index and padding.
        let mut updates = [[0u16; 4]; 64];
        let mut count = 0;
        for_each_neighbour(
            cell,
            strides,
            #[inline(always)]
            |line, neighbour, slot| {
                let old_index = indices[neighbour][line];
                let new_index = old_index.wrapping_add(content.wrapping_mul(SLOT_VALUES[slot]));
                indices[neighbour][line] = new_index;
                prefetch_index(patterns, usize::from(new_index));
                updates[count % 64] = [neighbour as u16, old_index, new_index, 0];
                count += usize::from(is_free[neighbour]);
            },
        );
        let mut change = i16x32::splat(simd, 0);
        for &[neighbour, old_index, new_index, _] in &updates[..count] {
            let features = &mut features[usize::from(neighbour)];
            let old = features.load(simd);
            let new = old + patterns[usize::from(new_index) % LOOKUP_SIZE].load(simd)
                - patterns[usize::from(old_index) % LOOKUP_SIZE].load(simd);
            change += pooled(new) - pooled(old);
            new.store_array(&mut features.0);
        }
        change
    }

    /// `threats` must be the board's own, which a search already has.
    pub fn evaluate(&mut self, board: &Board, threats: BoardThreats) -> Evaluation {
        const SCALE: i32 = WEIGHT_SCALE * FEATURE_SCALE * POOLING / HIDDEN_SCALE;
        let situation = situation(board, threats);
        dispatch!(board.simd_level, simd => {
            self.catch_up(simd, board);
            let stack = &self.stacks[situation][board.turn];
            let accumulator = &self.accumulators[self.moves.len()];
            let hidden = stack.hidden.forward(simd, accumulator, SCALE).max(0);
            let sum = hidden.pairwise_dot_product(stack.value.load(simd)).reduce_sum();
            let value = sum.wrapping_add(stack.value_bias) / WEIGHT_SCALE * VALUE_SCALE / HIDDEN_SCALE;
            Evaluation { hidden: Vector(hidden.to_array()), situation, value }
        })
    }

    /// Calls `visit(cell, logit)` for the given cells, or else for all those within [`POLICY_RADIUS`] of a mark.
    /// The position must be the one evaluated last.
    #[inline(always)]
    pub fn policy(
        &self,
        board: &Board,
        evaluation: &Evaluation,
        cells: Option<&CellList>,
        mut visit: impl FnMut(Cell, i32),
    ) {
        const SHIFT: u32 = (HIDDEN_SCALE * FEATURE_SCALE / BIT).ilog2();
        const MAX_LOGIT: i32 = 1 << 16;
        dispatch!(board.simd_level, simd => {
            let stack = &self.stacks[evaluation.situation][board.turn];
            let head = stack.policy.forward(simd, &evaluation.hidden, WEIGHT_SCALE);
            let features = &self.features[..];
            // A closure can take an attribute only as an argument, hence `identity`.
            let mut visit_cell = std::convert::identity(#[inline(always)] |cell: Cell| {
                let features = features[cell].load(simd).max(0);
                let logit = features.pairwise_dot_product(head).reduce_sum() >> SHIFT;
                visit(cell, logit.clamp(-MAX_LOGIT, MAX_LOGIT));
            });
            match cells {
                Some(cells) => {
                    for cell in cells.iter() {
                        visit_cell(cell);
                    }
                }
                None => board.for_each_near(simd, POLICY_RADIUS, visit_cell),
            }
        })
    }
}

/// A cell's contribution to the accumulator: half the square of each of its features, clipped first.
#[inline(always)]
fn pooled<S: Simd>(features: i16x32<S>) -> i16x32<S> {
    let clipped = features.max(0).min((MAX_POOLED * FEATURE_SCALE) as i16);
    (clipped * clipped + FEATURE_SCALE as i16) >> (2 * FEATURE_SCALE).ilog2()
}

/// The softmax's denominator, as a logit. A move's *surprisal*, −log₂ of its probability in [`BIT`]s,
/// is this minus its own logit.
#[inline(always)]
pub fn log_sum_exp(logits: impl Iterator<Item = i32> + Clone) -> i32 {
    const ONE: u32 = 1 << 16;
    const STEPS: u32 = BIT as u32;
    // Both the power and the logarithm are exact at whole bits, and linear in between.
    let exp2_of_minus = |gap: u32| (ONE - gap % STEPS * (ONE / 2 / STEPS)) >> (gap / STEPS).min(31);
    let top = logits.clone().fold(i32::MIN, i32::max);
    let sum = logits.map(|logit| exp2_of_minus((top - logit) as u32)).sum::<u32>().max(ONE);
    let whole_bits = (sum.ilog2() - ONE.ilog2()) as i32;
    let fraction = (sum >> (sum.ilog2() - BIT.ilog2())) as i32 - BIT;
    top + whole_bits * BIT + fraction
}
