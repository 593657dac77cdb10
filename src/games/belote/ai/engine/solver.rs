//! The exact value of each card, with all hands open.
//!
//! Every search asks one question: can the team to move take `need` of the points still at stake? Its answer is
//! a bound, which narrows the next question. Bounds are kept in a table at the start of each trick.
//!
//! A card that fails by more than its difference in points from another of its group speaks for that one too.

use super::position::Position;
use super::tries::{Tries, group};
use super::{CAPOT, POINTS, TOTAL, TRUMPS, Trick, each};
use crate::games::belote::rules::duty::Rules;

/// What is played for.
#[derive(Clone, Copy)]
struct Stakes {
    cards: [u8; 32],
    trick: i32,
}

const FOR_POINTS: Stakes = Stakes { cards: POINTS, trick: 0 };
const FOR_TRICKS: Stakes = Stakes { cards: [0; 32], trick: 1 };

/// What is known of the start of a trick.
#[derive(Clone, Copy, Default)]
struct Entry {
    left: u32,
    /// The search that it belongs to, times four, plus the leader.
    tag: u8,
    at_least: u8,
    at_most: u8,
    lead: u8,
}

pub struct Solver {
    rules: Rules,
    stakes: Stakes,
    hands: [u32; 4],
    table: Vec<Entry>,
    /// Counts the searches, in fours, so that the table need not be cleared for each.
    stamp: u8,
    /// How well each lead has done lately, by the number of tricks left.
    history: [[i32; 32]; 8],
    pub nodes: u64,
}

impl Solver {
    /// A solver with a table that suits a position, or any later one.
    pub fn new(position: &Position) -> Self {
        let table = vec![Entry::default(); 1 << (16 - 2 * position.tricks_done().min(6))];
        Self {
            rules: position.rules,
            stakes: FOR_POINTS,
            hands: [0; 4],
            table,
            stamp: 0,
            history: [[0; 32]; 8],
            nodes: 0,
        }
    }

    /// For each legal card, what the deal is worth to its team under best play by all.
    pub fn values(&mut self, position: &Position, hands: [u32; 4]) -> [i32; 32] {
        let (seat, mut values) = (position.turn, [0; 32]);
        let (team, legal) = (seat % 2, position.legal(hands[seat]));
        let (won, total) =
            (i32::from(position.points[team]), TOTAL - i32::from(position.points[0] + position.points[1]));
        self.begin(position, hands, FOR_POINTS);
        let mut guess = total / 2;
        for card in each(legal) {
            let (mut low, mut high) = (0, total);
            for twin in each(
                group(card, legal, self.left(), (position.count > 0).then_some(position.trick))
                    & !(u32::MAX << card),
            ) {
                let gap = i32::from(POINTS[card] - POINTS[twin]);
                (low, high) = (low.max(values[twin] - won - gap), high.min(values[twin] - won + gap));
            }
            let mut stride = 0;
            while low < high {
                let need = guess.clamp(low + 1, high);
                let bound = self.first(position, card, total, need);
                if bound >= need {
                    (low, guess) = (bound, bound + 1 + stride)
                } else {
                    (high, guess) = (bound, bound - stride)
                }
                stride = (2 * stride + 2).min((high - low) / 2);
            }
            (values[card], guess) = (won + low, low);
        }
        self.add_capots(position, hands, &mut values);
        values
    }

    /// A capot takes all the points, so only a card that does needs a second search, for the tricks.
    fn add_capots(&mut self, position: &Position, hands: [u32; 4], values: &mut [i32; 32]) {
        let (team, tricks) = (position.turn % 2, 8 - position.tricks_done() as i32);
        let (position, mut has_begun) =
            (&Position { trick: Trick { points: 0, ..position.trick }, ..*position }, false);
        for card in each(position.legal(hands[position.turn])) {
            let (need, won, lost) = match values[card] {
                TOTAL if position.may_sweep(team) => (tricks, CAPOT, 0),
                0 if position.may_sweep(1 - team) => (1, 0, -CAPOT),
                _ => continue,
            };
            if !std::mem::replace(&mut has_begun, true) {
                self.begin(position, hands, FOR_TRICKS);
            }
            values[card] += if self.first(position, card, tricks, need) >= need { won } else { lost };
        }
    }

    fn begin(&mut self, position: &Position, hands: [u32; 4], stakes: Stakes) {
        (self.rules, self.hands, self.stakes, self.history) = (position.rules, hands, stakes, [[0; 32]; 8]);
        self.stamp = self.stamp.wrapping_add(4);
        if self.stamp == 0 {
            self.table.fill(Entry::default());
        }
    }

    /// The bound for one card of the position that the search starts from.
    fn first(&mut self, position: &Position, card: usize, total: i32, need: i32) -> i32 {
        let play = [Self::play::<0>, Self::play::<1>, Self::play::<2>, Self::play::<3>][position.count];
        play(self, position.turn, card, position.trick, total, need)
    }

    fn left(&self) -> u32 {
        self.hands.iter().fold(0, |left, hand| left | hand)
    }

