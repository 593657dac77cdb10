//! Monte Carlo estimates of each card's gain, for a seat that cannot see the other hands.
//!
//! Deals are sampled in proportion to their likelihood. In each, the policy net plays a rollout after every card.

use super::dealer::Dealer;
use super::each;
use super::information_set::InformationSet;
use super::policy_net::PolicyNet;
use super::rng::Rng;

/// The deals that one batch values.
const BATCH_SIZE: usize = 32;
/// The most candidates that a batch resamples its deals from.
const MAX_CANDIDATES: usize = 192;
/// A batch stops looking for candidates after this many deals, however many of them were impossible.
const MAX_ATTEMPTS: usize = 100 * MAX_CANDIDATES;
/// The work of one card of a rollout or of a likelihood.
const CARD_WORK: u64 = 5;

/// The parts of the game that lie outside the card play. `dealt` is the eight cards that each seat began with.
pub trait DealModel: Sync {
    /// The probability of the bids and announcements that were heard.
    fn likelihood(&self, dealt: [u32; 4], rng: &mut Rng) -> f64;

    /// A function from the deal's value for the team to move, to what that team gains.
    fn gain(&self, dealt: [u32; 4]) -> impl Fn(i32) -> i32;
}

/// The gains of each card, summed over the deals of one batch or more.
#[derive(Clone, Copy, Default)]
pub struct Estimates {
    gains: [i64; 32],
    deals: i64,
    pub work: u64,
}

impl Estimates {
    pub fn merge(&mut self, other: &Self) {
        for (sum, gain) in self.gains.iter_mut().zip(other.gains) {
            *sum += gain;
        }
        self.deals += other.deals;
        self.work += other.work;
    }

    /// A card's expected gain, in thousandths.
    pub fn gain(&self, card: usize) -> i64 {
        1000 * self.gains[card] / self.deals.max(1)
    }
}

/// The inputs from which the samples for one decision are drawn.
pub struct Sampler<'a, M> {
    pub seen: &'a InformationSet,
    pub dealer: &'a Dealer,
    pub model: &'a M,
    pub policy: &'a PolicyNet,
    pub seed: u64,
}

struct Candidate {
    dealt: [u32; 4],
    /// The sum of the likelihoods of this candidate and all earlier ones.
    cumulative_weight: f64,
}

impl<M: DealModel> Sampler<'_, M> {
    /// One batch of samples. Batches share no state, so they can run on any thread and in any order.
    pub fn batch(&self, number: usize) -> Estimates {
        let position = &self.seen.position;
        let legal = position.legal(self.seen.hand);
        let team = position.team_to_move();
        let rollout_work = CARD_WORK * u64::from(position.unplayed.count_ones() * legal.count_ones());

        let mut estimates = Estimates::default();
        let mut rng = Rng::for_batch(self.seed, number);
        let candidates = self.candidates(&mut rng, &mut estimates.work);
        let deals = self.resample(&candidates, &mut rng);

        for copies in deals.chunk_by(|a, b| a == b) {
            let dealt = copies[0];
            let gain = self.model.gain(dealt);
            for card in each(legal) {
                let value = self.policy.rollout(position.after(card), dealt).value(team);
                estimates.gains[card] += copies.len() as i64 * i64::from(gain(value));
            }
            estimates.deals += copies.len() as i64;
            estimates.work += rollout_work;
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
