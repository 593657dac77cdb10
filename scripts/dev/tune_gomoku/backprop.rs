//! The forward and backward passes. The value head learns the search's scores, now and later in the game,
//! and the policy head learns its best moves.

use std::array::from_fn;
use std::fmt;
use std::ops::AddAssign;
use std::sync::LazyLock;

use recre::gomoku::engine::board::{Board, BoardThreats, Cell};
use recre::gomoku::engine::line::RADIUS;
use recre::gomoku::engine::network::{POLICY_RADIUS, VALUE_SCALE, situation};
use recre::gomoku::engine::pattern::{PATTERNS, pattern_number};
use recre::gomoku::engine::score::WIN_THRESHOLD;
use recre::gomoku::engine::threats::Threats;
use recre::gomoku::engine::weights::{
    FEATURES, HIDDEN, INPUTS, MAX_POOLED, POOLING, SIDE_FEATURES, stack_number,
};

use crate::game::{Game, Step};
use crate::model::{Features, Model, Neuron, PATTERN_ROWS, Parameters, Stack, add_scaled};
use crate::rng::Rng;

/// The λ of TD(λ): the share of the next position's target in a position's own.
const LAMBDA: f32 = 0.8;
const VALUE_LOSS_WEIGHT: f32 = 6.0;
const POLICY_LOSS_WEIGHT: f32 = 0.15;

type Vector = [f32; INPUTS];

/// Sums over positions: the value's squared error, and the policy's cross-entropy in bits.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    value: f64,
    policy: f64,
    positions: f64,
}

impl AddAssign for Loss {
    fn add_assign(&mut self, other: Self) {
        self.value += other.value;
        self.policy += other.policy;
        self.positions += other.positions;
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.5} (value), {:.3} (policy)", self.value / self.positions, self.policy / self.positions)
    }
}

/// By key, then by side: the pattern's number along a straight line.
static PATTERN_NUMBERS: LazyLock<Vec<[u16; 2]>> = LazyLock::new(|| {
    (0..=u16::MAX).map(|key| [0, 1].map(|side| pattern_number(key, 0, side) as u16)).collect()
});

/// Summed in eight lanes, so that the compiler can vectorise it.
fn dot(left: &[f32], right: &Vector) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left[..INPUTS].as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    lanes.iter().sum()
}

fn output(neuron: &Neuron, inputs: &Vector) -> f32 {
    dot(neuron, inputs) + neuron[INPUTS]
}

fn forward(layer: &[Neuron], inputs: &Vector) -> Vector {
    from_fn(|index| output(&layer[index], inputs))
}

/// From the errors of a layer's outputs, adds to its `gradient` and to its `input_errors`.
fn backward(
    layer: &[Neuron],
    gradient: &mut [Neuron],
    inputs: &Vector,
    errors: &[f32],
    input_errors: &mut Vector,
) {
    for ((neuron, gradient), &error) in layer.iter().zip(gradient).zip(errors) {
        add_scaled(&mut gradient[..INPUTS], inputs, error);
        gradient[INPUTS] += error;
        add_scaled(input_errors, &neuron[..INPUTS], error);
    }
}

/// The errors of a cell's features, which feed both the accumulator and the cell's own logit.
/// The compiler vectorises this only as a function of its own, and without a branch.
#[inline(never)]
fn feature_errors(
    features: &Vector,
    accumulator_errors: &Vector,
    policy: &Vector,
    logit_error: f32,
) -> Vector {
    let mut errors = [0.0; FEATURES];
    for (index, &feature) in features.iter().enumerate() {
        let slope = if feature < MAX_POOLED as f32 { feature } else { 0.0 };
        let error = accumulator_errors[index] * slope / POOLING as f32 + logit_error * policy[index];
        errors[index] = if feature > 0.0 { error } else { 0.0 };
    }
    errors
}