    /// Plays the card at place `N` of its trick. Like every search here, it gives the points of the seat's team
    /// out of `total`: no more than the truth if that is `need` or more, and otherwise no less.
    #[inline(always)]
    fn play<const N: usize>(&mut self, seat: usize, card: usize, trick: Trick, total: i32, need: i32) -> i32 {
        let (points, next) = (self.stakes.cards[card % 32], (seat + 1) % 4);
        let trick = if N == 0 { Trick::led(seat, card, points) } else { trick.with(seat, card, points) };
        self.nodes += 1;
        self.hands[seat % 4] ^= 1 << card;
        let bound = match N {
            0 => total - self.follow::<1>(next, trick, total, total - need + 1),
            1 => total - self.follow::<2>(next, trick, total, total - need + 1),
            2 => total - self.follow::<3>(next, trick, total, total - need + 1),
            _ => {
                let (taken, winner) =
                    (i32::from(trick.points) + self.stakes.trick, usize::from(trick.holder) % 4);
                let rest = total - taken;
                if trick.is_held_by_team_of(seat) {
                    taken + self.lead(winner, rest, need - taken)
                } else {
                    rest - self.lead(winner, rest, rest - need + 1)
                }
            }
        };
        self.hands[seat % 4] ^= 1 << card;
        bound
    }

    /// Tries cards until one gives `need`, and gives the bound with the last card tried.
    #[inline(always)]
    fn try_each<const N: usize>(
        &mut self,
        seat: usize,
        mut tries: Tries,
        legal: u32,
        trick: Trick,
        total: i32,
        need: i32,
    ) -> (i32, usize) {
        let mut best = 0;
        while let Some(card) = tries.pop() {
            let bound = self.play::<N>(seat, card, trick, total, need);
            if bound >= need {
                return (bound, card);
            }
            best = best.max(bound);
            for twin in each(group(card, legal, self.left(), (N > 0).then_some(trick)) & tries.waiting) {
                let at_most = bound + i32::from(self.stakes.cards[twin].abs_diff(self.stakes.cards[card]));
                if at_most < need {
                    best = best.max(at_most);
                    tries.waiting &= !(1 << twin);
                }
            }
        }
        (best.min(total), 0)
    }

    /// The points that each team is sure of, that of `seat` first: its unbroken run of top trumps.
    fn sure(&self, seat: usize) -> [i32; 2] {
        let teams = [seat, seat + 1].map(|seat| (self.hands[seat % 4] | self.hands[(seat + 2) % 4]) & TRUMPS);
        let run = |own: u32, other: u32| {
            each(own & !u32::MAX.unbounded_shr(other.leading_zeros()))
                .map(|card| i32::from(self.stakes.cards[card]))
                .sum()
        };
        [run(teams[0], teams[1]), run(teams[1], teams[0])]
    }

    fn lead(&mut self, seat: usize, total: i32, need: i32) -> i32 {
        let (hand, left) = (self.hands[seat % 4], self.left());
        if hand & hand.wrapping_sub(1) == 0 {
            return self.last_trick(seat, total);
        }
        let [ours, theirs] = self.sure(seat);
        if ours >= need || total - theirs < need {
            return if ours >= need { ours } else { total - theirs };
        }
        let (slot, tag) = (
            ((left ^ seat as u32).wrapping_mul(0x9e37_79b1) >> 16) as usize & (self.table.len() - 1),
            self.stamp | seat as u8,
        );
        let mut entry = self.table[slot];
        if (entry.left, entry.tag) != (left, tag) {
            entry = Entry { left, tag, at_least: 0, at_most: total as u8, lead: 32 };
        } else if i32::from(entry.at_least) >= need {
            return entry.at_least.into();
        } else if i32::from(entry.at_most) < need {
            return entry.at_most.into();
        }
        let tricks = (hand.count_ones() as usize - 1) % 8;
        let tries = Tries::new::<0>(&self.hands, &self.stakes.cards, seat, hand, Trick::default(), |card| {
            self.history[tricks][card] / 10 + if card == usize::from(entry.lead) { 1000 } else { 0 }
        });
        let (bound, card) = self.try_each::<0>(seat, tries, hand, Trick::default(), total, need);
        if bound >= need {
            (entry.at_least, entry.lead) = (bound as u8, card as u8);
            each(hand).for_each(|other| self.history[tricks][other] -= self.history[tricks][other] / 16);
            self.history[tricks][card] += 64;
        } else {
            entry.at_most = bound as u8;
        }
        self.table[slot] = entry;
        bound
    }

    fn last_trick(&self, seat: usize, total: i32) -> i32 {
        let card = |place: usize| self.hands[(seat + place) % 4].trailing_zeros() as usize % 32;
        let trick = (1..4).fold(Trick::led(0, card(0), 0), |trick, place| trick.with(place, card(place), 0));
        // With no card left, all that remains is the bonus of the seat that took the last trick.
        if self.hands[seat % 4] == 0 || trick.is_held_by_team_of(0) { total } else { 0 }
    }

    fn follow<const N: usize>(&mut self, seat: usize, trick: Trick, total: i32, need: i32) -> i32 {
        let legal = trick.demand(seat).on(self.hands[seat % 4], self.rules).0;
        if legal & (legal - 1) == 0 {
            return self.play::<N>(seat, legal.trailing_zeros() as usize % 32, trick, total, need);
        }
        let tries = Tries::new::<N>(&self.hands, &self.stakes.cards, seat, legal, trick, |_| 0);
        self.try_each::<N>(seat, tries, legal, trick, total, need).0
    }
}
