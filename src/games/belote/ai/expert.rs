//! `@hard` samples the cards that its seat cannot see, and makes the move that gains most on average.

use std::cmp::Reverse;

use super::batches::run_batches;
use super::engine::policy_net::PolicyNet;
use super::engine::sampling::{Estimates, Sampler};
use super::goal::Goal;
use super::inference::Inference;
use super::{contree, taking};
use crate::game::{Budget, Thinking, WHOLE};
use crate::games::belote::rules::bidding::Bidding;
use crate::games::belote::rules::seat_view::SeatView;
use crate::games::belote::{Move, Play};

/// The work allowed for a second. One core does it in about half that time.
const WORK_PER_SECOND: u64 = 16_000_000;
/// More batches than this would not change the choice of a card.
const MAX_CARD_BATCHES: u64 = 300;

/// Each move worth considering with its expected gain times 1,000, best first. The coach's gains are in points.
pub(super) type Gains = Vec<(Move, i64)>;

pub(crate) fn choose(view: &SeatView, thinking: &mut Thinking) -> Option<Move> {
    let budget = thinking.budget(WHOLE, WORK_PER_SECOND);
    let best = || gains(view, Goal::Match, None, budget, draw_seed(thinking)).first().map(|&(step, _)| step);
    only_move(view).or_else(best)
}

/// The seat's move, if it has no choice.
pub(super) fn only_move(view: &SeatView) -> Option<Move> {
    let legal = match view.play {
        Some(play) => play.legal(view.hand).iter().map(Move::Card).collect(),
        None => view.bidding.calls(),
    };
    if let [only] = legal[..] { Some(only) } else { None }
}

/// The coach's gains, found with a share of the thinking time. The budget counts work and not time, so that
/// `analyse` finds the same gains as `hint`.
///
/// Of contrée's bids, only those that a partner would understand are considered. `played` is then valued too, and comes
/// last if it is not one of them.
pub(super) fn advise(view: &SeatView, played: Option<Move>, thinking: &mut Thinking, share: u32) -> Gains {
    gains(view, Goal::Points, played, thinking.budget(share, WORK_PER_SECOND).by_work(), draw_seed(thinking))
}

fn gains(view: &SeatView, goal: Goal, played: Option<Move>, budget: Budget, seed: u64) -> Gains {
    let mut stray = None;
    let mut gains = match (view.play, view.bidding) {
        (Some(play), _) => card_gains(view, play, goal, budget, seed),
        (None, Bidding::Contree(auction)) => {
            let mut calls = contree::candidates(auction, view.hand);
            if let Some(Move::Bid(bid)) = played
                && !calls.contains(&bid)
            {
                calls.push(bid);
                stray = played;
            }
            contree::gains(view, auction, &calls, goal, budget, seed)
        }
        (None, _) => taking::gains(view, goal, budget, seed),
    };
    // Among cards with equal gains the weakest ends up first, and among calls a pass.
    let strength = |step| match (step, view.play) {
        (Move::Card(card), Some(play)) => card.strength(play.trump()),
        _ => 0,
    };
    gains.sort_by_key(|&(step, gain)| (Some(step) != stray, gain, Reverse(strength(step))));
    gains.reverse();
    gains
}

/// Draws a seed whose low bits are free for the number of a batch.
pub(super) fn draw_seed(thinking: &mut Thinking) -> u64 {
    (thinking.stream.below(1 << 30) as u64) << 16
}

fn card_gains(view: &SeatView, play: &Play, goal: Goal, budget: Budget, seed: u64) -> Gains {
    let inference = Inference::new(view, play, goal);
    let Inference { seen, numbering, .. } = &inference;
    let Some(dealer) = inference.dealer() else { return Gains::new() };
    let sampler = Sampler { seen, dealer: &dealer, model: &inference, policy: PolicyNet::embedded(), seed };

    // Late in the play few deals are possible, and a few batches cover them all.
    let max_batches = (dealer.count() / 4 + 1).min(MAX_CARD_BATCHES) as usize;
    let mut estimates = match goal {
        Goal::Match => sampler.prior(),
        // The coach shows its gains in points, which the prior would stretch.
        Goal::Points => Estimates::default(),
    };
    let merge = |batch: Estimates| {
        estimates.merge(&batch);
        estimates.work
    };
    run_batches(max_batches, budget, |number| sampler.batch(number), merge);
    play.legal(view.hand)
        .iter()
        .map(|card| (Move::Card(card), estimates.gain(numbering.number(card))))
        .collect()
}
