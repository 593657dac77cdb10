//! Which cards the solver tries, and in what order.
//!
//! Cards of one hand and one suit form a *sequence* if no card still in play ranks between them. They win and lose
//! the same tricks, so the choice among them only moves points from one trick to another. It is therefore enough to
//! try one card for each point value in a sequence, and a single card if the trick's winner is already sure.

use super::trick::Trick;
use super::{
    TRUMPS, above, above_all, beating, below_all, contains, each, highest, is_trump, lowest, suit_of,
};

/// The cards of `own` that are in sequence with `card`. Any other unplayed card breaks a sequence, and so does
/// the card that is winning the trick.
#[inline(always)]
pub fn sequence(card: usize, own: u32, unplayed: u32, trick: Option<Trick>) -> u32 {
    let winning = trick.map_or(0, |trick| 1 << (trick.best % 32));
    let breaks = ((unplayed & !own) | winning) & suit_of(card);
    let higher_breaks = breaks & above(card);
    let lower_breaks = breaks & !above(card);
    own & suit_of(card) & below_all(higher_breaks) & above_all(lower_breaks)
}

/// The cards to try at one node, which [`pop`](Self::pop) gives out best first.
#[derive(Default)]
pub struct MoveList {
    /// Each entry is a priority, with the card in its five low bits.
    entries: [i32; 8],
    len: usize,
    /// The cards that have been neither given out nor pruned.
    pending: u32,
}

impl MoveList {
    /// The cards worth trying at a place in a trick. `points` gives the points of each card, and `bonus` is added to
    /// its priority.
    #[inline(always)]
    pub fn new<const PLACE: usize>(
        hands: &[u32; 4],
        points: &[u8; 32],
        seat: usize,
        legal: u32,
        trick: Trick,
        bonus: impl Fn(usize) -> i32,
    ) -> Self {
        let node = Node::<PLACE> { hands, seat, unplayed: hands[0] | hands[1] | hands[2] | hands[3] };
        let mut moves = Self::default();
        let mut rest = legal;
        while rest != 0 {
            let low = lowest(rest);
            let sequence = sequence(low, legal, node.unplayed, (PLACE > 0).then_some(trick));
            let high = highest(sequence);
            rest &= !sequence;

            let after = if PLACE == 0 { Trick::led(seat, low, 0) } else { trick.with(seat, low, 0) };
            let forecast = node.forecast(after);
            let priority = node.priority(low, high, after, forecast);
            let candidates = if forecast.is_won {
                1 << high
            } else if forecast.is_lost {
                1 << low
            } else {
                sequence
            };
            let mut previous_points = u8::MAX;
            for card in each(candidates) {
                if points[card] != previous_points {
                    moves.push(card, priority.of(points[card]) + bonus(card));
                }
                previous_points = points[card];
            }
        }
        moves
    }

    #[inline(always)]
    fn push(&mut self, card: usize, priority: i32) {
        self.entries[self.len % 8] = (priority << 5) | card as i32;
        self.len += 1;
        self.pending |= 1 << card;
    }

    #[inline(always)]
    pub fn pending(&self) -> u32 {
        self.pending
    }

    #[inline(always)]
    pub fn prune(&mut self, card: usize) {
        self.pending &= !(1 << card);
    }

    /// Takes out the pending card of highest priority.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        while self.pending != 0 {
            // One pass of a selection sort, without branches. Most nodes need only their first card.
            self.len -= 1;
            let mut best = self.entries[self.len % 8];
            for entry in &mut self.entries[..self.len % 8] {
                let worse = best.min(*entry);
                best = best.max(*entry);
                *entry = worse;
            }
            let card = best as usize % 32;
            if contains(self.pending, card) {
                self.prune(card);
                return Some(card);
            }
        }
        None
    }
}

/// How a trick will end for the team that has just played to it.
#[derive(Clone, Copy)]
struct Forecast {
    /// The team holds the trick, and no opponent can take it.
    is_won: bool,
    /// The opponents hold the trick, and the partner cannot take it.
    is_lost: bool,
    is_likely_won: bool,
}

/// The priority of a sequence's cards, as a linear function of their points.
struct Priority {
    base: i32,
    /// The priority that each card point adds, in quarters.
    slope: i32,
}

impl Priority {
    #[inline(always)]
    fn of(&self, points: u8) -> i32 {
        self.base + self.slope * i32::from(points) / 4
    }
}

/// A seat that is about to play at a place in a trick.
struct Node<'a, const PLACE: usize> {
    hands: &'a [u32; 4],
    seat: usize,
    unplayed: u32,
}

impl<const PLACE: usize> Node<'_, PLACE> {
    /// The hand that plays `offset` turns after this one: 2 is the partner's.
    #[inline(always)]
    fn hand(&self, offset: usize) -> u32 {
        self.hands[(self.seat + offset) % 4]
    }

    /// A hand's cards of the suit led, or failing that its trumps.
    #[inline(always)]
    fn contenders(&self, offset: usize, trick: Trick) -> u32 {
        let hand = self.hand(offset);
        if hand & trick.led != 0 { hand & trick.led } else { hand & TRUMPS }
    }

    /// The cards with which a hand could take the trick, if it has yet to play.
    #[inline(always)]
    fn winners(&self, offset: usize, trick: Trick) -> u32 {
        if PLACE + offset < 4 { self.contenders(offset, trick) & trick.beaten_by() } else { 0 }
    }

    /// About how many cards a hand may choose from.
    #[inline(always)]
    fn replies(&self, offset: usize, trick: Trick) -> i32 {
        let contenders = self.contenders(offset, trick);
        let cards = if contenders != 0 { contenders } else { self.hand(offset) };
        cards.count_ones() as i32
    }

    #[inline(always)]
    fn forecast(&self, after: Trick) -> Forecast {
        let is_ours = after.is_held_by_team_of(self.seat);
        let partner = self.winners(2, after);
        let opponents = self.winners(1, after) | self.winners(3, after);
        let strongest_opposing =
            highest(if opponents & TRUMPS != 0 { opponents & TRUMPS } else { opponents });
        let is_won = is_ours && opponents == 0;
        let is_lost = !is_ours && partner == 0;
        let is_likely_won =
            if opponents == 0 { !is_lost } else { partner & beating(strongest_opposing) != 0 };
        Forecast { is_won, is_lost, is_likely_won }
    }

    /// The priority of the sequence from `low` to `high`. The weights were fitted to make the search smallest.
    #[inline(always)]
    fn priority(&self, low: usize, high: usize, after: Trick, forecast: Forecast) -> Priority {
        let trump = i32::from(is_trump(low));
        if PLACE == 0 {
            // A lead that leaves the opponents few replies makes a small tree.
            let replies = self.replies(1, after) + self.replies(3, after);
            let sure = i32::from(forecast.is_won);
            if forecast.is_likely_won {
                Priority { base: 45 + 5 * trump + 10 * sure - 28 * replies, slope: 5 }
            } else {
                Priority { base: -5 * trump - 28 * replies, slope: -4 }
            }
        } else {
            let takes = i32::from(usize::from(after.holder) == self.seat);
            let master = i32::from(above(high) & self.unplayed == 0);
            let length = (self.hand(0) & suit_of(low)).count_ones() as i32;
            if forecast.is_likely_won {
                Priority { base: 50 - 15 * trump - master * (10 - 4 * takes) - length, slope: 4 }
            } else {
                Priority { base: 8 * takes - 15 * trump - 5 * master - length, slope: -6 }
            }
        }
    }
}
