//! The evaluation: a small network, learned by self-play, that values a position and ranks its moves.
//!
//! Each line pattern has a vector of features. A free cell adds up those of its four lines and drops what is
//! negative; the sum over all cells goes through one hidden layer to the value. That layer also weighs the
//! features of a cell into its move's rank. A move changes 32 cells, so the sums are kept up to date.

use std::array::from_fn;
use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x32, i32x16};

use super::board::{Board, CELLS, Cell, Few, WALL, boxed, for_star};

/// The features of a pattern as one side sees it.
pub const HALF: usize = 16;
/// Both sides' features.
pub const FEATURES: usize = 2 * HALF;
pub const HIDDEN: usize = 32;
/// The ways to fill the four cells on one side of a cell, walls included.
const ARMS: usize = 121;
/// Patterns, a line and its mirror image being one, for straight lines and then for diagonals.
pub const PATTERNS: usize = ARMS * (ARMS + 1);

/// The fixed-point units: of a feature, of a layer's weight, and of a hidden value.
pub const FEATURE_UNIT: i32 = 32;
pub const WEIGHT_UNIT: i32 = 1024;
const HIDDEN_UNIT: i32 = 256;
/// The sums are divided by this on their way into the hidden layer.
pub const POOLING: i32 = 16;
/// A value of this much is odds of e to 1.
pub const VALUE_UNIT: i32 = 200;
/// A rank higher by this much is a move twice as likely.
pub const BIT: i32 = 32;

type Features = [i16; FEATURES];

/// The number of an arm, from its byte of a key: the count of shorter arms, plus its cells in base 3.
const ARM_NUMBERS: [u8; 256] = {
    let (mut numbers, mut byte) = ([0; 256], 0);
    while byte < 256 {
        let (mut slot, mut number, mut shorter, mut power) = (0, 0, 0, 1);
        while slot < 4 && (byte >> (2 * slot)) as u16 & 3 != WALL {
            number += (byte >> (2 * slot) & 3) * power;
            shorter += power;
            power *= 3;
            slot += 1;
        }
        numbers[byte] = (shorter + number) as u8;
        byte += 1;
    }
    numbers
};

fn arms(key: u16) -> [usize; 2] {
    key.to_le_bytes().map(|byte| ARM_NUMBERS[usize::from(byte)].into())
}

/// The number of a pattern as `side` sees it, along one of the four lines.
pub fn pattern(key: u16, line: usize, side: usize) -> usize {
    let swapped = (key & 0x5555) << 1 | key >> 1 & 0x5555;
    let [a, b] = arms(if side == 0 { key } else { swapped });
    line / 2 * PATTERNS / 2 + a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
}

/// One cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector(Features);

impl Vector {
    const ZERO: Self = Self([0; FEATURES]);

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }
}

/// 32 neurons of 32 inputs.
struct Layer {
    /// For each pair of inputs, the pairs of weights of the first sixteen neurons and of the others.
    weights: [[Vector; 2]; 16],
    biases: [[i32; 16]; 2],
}

impl Layer {
    /// From each neuron's weight for an input, and its bias.
    fn new(weight: impl Fn(usize, usize) -> i16, bias: impl Fn(usize) -> i32) -> Self {
        let pairs =
            |pair: usize, half: usize| Vector(from_fn(|at| weight(16 * half + at / 2, 2 * pair + at % 2)));
        Self {
            weights: from_fn(|pair| from_fn(|half| pairs(pair, half))),
            biases: from_fn(|half| from_fn(|at| bias(16 * half + at))),
        }
    }

    /// The neurons' sums, divided by `scale`, a power of two.
    #[inline(always)]
    fn fire<S: Simd>(&self, simd: S, inputs: &Vector, scale: i32) -> i16x32<S> {
        let (mut low, mut high) =
            (i32x16::load_array(simd, self.biases[0]), i32x16::load_array(simd, self.biases[1]));
        for (&[even, odd], weights) in inputs.0.as_chunks().0.iter().zip(&self.weights) {
            let pair: i16x32<S> =
                i32x16::splat(simd, i32::from(even as u16) | i32::from(odd) << 16).bitcast();
            low += pair.pairwise_dot_product(weights[0].load(simd));
            high += pair.pairwise_dot_product(weights[1].load(simd));
        }
        (low >> scale.ilog2()).saturating_narrow(high >> scale.ilog2())
    }
}

