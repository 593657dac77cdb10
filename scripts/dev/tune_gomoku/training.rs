//! Gradient descent: the value learns the search's scores, now and later in the game, the ranks its best move.

use std::f32::consts::LN_2;
use std::fmt;
use std::sync::LazyLock;

use recre::gomoku::engine::board::{Board, Cell, Tally};
use recre::gomoku::engine::network::{FEATURES, HALF, HIDDEN, PATTERNS, POOLING, VALUE_UNIT, pattern};
use recre::gomoku::engine::search::WON;

use crate::Dice;
use crate::games::{Game, Step};
use crate::model::{Model, Neuron, PARTS, RARE_ROWS, Row, add};

const BATCH: usize = 40;
const RATE: f32 = 0.008;
/// The share of the next position's target in a position's own: the λ of TD(λ).
const HINDSIGHT: f32 = 0.8;
/// The weights of the two losses.
const VALUE: f32 = 6.0;
const RANKS: f32 = 0.15;

type Vector = [f32; 32];

#[derive(Default)]
pub struct Loss {
    value: f64,
    ranks: f64,
    count: f64,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.4} (value), {:.3} (ranks)", self.value / self.count, self.ranks / self.count)
    }
}

/// Each key's pattern along a straight line, as each side sees it.
static NUMBERS: LazyLock<Vec<[u16; 2]>> =
    LazyLock::new(|| (0..=u16::MAX).map(|key| [0, 1].map(|side| pattern(key, 0, side) as u16)).collect());

fn dot(left: &[f32], right: &Vector) -> f32 {
    let lanes: [f32; 8] =
        std::array::from_fn(|lane| (0..4).map(|part| left[8 * part + lane] * right[8 * part + lane]).sum());
    lanes.iter().sum()
}

fn layer(neurons: &[Neuron], inputs: &Vector) -> Vector {
    std::array::from_fn(|at| dot(&neurons[at], inputs) + neurons[at][32])
}

/// Adds a layer's gradient to `slopes`, and its inputs' to `back`.
fn unlayer(neurons: &[Neuron], slopes: &mut [Neuron], inputs: &Vector, errors: &[f32], back: &mut Vector) {
    for ((neuron, slope), &error) in neurons.iter().zip(slopes).zip(errors) {
        add(&mut slope[..32], inputs, error);
        slope[32] += error;
        add(back, &neuron[..32], error);
    }
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The chance of winning that each position should be given. What follows a detour says nothing of it.
fn targets(game: &Game) -> Vec<f32> {
    let chance = |step: &Step| sigmoid(f32::from(step.score) / VALUE_UNIT as f32);
    let mut later = if game.is_won { 1.0 } else { 1.0 - game.steps.last().map_or(0.5, chance) };
    let target = |step: &Step| {
        let searched = chance(step);
        let hindsight = match step.best {
            0 => 1.0,
            best if best == step.played && i32::from(step.score).abs() < WON => HINDSIGHT,
            _ => 0.0,
        };
        later = searched + hindsight * (1.0 - later - searched);
        later
    };
    let mut targets: Vec<f32> = game.steps.iter().rev().map(target).collect();
    targets.reverse();
    targets
}

/// A free cell in sight of a mark.
struct Sight {
    cell: Cell,
    /// Its lines' patterns, for the side to move and then for the other.
    patterns: [[usize; 4]; 2],
    features: Vector,
    /// Its chance of being the move, if it is a candidate.
    chance: f32,
}

/// The gradient over some positions.
struct Pass<'a> {
    model: &'a Model,
    features: Vec<Row>,
    feature_slopes: Vec<Row>,
    slopes: Model,
    sights: Vec<Sight>,
    loss: &'a mut Loss,
}

impl<'a> Pass<'a> {
    fn new(model: &'a Model, loss: &'a mut Loss) -> Self {
        let feature_slopes = vec![[0.0; HALF]; PATTERNS];
        Self {
            model,
            features: model.features(),
            feature_slopes,
            slopes: Model::zero(),
            sights: Vec::new(),
            loss,
        }
    }

    /// Learns from one in `every` of a game's positions.
    fn game(&mut self, game: &Game, every: usize, dice: &mut Dice) {
        let mut board = Board::new(game.size, game.size);
        for (step, target) in game.steps.iter().zip(targets(game)) {
            if step.best != 0 && dice.below(every) == 0 {
                self.position(&board, step, target);
            }
            board.play(step.played);
        }
    }

    fn look(&mut self, board: &Board) -> Vector {
        let mut sum = [0.0; FEATURES];
        self.sights.clear();
        for cell in board.span(4).filter(|&cell| board.is_near(cell, 4)) {
            let number = |side: usize, line: usize| {
                usize::from(NUMBERS[usize::from(board.keys[line][cell])][side]) + line / 2 * PATTERNS / 2
            };
            let patterns =
                [board.turn, board.turn ^ 1].map(|side| [0, 1, 2, 3].map(|line| number(side, line)));
            let mut features = [0.0; FEATURES];
            for (half, lines) in features.chunks_exact_mut(HALF).zip(patterns) {
                lines.into_iter().for_each(|number| add(half, &self.features[number], 1.0));
            }
            features.iter_mut().for_each(|feature| *feature = feature.max(0.0));
            add(&mut sum, &features, 1.0 / POOLING as f32);
            self.sights.push(Sight { cell, patterns, features, chance: 0.0 });
        }
        sum
    }

