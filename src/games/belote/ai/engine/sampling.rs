//! Monte Carlo estimates of each card's gain, for a seat that cannot see the other hands.
//!
//! Deals are sampled in proportion to their likelihood, and valued in two ways. The solver plays a deal perfectly,
//! but as if every seat saw all the cards. A rollout by the policy net is weaker, but keeps the hands hidden, and is
//! a thousand times faster. Their errors differ, so the two estimates are blended.

use super::dealer::Dealer;
use super::each;
use super::information_set::InformationSet;
use super::policy_net::PolicyNet;
use super::rng::Rng;
use super::solver::Solver;

/// The deals that one batch values.
const BATCH_SIZE: usize = 32;
/// The most candidates that a batch resamples its deals from.
const MAX_CANDIDATES: usize = 192;
/// A batch stops looking for candidates after so many deals, however many of them were impossible.
const MAX_ATTEMPTS: usize = 100 * MAX_CANDIDATES;
/// By the number of tricks done: one deal in so many is solved, which costs about as much as all the rest.
const SOLVE_EVERY: [usize; 8] = [256, 64, 16, 4, 2, 1, 1, 1];
/// Work is counted in solver nodes. One card of a rollout or of a likelihood costs about so many.
const CARD_WORK: u64 = 5;
/// The solver's share of the blend tends to this percentage as it solves more deals.
const MAX_SOLVER_SHARE: i64 = 40;
/// After so many solved deals, it has half of that share.
const HALF_SHARE_DEALS: i64 = 15;

/// The parts of the game that lie outside the card play. `dealt` is the eight cards that each seat began with.
pub trait DealModel: Sync {
    /// The probability of the bids and announcements that were heard.
    fn likelihood(&self, dealt: [u32; 4], rng: &mut Rng) -> f64;

    /// A function from the deal's value for the team to move, to what that team gains on the other in the score.
    fn gain(&self, dealt: [u32; 4]) -> impl Fn(i32) -> i32;
}

/// The gains of each card, summed over some deals.
#[derive(Clone, Copy, Default)]
struct Totals {
    gains: [i64; 32],
    deals: i64,
}

impl Totals {
    /// Counts one deal `weight` times.
    fn record(&mut self, cards: u32, weight: usize, gain: impl Fn(usize) -> i32) {
        for card in each(cards) {
            self.gains[card] += weight as i64 * i64::from(gain(card));
        }
        self.deals += weight as i64;
    }

    fn merge(&mut self, other: &Self) {
        for (sum, gain) in self.gains.iter_mut().zip(other.gains) {
            *sum += gain;
        }
        self.deals += other.deals;
    }

    /// In thousandths of a point.
    fn mean(&self, card: usize) -> i64 {
        1000 * self.gains[card] / self.deals.max(1)
    }
}

/// The results of one batch or more.
#[derive(Clone, Copy, Default)]
pub struct Estimates {
    solved: Totals,
    rollouts: Totals,
    pub work: u64,
}

impl Estimates {
    pub fn merge(&mut self, other: &Self) {
        self.solved.merge(&other.solved);
        self.rollouts.merge(&other.rollouts);
        self.work += other.work;
    }

    /// A card's expected gain, in thousandths of a point.
    pub fn gain(&self, card: usize) -> i64 {
        let solver_share = MAX_SOLVER_SHARE * self.solved.deals / (self.solved.deals + HALF_SHARE_DEALS);
        (solver_share * self.solved.mean(card) + (100 - solver_share) * self.rollouts.mean(card)) / 100
    }
}

/// All that the samples for one decision depend on.
pub struct Sampler<'a, M> {
    pub seen: &'a InformationSet,
    pub dealer: &'a Dealer,
    pub model: &'a M,
    pub policy: &'a PolicyNet,
    pub seed: u64,
}

struct Candidate {
    dealt: [u32; 4],
    /// Its likelihood, plus those of the candidates before it.
    cumulative_weight: f64,
}

impl<M: DealModel> Sampler<'_, M> {
    /// One batch of samples. Batches share no state, so they can run on any thread and in any order.
    pub fn batch(&self, number: usize) -> Estimates {
        let position = &self.seen.position;
        let legal = position.legal(self.seen.hand);
        let team = position.team_to_move();
        let rollout_work = CARD_WORK * u64::from(position.unplayed.count_ones() * legal.count_ones());
        let solve_every = SOLVE_EVERY[position.tricks_done() % 8];

        let mut estimates = Estimates::default();
        let mut rng = Rng::for_batch(self.seed, number);
        let candidates = self.candidates(&mut rng, &mut estimates.work);
        let deals = self.resample(&candidates, &mut rng);

        // Deals are counted across batches, since a batch may have fewer than `solve_every`.
        let mut deals_before = number * BATCH_SIZE;
        let mut solver = None;
        for copies in deals.chunk_by(|a, b| a == b) {
            let dealt = copies[0];
            let gain = self.model.gain(dealt);
            estimates.rollouts.record(legal, copies.len(), |card| {
                gain(self.policy.rollout(position.after(card), dealt).value(team))
            });
            estimates.work += rollout_work;

            let solves_due = (deals_before + copies.len()) / solve_every - deals_before / solve_every;
            deals_before += copies.len();
            if solves_due > 0 {
                let solver = solver.get_or_insert_with(|| Solver::new(position));
                let values = solver.values(position, dealt.map(|hand| hand & position.unplayed));
                estimates.solved.record(legal, solves_due, |card| gain(values[card]));
            }
        }
        if let Some(solver) = solver {
            estimates.work += solver.nodes;
        }
        estimates
    }

    /// Draws deals uniformly, and weights each by how well it explains the bids and the play.
    fn candidates(&self, rng: &mut Rng, work: &mut u64) -> Vec<Candidate> {
        let cards_played = self.seen.position.unplayed.count_zeros();
        // The more cards are played, the more the weights differ, and the more candidates it takes.
        let wanted = (BATCH_SIZE + 12 * cards_played as usize).min(MAX_CANDIDATES);
        let mut candidates = Vec::new();
        let mut cumulative_weight = 0.0;
        for _ in 0..MAX_ATTEMPTS {
            let dealt = self.dealer.deal(rng);
            let prior = self.model.likelihood(dealt, rng);
            *work += 2 * CARD_WORK;
            if prior > 0.0 {
                cumulative_weight += prior * self.seen.likelihood(dealt, self.policy);
                candidates.push(Candidate { dealt, cumulative_weight });
                *work += CARD_WORK * u64::from(cards_played);
            }
            if candidates.len() == wanted {
                break;
            }
        }
        candidates
    }

    /// Systematic resampling: picks each candidate about as often as its weight calls for, with its copies side
    /// by side. Without any candidate, it falls back on uniform deals.
    fn resample(&self, candidates: &[Candidate], rng: &mut Rng) -> Vec<[u32; 4]> {
        let offset = rng.fraction();
        let Some(last) = candidates.last() else {
            return (0..BATCH_SIZE).map(|_| self.dealer.deal(rng)).collect();
        };
        let pick = |nth: usize| {
            let threshold = (nth as f64 + offset) * last.cumulative_weight / BATCH_SIZE as f64;
            let index = candidates.partition_point(|candidate| candidate.cumulative_weight <= threshold);
            candidates.get(index).unwrap_or(last).dealt
        };
        (0..BATCH_SIZE).map(pick).collect()
    }
}
