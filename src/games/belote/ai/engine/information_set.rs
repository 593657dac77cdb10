//! The play as one seat has seen it, and the likelihood of that play under a given deal.

use super::each;
use super::policy_net::{POINT, PolicyNet};
use super::position::Position;

/// A card that the policy net values this much lower than another is half as likely to be played.
const HALVING: i32 = 3 * POINT / 2;
/// Added to the weight of every legal card, where the best has 65,536, so that no play is ever ruled out.
const NOISE: u32 = 2000;

/// The play so far, as seen by the seat to move.
pub struct InformationSet {
    pub position: Position,
    /// The hand of the seat to move.
    pub hand: u32,
    /// The cards that each seat is known to have been dealt: those that it has played, and `hand`.
    pub known: [u32; 4],
    history: Vec<Ply>,
}

/// A card that was played, and the position before it.
struct Ply {
    position: Position,
    card: usize,
}

impl InformationSet {
    pub fn new(start: Position, played: impl Iterator<Item = usize>, hand: u32) -> Self {
        let mut position = start;
        let mut known = [0; 4];
        let mut history = Vec::new();
        for card in played {
            history.push(Ply { position, card });
            known[position.turn] |= 1 << card;
            position.play(card);
        }
        known[position.turn] |= hand;
        Self { position, hand, known, history }
    }

    /// The probability that the other seats would have played as they did, had they been dealt these hands.
    pub fn likelihood(&self, dealt: [u32; 4], policy: &PolicyNet) -> f64 {
        let by_others = self.history.iter().filter(|ply| ply.position.turn != self.position.turn);
        by_others.map(|ply| ply.probability(&dealt, policy)).product()
    }
}

impl Ply {
    /// A player is modelled as a softmax over the policy net's values, with some noise.
    fn probability(&self, dealt: &[u32; 4], policy: &PolicyNet) -> f64 {
        let hand = self.position.hand_to_move(dealt);
        let legal = self.position.legal(hand);
        if legal.is_power_of_two() {
            return 1.0;
        }
        let mut values = [0; 32];
        policy.evaluate(&self.position, hand, legal, |card, value| values[card % 32] = value);
        let best = each(legal).map(|card| values[card]).max().unwrap_or(0);
        let weight = |card: usize| decay((best - values[card]) * 16 / HALVING) + NOISE;
        f64::from(weight(self.card)) / f64::from(each(legal).map(weight).sum::<u32>())
    }
}

/// About `65536 / 2^(sixteenths / 16)`: exact at whole halvings, and linear between them. It stands in for `exp`,
/// whose result may differ from one platform to another.
pub fn decay(sixteenths: i32) -> u32 {
    (65_536 - 2048 * (sixteenths % 16) as u32) >> (sixteenths / 16).min(31)
}
