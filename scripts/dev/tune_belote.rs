//! Learns the belote engine's instinct by self-play, from nothing.
//!
//! ```text
//! cargo run --release --example tune_belote -- DEALS src/games/belote/ai/engine/policy_net.bin
//! ```
//!
//! At each choice of each deal, every legal card is played out by the current instinct, which then learns how
//! the results differ. It never sees another hand, so it learns what a card is worth on average.

use std::array::from_fn;
use std::error::Error;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use recre::belote::Rules;
use recre::belote::engine::policy_net::{Outlook, POINT, PolicyNet, ROWS, WIDTH};
use recre::belote::engine::position::Position;
use recre::belote::engine::{POINTS, each};

const RATE: f32 = 0.01;
/// The deals between two steps of the descent.
const BATCH: usize = 100;

type Row = [f32; WIDTH];

struct Learner {
    rows: Vec<Row>,
    slopes: Vec<Row>,
    /// Adam's running means of the slopes, and of their squares.
    moments: Vec<[f32; 2]>,
}

impl Learner {
    fn export(&self) -> Vec<u8> {
        self.rows.as_flattened().iter().map(|number| (number * POINT as f32).round() as i8 as u8).collect()
    }

    /// Learns from each legal card's result.
    fn study(&mut self, position: &Position, hand: u32, results: &[(usize, f32)]) {
        let outlook = Outlook::new(position, hand);
        let sign = |at: usize| if at < WIDTH / 2 { 1.0 } else { -1.0 };
        let sum = |start: Row, rows: &[usize]| {
            rows.iter().fold(start, |sum, &row| from_fn(|at| sum[at] + self.rows[row][at]))
        };
        let shared = sum([0.0; WIDTH], &outlook.position_rows());
        let judge = |&(card, result): &(usize, f32)| {
            let sum = sum(shared, &outlook.card_rows(card));
            (card, sum, (0..WIDTH).map(|at| sign(at) * sum[at].max(0.0)).sum::<f32>() - result)
        };
        let judged: Vec<_> = results.iter().map(judge).collect();
        let mean = judged.iter().map(|(_, _, error)| error).sum::<f32>() / judged.len() as f32;
        for (card, sum, error) in judged {
            let slope: Row = from_fn(|at| if sum[at] > 0.0 { sign(at) * (error - mean) } else { 0.0 });
            for row in outlook.position_rows().into_iter().chain(outlook.card_rows(card)) {
                self.slopes[row] = from_fn(|at| self.slopes[row][at] + slope[at]);
            }
        }
    }

    fn descend(&mut self, rate: f32) {
        let numbers = self.rows.as_flattened_mut().iter_mut().zip(self.slopes.as_flattened_mut());
        for ((number, slope), [mean, square]) in numbers.zip(&mut self.moments) {
            // The tiny terms keep idle averages from sinking into subnormal numbers, which are slow.
            *mean += 0.1 * (*slope - *mean) + 1e-20;
            *square += 0.005 * (*slope * *slope - *square) + 1e-20;
            *number = (*number - rate * *mean / (square.sqrt() + 10.0)).clamp(-7.9, 7.9);
            *slope = 0.0;
        }
    }
}

/// A deal under any of the rules. As a rule, the seat with the best of the trumps has taken, if they are good.
fn deal(dice: &mut ChaCha8Rng) -> (Position, [u32; 4]) {
    let rules =
        [Rules::Simple, Rules::Classique { undertrump: true }, Rules::Classique { undertrump: false }];
    let (rules, has_taker) = (rules[dice.random_range(0..3)], dice.random_ratio(2, 3));
    let mut pack: [usize; 32] = from_fn(|card| card);
    loop {
        pack.shuffle(dice);
        let hands: [u32; 4] = from_fn(|seat| pack[8 * seat..][..8].iter().map(|card| 1 << card).sum());
        let strength: u8 = each(hands[0] & recre::belote::engine::TRUMPS).map(|card| POINTS[card] + 10).sum();
        if !has_taker || strength > dice.random_range(40..70) {
            return (Position::new(rules, dice.random_range(0..4), has_taker.then_some(0)), hands);
        }
    }
}

fn play(learner: &mut Learner, instinct: &PolicyNet, dice: &mut ChaCha8Rng) {
    let (mut position, hands) = deal(dice);
    while position.left != 0 {
        let hand = hands[position.turn] & position.left;
        let result = |card| {
            let mut after = position;
            after.play(card);
            (card, instinct.play_out(after, hands).worth(position.turn % 2) as f32)
        };
        let legal = position.legal(hand);
        if legal.count_ones() > 1 {
            learner.study(&position, hand, &Vec::from_iter(each(legal).map(result)));
        }
        // Others play odd cards too, and must not be trusted blindly.
        let odd = each(legal)
            .nth(dice.random_range(0..legal.count_ones() as usize))
            .filter(|_| dice.random_ratio(1, 12));
        position.play(odd.unwrap_or_else(|| instinct.choose(&position, hand)));
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [deals, file] = &arguments[..] else { return Err("usage: tune_belote DEALS FILE".into()) };
    let (steps, mut dice) = (deals.parse::<usize>()? / BATCH, ChaCha8Rng::seed_from_u64(1));
    let rows = (0..ROWS).map(|_| from_fn(|_| dice.random_range(-0.1..0.1))).collect();
    let mut learner =
        Learner { rows, slopes: vec![[0.0; WIDTH]; ROWS], moments: vec![[0.0; 2]; ROWS * WIDTH] };
    for step in 0..steps {
        let instinct = PolicyNet::read(&learner.export());
        (0..BATCH).for_each(|_| play(&mut learner, &instinct, &mut dice));
        learner.descend(RATE * (step as f32 / 100.0).min(4.0 * (1.0 - step as f32 / steps as f32)).min(4.0));
    }
    Ok(std::fs::write(file, learner.export())?)
}