    fn position(&mut self, board: &Board, step: &Step, target: f32) {
        let sum = self.look(board);
        let (first, (ranking, value)) =
            (&self.model.neurons[..HIDDEN], self.model.neurons[HIDDEN..].split_at(FEATURES));
        let hidden = layer(first, &sum).map(|it| it.max(0.0));
        let (weights, chance) = (layer(ranking, &hidden), sigmoid(dot(&value[0], &hidden) + value[0][32]));

        self.loss.value += f64::from((chance - target).powi(2));
        self.loss.count += 1.0;
        // In a lost position no move is better than another.
        let is_ranked = i32::from(step.score) > -WON && self.rank(board, &weights, step.best);

        let (mut weight_errors, mut hidden_errors, mut sum_errors) =
            ([0.0; FEATURES], [0.0; HIDDEN], [0.0; FEATURES]);
        let rank_error = |sight: &Sight| {
            if is_ranked { RANKS * (sight.chance - f32::from(sight.cell == step.best)) } else { 0.0 }
        };
        self.sights.iter().for_each(|sight| add(&mut weight_errors, &sight.features, rank_error(sight)));
        let (first_slopes, slopes) = self.slopes.neurons.split_at_mut(HIDDEN);
        unlayer(ranking, slopes, &hidden, &weight_errors, &mut hidden_errors);
        unlayer(value, &mut slopes[FEATURES..], &hidden, &[VALUE * (chance - target)], &mut hidden_errors);
        (0..HIDDEN).for_each(|at| hidden_errors[at] *= f32::from(hidden[at] > 0.0));
        unlayer(first, first_slopes, &sum, &hidden_errors, &mut sum_errors);
        for sight in &self.sights {
            let error = rank_error(sight);
            let errors: Vector = std::array::from_fn(|at| {
                if sight.features[at] > 0.0 {
                    sum_errors[at] / POOLING as f32 + error * weights[at]
                } else {
                    0.0
                }
            });
            for (half, lines) in errors.chunks_exact(HALF).zip(sight.patterns) {
                lines.into_iter().for_each(|number| add(&mut self.feature_slopes[number], half, 1.0));
            }
        }
    }

    /// Gives each of the search's candidates its chance. False if the best move is not among them.
    fn rank(&mut self, board: &Board, weights: &Vector, best: Cell) -> bool {
        let defences = board.survey().1.has(Tally::DOUBLE_FOUR).then(|| board.defences());
        let is_candidate =
            |cell| defences.as_ref().map_or(board.is_near(cell, 3), |few| few.iter().any(|it| it == cell));
        for sight in self.sights.iter_mut().filter(|sight| is_candidate(sight.cell)) {
            sight.chance = (LN_2 * dot(weights, &sight.features).clamp(-100.0, 100.0)).exp();
        }
        let total: f32 = self.sights.iter().map(|sight| sight.chance).sum();
        self.sights.iter_mut().for_each(|sight| sight.chance /= total);
        let chosen = self.sights.iter().find(|sight| sight.cell == best && sight.chance > 0.0);
        chosen.inspect(|sight| self.loss.ranks -= f64::from(sight.chance.log2())).is_some()
    }

    fn gradient(mut self) -> Model {
        for (parts, slope) in PARTS.iter().zip(&self.feature_slopes) {
            parts.iter().for_each(|&part| add(&mut self.slopes.rows[part], slope, 1.0));
        }
        self.slopes
    }
}

pub fn loss(model: &Model, games: &[Game]) -> Loss {
    let mut loss = Loss::default();
    let mut pass = Pass::new(model, &mut loss);
    games.iter().take(2000).for_each(|game| pass.game(game, 1, &mut Dice(0)));
    loss
}

/// Adam, over as many positions as `count` games hold, at a rate that rises and then falls to nothing.
pub fn train(model: &mut Model, games: &[Game], count: usize) -> Loss {
    const EVERY: usize = 3;
    const PASSES: usize = 4;
    let (mut means, mut squares, mut loss) = (Model::zero(), Model::zero(), Loss::default());
    let (mut dice, steps) = (Dice(games.len() as u64), count * EVERY * PASSES / BATCH);
    for step in 1..=steps {
        let mut pass = Pass::new(model, &mut loss);
        (0..BATCH).for_each(|_| pass.game(&games[dice.below(games.len())], EVERY, &mut dice));
        let gradient = pass.gradient();
        let rate = RATE * (step as f32 / 30.0).min(1.0) * (1.0 - step as f32 / steps as f32);
        let scale = rate * (1.0 - 0.999f32.powi(step as i32)).sqrt();
        let update = |weights: &mut [f32], slopes: &[f32], means: &mut [f32], squares: &mut [f32]| {
            for (((weight, slope), mean), square) in weights.iter_mut().zip(slopes).zip(means).zip(squares) {
                // The tiny terms keep idle averages from sinking into subnormal numbers, which are slow.
                *mean += 0.1 * (slope - *mean) + 1e-20;
                *square += 0.001 * (slope * slope - *square) + 1e-20;
                // A pattern that is seldom seen moves slowly.
                *weight -= scale * *mean / (square.sqrt() + 0.02);
            }
        };
        update(
            model.rows.as_flattened_mut(),
            gradient.rows.as_flattened(),
            means.rows.as_flattened_mut(),
            squares.rows.as_flattened_mut(),
        );
        update(
            model.neurons.as_flattened_mut(),
            gradient.neurons.as_flattened(),
            means.neurons.as_flattened_mut(),
            squares.neurons.as_flattened_mut(),
        );
        model.rows[..RARE_ROWS].as_flattened_mut().iter_mut().for_each(|weight| *weight *= 1.0 - 0.3 * rate);
    }
    loss
}
