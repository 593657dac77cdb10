//! The play as one seat has seen it, and the likelihood of that play under a given deal.

use super::dealer::Constraints;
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
    /// Each seat's cards, in the order played.
    plies: [Vec<Ply>; 4],
}

/// A card that was played, and the position before it.
struct Ply {
    position: Position,
    card: usize,
}

impl InformationSet {
    pub fn new(start: Position, played: impl Iterator<Item = usize>, hand: u32) -> Self {
        let mut position = start;
        let mut plies: [Vec<Ply>; 4] = Default::default();
        for card in played {
            plies[position.turn].push(Ply { position, card });
            position.play(card);
        }
        Self { position, hand, plies }
    }

    /// The cards that each seat has played or holds in `hand`, and those that its play rules out.
    pub fn constraints(&self) -> Constraints {
        let mut held = self.position.played;
        held[self.position.turn] |= self.hand;
        Constraints { held, not_held: self.position.absent }
    }

    /// The probability that a seat would have played as it did, had it been dealt these cards. The product stops
    /// once it is under `floor`.
    pub fn likelihood(&self, seat: usize, dealt: u32, floor: f64, policy: &PolicyNet) -> f64 {
        let mut likelihood = 1.0;
        for ply in &self.plies[seat] {
            if likelihood < floor {
                break;
            }
            likelihood *= ply.probability(dealt, policy);
        }
        likelihood
    }
}

impl Ply {
    /// A player is modelled as a softmax over the policy net's values, with some noise.
    fn probability(&self, dealt: u32, policy: &PolicyNet) -> f64 {
        let hand = dealt & self.position.unplayed;
        let legal = self.position.legal(hand);
        if legal.is_power_of_two() {
            return 1.0;
        }
        let values = policy.values(&self.position, hand, legal).map(i32::from);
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
