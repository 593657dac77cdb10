//! What the calls of contrée say about the hands. A seat is expected to stay near the convention, but not to obey it:
//! people stretch, hold back, and have conventions of their own.

use super::convention::{Part, Situation, defence_to_spare, may_open};
use super::engine::chain::Evidence;
use super::engine::rng::Rng;
use crate::games::belote::{Bid, BidValue, Cards, ContreeAuction, Suit};

/// How likely a bid is by the tens that it stands above its hand's worth, from none. A seat stretches more readily
/// when nothing lower would outbid the others.
const STRETCH: [f64; 5] = [1.0, 0.35, 0.08, 0.02, 0.006];
const FORCED_STRETCH: [f64; 5] = [1.0, 0.8, 0.3, 0.07, 0.015];
/// The same for the tens that it stands below.
const RESERVE: [f64; 4] = [1.0, 0.45, 0.18, 0.07];
/// How likely a pass is by the number of bids that its hand was worth.
const PASS: [f64; 5] = [1.0, 0.45, 0.22, 0.1, 0.05];
/// How likely a double is by the twenties that its sure tricks fall short by.
const DOUBLE: [f64; 5] = [1.0, 0.6, 0.25, 0.08, 0.03];

/// Each seat's calls, with what it had heard before each.
pub(super) struct Heard([Vec<(Situation, Bid)>; 4]);

impl Heard {
    pub fn in_auction(auction: &ContreeAuction) -> Self {
        let mut calls: [Vec<_>; 4] = Default::default();
        let mut replay = ContreeAuction::new(auction.bids().next().map_or(0, |(seat, _)| seat));
        for (seat, bid) in auction.bids() {
            calls[seat].extend(Situation::of(&replay).map(|situation| (situation, bid)));
            let _ = replay.bid(bid);
        }
        Self(calls)
    }

    /// How likely a seat's calls are with a hand, from 0 to 1.
    pub fn likelihood_of(&self, seat: usize, hand: Cards) -> f64 {
        self.0[seat].iter().map(|(situation, bid)| likelihood(situation, *bid, hand)).product()
    }
}

/// Before the trump is known, the sampler works on the cards as the rules number them.
impl Evidence for Heard {
    fn likelihood(&self, seat: usize, hand: u32, _: f64, _: &mut Rng) -> f64 {
        self.likelihood_of(seat, Cards(hand))
    }
}

fn likelihood(situation: &Situation, bid: Bid, hand: Cards) -> f64 {
    let at = |table: &[f64], steps: i32| table[(steps.max(0) as usize).min(table.len() - 1)];
    let is_counted = |suit: Suit| matches!(situation.parts[suit as usize], Part::Counted(_));
    match (bid, situation.lowest, situation.contract) {
        (Bid::Contract(value, suit), lowest, contract) if !is_counted(suit) => {
            let promised = value.min(BidValue::HIGHEST).points() as i32;
            let is_forced = contract.is_some() && Some(value) == lowest;
            match (promised - situation.worth(hand, suit)) / 10 {
                tens @ ..0 => at(&RESERVE, -tens),
                tens => at(if is_forced { &FORCED_STRETCH } else { &STRETCH }, tens),
            }
        }
        (Bid::Pass, Some(lowest), _) => {
            let worth = |suit: Suit| match situation.parts[suit as usize] {
                Part::Opener if !may_open(hand, suit) => 0,
                _ => situation.worth(hand, suit),
            };
            let best = Suit::ALL.into_iter().map(worth).max().unwrap_or(0);
            at(&PASS, (best + situation.stretch() - lowest.points() as i32) / 10 + 1)
        }
        (Bid::Double, _, Some(contract)) => at(&DOUBLE, (20 - defence_to_spare(hand, contract)) / 20),
        _ => 1.0,
    }
}
