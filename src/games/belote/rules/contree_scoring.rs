//! The score of a contract of contrée or coinche.

use super::scoring::{ALL_TRICKS, Bonuses, DealScore, Outcome};
use crate::games::belote::{BidValue, Contract, Doubling, Options, Team};

/// The table that turns a contract into points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scale {
    /// The French championship's, at Cannes.
    Championship,
    /// The federation's, of 2016.
    Federation,
}

/// The federation counts all the tricks as this much, and a capot that was bid as this much.
const FEDERATION_TRICKS: u32 = 160;
const FEDERATION_CAPOT: u32 = 500;

impl Scale {
    pub fn multiplier(self, doubling: Doubling) -> u32 {
        match (doubling, self) {
            (Doubling::Undoubled, _) => 1,
            (Doubling::Doubled, _) => 2,
            (Doubling::Redoubled, Self::Championship) => 3,
            (Doubling::Redoubled, Self::Federation) => 4,
        }
    }
}

/// Whether the takers have kept their promise. `total` adds the declarations and belote to the `tricks`.
pub(crate) fn is_made(contract: Contract, tricks: [u32; 2], total: [u32; 2], options: Options) -> bool {
    let takers = Team::of(contract.seat);
    let is_reached = match contract.value {
        BidValue::CAPOT => tricks[takers] > ALL_TRICKS,
        value => total[takers] >= value.points(),
    };
    is_reached && (total[takers] > total[takers.other()] || !options.variant.must_outscore)
}

impl DealScore {
    /// Settles a deal whose bonuses and totals are known.
    pub(super) fn settle_bid(
        &mut self,
        contract: Contract,
        is_made: bool,
        tricks: [u32; 2],
        options: Options,
    ) {
        let takers = Team::of(contract.seat);
        let winner = if is_made { takers } else { takers.other() };
        let multiplier = options.scale.multiplier(contract.doubling);
        let is_flat = options.scale == Scale::Federation && contract.value == BidValue::CAPOT;
        self.winner = Some(winner);
        self.outcome = Some(if is_made { Outcome::Made } else { Outcome::Failed });
        self.stake[winner] = multiplier * if is_flat { FEDERATION_CAPOT } else { contract.value.points() };

        // Each team keeps its own total only under a contract that is made, and not doubled.
        if !is_made || multiplier > 1 || is_flat {
            let Bonuses { declarations, belote } = self.bonuses;
            self.earned = if options.variant.keeps_belote { belote } else { [0; 2] };
            let taken_belote =
                if options.variant.keeps_belote || is_flat { 0 } else { belote[0] + belote[1] };
            let all_tricks = match options.scale {
                _ if is_flat => 0,
                Scale::Federation => FEDERATION_TRICKS * multiplier,
                Scale::Championship => tricks[takers].max(ALL_TRICKS),
            };
            self.earned[winner] += all_tricks + taken_belote + declarations[0] + declarations[1];
        }
    }
}
