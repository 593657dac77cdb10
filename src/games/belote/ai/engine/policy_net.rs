//! A player that does not search: a small network, learned by self-play, that values each card from one seat's
//! knowledge alone. It plays sampled deals out without peeking, and says how likely a card was from a hand.
//!
//! Each fact about the position or the card picks a row of numbers. The rows are added up, what is negative is
//! dropped, and half of what remains counts for the card and half against.

use std::sync::LazyLock;

use super::position::Position;
use super::{TRUMPS, above, each, suit_of};
use crate::games::belote::rules::duty::Rules;

pub const WIDTH: usize = 32;
/// The unit of a row's numbers, and of a value: so many make a point.
pub const POINT: i32 = 16;
/// How many rows each fact picks from: first those of the position, then those of the card.
const SIZES: [usize; POSITION_FACTS + CARD_FACTS] =
    [64, 40, 243, 81, 32, 16, 128, 60, 192, 640, 1296, 432, 384, 60];
const POSITION_FACTS: usize = 8;
const CARD_FACTS: usize = 6;
pub const ROWS: usize = 4096;

/// Numbers a fact by its digits, each with its base.
macro_rules! fact {
    ($($digit:expr => $base:expr),+) => {{
        let mut number = 0;
        $(number = number * $base + ($digit as usize).min($base - 1);)+
        number
    }};
}

/// The rows of some facts, the first of which is the `first` of all.
#[inline(always)]
fn rows<const N: usize>(first: usize, facts: [usize; N]) -> [usize; N] {
    std::array::from_fn(|at| SIZES[..first + at].iter().sum::<usize>() + facts[at])
}

/// A suit's bits as digits in base 3.
const TERNARY: [u8; 32] = {
    let (mut numbers, mut bits) = ([0; 32], 1);
    while bits < 32 {
        numbers[bits] = 3 * numbers[bits / 2] + (bits % 2) as u8;
        bits += 1;
    }
    numbers
};

