//! `@hard`'s calls in contrée. It samples deals that explain the auction, and in each of them tries the calls that a
//! partner would understand. The convention finishes the auction, and the policy net plays the cards.

use super::batches::run_batches;
use super::bid_reading::Heard;
use super::convention::{self, Part, Situation, may_open};
use super::engine::chain::Chain;
use super::engine::dealer::{Constraints, Dealer};
use super::engine::policy_net::PolicyNet;
use super::engine::position::{Position, Taker};
use super::engine::rng::Rng;
use super::expert::Gains;
use super::goal::{Goal, score_of};
use super::numbering::{Numbering, taker_of};
use crate::game::Budget;
use crate::games::belote::rules::scoring::{Bonuses, DealScore, Outcome, Promise};
use crate::games::belote::rules::seat_view::SeatView;
use crate::games::belote::{Bid, BidValue, Cards, ContreeAuction, Move, Suit, Team};

const MAX_BATCHES: usize = 200;
const BATCH_SIZE: usize = 32;
/// The steps of the chain before a batch's first deal, and between two deals.
const WARM_UP: usize = 150;
const STRIDE: usize = 24;
/// The work of sampling one deal, and of valuing all the calls in it.
const DEAL_WORK: u64 = 700;
/// The batches that measure the chance of a contract, to within about two points.
const CHANCE_BATCHES: usize = 64;
/// A team whose bids or cards are worth this much may try a capot.
const NEAR_CAPOT: i32 = 130;

/// Whether a call is near enough to the convention to be understood. A bid may be ten off what the convention allows.
fn is_understood(situation: &Situation, hand: Cards, bid: Bid) -> bool {
    let Bid::Contract(value, suit) = bid else { return true };
    let worth = situation.worth(hand, suit);
    let has_trumps = match situation.parts[suit as usize] {
        Part::Opener => may_open(hand, suit) || hand.of_suit(suit).len() >= 4,
        Part::Supporter(_) | Part::Counted(_) => true,
    };
    let reach = 10 + if Some(value) == situation.lowest { situation.stretch() } else { 0 };
    has_trumps
        && match value {
            BidValue::CAPOT => worth >= NEAR_CAPOT,
            _ => (worth.min(160) - 10..=worth + reach).contains(&(value.points() as i32)),
        }
}

/// The legal calls that a partner would understand.
pub(super) fn candidates(auction: &ContreeAuction, hand: Cards) -> Vec<Bid> {
    let situation = Situation::of(auction);
    auction.legal().filter(|&bid| situation.is_some_and(|it| is_understood(&it, hand, bid))).collect()
}

/// The gain of each call. The deals that are sampled do not depend on which calls are valued.
pub(super) fn gains(
    view: &SeatView,
    auction: &ContreeAuction,
    calls: &[Bid],
    goal: Goal,
    budget: Budget,
    seed: u64,
) -> Gains {
    let Some(sampler) = Sampler::new(view, auction, seed) else { return Gains::new() };
    let batch = |number| {
        let mut gains = vec![0; calls.len()];
        for mut deal in sampler.batch(number) {
            for (gain, &call) in gains.iter_mut().zip(calls) {
                let mut auction = auction.clone();
                let _ = auction.bid(call);
                convention::finish(&mut auction, deal.hands);
                let reached = deal.score(&auction).map_or(view.earlier, |score| view.earlier.after(&score));
                *gain += i64::from(goal.gain_of(view, reached));
            }
        }
        gains
    };
    let (mut totals, mut deals) = (vec![0; calls.len()], 0);
    run_batches(MAX_BATCHES, budget, batch, |gains| {
        totals.iter_mut().zip(gains).for_each(|(total, gain)| *total += gain);
        deals += BATCH_SIZE as u64;
        deals * DEAL_WORK
    });
    calls.iter().zip(totals).map(|(&call, total)| (Move::Bid(call), 1000 * total / deals as i64)).collect()
}

/// The chance in a hundred that the contract is made, if the auction goes no higher than this call.
pub(super) fn chance(view: &SeatView, auction: &ContreeAuction, call: Bid, seed: u64) -> Option<usize> {
    let sampler = Sampler::new(view, auction, seed)?;
    let mut auction = auction.clone();
    auction.bid(call).ok()?;
    let mut made = 0;
    for mut deal in (0..CHANCE_BATCHES).flat_map(|number| sampler.batch(number)) {
        made += usize::from(deal.score(&auction)?.outcome == Some(Outcome::Made));
    }
    Some((200 * made / (CHANCE_BATCHES * BATCH_SIZE)).div_ceil(2))
}

struct Sampler<'a> {
    view: &'a SeatView<'a>,
    heard: Heard,
    dealer: Dealer,
    numberings: [Numbering; 4],
    seed: u64,
}

impl<'a> Sampler<'a> {
    fn new(view: &'a SeatView, auction: &ContreeAuction, seed: u64) -> Option<Self> {
        let mut constraints = Constraints::default();
        constraints.held[view.seat] = view.hand.0;
        let dealer = Dealer::new(view.seat, &constraints)?;
        Some(Self {
            view,
            heard: Heard::in_auction(auction),
            dealer,
            numberings: Suit::ALL.map(Numbering::new),
            seed,
        })
    }

    fn batch(&self, number: usize) -> impl Iterator<Item = SampledDeal<'_>> {
        let mut chain = Chain::new(&self.dealer, &self.heard, Rng::for_batch(self.seed, number), WARM_UP);
        (0..BATCH_SIZE).map(move |_| SampledDeal {
            sampler: self,
            hands: chain.walk(STRIDE).map(Cards),
            played: Vec::new(),
        })
    }
}

struct SampledDeal<'a> {
    sampler: &'a Sampler<'a>,
    hands: [Cards; 4],
    /// The value and the bonuses of each way that the deal has been played. Most calls lead to the same few.
    played: Vec<((Suit, Taker), (i32, Bonuses))>,
}

impl SampledDeal<'_> {
    /// The score if the auction's highest bid is played. None if nobody has bid.
    fn score(&mut self, auction: &ContreeAuction) -> Option<DealScore> {
        let contract = auction.contract()?;
        let (value, bonuses) = self.play(contract.suit, taker_of(auction)?);
        Some(score_of(self.sampler.view, value, bonuses, Promise::Bid(contract), 0))
    }

    fn play(&mut self, trump: Suit, taker: Taker) -> (i32, Bonuses) {
        if let Some(&(_, result)) = self.played.iter().find(|(way, _)| *way == (trump, taker)) {
            return result;
        }
        let Sampler { view, numberings, .. } = self.sampler;
        let start = Position::new(view.options.rules, view.leader, Some(taker));
        let end =
            PolicyNet::embedded().rollout(start, self.hands.map(|hand| numberings[trump as usize].set(hand)));
        let result = (end.value(Team::of(view.seat).index()), Bonuses::of(self.hands, trump, view.options));
        self.played.push(((trump, taker), result));
        result
    }
}
