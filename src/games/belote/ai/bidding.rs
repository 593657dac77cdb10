//! Classic bidding by a point count. `@medium` bids this way, and `@hard` assumes that the other seats roughly do too.

use super::engine::information_set::decay;
use crate::games::belote::{Auction, Bid, Card, Cards, Rank, Suit};

/// The least [`hand_strength`] at which to take.
const TAKE_THRESHOLD: i32 = 51;

/// The jack and the nine of trumps count most, then length in trumps, aces and belote.
fn hand_strength(hand: Cards, trump: Suit) -> i32 {
    let card_strength = |card: Card| match (card.rank(), card.suit() == trump) {
        (Rank::Jack, true) => 30,
        (Rank::Nine, true) => 20,
        (Rank::Ace, true) => 14,
        (Rank::Ten, true) => 12,
        (_, true) => 10,
        (Rank::Ace, false) => 9,
        (Rank::Ten, false) if hand.contains(Card::new(Rank::Ace, card.suit())) => 5,
        (Rank::Ten, false) => 2,
        _ => 0,
    };
    let belote = if hand.includes(Cards::belote(trump)) { 10 } else { 0 };
    hand.iter().map(card_strength).sum::<i32>() + belote
}

/// How far five cards and the turned card are above the threshold for taking in a suit. Negative if below.
fn take_margin(five: Cards, auction: &Auction, trump: Suit) -> i32 {
    hand_strength(five | auction.turned().into(), trump) - TAKE_THRESHOLD
}

/// Takes in the strongest suit on offer, if that is strong enough.
pub(super) fn heuristic_bid(five: Cards, auction: &Auction) -> Bid {
    match auction.suits().max_by_key(|&suit| take_margin(five, auction, suit)) {
        Some(suit) if take_margin(five, auction, suit) >= 0 => Bid::Take(suit),
        _ => Bid::Pass,
    }
}

/// The probability that a seat would have bid as it did, with these five cards.
pub(super) fn bids_likelihood(auction: &Auction, seat: usize, five: Cards) -> f64 {
    let mut likelihood = 1.0;
    for (number, (_, bid)) in auction.bids().enumerate().filter(|&(_, (bidder, _))| bidder == seat) {
        let margin = |suit| take_margin(five, auction, suit);
        likelihood *= match bid {
            Bid::Take(suit) => choice_probability(margin(suit)),
            _ => choice_probability(-auction.suits_at(number).map(margin).max().unwrap_or(0)),
        };
    }
    likelihood
}

/// The probability that a seat with these eight cards would have chosen that trump, where there is no bidding.
pub(super) fn trump_likelihood(hand: Cards, trump: Suit) -> f64 {
    let other_suits = Suit::ALL.into_iter().filter(|&suit| suit != trump);
    let best_other = other_suits.map(|suit| hand_strength(hand, suit)).max().unwrap_or(0);
    choice_probability(hand_strength(hand, trump) - best_other)
}

/// The probability of a choice that the point count favours by `margin`. It is a logistic curve: the odds double
/// with every four points. It stays between 2% and 98%, as nobody is quite predictable.
fn choice_probability(margin: i32) -> f64 {
    let favoured = f64::from(decay(0));
    let other = f64::from(decay(4 * margin.abs()));
    let chosen = if margin >= 0 { favoured } else { other };
    0.02 + 0.96 * chosen / (favoured + other)
}
