//! The solver's workload: every opening lead of some deals.

use serde::Serialize;

use super::open_hands;
use crate::game::json::fields;
use crate::game::{WHOLE, Work, Workload};
use crate::games::belote::{Deal, Rules, Start, Suit};
use crate::record::Stream;

pub(crate) const WORKLOADS: &[Workload] = &[Workload { name: "solve", run: solve }];

#[derive(Serialize)]
struct Findings {
    deals: u32,
}

fn solve(progress: &dyn Fn(u32)) -> Work {
    const DEALS: u32 = 120;
    let deal = |seed| {
        progress(seed * WHOLE / DEALS);
        let hands = Start::shuffled(0, &mut Stream::for_deal(seed)).eights();
        Deal::new(hands, Suit::Spades, 0, Rules::Classique { undertrump: true }).ok()
    };
    let nodes = (0..DEALS).filter_map(deal).map(|deal| open_hands::values(&deal).1).sum();
    Work { nodes, findings: fields(Findings { deals: DEALS }) }
}
