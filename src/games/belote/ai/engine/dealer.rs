//! Determinization: dealing the cards that a seat cannot see, uniformly among the deals that fit what it knows.
//!
//! Each unseen card may be with one, two or all three of the other seats. Those with one possible owner are simply
//! given to it. For those with two, the dealer lists every way to split their *number* between the owners, and counts
//! the deals that each split stands for. It then picks a split in proportion to its count, so no deal is ever rejected.

use std::array::from_fn;

use super::rng::Rng;

/// The facts known about each seat's cards.
#[derive(Default)]
pub struct Constraints {
    /// The cards that each seat is known to have been dealt.
    pub held: [u32; 4],
    /// The cards that each seat is known not to hold, among those that are not in `held`.
    pub not_held: [u32; 4],
}

pub struct Dealer {
    /// The three seats whose hands are hidden.
    seats: [usize; 3],
    /// By seat, the cards whose owner is certain.
    certain: [u32; 4],
    /// `shared[i]` are the cards that are either with `seats[i]` or with `seats[(i + 1) % 3]`.
    shared: [u32; 3],
    /// The cards that may be with any of the three.
    free: u32,
    splits: Vec<Split>,
}

/// One way to divide the shared cards.
struct Split {
    /// How many cards of `shared[i]` go to `seats[i]`.
    counts: [u32; 3],
    /// The number of deals with this split or an earlier one.
    cumulative_deals: u64,
}

impl Dealer {
    /// Returns `None` if no deal fits the constraints, which must give the viewer all its cards.
    pub fn new(viewer: usize, Constraints { held, not_held }: &Constraints) -> Option<Self> {
        let seats: [usize; 3] = from_fn(|i| (viewer + 1 + i) % 4);
        let mut certain = *held;
        let unseen = !(certain[0] | certain[1] | certain[2] | certain[3]);
        let possible = seats.map(|seat| unseen & !not_held[seat]);

        let mut shared = [0; 3];
        for i in 0..3 {
            let next = possible[(i + 1) % 3];
            let third = possible[(i + 2) % 3];
            certain[seats[i]] |= possible[i] & !next & !third;
            shared[i] = possible[i] & next & !third;
        }
        let free = possible[0] & possible[1] & possible[2];

        let mut dealer = Self { seats, certain, shared, free, splits: Vec::new() };
        dealer.list_splits();
        (dealer.count() > 0).then_some(dealer)
    }

    fn list_splits(&mut self) {
        let sizes = self.shared.map(u32::count_ones);
        for first in 0..=sizes[0] {
            for second in 0..=sizes[1] {
                for third in 0..=sizes[2] {
                    let counts = [first, second, third];
                    if let Some(deals) = self.deals_with(counts) {
                        self.splits.push(Split { counts, cumulative_deals: self.count() + deals });
                    }
                }
            }
        }
    }

    /// The number of deals with a split, or `None` if it cannot give every seat eight cards.
    fn deals_with(&self, counts: [u32; 3]) -> Option<u64> {
        let sizes = self.shared.map(u32::count_ones);
        let room_for_free_cards = |i: usize| {
            let previous = (i + 2) % 3;
            let from_previous = sizes[previous] - counts[previous];
            8u32.checked_sub(self.certain[self.seats[i]].count_ones() + counts[i] + from_previous)
        };
        let first = room_for_free_cards(0)?;
        let second = room_for_free_cards(1)?;
        let third = room_for_free_cards(2)?;
        let free = self.free.count_ones();
        if first + second + third != free {
            return None;
        }
        let shared_ways: u64 = (0..3).map(|i| binomial(sizes[i], counts[i])).product();
        Some(shared_ways * binomial(free, first) * binomial(free - first, second))
    }

    /// The three seats whose hands are hidden.
    pub fn seats(&self) -> [usize; 3] {
        self.seats
    }

    /// Swaps a card between two hidden hands, if each has one that the other may hold.
    pub fn swap(&self, mut dealt: [u32; 4], rng: &mut Rng) -> [u32; 4] {
        let i = rng.below(3) as usize;
        let pair = [self.seats[i], self.seats[(i + 1) % 3]];
        let movable = pair.map(|seat| dealt[seat] & (self.shared[i] | self.free));
        if !movable.contains(&0) {
            let swapped = rng.draw(movable[0], 1) | rng.draw(movable[1], 1);
            pair.into_iter().for_each(|seat| dealt[seat] ^= swapped);
        }
        dealt
    }

    /// The number of deals that fit the constraints.
    pub fn count(&self) -> u64 {
        self.splits.last().map_or(0, |split| split.cumulative_deals)
    }

    /// A deal at random: the eight cards that each seat began with.
    pub fn deal(&self, rng: &mut Rng) -> [u32; 4] {
        let number = rng.below(self.count());
        let split = &self.splits[self.splits.partition_point(|split| split.cumulative_deals <= number)];
        let mut dealt = self.certain;
        for (i, cards) in self.shared.into_iter().enumerate() {
            let drawn = rng.draw(cards, split.counts[i]);
            dealt[self.seats[i]] |= drawn;
            dealt[self.seats[(i + 1) % 3]] |= cards & !drawn;
        }
        let mut free = self.free;
        for &seat in &self.seats[..2] {
            let drawn = rng.draw(free, 8 - dealt[seat].count_ones());
            dealt[seat] |= drawn;
            free &= !drawn;
        }
        dealt[self.seats[2]] |= free;
        dealt
    }
}

/// The ways to choose `k` things among `n`.
fn binomial(n: u32, k: u32) -> u64 {
    (0..u64::from(k)).fold(1, |ways, taken| ways * (u64::from(n) - taken) / (taken + 1))
}
