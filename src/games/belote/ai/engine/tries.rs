//! Which cards the solver tries, and in what order.
//!
//! Cards of one hand with nothing between them form a group. Swapping two of them changes only where their
//! points go. So of those worth the same one is enough, and so it is of any group when the trick's fate is sure.

use super::{TRUMPS, Trick, above, beating, each, suit_of};

/// The cards among `own` that nothing else `left` in play, or holding the trick, separates from `card`.
#[inline(always)]
pub fn group(card: usize, own: u32, left: u32, trick: Option<Trick>) -> u32 {
    let others = (left & !own | trick.map_or(0, |trick| 1 << (trick.best % 32))) & suit_of(card);
    let (higher, lower) = (others & above(card), others & !above(card));
    own & suit_of(card)
        & (higher & higher.wrapping_neg()).wrapping_sub(1)
        & !u32::MAX.unbounded_shr(lower.leading_zeros())
}

/// The cards of a hand that could take a trick.
#[inline(always)]
fn weapons(hand: u32, led: u32) -> u32 {
    if hand & led != 0 { hand & led } else { hand & TRUMPS }
}

/// A few cards, each under its priority.
#[derive(Default)]
pub struct Tries {
    entries: [i32; 8],
    len: usize,
    /// Those still to be tried.
    pub waiting: u32,
}

impl Tries {
    /// The cards worth trying at place `N` of a trick. The priorities were fitted to make the search smallest.
    #[inline(always)]
    pub fn new<const N: usize>(
        hands: &[u32; 4],
        points: &[u8; 32],
        seat: usize,
        legal: u32,
        trick: Trick,
        bonus: impl Fn(usize) -> i32,
    ) -> Self {
        let (mut tries, mut rest, left) = (Self::default(), legal, hands[0] | hands[1] | hands[2] | hands[3]);
        let hand = |places: usize| hands[(seat + places) % 4];
        while rest != 0 {
            let low = rest.trailing_zeros() as usize % 32;
            let group = group(low, legal, left, (N > 0).then_some(trick));
            let high = (group | 1).ilog2() as usize;
            rest &= !group;

            let after = if N == 0 { Trick::led(seat, low, 0) } else { trick.with(seat, low, 0) };
            let later = |places| {
                if N + places < 4 { weapons(hand(places), after.led) & after.beaten_by() } else { 0 }
            };
            let (friend, foes, holds) = (later(2), later(1) | later(3), after.is_held_by_team_of(seat));
            let (is_won, is_lost) = (holds && foes == 0, !holds && friend == 0);
            let strongest_foe = (if foes & TRUMPS != 0 { foes & TRUMPS } else { foes } | 1).ilog2() as usize;
            let is_likely = if foes == 0 { !is_lost } else { friend & beating(strongest_foe) != 0 };

            let [trump, takes, master] =
                [low < 8, usize::from(after.holder) == seat, above(high) & left == 0].map(i32::from);
            let length = || (hand(0) & suit_of(low)).count_ones() as i32;
            // A lead that leaves the opponents few answers makes a small tree.
            let answers = |places| {
                Some(weapons(hand(places), after.led))
                    .filter(|&cards| cards != 0)
                    .unwrap_or(hand(places))
                    .count_ones() as i32
            };
            let (base, quarters_a_point) = match (N, is_likely) {
                (0, true) => (45 + 5 * trump + 10 * i32::from(is_won) - 28 * (answers(1) + answers(3)), 5),
                (0, false) => (-5 * trump - 28 * (answers(1) + answers(3)), -4),
                (_, true) => (50 - 15 * trump - master * (10 - 4 * takes) - length(), 4),
                (_, false) => (8 * takes - 15 * trump - 5 * master - length(), -6),
            };
            let mut last = u8::MAX;
            for card in each(if is_won {
                1 << high
            } else if is_lost {
                1 << low
            } else {
                group
            }) {
                if std::mem::replace(&mut last, points[card]) != points[card] {
                    let priority = base + quarters_a_point * i32::from(points[card]) / 4 + bonus(card);
                    tries.entries[tries.len % 8] = priority << 5 | card as i32;
                    (tries.len, tries.waiting) = (tries.len + 1, tries.waiting | 1 << card);
                }
            }
        }
        tries
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        while self.waiting != 0 {
            self.len -= 1;
            let mut best = self.entries[self.len % 8];
            for entry in &mut self.entries[..self.len % 8] {
                (best, *entry) = (best.max(*entry), best.min(*entry));
            }
            let card = best as usize % 32;
            if self.waiting >> card & 1 == 1 {
                self.waiting &= !(1 << card);
                return Some(card);
            }
        }
        None
    }
}
