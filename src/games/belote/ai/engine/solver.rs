//! The double-dummy solver: the exact value of each card, with all hands open.
//!
//! The solver is a null-window, fail-soft alpha-beta. Every search asks one question: of the `total` points still
//! at stake, can the team to move take `need`? The answer is a bound on what the team takes under best play: a
//! lower bound if it is `need` or more, and otherwise an upper bound. As in MTD(f), the root repeats the question
//! until the two bounds meet. A transposition table keeps bounds for the start of each trick.

use super::move_ordering::{MoveList, sequence};
use super::position::Position;
use super::trick::Trick;
use super::{HALF_CAPOT, POINTS, TOTAL, TRUMPS, above_all, below_all, each, has_several, lowest};
use crate::games::belote::rules::duty::Rules;

/// The points that each card and each trick is worth in a search.
#[derive(Clone, Copy)]
struct Stakes {
    cards: [u8; 32],
    trick: i32,
}

const FOR_POINTS: Stakes = Stakes { cards: POINTS, trick: 0 };
const FOR_TRICKS: Stakes = Stakes { cards: [0; 32], trick: 1 };

const NO_CARD: u8 = 32;
/// The priority bonus that puts the lead stored in the transposition table ahead of all other leads.
const TABLE_LEAD_BONUS: i32 = 1000;

/// An entry of the transposition table: the known bounds for the start of a trick.
#[derive(Clone, Copy, Default)]
struct Entry {
    unplayed: u32,
    /// The solver's generation, with the leader in the two low bits.
    tag: u8,
    at_least: u8,
    at_most: u8,
    /// The lead that proved `at_least`, or [`NO_CARD`].
    lead: u8,
}

/// The result of trying the cards of one node.
struct Outcome {
    bound: i32,
    /// The card that reached `need`, if one did.
    cutoff: Option<usize>,
}

pub struct Solver {
    rules: Rules,
    stakes: Stakes,
    hands: [u32; 4],
    table: Vec<Entry>,
    /// Goes up by four for each new deal or stakes, which makes the old entries stale without clearing them.
    generation: u8,
    /// The history heuristic: how often each lead has caused a cutoff lately, by the number of tricks left.
    history: [[i32; 32]; 8],
    /// The cards played in all searches so far.
    pub nodes: u64,
}

impl Solver {
    /// A solver whose table is large enough for a position, or for any later one.
    pub fn new(position: &Position) -> Self {
        let table_bits = 16 - 2 * position.tricks_done().min(6);
        Self {
            rules: position.rules,
            stakes: FOR_POINTS,
            hands: [0; 4],
            table: vec![Entry::default(); 1 << table_bits],
            generation: 0,
            history: [[0; 32]; 8],
            nodes: 0,
        }
    }

    /// For each legal card, the value of the deal to the team to move, under best play by all.
    pub fn values(&mut self, position: &Position, hands: [u32; 4]) -> [i32; 32] {
        let legal = position.legal(hands[position.turn]);
        let trick = (position.place > 0).then_some(position.trick);
        let already_won = i32::from(position.points[position.team_to_move()]);
        let total = TOTAL - i32::from(position.points[0] + position.points[1]);
        self.reset(position, hands, FOR_POINTS);

        let mut values = [0; 32];
        let mut guess = total / 2;
        for card in each(legal) {
            // Two cards of a sequence differ in value by no more than they differ in points.
            let mut low = 0;
            let mut high = total;
            for solved in each(sequence(card, legal, self.unplayed(), trick) & below_all(1 << card)) {
                let gap = i32::from(POINTS[card] - POINTS[solved]);
                low = low.max(values[solved] - already_won - gap);
                high = high.min(values[solved] - already_won + gap);
            }
            // Close in from the previous card's result, in steps that grow until they halve the interval.
            let mut step = 0;
            while low < high {
                let need = guess.clamp(low + 1, high);
                let bound = self.search_root(position, card, total, need);
                if bound >= need {
                    low = bound;
                    guess = bound + 1 + step;
                } else {
                    high = bound;
                    guess = bound - step;
                }
                step = (2 * step + 2).min((high - low) / 2);
            }
            values[card] = already_won + low;
            guess = low;
        }
        self.add_capots(position, hands, &mut values);
        values
    }

