//! The worth of each card to a seat that cannot see the other hands.
//!
//! Deals are sampled by their likelihood, and each is valued in two ways. The solver plays it perfectly, but as
//! if every seat saw all the cards. The instinct plays it less well, but honestly, and a thousand times faster.
//! Their errors differ, so the two are blended.

use super::each;
use super::policy_net::PolicyNet;
use super::solver::Solver;
use super::worlds::{Dealer, Dice, Knowledge};

/// The deals drawn for one batch, and those kept.
const DRAWN: usize = 192;
const KEPT: usize = 32;
/// A batch stops drawing after so many deals, however few were possible.
const MOST_DRAWS: usize = 100 * DRAWN;
/// Work is counted in the solver's nodes. This is one card of a play-out, or of a likelihood.
const CARD_WORK: u64 = 5;

/// What the rest of the game knows of a deal, given the eight cards of each seat.
pub trait Lore: Sync {
    /// The chance of what was bid and announced.
    fn likelihood(&self, dealt: [u32; 4], dice: &mut Dice) -> f64;
    /// What the team to move gains on the other, by what the cards are worth to it.
    fn gain(&self, dealt: [u32; 4]) -> impl Fn(i32) -> i32;
}

/// The gains of each card, summed over so many deals.
#[derive(Clone, Copy, Default)]
struct Sums {
    gains: [i64; 32],
    deals: i64,
}

impl Sums {
    fn add(&mut self, cards: u32, deals: i64, gain: impl Fn(usize) -> i64) {
        each(cards).for_each(|card| self.gains[card] += gain(card));
        self.deals += deals;
    }
}

#[derive(Clone, Copy, Default)]
pub struct Findings {
    solved: Sums,
    played: Sums,
    pub work: u64,
}

impl Findings {
    pub fn add(&mut self, other: &Self) {
        self.solved.add(u32::MAX, other.solved.deals, |card| other.solved.gains[card]);
        self.played.add(u32::MAX, other.played.deals, |card| other.played.gains[card]);
        self.work += other.work;
    }

    /// A card's expected gain, in thousandths of a point. The solver has up to 40 % of the say, as it sees more deals.
    pub fn gain(&self, card: usize) -> i64 {
        let mean = |sums: &Sums| 1000 * sums.gains[card] / sums.deals.max(1);
        let trust = 40 * self.solved.deals / (self.solved.deals + 15);
        (trust * mean(&self.solved) + (100 - trust) * mean(&self.played)) / 100
    }
}

/// One batch of samples. It depends on its seed and number alone, so batches can run anywhere, in any order.
pub fn batch(
    knowledge: &Knowledge,
    dealer: &Dealer,
    lore: &impl Lore,
    instinct: &PolicyNet,
    seed: u64,
    number: usize,
) -> Findings {
    let (position, mut findings) = (&knowledge.position, Findings::default());
    let (legal, team, left) =
        (position.legal(knowledge.hand), position.turn % 2, u64::from(position.left.count_ones()));
    let mut dice = Dice::numbered(seed, number);
    let worlds = likely_worlds(knowledge, dealer, lore, instinct, &mut dice, &mut findings.work);
    // One deal in so many is solved, which costs about as much as all the rest.
    let rarity = [256, 64, 16, 4, 2, 1, 1, 1][position.tricks_done() % 8];
    let (mut solver, mut place) = (None, number * KEPT);
    for same in worlds.chunk_by(|a, b| a == b) {
        let (dealt, copies, gain) = (same[0], same.len() as i64, lore.gain(same[0]));
        let played = |card| {
            let mut after = *position;
            after.play(card);
            copies * i64::from(gain(instinct.play_out(after, dealt).worth(team)))
        };
        findings.played.add(legal, copies, played);
        findings.work += CARD_WORK * left * u64::from(legal.count_ones());
        let due = ((place + same.len()) / rarity - place / rarity) as i64;
        place += same.len();
        if due > 0 {
            let values = solver
                .get_or_insert_with(|| Solver::new(position))
                .values(position, dealt.map(|hand| hand & position.left));
            findings.solved.add(legal, due, |card| due * i64::from(gain(values[card])));
        }
    }
    findings.work += solver.map_or(0, |solver| solver.nodes);
    findings
}

/// Draws many deals, and keeps each about as often as it is likely.
fn likely_worlds(
    knowledge: &Knowledge,
    dealer: &Dealer,
    lore: &impl Lore,
    instinct: &PolicyNet,
    dice: &mut Dice,
    work: &mut u64,
) -> Vec<[u32; 4]> {
    let (mut drawn, mut total, played) = (Vec::new(), 0.0, u64::from(knowledge.position.left.count_zeros()));
    let wanted = (KEPT + 12 * played as usize).min(DRAWN);
    for _ in 0..MOST_DRAWS {
        let dealt = dealer.deal(dice);
        let prior = lore.likelihood(dealt, dice);
        *work += 2 * CARD_WORK;
        if prior > 0.0 {
            total += prior * knowledge.likelihood(dealt, instinct);
            drawn.push((dealt, total));
            *work += CARD_WORK * played;
        }
        if drawn.len() == wanted {
            break;
        }
    }
    let offset = dice.below(1024) as f64 / 1024.0;
    let pick = |nth: usize| {
        let at = drawn.partition_point(|&(_, sum)| sum <= (nth as f64 + offset) * total / KEPT as f64);
        drawn.get(at).or(drawn.last()).map_or_else(|| dealer.deal(dice), |&(dealt, _)| dealt)
    };
    (0..KEPT).map(pick).collect()
}
