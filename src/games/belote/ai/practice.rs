//! The deals that the policy net is trained on: every variant, with the hands that its takers really have.

use std::array::from_fn;

use super::convention;
use super::engine::position::{Position, Taker};
use super::engine::rng::Rng;
use super::engine::{POINTS, TRUMPS, each};
use super::numbering::{Numbering, taker_of};
use crate::games::belote::{Cards, ContreeAuction, Rules};

/// A position before the first card, and the four hands.
pub fn practice_deal(rng: &mut Rng) -> (Position, [u32; 4]) {
    let leader = rng.below(4) as usize;
    let undertrump = |rng: &mut Rng, in_four| Rules::Classique { undertrump: rng.below(4) < in_four };
    match rng.below(10) {
        0..3 => bid_by_convention(undertrump(rng, 1), leader, rng),
        3..6 => taken_by_first_seat(undertrump(rng, 3), leader, rng),
        6 => taken_by_first_seat(Rules::Simple, leader, rng),
        // A typed deal has a trump that nobody chose.
        _ => {
            let rules = if rng.below(6) == 0 { Rules::Simple } else { undertrump(rng, 1) };
            (Position::new(rules, leader, None), shuffled(rng))
        }
    }
}

fn shuffled(rng: &mut Rng) -> [u32; 4] {
    let mut pack = u32::MAX;
    from_fn(|_| {
        let hand = rng.draw(pack, 8);
        pack &= !hand;
        hand
    })
}

fn bid_by_convention(rules: Rules, leader: usize, rng: &mut Rng) -> (Position, [u32; 4]) {
    loop {
        let hands = shuffled(rng).map(Cards);
        let mut auction = ContreeAuction::new(leader);
        convention::finish(&mut auction, hands);
        if let Some(contract) = auction.contract() {
            let numbering = Numbering::new(contract.suit);
            return (Position::new(rules, leader, taker_of(&auction)), hands.map(|hand| numbering.set(hand)));
        }
    }
}

/// Deals until the first seat has trumps that are good enough to take.
fn taken_by_first_seat(rules: Rules, leader: usize, rng: &mut Rng) -> (Position, [u32; 4]) {
    loop {
        let hands = shuffled(rng);
        let trump_strength: u8 = each(hands[0] & TRUMPS).map(|card| POINTS[card] + 10).sum();
        if u64::from(trump_strength) > 40 + rng.below(30) {
            return (Position::new(rules, leader, Some(Taker::alone(0))), hands);
        }
    }
}
