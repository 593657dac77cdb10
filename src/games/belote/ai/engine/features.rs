//! The inputs of the policy net, worked out from what the seat to move can see.
//!
//! Every feature is one-hot: it takes one of a fixed number of values, and each value has its own row of weights.
//! A change to any of them calls for new weights, from `scripts/dev/tune_belote.rs`.

use super::position::Position;
use super::{TRUMPS, above, contains, highest, is_trump, lowest, suit_of};
use crate::games::belote::rules::duty::Rules;

const POSITION_FEATURES: usize = 14;
const CARD_FEATURES: usize = 10;
/// How many values each feature can take: first those of the position, then those of the card. A feature with 0
/// shares the rows of the next.
const SIZES: [usize; POSITION_FEATURES + CARD_FEATURES] = [
    64, 104, 243, 81, 32, 48, 128, 60, 64, 65, 256, 0, 0, 324, 192, 640, 1296, 432, 384, 60, 54, 54, 54, 144,
];
/// The rows of weights, one for each value of each feature.
pub const ROWS: usize = first_row(SIZES.len());

const TRUMP_SUIT: usize = 0;

/// Packs small numbers into one, as the digits of a mixed radix. Each is written `digit => radix`, and is capped
/// at `radix - 1`.
macro_rules! pack {
    ($($digit:expr => $radix:expr),+ $(,)?) => {{
        let mut number = 0;
        $(number = number * $radix + ($digit as usize).min($radix - 1);)+
        number
    }};
}

pub struct Features<'a> {
    position: &'a Position,
    hand: u32,
    /// The cards of the three other hands.
    unseen: u32,
    partner_holds: bool,
    /// The other seats that are known to have no trumps, as [`Self::voids`] gives them.
    trump_voids: usize,
}

impl<'a> Features<'a> {
    #[inline(always)]
    pub fn new(position: &'a Position, hand: u32) -> Self {
        let unseen = position.unplayed & !hand;
        let partner_holds = position.place > 0 && position.trick.is_held_by_team_of(position.turn);
        let mut features = Self { position, hand, unseen, partner_holds, trump_voids: 0 };
        features.trump_voids = features.voids(TRUMPS);
        features
    }

    /// The rows of weights that are the same whichever card is played.
    #[inline(always)]
    pub fn position_rows(&self) -> [usize; POSITION_FEATURES] {
        let Self { position, hand, unseen, partner_holds, trump_voids } = *self;
        let place = position.place;
        let is_following = place > 0;
        let led = if is_following { position.trick.led } else { 0 };
        let points = if is_following { position.trick.points } else { 0 };
        let best = usize::from(position.trick.best);
        let mut masters = 0;
        let mut voids = 0;
        for suit in 1..4 {
            masters += usize::from(suit_bits(hand, suit) > suit_bits(unseen, suit));
            voids += usize::from(suit_bits(hand, suit) == 0);
        }
        let variant = match position.rules {
            Rules::Simple => 0,
            Rules::Classique { undertrump } => 1 + usize::from(undertrump),
        };

        let trick = pack!(
            place => 4,
            led == TRUMPS => 2,
            partner_holds => 2,
            is_following && is_trump(best) => 2,
            is_following && above(best) & unseen == 0 => 2,
        );
        let taker = position.taker.map_or(0, |it| 4 * it.support as usize + self.relative(Some(it.seat)));
        let stage = pack!(position.tricks_done() => 8, taker => 13);
        let top_trumps = self.top_cards(TRUMP_SUIT, 5).into();
        let trump_lengths = pack!(length(hand, TRUMP_SUIT) => 9, length(unseen, TRUMP_SUIT) => 9);
        let ruffs = pack!(trump_voids => 8, place => 4);
        let stakes = pack!(points / 4 => 8, partner_holds => 2, place.saturating_sub(1) => 3);
        let suit_led =
            pack!(length(unseen & led, lowest(led) / 8) => 8, self.voids(led) % 4 => 4, place => 4);
        let side_suits = pack!(masters => 4, voids => 5, variant => 3);
        let trumps_played = |offset| length(self.played_by(offset), TRUMP_SUIT);
        let trumps_spent = pack!(trumps_played(1) => 4, trumps_played(2) => 4, trumps_played(3) => 4);
        let trump_leader = pack!(self.relative(position.first_to_lead[TRUMP_SUIT]) => 5, taker => 13);
        let team = position.team_to_move();
        let threats = pack!(
            self.voids(TRUMPS & (1 << highest(unseen & TRUMPS))) => 8,
            position.tricks[team] == 0 => 2,
            position.tricks[1 - team] == 0 => 2,
            position.tricks_done() => 8,
        );
        // The three side suits share their rows, as their order means nothing.
        let side_suit = |suit| pack!(self.top_cards(suit, 3) => 27, length(hand, suit) => 4, length(unseen, suit).div_ceil(3) => 3);
        rows::<0, _>([
            trick,
            stage,
            top_trumps,
            trump_lengths,
            ruffs,
            stakes,
            suit_led,
            side_suits,
            trumps_spent,
            trump_leader,
            threats,
            side_suit(1),
            side_suit(2),
            side_suit(3),
        ])
    }

