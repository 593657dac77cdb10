//! Gradient descent, with Adam.

use rayon::prelude::*;

use crate::backprop::{Batch, Loss};
use crate::game::Game;
use crate::model::{Features, Model, Parameters, RARE_ROWS};
use crate::rng::Rng;

/// A step's batch is summed in parts, side by side. Their number is fixed, so that the cores do not change the result.
const PARTS: usize = 4;
const GAMES_PER_PART: usize = 40;
/// The positions of one game are much alike, so a batch takes only one in so many.
const SAMPLE_EVERY: usize = 3;
const EPOCHS: usize = 2;
const LEARNING_RATE: f32 = 0.003;
const WARM_UP_STEPS: f32 = 30.0;
/// The decay over a whole training, so that more games weigh more against it. It applies only to the rows of rare patterns.
const WEIGHT_DECAY: f32 = 10.0;
/// How fast Adam's two averages move: 1 − β₁ and 1 − β₂.
const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.001;
/// Far larger than usual, so that a pattern that is seldom seen moves slowly.
const EPSILON: f32 = 0.02;

/// The loss over the first 2,000 games.
pub fn loss(model: &Model, games: &[Game]) -> Loss {
    let features = model.features();
    let mut batch = Batch::new(model, &features);
    for game in games.iter().take(2000) {
        batch.add_game(game, 1, &mut Rng::new(0));
    }
    batch.loss
}

/// Trains on positions drawn from all the games. The learning rate warms up, then falls linearly to zero.
pub fn train(model: &mut Model, games: &[Game]) -> Loss {
    let mut adam = Adam { means: Parameters::zero(), squares: Parameters::zero(), steps: 0 };
    let mut loss = Loss::default();
    let mut rng = Rng::new(games.len());
    let steps = games.len() * SAMPLE_EVERY * EPOCHS / (PARTS * GAMES_PER_PART);
    for step in 1..=steps {
        let features = model.features();
        let batch = draw_batch(model, &features, games, &mut rng);
        loss += batch.loss;
        let gradient = batch.into_gradient();
        let pace = (step as f32 / WARM_UP_STEPS).min(1.0) * (1.0 - step as f32 / steps as f32);
        adam.step(&mut model.learned, &gradient, LEARNING_RATE * pace);
        let kept = (-WEIGHT_DECAY * pace / steps as f32).exp();
        for weight in model.learned.rows[..RARE_ROWS].as_flattened_mut() {
            *weight *= kept;
        }
    }
    loss
}

fn draw_batch<'a>(model: &'a Model, features: &'a [Features], games: &[Game], rng: &mut Rng) -> Batch<'a> {
    let part = |seed| {
        let rng = &mut Rng::new(seed);
        let mut part = Batch::new(model, features);
        for _ in 0..GAMES_PER_PART {
            part.add_game(&games[rng.below(games.len())], SAMPLE_EVERY, rng);
        }
        part
    };
    let seeds = [(); PARTS].map(|()| rng.below(1 << 48));
    let mut parts: Vec<Batch> = seeds.into_par_iter().map(part).collect();
    let mut batch = parts.remove(0);
    for part in &parts {
        batch.merge(part);
    }
    batch
}

/// The moving averages of each weight's gradient, and of its square.
struct Adam {
    means: Parameters,
    squares: Parameters,
    steps: i32,
}

impl Adam {
    fn step(&mut self, learned: &mut Parameters, gradient: &Parameters, rate: f32) {
        self.steps += 1;
        let scale = rate * (1.0 - (1.0 - SQUARE_RATE).powi(self.steps)).sqrt();
        let parameters = learned.parts_mut().into_iter().zip(gradient.parts());
        let averages = self.means.parts_mut().into_iter().zip(self.squares.parts_mut());
        for ((weights, slopes), (means, squares)) in parameters.zip(averages) {
            for (((weight, slope), mean), square) in weights.iter_mut().zip(slopes).zip(means).zip(squares) {
                // The tiny terms keep idle averages from sinking into subnormal numbers, which are slow.
                *mean += MEAN_RATE * (slope - *mean) + 1e-20;
                *square += SQUARE_RATE * (slope * slope - *square) + 1e-20;
                *weight -= scale * *mean / (square.sqrt() + EPSILON);
            }
        }
    }
}