fn relu(vector: Vector) -> Vector {
    vector.map(|number| number.max(0.0))
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The chance of winning that the value head should give each position, worked out from the end of the game.
fn value_targets(game: &Game) -> Vec<f32> {
    let chance = |step: &Step| sigmoid(f32::from(step.score) / VALUE_SCALE as f32);
    let mut next_target = if game.is_won { 1.0 } else { 1.0 - game.steps.last().map_or(0.5, chance) };
    let mut targets = Vec::new();
    for step in game.steps.iter().rev() {
        let lambda = match step.best {
            None => 1.0,
            Some(best) if best == step.played && i32::from(step.score).abs() < WIN_THRESHOLD => LAMBDA,
            // What follows an exploration move says nothing of this position, and a proven score is final.
            Some(_) => 0.0,
        };
        let searched = chance(step);
        next_target = searched + lambda * (1.0 - next_target - searched);
        targets.push(next_target);
    }
    targets.reverse();
    targets
}

/// A free cell that has a mark on one of its lines. Other cells have no features.
struct ActiveCell {
    cell: Cell,
    /// Its lines' patterns, for the side to move and then for the other.
    patterns: [[u16; 4]; 2],
    features: Vector,
    /// Its chance of being the move, according to the policy. Zero if the search would not try it.
    probability: f32,
}

/// Sums the gradient and the loss over some positions.
pub struct Batch<'a> {
    model: &'a Model,
    /// The model's [`features`](Model::features).
    features: &'a [Features],
    feature_gradient: Vec<Features>,
    stack_gradient: Vec<Stack>,
    /// Those of the current position.
    cells: Vec<ActiveCell>,
    pub loss: Loss,
}

impl<'a> Batch<'a> {
    pub fn new(model: &'a Model, features: &'a [Features]) -> Self {
        Self {
            model,
            features,
            feature_gradient: vec![Features::default(); PATTERNS],
            stack_gradient: Parameters::zero_stacks(),
            cells: Vec::new(),
            loss: Loss::default(),
        }
    }

    /// Adds one in `every` of a game's positions, drawn at random.
    pub fn add_game(&mut self, game: &Game, every: usize, rng: &mut Rng) {
        let mut board = Board::new(game.size, game.size, game.rule);
        for (step, target) in game.steps.iter().zip(value_targets(game)) {
            if let Some(best) = step.best
                && rng.below(every) == 0
            {
                // In a lost position no move is better than another.
                let is_lost = i32::from(step.score) <= -WIN_THRESHOLD;
                self.add_position(&board, target, if is_lost { None } else { Some(best) });
            }
            board.play(step.played);
        }
    }

    /// Takes in the positions of another batch.
    pub fn merge(&mut self, other: &Self) {
        for (sum, gradient) in self.feature_gradient.iter_mut().zip(&other.feature_gradient) {
            add_scaled(&mut sum.0, &gradient.0, 1.0);
        }
        for (sum, stack) in self.stack_gradient.iter_mut().zip(&other.stack_gradient) {
            add_scaled(sum.as_flattened_mut(), stack.as_flattened(), 1.0);
        }
        self.loss += other.loss;
    }

    pub fn into_gradient(self) -> Parameters {
        let mut sum = Parameters { stacks: self.stack_gradient, ..Parameters::zero() };
        for (rows, gradient) in PATTERN_ROWS.iter().zip(&self.feature_gradient) {
            for &row in rows {
                add_scaled(&mut sum.rows[row], &gradient.0, 1.0);
            }
        }
        sum
    }