pub struct Weights {
    /// By kind of line and by both arms, the first side's features first.
    patterns: Box<[Vector; PLACES]>,
    /// For each side to move, so that the sums need not be swapped.
    hidden: [Layer; 2],
    ranking: [Layer; 2],
    value: (Vector, i32),
}

const PLACES: usize = 1 << 15;

/// Where a pattern's features lie. A mark adds a fixed amount to it: see [`ARM_NUMBERS`].
fn place(key: u16, line: usize) -> usize {
    let [a, b] = arms(key);
    (line / 2) << 14 | b << 7 | a
}

impl Weights {
    pub fn learned() -> &'static Self {
        static LEARNED: LazyLock<Weights> = LazyLock::new(|| Weights::read(include_bytes!("weights.bin")));
        &LEARNED
    }

    /// The patterns' features as bytes, then each neuron as 32 weights and a bias, in 16 bits little-endian.
    pub fn read(bytes: &[u8]) -> Self {
        let (features, layers) = bytes.split_at(PATTERNS * HALF);
        let mut patterns = boxed(|_| Vector::ZERO);
        let is_sound = |byte: &u8| {
            (0..3).all(|slot| {
                u16::from(byte >> (2 * slot) & 3) != WALL || u16::from(byte >> (2 * slot + 2) & 3) == WALL
            })
        };
        let arms = || (0..=u8::MAX).filter(is_sound);
        for key in arms().flat_map(|a| arms().map(move |b| u16::from_le_bytes([a, b]))) {
            for line in [0, 2] {
                let rows = [0, 1].map(|side| &features[pattern(key, line, side) * HALF..][..HALF]);
                patterns[place(key, line)].0 = from_fn(|at| (rows[at / HALF][at % HALF] as i8).into());
            }
        }
        let numbers: Vec<i16> = layers.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let weight = |neuron: usize, input: usize| numbers[33 * neuron + input];
        let bias = |neuron: usize, input_unit: i32| i32::from(weight(neuron, 32)) * input_unit;
        let hidden =
            |swap| Layer::new(|at, input| weight(at, input ^ swap), |at| bias(at, FEATURE_UNIT * POOLING));
        let ranking = |swap: usize| {
            Layer::new(
                |at, input| weight(HIDDEN + (at ^ swap), input),
                |at| bias(HIDDEN + (at ^ swap), HIDDEN_UNIT),
            )
        };
        let value =
            (Vector(from_fn(|input| weight(HIDDEN + FEATURES, input))), bias(HIDDEN + FEATURES, HIDDEN_UNIT));
        Self { patterns, hidden: [0, HALF].map(hidden), ranking: [0, HALF].map(ranking), value }
    }
}

/// The network's sums for one board. They catch up with it only when they are needed, which most
/// positions of a forcing line never do.
pub struct Network<'a> {
    weights: &'a Weights,
    /// Of each cell's four patterns.
    places: Box<[[u16; 4]; CELLS]>,
    /// Each free cell's features, before the negative ones are dropped.
    cells: Vec<Vector>,
    is_free: Box<[bool; CELLS]>,
    marks: Vec<(Cell, usize)>,
    /// The sum over the cells, before the first mark and after each.
    sums: Vec<Vector>,
}

/// What the network makes of one position.
pub struct Judgement {
    hidden: Vector,
    /// How good it is for the side to move.
    pub value: i32,
}

/// The marks' two bits in the keys that see them: how many steps away, and on which arm.
const PLACE_VALUES: [u16; 8] = [1, 3, 9, 27, 1 << 7, 3 << 7, 9 << 7, 27 << 7];

impl<'a> Network<'a> {
    pub fn new(weights: &'a Weights, board: &Board) -> Self {
        let (mut places, mut is_free) = (boxed(|_| [0; 4]), boxed(|_| false));
        for cell in board.cells() {
            let walls = |key: u16| (key & key >> 1 & 0x5555) * WALL;
            (places[cell], is_free[cell]) =
                (from_fn(|line| place(walls(board.keys[line][cell]), line) as u16), true);
        }
        // A pattern without a mark has no features, so the empty part of a sheet counts for nothing.
        let cells = vec![Vector::ZERO; board.cell(0, board.rows)];
        Self { weights, places, cells, is_free, marks: Vec::new(), sums: vec![Vector::ZERO] }
    }