    /// Only a card that wins all the points, or none, can lead to a capot. A second search, which counts tricks,
    /// tells whether it does.
    fn add_capots(&mut self, position: &Position, hands: [u32; 4], values: &mut [i32; 32]) {
        let team = position.team_to_move();
        let tricks_left = 8 - position.tricks_done() as i32;
        let mut root = *position;
        root.trick.points = 0;
        let mut is_reset = false;
        let mut can_take = |card: usize, tricks: i32| {
            if !is_reset {
                self.reset(&root, hands, FOR_TRICKS);
                is_reset = true;
            }
            self.search_root(&root, card, tricks_left, tricks) >= tricks
        };
        for card in each(position.legal(hands[position.turn])) {
            if values[card] == TOTAL && position.may_make_capot(team) && can_take(card, tricks_left) {
                values[card] += HALF_CAPOT;
            } else if values[card] == 0 && position.may_make_capot(1 - team) && !can_take(card, 1) {
                values[card] -= HALF_CAPOT;
            }
        }
    }

    fn reset(&mut self, position: &Position, hands: [u32; 4], stakes: Stakes) {
        self.rules = position.rules;
        self.hands = hands;
        self.stakes = stakes;
        self.history = [[0; 32]; 8];
        self.generation = self.generation.wrapping_add(4);
        if self.generation == 0 {
            self.table.fill(Entry::default());
        }
    }

    fn unplayed(&self) -> u32 {
        self.hands[0] | self.hands[1] | self.hands[2] | self.hands[3]
    }

    /// Searches one card of the position that is being solved.
    fn search_root(&mut self, position: &Position, card: usize, total: i32, need: i32) -> i32 {
        let play = [Self::play::<0>, Self::play::<1>, Self::play::<2>, Self::play::<3>][position.place];
        play(self, position.turn, card, position.trick, total, need)
    }

    /// Plays a card at a place in its trick, searches what follows, and takes the card back.
    #[inline(always)]
    fn play<const PLACE: usize>(
        &mut self,
        seat: usize,
        card: usize,
        trick: Trick,
        total: i32,
        need: i32,
    ) -> i32 {
        let points = self.stakes.cards[card % 32];
        let trick = if PLACE == 0 { Trick::led(seat, card, points) } else { trick.with(seat, card, points) };
        let next = (seat + 1) % 4;
        // The points that the opponents must take to keep the team under `need`.
        let their_need = total - need + 1;
        self.nodes += 1;
        self.hands[seat % 4] ^= 1 << card;
        let bound = match PLACE {
            0 => total - self.follow::<1>(next, trick, total, their_need),
            1 => total - self.follow::<2>(next, trick, total, their_need),
            2 => total - self.follow::<3>(next, trick, total, their_need),
            _ => {
                let winner = usize::from(trick.holder) % 4;
                let taken = i32::from(trick.points) + self.stakes.trick;
                let rest = total - taken;
                if trick.is_held_by_team_of(seat) {
                    taken + self.lead(winner, rest, need - taken)
                } else {
                    rest - self.lead(winner, rest, their_need - taken)
                }
            }
        };
        self.hands[seat % 4] ^= 1 << card;
        bound
    }

