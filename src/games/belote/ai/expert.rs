//! `@hard` samples the cards that its seat cannot see, and makes the move that gains most on average.

use std::array::from_fn;
use std::cmp::Reverse;

use super::batches::run_batches;
use super::bidding::{bids_likelihood, heuristic_bid};
use super::engine::dealer::Dealer;
use super::engine::information_set::InformationSet;
use super::engine::policy_net::PolicyNet;
use super::engine::position::Position;
use super::engine::rng::Rng;
use super::engine::sampling::{Estimates, Sampler};
use super::goal::Goal;
use super::inference::Inference;
use super::numbering::Numbering;
use crate::game::{Budget, Thinking, WHOLE};
use crate::games::belote::rules::seat_view::SeatView;
use crate::games::belote::{Auction, Bid, Card, Cards, Move, Play, Suit, Team};

/// The work allowed for a second. One core does it in about half that time.
const WORK_PER_SECOND: u64 = 16_000_000;
/// More batches than this would not change the choice of a card.
const MAX_CARD_BATCHES: u64 = 400;
const MAX_BID_BATCHES: usize = 400;
const DEALS_PER_BID_BATCH: u64 = 16;
/// Each bid made so far adds this many candidate deals to pick a sample from.
const CANDIDATES_PER_BID: usize = 4;
/// The work of valuing one bid on one deal.
const BID_WORK: u64 = 400;

/// Each legal move with its expected gain times 1,000, best first. The coach's gains are in points.
pub(super) type Gains = Vec<(Move, i64)>;

pub(crate) fn choose(view: &SeatView, thinking: &mut Thinking) -> Option<Move> {
    let budget = thinking.budget(WHOLE, WORK_PER_SECOND);
    let best = || gains(view, Goal::Match, budget, draw_seed(thinking)).first().map(|&(step, _)| step);
    only_card(view).or_else(best)
}

pub(super) fn only_card(view: &SeatView) -> Option<Move> {
    let legal = view.play?.legal(view.hand);
    legal.iter().next().filter(|_| legal.len() == 1).map(Move::Card)
}

/// The coach's gains, found with a share of the thinking time. The budget counts work and not time, so that
/// `analyse` finds the same gains as `hint`.
pub(super) fn advise(view: &SeatView, thinking: &mut Thinking, share: u32) -> Gains {
    gains(view, Goal::Points, thinking.budget(share, WORK_PER_SECOND).by_work(), draw_seed(thinking))
}

fn gains(view: &SeatView, goal: Goal, budget: Budget, seed: u64) -> Gains {
    let mut gains = match view.play {
        Some(play) => card_gains(view, play, goal, budget, seed),
        None => bid_gains(view, goal, budget, seed),
    };
    // Among cards with equal gains, the weakest ends up first.
    let strength = |step| match (step, view.play) {
        (Move::Card(card), Some(play)) => card.strength(play.trump()),
        _ => 0,
    };
    gains.sort_by_key(|&(step, gain)| (gain, Reverse(strength(step))));
    gains.reverse();
    gains
}

/// Draws a seed whose low bits are free for the number of a batch.
fn draw_seed(thinking: &mut Thinking) -> u64 {
    (thinking.stream.below(1 << 30) as u64) << 16
}

fn card_gains(view: &SeatView, play: &Play, goal: Goal, budget: Budget, seed: u64) -> Gains {
    let numbering = Numbering::new(play.trump());
    let inference = Inference { view, play, numbering, goal };
    let played = play.cards().map(|card| numbering.number(card));
    let seen = InformationSet::new(Numbering::opening(play, view.taker), played, numbering.set(view.hand));
    let Some(dealer) = Dealer::new(&seen, &inference.constraints()) else { return Gains::new() };
    let sampler =
        Sampler { seen: &seen, dealer: &dealer, model: &inference, policy: PolicyNet::embedded(), seed };

    // Late in the play few deals are possible, and a few batches cover them all.
    let max_batches = (dealer.count() / 4 + 1).min(MAX_CARD_BATCHES) as usize;
    let mut estimates = Estimates::default();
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

/// The gain of each bid, or of each choice of trump.
fn bid_gains(view: &SeatView, goal: Goal, budget: Budget, seed: u64) -> Gains {
    // There are four choices at most.
    let choices = Move::calls(view.auction);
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
        let Some(auction) = view.auction else {
            return Self::draw_uniformly(view, view.unseen(), rng);
        };
        let hidden = view.unseen() - auction.turned().into();
        let likelihood = |deal: &Self| bids_likelihood(auction, deal.hands, view.seat);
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
        let contract = match (choice, view.auction) {
            (Move::Bid(bid), Some(auction)) => self
                .finish_auction(auction.clone(), bid)
                .map(|(taker, trump)| (taker, trump, self.full_hands(taker, auction.turned()))),
            (Move::Trump(trump), _) => Some((view.seat, trump, self.hands)),
            _ => None,
        };
        let Some((taker, trump, dealt)) = contract else { return goal.gain_of(view, view.earlier) };
        let start = Position::new(view.options.rules, view.leader, Some(taker));
        let end =
            PolicyNet::embedded().rollout(start, dealt.map(|hand| numberings[trump as usize].set(hand)));
        // A seat that chooses the trump without an auction takes on no contract.
        let declarer = view.auction.is_some().then_some(taker);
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