    #[inline(always)]
    fn catch_up<S: Simd>(&mut self, simd: S, board: &Board) {
        let common = self.marks.iter().zip(&board.marks).take_while(|(ours, theirs)| ours == theirs).count();
        for at in (common..self.marks.len()).rev() {
            let (cell, side) = self.marks[at];
            self.change(simd, cell, (side as u16 + 1).wrapping_neg(), board.lines);
            self.is_free[cell % CELLS] = true;
        }
        self.marks.truncate(common);
        self.sums.truncate(common + 1);
        for &(cell, side) in &board.marks[common..] {
            let sum = self.sums[self.marks.len()].load(simd) - self.cells[cell].load(simd).max(0);
            self.is_free[cell % CELLS] = false;
            let change = self.change(simd, cell, side as u16 + 1, board.lines);
            self.marks.push((cell, side));
            self.sums.push(Vector((sum + change).to_array()));
        }
    }

    /// Adds to a cell's content, and gives what that adds to the sum. Marks come off in the order opposite to
    /// the one they went on in, so the features of a marked cell can be left as they are.
    #[inline(always)]
    fn change<S: Simd>(&mut self, simd: S, cell: Cell, content: u16, lines: [isize; 4]) -> i16x32<S> {
        let Self { weights, places, cells, is_free, .. } = self;
        let (mut seeing, mut count) = ([[0u16; 4]; 64], 0);
        for_star(
            cell,
            lines,
            #[inline(always)]
            |line, other, shift| {
                let old = places[other][line];
                places[other][line] = old.wrapping_add(content.wrapping_mul(PLACE_VALUES[shift / 2]));
                seeing[count % 64] = [other as u16, old, places[other][line], 0];
                count += usize::from(is_free[other]);
            },
        );
        let mut change = i16x32::splat(simd, 0);
        for &[other, from, to, _] in &seeing[..count] {
            let features = &mut cells[usize::from(other)];
            let old = features.load(simd);
            let new = old + weights.patterns[usize::from(to) % PLACES].load(simd)
                - weights.patterns[usize::from(from) % PLACES].load(simd);
            change += new.max(0) - old.max(0);
            new.store_array(&mut features.0);
        }
        change
    }

    pub fn judge(&mut self, board: &Board) -> Judgement {
        dispatch!(board.level, simd => {
            self.catch_up(simd, board);
            let (sum, (weights, bias)) = (&self.sums[self.marks.len()], &self.weights.value);
            let scale = WEIGHT_UNIT * FEATURE_UNIT * POOLING / HIDDEN_UNIT;
            let hidden = self.weights.hidden[board.turn].fire(simd, sum, scale).max(0);
            let value = hidden.pairwise_dot_product(weights.load(simd)).reduce_sum().wrapping_add(*bias);
            Judgement { hidden: Vector(hidden.to_array()), value: value / WEIGHT_UNIT * VALUE_UNIT / HIDDEN_UNIT }
        })
    }

    /// Visits the given cells, or else all those within three steps of a mark, each with its rank as a move.
    /// The position must be the one judged last.
    #[inline(always)]
    pub fn rank(
        &self,
        board: &Board,
        judgement: &Judgement,
        cells: Option<&Few>,
        mut visit: impl FnMut(Cell, i32),
    ) {
        const SCALE: u32 = (HIDDEN_UNIT * FEATURE_UNIT / BIT).ilog2();
        dispatch!(board.level, simd => {
            let weights = self.weights.ranking[board.turn].fire(simd, &judgement.hidden, WEIGHT_UNIT);
            let mut rank = std::convert::identity(#[inline(always)] |cell: Cell| {
                let rank = self.cells[cell].load(simd).max(0).pairwise_dot_product(weights).reduce_sum() >> SCALE;
                visit(cell, rank.clamp(-1 << 16, 1 << 16));
            });
            match cells {
                Some(cells) => for cell in cells.iter() { rank(cell) },
                None => board.for_near(simd, 3, rank),
            }
        })
    }
}

/// The rank that stands for certainty among these: a move's surprise, in [`BIT`]s, is how far below it it lies.
pub fn certainty(ranks: impl Iterator<Item = i32> + Clone) -> i32 {
    const ONE: u32 = 1 << 16;
    // Powers and logarithms of two, with straight lines between the whole ones.
    let top = ranks.clone().max().unwrap_or(0);
    let power =
        |below: u32| (ONE - below % BIT as u32 * (ONE / 2 / BIT as u32)) >> (below / BIT as u32).min(31);
    let sum = ranks.map(|rank| power((top - rank) as u32)).sum::<u32>().max(ONE);
    let whole = sum.ilog2();
    top + (whole - 16) as i32 * BIT + ((sum >> (whole - BIT.ilog2())) as i32 - BIT)
}
