//! `@hard`'s bids in classic belote, and its choice of trump in the simple game.

use std::array::from_fn;

use super::batches::run_batches;
use super::bidding::{bids_likelihood, heuristic_bid};
use super::engine::policy_net::PolicyNet;
use super::engine::position::{Position, Taker};
use super::engine::rng::Rng;
use super::expert::Gains;
use super::goal::Goal;
use super::numbering::Numbering;
use crate::game::Budget;
use crate::games::belote::rules::bidding::Bidding;
use crate::games::belote::rules::seat_view::SeatView;
use crate::games::belote::{Auction, Bid, Card, Cards, Move, Suit, Team};

const MAX_BID_BATCHES: usize = 400;
const DEALS_PER_BID_BATCH: u64 = 16;
/// Each bid made so far adds this many candidate deals to pick a sample from.
const CANDIDATES_PER_BID: usize = 4;
/// The work of valuing one bid on one deal.
const BID_WORK: u64 = 400;

/// The gain of each bid, or of each choice of trump.
pub(super) fn gains(view: &SeatView, goal: Goal, budget: Budget, seed: u64) -> Gains {
    // There are four choices at most.
    let choices = view.bidding.calls();
    let numberings = Suit::ALL.map(Numbering::new);
    let batch = |number: usize| {
        let mut rng = Rng::for_batch(seed, number);
        let mut gains = [0; 4];
        for _ in 0..DEALS_PER_BID_BATCH {
            let deal = SampledDeal::draw(view, &mut rng);
            for (gain, &choice) in gains.iter_mut().zip(&choices) {
                *gain += i64::from(deal.gain(view, goal, choice, &numberings));
            }
        }
        gains
    };

    let mut totals = [0; 4];
    let mut deals = 0;
    run_batches(MAX_BID_BATCHES, budget, batch, |gains| {
        for (total, gain) in totals.iter_mut().zip(gains) {
            *total += gain;
        }
        deals += DEALS_PER_BID_BATCH;
        deals * BID_WORK * choices.len() as u64
    });
    choices.into_iter().zip(totals.map(|total| 1000 * total / deals as i64)).collect()
}

/// A determinization before the trump is known: one way that all the cards might lie.
struct SampledDeal {
    /// Five cards a seat during an auction, and otherwise all eight.
    hands: [Cards; 4],
    /// The two cards that each seat gets after the auction.
    pairs: [Cards; 4],
    /// The last card of each seat after the taker, in order. The taker's is the turned card.
    last_cards: [Cards; 3],
}

impl SampledDeal {
    /// Draws several deals uniformly, and picks one in proportion to how well it explains the bids so far.
    fn draw(view: &SeatView, rng: &mut Rng) -> Self {
        let Bidding::Turned(auction) = view.bidding else {
            return Self::draw_uniformly(view, view.unseen(), rng);
        };
        let hidden = view.unseen() - auction.turned().into();
        let likelihood = |deal: &Self| -> f64 {
            let others = (0..4).filter(|&seat| seat != view.seat);
            others.map(|seat| bids_likelihood(auction, seat, deal.hands[seat])).product()
        };
        let mut picked = Self::draw_uniformly(view, hidden, rng);
        let mut total = likelihood(&picked);
        for _ in 0..CANDIDATES_PER_BID * auction.bids().count() {
            let deal = Self::draw_uniformly(view, hidden, rng);
            let weight = likelihood(&deal);
            total += weight;
            if rng.fraction() * total < weight {
                picked = deal;
            }
        }
        picked
    }

    fn draw_uniformly(view: &SeatView, mut hidden: Cards, rng: &mut Rng) -> Self {
        let mut draw = |count: usize| {
            let cards = Cards(rng.draw(hidden.0, count.min(hidden.len()) as u32));
            hidden = hidden - cards;
            cards
        };
        Self {
            hands: from_fn(|seat| if seat == view.seat { view.hand } else { draw(view.hand.len()) }),
            pairs: from_fn(|_| draw(2)),
            last_cards: from_fn(|_| draw(1)),
        }
    }

    /// The gain to the seat's team from a bid or a choice of trump, when the policy net plays all four hands.
    fn gain(&self, view: &SeatView, goal: Goal, choice: Move, numberings: &[Numbering; 4]) -> i32 {
        let contract = match (choice, view.bidding) {
            (Move::Bid(bid), Bidding::Turned(auction)) => self
                .finish_auction(auction.clone(), bid)
                .map(|(taker, trump)| (taker, trump, self.full_hands(taker, auction.turned()))),
            (Move::Trump(trump), _) => Some((view.seat, trump, self.hands)),
            _ => None,
        };
        let Some((taker, trump, dealt)) = contract else { return goal.gain_of(view, view.earlier) };
        let start = Position::new(view.options.rules, view.leader, Some(Taker::alone(taker)));
        let end =
            PolicyNet::embedded().rollout(start, dealt.map(|hand| numberings[trump as usize].set(hand)));
        // A seat that chooses the trump without an auction takes on no contract.
        let declarer = view.bidding.is_auction().then_some(taker);
        goal.gain(view, dealt, trump, declarer)(end.value(Team::of(view.seat).index()))
    }

    /// The taker and the trump, if all bids after this one follow the point count.
    fn finish_auction(&self, mut auction: Auction, bid: Bid) -> Option<(usize, Suit)> {
        auction.bid(bid).ok()?;
        while let Some(seat) = auction.turn() {
            auction.bid(heuristic_bid(self.hands[seat], &auction)).ok()?;
        }
        auction.contract()
    }

    fn full_hands(&self, taker: usize, turned: Card) -> [Cards; 4] {
        from_fn(|seat| {
            let last = if seat == taker { turned.into() } else { self.last_cards[(seat + 3 - taker) % 4] };
            self.hands[seat] | self.pairs[seat] | last
        })
    }
}