    /// The rows of weights for playing one card.
    #[inline(always)]
    pub fn card_rows(&self, card: usize) -> [usize; CARD_FEATURES] {
        let Self { position, hand, unseen, partner_holds, trump_voids } = *self;
        let suit = card / 8 % 4;
        let strength = card % 8;
        let is_trump = is_trump(card);
        let higher = above(card);
        let lower = suit_of(card) & !higher & !(1 << card);
        let takes = position.place > 0 && contains(position.trick.beaten_by(), card);
        // 0 to lead, 1 to follow suit, 2 to ruff or discard.
        let role = if position.place == 0 { 0 } else { 2 - usize::from(contains(position.trick.led, card)) };
        let kind = pack!(role => 3, is_trump => 2);
        let partner_discards = position.discards[(position.turn + 2) % 4];

        let effect = pack!(kind => 6, strength => 8, takes => 2, partner_holds => 2);
        let lengths =
            pack!(is_trump => 2, strength => 8, length(hand, suit) - 1 => 5, length(unseen, suit) => 8);
        let honours = pack!(is_trump => 2, strength => 8, self.top_cards(suit, 4) => 81);
        let neighbours = pack!(
            kind => 6,
            length(unseen & higher, suit) => 4,
            length(hand & higher, suit) => 3,
            length(hand & lower, suit) => 3,
            hand & lower > unseen & lower => 2,
        );
        let ruffs = pack!(kind => 6, self.voids(suit_of(card)) => 8, trump_voids => 8);
        // The weakest card that a seat has played in a suit tells how short it is there.
        let weakest =
            |offset| pack!(kind => 6, (suit_bits(self.played_by(offset), suit) | 256).trailing_zeros() => 9);
        let opponents_discards =
            position.discards[(position.turn + 1) % 4] | position.discards[(position.turn + 3) % 4];
        let timing = pack!(kind => 6, position.place => 4, takes => 2, length(opponents_discards, suit) => 3);
        let signals = pack!(
            kind => 6,
            self.relative(position.first_to_lead[suit]) => 5,
            partner_discards & suit_of(card) != 0 => 2,
        );
        rows::<POSITION_FEATURES, _>([
            effect,
            lengths,
            honours,
            neighbours,
            ruffs,
            signals,
            weakest(1),
            weakest(2),
            weakest(3),
            timing,
        ])
    }

    /// The cards played by the seat that comes so many places after the one to move.
    #[inline(always)]
    fn played_by(&self, offset: usize) -> u32 {
        self.position.played[(self.position.turn + offset) % 4]
    }

    /// A bit for each other seat that is known to hold none of the given cards. The next to play is bit 0.
    #[inline(always)]
    fn voids(&self, cards: u32) -> usize {
        let is_void = |offset: usize| {
            self.unseen & cards & !self.position.absent[(self.position.turn + offset) % 4] == 0
        };
        pack!(is_void(3) => 2, is_void(2) => 2, is_void(1) => 2)
    }

    /// A ternary digit for each of a suit's `count` top cards: 2 if in this hand, 1 if in another, 0 if played.
    #[inline(always)]
    fn top_cards(&self, suit: usize, count: usize) -> u8 {
        let digits = |cards: u32| TERNARY[(cards >> (8 * suit + 8 - count)) as usize % (1 << count)];
        2 * digits(self.hand) + digits(self.unseen)
    }

    /// 1 for the seat to move, 2 for the next and so on, or 0 for no seat.
    #[inline(always)]
    fn relative(&self, seat: Option<u8>) -> usize {
        seat.map_or(0, |seat| 1 + (usize::from(seat) + 4 - self.position.turn) % 4)
    }
}

const fn first_row(feature: usize) -> usize {
    if feature == 0 { 0 } else { first_row(feature - 1) + SIZES[feature - 1] }
}

/// The rows for the values of consecutive features, from feature number `FIRST` on.
#[inline(always)]
fn rows<const FIRST: usize, const N: usize>(mut values: [usize; N]) -> [usize; N] {
    let mut row = const { first_row(FIRST) };
    for (value, size) in values.iter_mut().zip(&SIZES[FIRST..]) {
        *value += row;
        row += size;
    }
    values
}

/// A set's cards of one suit, as eight bits.
#[inline(always)]
fn suit_bits(cards: u32, suit: usize) -> usize {
    (cards >> (8 * suit)) as usize % 256
}

/// How many cards of one suit a set has. It uses a table, as baseline x86-64 has no instruction to count bits.
#[inline(always)]
fn length(cards: u32, suit: usize) -> u8 {
    const LENGTHS: [u8; 256] = {
        let mut lengths = [0; 256];
        let mut bits = 0;
        while bits < 256 {
            lengths[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        lengths
    };
    LENGTHS[suit_bits(cards, suit)]
}

/// For five bits, the number that has the same digits in base 3.
const TERNARY: [u8; 32] = {
    let mut numbers = [0; 32];
    let mut bits = 1;
    while bits < 32 {
        numbers[bits] = 3 * numbers[bits / 2] + (bits % 2) as u8;
        bits += 1;
    }
    numbers
};
