//! Trains the belote engine's policy net by self-play, from random weights.
//!
//! ```text
//! cargo run --release --features tuning --example tune_belote -- DEALS src/games/belote/ai/engine/policy_net.bin
//! ```
//!
//! At each choice of each deal, the current network plays a rollout after every legal card. It is then trained to
//! predict how their results differ. It never sees another hand, so it learns what a card is worth on average.

use std::array::from_fn;
use std::error::Error;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use recre::belote::Rules;
use recre::belote::engine::features::Features;
use recre::belote::engine::policy_net::{POINT, PolicyNet, ROWS, WIDTH};
use recre::belote::engine::position::Position;
use recre::belote::engine::{POINTS, TRUMPS, each};

const VARIANTS: [Rules; 3] =
    [Rules::Simple, Rules::Classique { undertrump: true }, Rules::Classique { undertrump: false }];
const BASE_LEARNING_RATE: f32 = 0.01;
/// The deals between two gradient steps.
const BATCH_SIZE: usize = 100;
/// Keeps a weight within a signed byte once it is quantised.
const MAX_WEIGHT: f32 = 7.9;

type Row = [f32; WIDTH];

/// Adam's running means for one weight: of its gradient, and of the gradient's square.
#[derive(Clone, Copy, Default)]
struct Moments {
    mean: f32,
    square: f32,
}

/// A legal card, and the value of the deal in the rollout after it.
struct Target {
    card: usize,
    value: f32,
}

/// The forward pass for one card.
struct Prediction {
    card: usize,
    hidden: Row,
    error: f32,
}

/// The policy net in floating point, with the state of its optimiser.
struct Trainer {
    weights: Vec<Row>,
    gradients: Vec<Row>,
    moments: Vec<Moments>,
}

impl Trainer {
    fn new(rng: &mut ChaCha8Rng) -> Self {
        Self {
            weights: (0..ROWS).map(|_| from_fn(|_| rng.random_range(-0.1..0.1))).collect(),
            gradients: vec![[0.0; WIDTH]; ROWS],
            moments: vec![Moments::default(); ROWS * WIDTH],
        }
    }

    /// The weights as [`PolicyNet::from_bytes`] reads them.
    fn quantise(&self) -> Vec<u8> {
        let to_byte = |weight: &f32| ((weight * POINT as f32).round() as i8).cast_unsigned();
        self.weights.as_flattened().iter().map(to_byte).collect()
    }

    fn accumulate(&self, mut hidden: Row, rows: &[usize]) -> Row {
        for &row in rows {
            add(&mut hidden, &self.weights[row]);
        }
        hidden
    }

    /// Adds the gradients of the squared error for one choice.
    fn backpropagate(&mut self, features: &Features, targets: &[Target]) {
        let shared = self.accumulate([0.0; WIDTH], &features.position_rows());
        let predict = |target: &Target| {
            let hidden = self.accumulate(shared, &features.card_rows(target.card));
            let output: f32 = (0..WIDTH).map(|unit| output_weight(unit) * hidden[unit].max(0.0)).sum();
            Prediction { card: target.card, hidden, error: output - target.value }
        };
        let predictions: Vec<Prediction> = targets.iter().map(predict).collect();

        // Only the differences between cards matter, so the error that they share is left out.
        let total_error: f32 = predictions.iter().map(|prediction| prediction.error).sum();
        let mean_error = total_error / predictions.len() as f32;
        for Prediction { card, hidden, error } in predictions {
            let gradient: Row =
                from_fn(
                    |unit| if hidden[unit] > 0.0 { output_weight(unit) * (error - mean_error) } else { 0.0 },
                );
            for row in features.position_rows().into_iter().chain(features.card_rows(card)) {
                add(&mut self.gradients[row], &gradient);
            }
        }
    }

    /// Takes one step of Adam, and clears the gradients.
    fn step(&mut self, learning_rate: f32) {
        let weights = self.weights.as_flattened_mut().iter_mut();
        let gradients = self.gradients.as_flattened_mut();
        for ((weight, gradient), Moments { mean, square }) in weights.zip(gradients).zip(&mut self.moments) {
            // The tiny terms keep the means of unused weights from decaying into subnormal numbers, which are slow.
            *mean += 0.1 * (*gradient - *mean) + 1e-20;
            *square += 0.005 * (*gradient * *gradient - *square) + 1e-20;
            let change = learning_rate * *mean / (square.sqrt() + 10.0);
            *weight = (*weight - change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            *gradient = 0.0;
        }
    }
}

/// The output layer is fixed: half of the hidden units count for a card, and half against.
fn output_weight(unit: usize) -> f32 {
    if unit < WIDTH / 2 { 1.0 } else { -1.0 }
}

fn add(sum: &mut Row, row: &Row) {
    for (sum, term) in sum.iter_mut().zip(row) {
        *sum += term;
    }
}

/// It warms up for 400 steps at most, then falls in a straight line to zero.
fn learning_rate(step: usize, steps: usize) -> f32 {
    let warm_up = step as f32 / 100.0;
    let decay = 4.0 * (1.0 - step as f32 / steps as f32);
    BASE_LEARNING_RATE * warm_up.min(decay)
}

/// A starting position and the four hands, under any variant. In two deals out of three, seat 0 is the taker, and
/// has trumps good enough for that.
fn random_deal(rng: &mut ChaCha8Rng) -> (Position, [u32; 4]) {
    let rules = VARIANTS[rng.random_range(0..VARIANTS.len())];
    let has_taker = rng.random_ratio(2, 3);
    let mut pack: [usize; 32] = from_fn(|card| card);
    loop {
        pack.shuffle(rng);
        let hands: [u32; 4] = from_fn(|seat| pack[8 * seat..][..8].iter().map(|card| 1 << card).sum());
        let trump_strength: u8 = each(hands[0] & TRUMPS).map(|card| POINTS[card] + 10).sum();
        if !has_taker || trump_strength > rng.random_range(40..70) {
            let leader = rng.random_range(0..4);
            return (Position::new(rules, leader, has_taker.then_some(0)), hands);
        }
    }
}

/// Plays one deal, and learns from every choice in it.
fn self_play(trainer: &mut Trainer, policy: &PolicyNet, rng: &mut ChaCha8Rng) {
    let (mut position, dealt) = random_deal(rng);
    while !position.is_over() {
        let hand = position.hand_to_move(&dealt);
        let legal: Vec<usize> = each(position.legal(hand)).collect();
        if legal.len() > 1 {
            let target = |&card: &usize| {
                let end = policy.rollout(position.after(card), dealt);
                Target { card, value: end.value(position.team_to_move()) as f32 }
            };
            let targets: Vec<Target> = legal.iter().map(target).collect();
            trainer.backpropagate(&Features::new(&position, hand), &targets);
        }
        // Some cards are played at random, so that the network does not count on the others playing well.
        let random_card = legal[rng.random_range(0..legal.len())];
        let explores = rng.random_ratio(1, 12);
        position.play(if explores { random_card } else { policy.choose(&position, hand) });
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [deals, file] = &arguments[..] else { return Err("usage: tune_belote DEALS FILE".into()) };
    let steps = deals.parse::<usize>()? / BATCH_SIZE;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut trainer = Trainer::new(&mut rng);
    for step in 0..steps {
        let policy = PolicyNet::from_bytes(&trainer.quantise());
        for _ in 0..BATCH_SIZE {
            self_play(&mut trainer, &policy, &mut rng);
        }
        trainer.step(learning_rate(step, steps));
    }
    std::fs::write(file, trainer.quantise())?;
    Ok(())
}