    /// Searches the start of a trick.
    fn lead(&mut self, seat: usize, total: i32, need: i32) -> i32 {
        let hand = self.hands[seat % 4];
        if !has_several(hand) {
            return self.last_trick(seat, total);
        }
        let at_least = self.sure_points(seat);
        if at_least >= need {
            return at_least;
        }
        let at_most = total - self.sure_points(seat + 1);
        if at_most < need {
            return at_most;
        }

        let unplayed = self.unplayed();
        let tag = self.generation | seat as u8;
        let slot = self.slot(unplayed, seat);
        let mut entry = self.table[slot];
        if entry.unplayed != unplayed || entry.tag != tag {
            entry = Entry { unplayed, tag, at_least: 0, at_most: total as u8, lead: NO_CARD };
        } else if i32::from(entry.at_least) >= need {
            return entry.at_least.into();
        } else if i32::from(entry.at_most) < need {
            return entry.at_most.into();
        }

        let later_tricks = (hand.count_ones() as usize - 1) % 8;
        let bonus = |card: usize| {
            let table_bonus = if card == usize::from(entry.lead) { TABLE_LEAD_BONUS } else { 0 };
            self.history[later_tricks][card] / 10 + table_bonus
        };
        let moves = MoveList::new::<0>(&self.hands, &self.stakes.cards, seat, hand, Trick::default(), bonus);
        let Outcome { bound, cutoff } = self.try_moves::<0>(seat, moves, hand, Trick::default(), total, need);
        if let Some(card) = cutoff {
            entry.at_least = bound as u8;
            entry.lead = card as u8;
            let history = &mut self.history[later_tricks];
            for other in each(hand) {
                history[other] -= history[other] / 16;
            }
            history[card] += 64;
        } else {
            entry.at_most = bound as u8;
        }
        self.table[slot] = entry;
        bound
    }

    /// Searches the second, third or fourth card of a trick.
    fn follow<const PLACE: usize>(&mut self, seat: usize, trick: Trick, total: i32, need: i32) -> i32 {
        let legal = trick.legal(seat, self.hands[seat % 4], self.rules);
        if !has_several(legal) {
            return self.play::<PLACE>(seat, lowest(legal), trick, total, need);
        }
        let moves = MoveList::new::<PLACE>(&self.hands, &self.stakes.cards, seat, legal, trick, |_| 0);
        self.try_moves::<PLACE>(seat, moves, legal, trick, total, need).bound
    }

    /// Tries cards until one reaches `need`.
    #[inline(always)]
    fn try_moves<const PLACE: usize>(
        &mut self,
        seat: usize,
        mut moves: MoveList,
        legal: u32,
        trick: Trick,
        total: i32,
        need: i32,
    ) -> Outcome {
        let mut best = 0;
        while let Some(card) = moves.pop() {
            let bound = self.play::<PLACE>(seat, card, trick, total, need);
            if bound >= need {
                return Outcome { bound, cutoff: Some(card) };
            }
            best = best.max(bound);
            // Another card of the same sequence can do better only by their difference in points.
            let sequence = sequence(card, legal, self.unplayed(), (PLACE > 0).then_some(trick));
            for other in each(sequence & moves.pending()) {
                let at_most = bound + i32::from(self.stakes.cards[other].abs_diff(self.stakes.cards[card]));
                if at_most < need {
                    best = best.max(at_most);
                    moves.prune(other);
                }
            }
        }
        Outcome { bound: best.min(total), cutoff: None }
    }

    /// The points that a seat's team cannot lose: those of its trumps that beat all of the opponents'.
    #[inline(always)]
    fn sure_points(&self, seat: usize) -> i32 {
        let team_trumps = |seat: usize| (self.hands[seat % 4] | self.hands[(seat + 2) % 4]) & TRUMPS;
        let top_trumps = team_trumps(seat) & above_all(team_trumps(seat + 1));
        each(top_trumps).map(|card| i32::from(self.stakes.cards[card])).sum()
    }

    /// A position's index in the table, by Fibonacci hashing.
    #[inline(always)]
    fn slot(&self, unplayed: u32, leader: usize) -> usize {
        let hash = (unplayed ^ leader as u32).wrapping_mul(0x9e37_79b1) >> 16;
        hash as usize & (self.table.len() - 1)
    }

    /// The last trick leaves no choice, and its winner takes all that is still at stake.
    fn last_trick(&self, leader: usize, total: i32) -> i32 {
        // If the root was inside the last trick, `leader` has just won it and only its bonus is left.
        if self.hands[leader % 4] == 0 {
            return total;
        }
        let card = |place: usize| lowest(self.hands[(leader + place) % 4]);
        let mut trick = Trick::led(0, card(0), 0);
        for place in 1..4 {
            trick = trick.with(place, card(place), 0);
        }
        if trick.is_held_by_team_of(0) { total } else { 0 }
    }
}
