//! Trains the belote engine's policy net by self-play, from random weights.
//!
//! ```text
//! RUSTFLAGS=-Ctarget-cpu=native cargo run --release --features tuning --example tune_belote -- \
//!     DEALS src/games/belote/ai/engine/policy_net.bin target/belote.checkpoint
//! ```
//!
//! A run that is cut short goes on from its checkpoint, and ends with the same weights.
//!
//! At each choice of each deal, the current network plays a rollout after the legal cards. It is then trained to
//! predict how their results differ. It never sees another hand, so it learns what a card is worth on average.

use std::array::from_fn;
use std::error::Error;
use std::fs;
use std::path::Path;

use recre::belote::engine::each;
use recre::belote::engine::features::{Features, ROWS};
use recre::belote::engine::policy_net::{POINT, PolicyNet, WIDTH};
use recre::belote::engine::position::Position;
use recre::belote::engine::rng::Rng;
use recre::belote::practice_deal;

const BASE_LEARNING_RATE: f32 = 0.005;
/// The deals between two gradient steps.
const BATCH_SIZE: usize = 400;
/// The steps between two checkpoints, which take about a minute.
const CHECKPOINT_STEPS: usize = 500;
/// Keeps a weight within a signed byte once it is quantised.
const MAX_WEIGHT: f32 = 127.0 / POINT as f32;
/// A card that the network values this many points below the best matters e times less to its training. The
/// network thus spends its weights on telling good cards apart, and not on how bad the others are.
const FOCUS: f32 = 2.5;
/// A card that matters less than this is tried only now and then, and counts for this much when it is.
const LEAST_WEIGHT: f32 = 0.25;
/// One card in so many is played at random, so that the network does not count on the others playing well.
const EXPLORATION: u64 = 25;

type Row = [f32; WIDTH];

/// A legal card, the value of the deal in the rollout after it, and how much that card matters.
struct Target {
    card: usize,
    value: f32,
    weight: f32,
}

/// A choice that a seat has faced, and what its cards have brought.
struct Lesson {
    position: Position,
    hand: u32,
    targets: Vec<Target>,
}

/// The policy net in floating point, with Adam's running means of each gradient and of its square.
struct Trainer {
    weights: Vec<Row>,
    gradients: Vec<Row>,
    means: Vec<Row>,
    squares: Vec<Row>,
}

impl Trainer {
    fn new(rng: &mut Rng) -> Self {
        let weights = (0..ROWS).map(|_| from_fn(|_| 0.1 * (rng.fraction() as f32 - 0.5))).collect();
        let zeros = vec![[0.0; WIDTH]; ROWS];
        Self { weights, gradients: zeros.clone(), means: zeros.clone(), squares: zeros }
    }

