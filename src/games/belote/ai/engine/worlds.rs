//! Deals that agree with all that one seat has seen, and how likely each is.

use std::array::from_fn;

use super::each;
use super::policy_net::{POINT, PolicyNet};
use super::position::Position;

/// A card worth this much less than another is half as likely to be played.
const HALVING: i32 = 3 * POINT / 2;
/// The appeal that any card has, beside 65,536 for the best.
const WHIM: u32 = 2000;

/// A small seeded generator (SplitMix64).
pub struct Dice(pub u64);

impl Dice {
    /// The generator of one of a seed's batches.
    pub fn numbered(seed: u64, number: usize) -> Self {
        Self(Self(seed.wrapping_add(number as u64)).below(u64::MAX))
    }

    pub fn below(&mut self, bound: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((u128::from(bits ^ bits >> 31) * u128::from(bound)) >> 64) as u64
    }

    /// So many of a set's cards.
    pub fn draw(&mut self, mut cards: u32, count: u32) -> u32 {
        let (mut list, mut len) = ([0; 32], 0);
        each(cards).for_each(|card| (list[len % 32], len) = (card as u8, len + 1));
        cards = 0;
        for _ in 0..count {
            let at = self.below(len as u64) as usize;
            len -= 1;
            cards |= 1 << list[at];
            list[at] = list[len];
        }
        cards
    }
}

/// What one seat has seen.
pub struct Knowledge {
    pub position: Position,
    /// The hand of the seat to move.
    pub hand: u32,
    /// Each card played, with the position before it.
    past: Vec<(Position, usize)>,
    /// Where the cards that have been played or shown were dealt.
    known: [u32; 4],
}

impl Knowledge {
    pub fn new(start: Position, played: impl Iterator<Item = usize>, hand: u32) -> Self {
        let mut knowledge = Self { position: start, hand, past: Vec::new(), known: [0; 4] };
        for card in played {
            knowledge.past.push((knowledge.position, card));
            knowledge.known[knowledge.position.turn] |= 1 << card;
            knowledge.position.play(card);
        }
        knowledge.known[knowledge.position.turn] |= hand;
        knowledge
    }

    /// The chance of the others' cards so far, had they been dealt these hands.
    /// Each is taken to play much as the instinct does, and now and then anything at all.
    pub fn likelihood(&self, dealt: [u32; 4], instinct: &PolicyNet) -> f64 {
        let chance = |&(ref position, played): &(Position, usize)| {
            let hand = dealt[position.turn % 4] & position.left;
            let (legal, mut values) = (position.legal(hand), [0; 32]);
            if legal.is_power_of_two() {
                return 1.0;
            }
            instinct.values(position, hand, legal, |card, value| values[card % 32] = value);
            let best = each(legal).map(|card| values[card]).max().unwrap_or(0);
            let appeal = |card: usize| halved((best - values[card]) * 16 / HALVING) + WHIM;
            f64::from(appeal(played)) / f64::from(each(legal).map(appeal).sum::<u32>())
        };
        self.past.iter().filter(|(position, _)| position.turn != self.position.turn).map(chance).product()
    }
}

/// 65,536, halved so many sixteenths of a time.
pub fn halved(sixteenths: i32) -> u32 {
    (65_536 - 2048 * (sixteenths % 16) as u32) >> (sixteenths / 16).min(31)
}

/// Deals the unseen cards, each possible way being as likely as any other.
pub struct Dealer {
    seats: [usize; 3],
    /// The cards whose place is certain.
    sure: [u32; 4],
    /// The cards that may be with either of two of the seats: the one of that index, or the next.
    shared: [u32; 3],
    free: u32,
    /// The ways to split the shared cards, each with the number of deals up to and including its own.
    splits: Vec<([u32; 3], u64)>,
}

impl Dealer {
    /// `shown` are cards known to be with a seat, and `denied` cards known not to be. None if no deal fits.
    pub fn new(knowledge: &Knowledge, shown: [u32; 4], denied: [u32; 4]) -> Option<Self> {
        let (position, mut sure) = (&knowledge.position, from_fn(|seat| knowledge.known[seat] | shown[seat]));
        let (seats, unseen) =
            (from_fn(|at| (position.turn + 1 + at) % 4), !(sure[0] | sure[1] | sure[2] | sure[3]));
        let may = |at: usize| unseen & !position.absent[seats[at % 3]] & !denied[seats[at % 3]];
        (0..3).for_each(|at| sure[seats[at]] |= may(at) & !may(at + 1) & !may(at + 2));
        let (shared, free): ([u32; 3], _) =
            (from_fn(|at| may(at) & may(at + 1) & !may(at + 2)), may(0) & may(1) & may(2));
        let (sizes, mut splits, mut deals) = (shared.map(u32::count_ones), Vec::new(), 0);
        let all_splits = (0..=sizes[0])
            .flat_map(|a| (0..=sizes[1]).flat_map(move |b| (0..=sizes[2]).map(move |c| [a, b, c])));
        for split in all_splits {
            let room = |at: usize| {
                8u32.checked_sub(
                    sure[seats[at]].count_ones() + split[at] + sizes[(at + 2) % 3] - split[(at + 2) % 3],
                )
            };
            if let [Some(a), Some(b), Some(c)] = from_fn(room)
                && a + b + c == free.count_ones()
            {
                deals += (0..3).map(|at| ways(sizes[at], split[at])).product::<u64>()
                    * ways(a + b + c, a)
                    * ways(b + c, b);
                splits.push((split, deals));
            }
        }
        (deals > 0).then_some(Self { seats, sure, shared, free, splits })
    }

    /// How many deals there are.
    pub fn count(&self) -> u64 {
        self.splits.last().map_or(0, |&(_, deals)| deals)
    }

    /// The eight cards that each seat began with.
    pub fn deal(&self, dice: &mut Dice) -> [u32; 4] {
        let (number, mut dealt, mut free) = (dice.below(self.count()), self.sure, self.free);
        let (split, _) = self.splits[self.splits.partition_point(|&(_, deals)| deals <= number)];
        for (at, cards) in self.shared.into_iter().enumerate() {
            let drawn = dice.draw(cards, split[at]);
            dealt[self.seats[at]] |= drawn;
            dealt[self.seats[(at + 1) % 3]] |= cards & !drawn;
        }
        for seat in &self.seats[..2] {
            let drawn = dice.draw(free, 8 - dealt[*seat].count_ones());
            dealt[*seat] |= drawn;
            free &= !drawn;
        }
        dealt[self.seats[2]] |= free;
        dealt
    }
}

/// The ways to choose `some` of `all`.
fn ways(all: u32, some: u32) -> u64 {
    (0..u64::from(some)).fold(1, |ways, taken| ways * (u64::from(all) - taken) / (taken + 1))
}
