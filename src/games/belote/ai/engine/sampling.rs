//! Monte Carlo estimates of each card's gain, for a seat that cannot see the other hands.
//!
//! Deals are sampled in proportion to their likelihood. In each, the policy net plays a rollout after every card.

use super::chain::{Chain, Evidence};
use super::dealer::Dealer;
use super::information_set::InformationSet;
use super::policy_net::{POINT, PolicyNet};
use super::rng::Rng;
use super::{TOTAL, each};

/// The deals that one batch values.
const BATCH_SIZE: usize = 48;
/// The steps of the chain before a batch's first deal, and between two deals.
const WARM_UP: usize = 90;
const STRIDE: usize = 8;
/// The deals that the net's own values count for, for each card to be played before the last two tricks.
const PRIOR_DEALS: u32 = 8;
/// The work of one card of a rollout or of a likelihood.
const CARD_WORK: u64 = 5;

/// The parts of the game that lie outside the card play: the bids and announcements as evidence, and the score.
pub trait DealModel: Evidence + Sync {
    /// A function from the deal's value for the team to move, to what that team gains.
    fn gain(&self, dealt: [u32; 4]) -> impl Fn(i32) -> i32;
}

/// The gains of each card, summed over the deals of one batch or more.
#[derive(Clone, Copy, Default)]
pub struct Estimates {
    /// The gains are in thousandths.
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
        self.gains[card] / self.deals.max(1)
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

impl<M: DealModel> Evidence for Sampler<'_, M> {
    fn likelihood(&self, seat: usize, hand: u32, floor: f64, rng: &mut Rng) -> f64 {
        let of_bids = self.model.likelihood(seat, hand, floor, rng);
        of_bids * self.seen.likelihood(seat, hand, floor / of_bids, self.policy)
    }

    fn allows(&self, dealt: [u32; 4]) -> bool {
        self.model.allows(dealt)
    }
}

impl<M: DealModel> Sampler<'_, M> {
    /// The net's own values, which batches are added to. They settle a choice that a few noisy samples would leave to
    /// chance, and count for less as the samples grow in number.
    pub fn prior(&self) -> Estimates {
        let position = &self.seen.position;
        let legal = position.legal(self.seen.hand);
        let values = self.policy.values(position, self.seen.hand, legal);
        let gain = self.model.gain(self.dealer.deal(&mut Rng::for_batch(self.seed, 0)));
        let thousandths_a_point = 1000 * i64::from(gain(TOTAL) - gain(0)) / i64::from(TOTAL);
        let deals = i64::from(PRIOR_DEALS * position.unplayed.count_ones().saturating_sub(8));
        let gains = values.map(|value| deals * thousandths_a_point * i64::from(value) / i64::from(POINT));
        Estimates { gains, ..Estimates::default() }
    }

    /// One batch of samples. Batches share no state, so they can run on any thread and in any order.
    pub fn batch(&self, number: usize) -> Estimates {
        let position = &self.seen.position;
        let legal = position.legal(self.seen.hand);
        let team = position.team_to_move();
        let rollout_work = CARD_WORK * u64::from(position.unplayed.count_ones() * legal.count_ones());
        // A step weighs two seats of four, and often stops early.
        let step_work = CARD_WORK * u64::from(2 + position.unplayed.count_zeros() / 3);

        let mut chain = Chain::new(self.dealer, self, Rng::for_batch(self.seed, number), WARM_UP);
        let deals = [(); BATCH_SIZE].map(|()| chain.walk(STRIDE));
        let work = step_work * (WARM_UP + STRIDE * BATCH_SIZE) as u64;
        let mut estimates = Estimates { work, ..Estimates::default() };
        for copies in deals.chunk_by(|a, b| a == b) {
            let dealt = copies[0];
            let gain = self.model.gain(dealt);
            for card in each(legal) {
                let value = self.policy.rollout(position.after(card), dealt).value(team);
                // Among cards that score alike, as when a contract is lost anyway, the one that takes most comes first.
                let thousandths = 1000 * i64::from(gain(value)) + i64::from(value - TOTAL / 2) / 4;
                estimates.gains[card] += copies.len() as i64 * thousandths;
            }
            estimates.deals += copies.len() as i64;
            estimates.work += rollout_work;
        }
        estimates
    }
}