    /// The numbers that a checkpoint holds, in its order. The gradients are zero between two steps.
    fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        [&mut self.weights, &mut self.means, &mut self.squares].into_iter().flatten().flatten()
    }

    /// Writes the number of steps done and the state. The rename keeps a kill from leaving half a checkpoint.
    fn save(&mut self, done: usize, checkpoint: &Path) -> Result<(), Box<dyn Error>> {
        let mut bytes = u32::try_from(done)?.to_le_bytes().to_vec();
        bytes.extend(self.state().flat_map(|number| number.to_le_bytes()));
        let draft = checkpoint.with_added_extension("draft");
        fs::write(&draft, bytes)?;
        Ok(fs::rename(draft, checkpoint)?)
    }

    /// Reads what [`Self::save`] wrote, and returns the number of steps done.
    fn resume(&mut self, checkpoint: &Path) -> Result<usize, Box<dyn Error>> {
        let bytes = fs::read(checkpoint)?;
        if bytes.len() != 4 * (1 + self.state().count()) {
            return Err(format!("{} is not a checkpoint of this network", checkpoint.display()).into());
        }
        let words = bytes.as_chunks::<4>().0;
        for (number, word) in self.state().zip(&words[1..]) {
            *number = f32::from_le_bytes(*word);
        }
        Ok(u32::from_le_bytes(words[0]) as usize)
    }

    /// The weights as [`PolicyNet::from_bytes`] reads them.
    fn quantise(&self) -> Vec<u8> {
        let to_byte = |weight: &f32| ((weight * POINT as f32).round_ties_even() as i8).cast_unsigned();
        self.weights.as_flattened().iter().map(to_byte).collect()
    }

    fn accumulate(&self, mut hidden: Row, rows: &[usize]) -> Row {
        for &row in rows {
            add(&mut hidden, &self.weights[row]);
        }
        hidden
    }

    /// Adds the gradients of the weighted squared error for one choice.
    fn backpropagate(&mut self, Lesson { position, hand, targets }: &Lesson) {
        let features = Features::new(position, *hand);
        let position_rows = features.position_rows();
        let shared = self.accumulate([0.0; WIDTH], &position_rows);
        let forward = |target: &Target| {
            let rows = features.card_rows(target.card);
            let hidden = self.accumulate(shared, &rows);
            (rows, hidden, output(&hidden) - target.value, target.weight)
        };
        let passes = Vec::from_iter(targets.iter().map(forward));

        // Only the differences between cards matter, so the error that they share is left out.
        let total_error: f32 = passes.iter().map(|(.., error, weight)| error * weight).sum();
        let mean_error = total_error / targets.iter().map(|target| target.weight).sum::<f32>();
        let mut shared_gradient = [0.0; WIDTH];
        for (rows, hidden, error, weight) in &passes {
            let slope = weight * (error - mean_error);
            let gradient: Row = from_fn(|unit| if hidden[unit] > 0.0 { sign(unit) * slope } else { 0.0 });
            add(&mut shared_gradient, &gradient);
            for &row in rows {
                add(&mut self.gradients[row], &gradient);
            }
        }
        for row in position_rows {
            add(&mut self.gradients[row], &shared_gradient);
        }
    }

    /// Takes one step of Adam, and clears the gradients.
    fn step(&mut self, learning_rate: f32) {
        let [weights, gradients, means, squares] =
            [&mut self.weights, &mut self.gradients, &mut self.means, &mut self.squares]
                .map(|rows| rows.as_flattened_mut());
        for (((weight, gradient), mean), square) in weights.iter_mut().zip(gradients).zip(means).zip(squares)
        {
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
fn sign(unit: usize) -> f32 {
    if unit < WIDTH / 2 { 1.0 } else { -1.0 }
}

fn output(hidden: &Row) -> f32 {
    // Sixteen sums side by side fit in one vector register.
    let mut sums = [0.0; 16];
    for (chunk, units) in hidden.as_chunks::<16>().0.iter().enumerate() {
        for (sum, unit) in sums.iter_mut().zip(units) {
            *sum += sign(16 * chunk) * unit.max(0.0);
        }
    }
    sums.iter().sum()
}

fn add(sum: &mut Row, row: &Row) {
    for (sum, term) in sum.iter_mut().zip(row) {
        *sum += term;
    }
}

/// It warms up over 100 steps, and falls in a straight line to zero.
fn learning_rate(step: usize, steps: usize) -> f32 {
    BASE_LEARNING_RATE * (step as f32 / 100.0).min(1.0 - step as f32 / steps as f32)
}

/// Plays one deal, and adds a lesson for every choice in it.
fn self_play(policy: &PolicyNet, rng: &mut Rng, lessons: &mut Vec<Lesson>) {
    let (mut position, dealt) = practice_deal(rng);
    while !position.is_over() {
        let hand = position.hand_to_move(&dealt);
        let legal = position.legal(hand);
        let mut next = rng.draw(legal, 1).trailing_zeros() as usize;
        if !legal.is_power_of_two() {
            let values = policy.values(&position, hand, legal);
            let best = each(legal).max_by_key(|&card| values[card]).unwrap_or(next);
            let mut targets = Vec::new();
            for card in each(legal) {
                let weight = (f32::from(values[card] - values[best]) / (FOCUS * POINT as f32)).exp();
                if weight > LEAST_WEIGHT * rng.fraction() as f32 {
                    let value = policy.rollout(position.after(card), dealt).value(position.team_to_move());
                    targets.push(Target { card, value: value as f32, weight: weight.max(LEAST_WEIGHT) });
                }
            }
            if targets.len() > 1 {
                lessons.push(Lesson { position, hand, targets });
            }
            if rng.below(EXPLORATION) > 0 {
                next = best;
            }
        }
        position.play(next);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [deals, file, checkpoint] = &arguments[..] else {
        return Err("usage: tune_belote DEALS FILE CHECKPOINT".into());
    };
    let checkpoint = Path::new(checkpoint);
    let steps = deals.parse::<usize>()? / BATCH_SIZE;
    let mut trainer = Trainer::new(&mut Rng::new(0));
    let done = if checkpoint.exists() { trainer.resume(checkpoint)? } else { 0 };
    for step in done..steps {
        if step % CHECKPOINT_STEPS == 0 {
            trainer.save(step, checkpoint)?;
            eprintln!("{} deals", step * BATCH_SIZE);
        }
        let mut rng = Rng::for_batch(1, step);
        let policy = PolicyNet::from_bytes(&trainer.quantise());
        // Playing and learning each fill the processor's cache, so they take turns by whole batches.
        let mut lessons = Vec::new();
        for _ in 0..BATCH_SIZE {
            self_play(&policy, &mut rng, &mut lessons);
        }
        lessons.iter().for_each(|lesson| trainer.backpropagate(lesson));
        trainer.step(learning_rate(step, steps));
    }
    fs::write(file, trainer.quantise())?;
    Ok(fs::remove_file(checkpoint)?)
}
