//! The belote engine: an exact solver for open hands, and Monte Carlo sampling with a policy net for hidden ones.
//!
//! The engine numbers the cards in its own way, for speed. A card is a number below 32: eight to a suit, from the
//! weakest to the strongest, with the trumps as suit 0. A set of cards is a `u32` with one bit a card. Seats 0 and
//! 2 are team 0.
//!
//! In the hot loops, an index is often written `card % 32` or `seat % 4`. That spares a bounds check.

pub mod chain;
pub mod dealer;
pub mod features;
pub mod information_set;
mod move_ordering;
pub mod policy_net;
pub mod position;
pub mod rng;
pub mod sampling;
pub mod solver;
pub mod trick;

pub const TRUMPS: u32 = 0xff;
/// The points of each card.
#[rustfmt::skip]
pub const POINTS: [u8; 32] = [
    0, 0, 3, 4, 10, 11, 14, 20, // Trumps: 7 8 Q K 10 A 9 J
    0, 0, 0, 2, 3, 4, 10, 11, // Other suits: 7 8 9 J Q K 10 A
    0, 0, 0, 2, 3, 4, 10, 11,
    0, 0, 0, 2, 3, 4, 10, 11,
];
/// The bonus for the last trick.
pub const LAST_TRICK: u8 = 10;
/// The points of a deal, with the last trick's bonus.
pub const TOTAL: i32 = 162;
/// Half of the 90 extra points of a capot.
///
/// The *value* of a deal to a team is its points, plus this if it makes a capot, or less this if the other team
/// does. So the two teams' values always add up to [`TOTAL`], and the search is zero-sum.
pub const HALF_CAPOT: i32 = 45;

/// The cards of a set, in increasing order.
pub fn each(mut cards: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        if cards == 0 {
            return None;
        }
        let card = lowest(cards);
        cards &= cards - 1;
        Some(card)
    })
}

/// The lowest-numbered card of a set that is not empty.
#[inline(always)]
fn lowest(cards: u32) -> usize {
    cards.trailing_zeros() as usize % 32
}

/// The highest-numbered card of a set that is not empty.
#[inline(always)]
fn highest(cards: u32) -> usize {
    (cards | 1).ilog2() as usize
}

#[inline(always)]
fn contains(cards: u32, card: usize) -> bool {
    (cards >> card) & 1 == 1
}

#[inline(always)]
fn has_several(cards: u32) -> bool {
    cards & cards.wrapping_sub(1) != 0
}

#[inline(always)]
fn is_trump(card: usize) -> bool {
    card < 8
}

/// All the cards of a card's suit.
fn suit_of(card: usize) -> u32 {
    0xff << (card & 24)
}

/// The cards that are stronger than a card in the same suit.
fn above(card: usize) -> u32 {
    suit_of(card) & (!1 << card)
}

/// The cards numbered higher than every card of a set. For the empty set, that is all of them.
#[inline(always)]
fn above_all(cards: u32) -> u32 {
    !u32::MAX.unbounded_shr(cards.leading_zeros())
}

/// The cards numbered lower than every card of a set. For the empty set, that is all of them.
#[inline(always)]
fn below_all(cards: u32) -> u32 {
    (cards & cards.wrapping_neg()).wrapping_sub(1)
}

/// The cards that take a trick from a card.
fn beating(card: usize) -> u32 {
    above(card) | (TRUMPS & !suit_of(card))
}