    fn add_position(&mut self, board: &Board, target: f32, best: Option<Cell>) {
        let threats = board.threats();
        let stack = stack_number(board.rule, board.turn, situation(board, threats));
        let (hidden_layer, heads) = self.model.learned.stacks[stack].split_at(HIDDEN);
        let (policy_head, value_head) = heads.split_at(FEATURES);

        // Forward.
        let accumulator = self.accumulate(board);
        let hidden = relu(forward(hidden_layer, &accumulator));
        let policy = forward(policy_head, &hidden);
        let value_error = sigmoid(output(&value_head[0], &hidden)) - target;
        self.softmax(board, threats, &policy);
        // The policy learns nothing from a move that it could not have chosen.
        let best = self.cells.iter().find(|active| Some(active.cell) == best && active.probability > 0.0);

        self.loss.positions += 1.0;
        self.loss.value += f64::from(value_error.powi(2));
        if let Some(best) = best {
            self.loss.policy -= f64::from(best.probability.log2());
        }

        // Backward, through the two heads and the hidden layer.
        let logit_error = |active: &ActiveCell| match best {
            Some(best) => POLICY_LOSS_WEIGHT * (active.probability - f32::from(active.cell == best.cell)),
            None => 0.0,
        };
        let mut policy_errors = [0.0; FEATURES];
        for active in &self.cells {
            add_scaled(&mut policy_errors, &active.features, logit_error(active));
        }
        let (hidden_gradient, heads) = self.stack_gradient[stack].split_at_mut(HIDDEN);
        let (policy_gradient, value_gradient) = heads.split_at_mut(FEATURES);
        let mut hidden_errors = [0.0; HIDDEN];
        backward(policy_head, policy_gradient, &hidden, &policy_errors, &mut hidden_errors);
        backward(value_head, value_gradient, &hidden, &[VALUE_LOSS_WEIGHT * value_error], &mut hidden_errors);
        for (error, activation) in hidden_errors.iter_mut().zip(hidden) {
            *error *= f32::from(activation > 0.0);
        }
        let mut accumulator_errors = [0.0; FEATURES];
        backward(hidden_layer, hidden_gradient, &accumulator, &hidden_errors, &mut accumulator_errors);

        for active in &self.cells {
            let errors = feature_errors(&active.features, &accumulator_errors, &policy, logit_error(active));
            for (side_errors, patterns) in errors.as_chunks::<SIDE_FEATURES>().0.iter().zip(active.patterns) {
                for pattern in patterns {
                    add_scaled(&mut self.feature_gradient[usize::from(pattern)].0, side_errors, 1.0);
                }
            }
        }
    }

    /// Lists the position's active cells, and returns the pooled sum of their features.
    fn accumulate(&mut self, board: &Board) -> Vector {
        let mut accumulator = [0.0; FEATURES];
        self.cells.clear();
        let numbers = &PATTERN_NUMBERS[..];
        for cell in board.span(RADIUS).filter(|&cell| board.is_near(cell, RADIUS)) {
            let mut patterns = [[0; 4]; 2];
            let mut features = [0.0; FEATURES];
            for line in 0..4 {
                let by_side = numbers[usize::from(board.keys[line][cell])];
                for (half, sum) in features.as_chunks_mut::<SIDE_FEATURES>().0.iter_mut().enumerate() {
                    let pattern = by_side[board.turn ^ half] + (line / 2 * PATTERNS / 2) as u16;
                    patterns[half][line] = pattern;
                    add_scaled(sum, &self.features[usize::from(pattern)].0, 1.0);
                }
            }
            for (feature, sum) in features.iter_mut().zip(&mut accumulator) {
                *feature = feature.max(0.0);
                *sum += feature.min(MAX_POOLED as f32).powi(2) * (0.5 / POOLING as f32);
            }
            self.cells.push(ActiveCell { cell, patterns, features, probability: 0.0 });
        }
        accumulator
    }

    /// Gives a probability to each move that the search would try. Logits are in bits.
    fn softmax(&mut self, board: &Board, threats: BoardThreats, policy: &Vector) {
        let is_threatened = threats.opponent.has(Threats::DOUBLE_FOUR);
        let defences = is_threatened.then(|| board.defences());
        let mut total = 0.0;
        for active in &mut self.cells {
            let is_candidate = match &defences {
                Some(defences) => defences.contains(active.cell),
                None => board.is_near(active.cell, POLICY_RADIUS),
            };
            if is_candidate && !board.is_forbidden(active.cell, board.turn) {
                active.probability = dot(policy, &active.features).clamp(-100.0, 100.0).exp2();
                total += active.probability;
            }
        }
        for active in &mut self.cells {
            active.probability /= total;
        }
    }
}