/// How many cards a set has, all of one suit. Not every processor counts bits itself.
#[inline(always)]
fn count(cards: u32, suit: usize) -> u8 {
    const COUNTS: [u8; 256] = {
        let (mut counts, mut bits) = ([0; 256], 0);
        while bits < 256 {
            counts[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        counts
    };
    COUNTS[(cards >> (8 * suit)) as usize % 256]
}

/// What the seat to move knows.
pub struct Outlook<'a> {
    position: &'a Position,
    hand: u32,
    /// The cards of the three other hands.
    out: u32,
    partner_holds: bool,
    /// Which of the next three seats are known to have no trump, as bits.
    trumpless: usize,
}

impl<'a> Outlook<'a> {
    #[inline(always)]
    pub fn new(position: &'a Position, hand: u32) -> Self {
        let partner_holds = position.count > 0 && position.trick.is_held_by_team_of(position.turn);
        let outlook = Self { position, hand, out: position.left & !hand, partner_holds, trumpless: 0 };
        Self { trumpless: outlook.void_in(TRUMPS), ..outlook }
    }

    #[inline(always)]
    fn void_in(&self, suit: u32) -> usize {
        let is_void =
            |later: usize| self.out & suit & !self.position.absent[(self.position.turn + later) % 4] == 0;
        fact!(is_void(3) => 2, is_void(2) => 2, is_void(1) => 2)
    }

    /// Who has each of a suit's top cards: this hand, another, or nobody any more.
    #[inline(always)]
    fn tops(&self, suit: usize, cards: usize) -> u8 {
        let digits = |set: u32| TERNARY[(set >> (8 * suit + 8 - cards)) as usize % (1 << cards)];
        2 * digits(self.hand) + digits(self.out)
    }

    /// A seat as this one sees it, or 0 for none.
    fn relative(&self, seat: Option<u8>) -> usize {
        seat.map_or(0, |seat| 1 + (usize::from(seat) + 4 - self.position.turn) % 4)
    }

    #[inline(always)]
    pub fn position_rows(&self) -> [usize; POSITION_FACTS] {
        let &Position { count: place, trick, rules, taker, .. } = self.position;
        let (led, best, points) =
            if place > 0 { (trick.led, usize::from(trick.best), trick.points) } else { (0, 8, 0) };
        let plain = |test: &dyn Fn(u32, u32) -> bool| {
            (1..4).filter(|suit| test(self.hand >> (8 * suit) & 0xff, self.out >> (8 * suit) & 0xff)).count()
        };
        let rules = match rules {
            Rules::Simple => 0,
            Rules::Classique { undertrump } => 1 + usize::from(undertrump),
        };
        rows(
            0,
            [
                fact!(place => 4, led == TRUMPS => 2, self.partner_holds => 2, best < 8 => 2, place > 0 && above(best) & self.out == 0 => 2),
                fact!(self.position.tricks_done() => 8, self.relative(taker) => 5),
                self.tops(0, 5).into(),
                fact!(count(self.hand, 0) => 9, count(self.out, 0) => 9),
                fact!(self.trumpless => 8, place => 4),
                fact!(points / 4 => 8, self.partner_holds => 2),
                fact!(count(self.out & led, led.trailing_zeros() as usize / 8 % 4) => 8, self.void_in(led) % 4 => 4, place => 4),
                fact!(plain(&|own, out| own > out) => 4, plain(&|own, _| own == 0) => 5, rules => 3),
            ],
        )
    }

    #[inline(always)]
    pub fn card_rows(&self, card: usize) -> [usize; CARD_FACTS] {
        let Self { position, hand, out, .. } = *self;
        let (suit, strength, is_trump) = (card / 8 % 4, card % 8, card < 8);
        // A lead, a card of the suit led, or another.
        let manner = if position.count == 0 { 0 } else { 2 - (position.trick.led >> card & 1) };
        let kind = fact!(manner => 3, is_trump => 2);
        let takes = position.count > 0 && position.trick.beaten_by() >> card & 1 == 1;
        let (higher, lower) = (above(card), suit_of(card) & !above(card) & !(1 << card));
        rows(
            POSITION_FACTS,
            [
                fact!(kind => 6, strength => 8, takes => 2, self.partner_holds => 2),
                fact!(is_trump => 2, strength => 8, count(hand, suit) - 1 => 5, count(out, suit) => 8),
                fact!(is_trump => 2, strength => 8, self.tops(suit, 4) => 81),
                fact!(kind => 6, count(out & higher, suit) => 4, count(hand & higher, suit) => 3, count(hand & lower, suit) => 3, hand & lower > out & lower => 2),
                fact!(kind => 6, self.void_in(suit_of(card)) => 8, self.trumpless => 8),
                fact!(kind => 6, self.relative(position.opener[suit]) => 5, position.shed[(position.turn + 2) % 4] & suit_of(card) != 0 => 2),
            ],
        )
    }
}

pub struct PolicyNet(Box<[[i16; WIDTH]; ROWS]>);

impl PolicyNet {
    pub fn learned() -> &'static Self {
        static LEARNED: LazyLock<PolicyNet> =
            LazyLock::new(|| PolicyNet::read(include_bytes!("policy_net.bin")));
        &LEARNED
    }

    /// The rows' numbers, a byte each.
    pub fn read(bytes: &[u8]) -> Self {
        let mut rows = Box::new([[0; WIDTH]; ROWS]);
        rows.as_flattened_mut()
            .iter_mut()
            .zip(bytes)
            .for_each(|(number, &byte)| *number = (byte as i8).into());
        Self(rows)
    }

    #[inline(always)]
    fn add<const N: usize>(&self, mut sum: [i16; WIDTH], rows: [usize; N]) -> [i16; WIDTH] {
        for row in rows {
            sum.iter_mut()
                .zip(&self.0[row % ROWS])
                .for_each(|(sum, number)| *sum = sum.wrapping_add(*number));
        }
        sum
    }

    /// Gives each of some cards its value. Only the differences between them mean anything.
    #[inline(always)]
    pub fn values(&self, position: &Position, hand: u32, cards: u32, mut visit: impl FnMut(usize, i32)) {
        let outlook = Outlook::new(position, hand);
        let shared = self.add([0; WIDTH], outlook.position_rows());
        for card in each(cards) {
            let sum = self.add(shared, outlook.card_rows(card));
            let balance = (0..WIDTH / 2).map(|at| sum[at].max(0).wrapping_sub(sum[at + WIDTH / 2].max(0)));
            visit(card, balance.fold(0, i16::wrapping_add).into());
        }
    }

    pub fn choose(&self, position: &Position, hand: u32) -> usize {
        let (legal, mut best) = (position.legal(hand), i32::MIN);
        if legal.is_power_of_two() {
            return legal.trailing_zeros() as usize;
        }
        self.values(position, hand, legal, |card, value| best = best.max(value << 5 | card as i32));
        best as usize % 32
    }

    /// Plays a deal to its end, each seat seeing only its own hand.
    pub fn play_out(&self, mut position: Position, hands: [u32; 4]) -> Position {
        while position.left != 0 {
            position.play(self.choose(&position, hands[position.turn % 4] & position.left));
        }
        position
    }
}
