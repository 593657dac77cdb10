//! The 32 cards, and what each is worth.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// One of the four suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    /// `♠ ♥ ♦ ♣`
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    pub(crate) fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["♠", "♥", "♦", "♣"][*self as usize])
    }
}

/// A rank, in the order of a run. Which card takes which depends on the trump: see [`Card::strength`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Rank {
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
}

impl Rank {
    /// `7 8 9 10 J Q K A`
    pub const ALL: [Self; 8] =
        [Self::Seven, Self::Eight, Self::Nine, Self::Ten, Self::Jack, Self::Queen, Self::King, Self::Ace];
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["7", "8", "9", "10", "J", "Q", "K", "A"][*self as usize])
    }
}

/// A card, written `J♠` or `10♥`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The card of that rank and suit.
    pub fn new(rank: Rank, suit: Suit) -> Self {
        Self(suit as u8 * 8 + rank as u8)
    }

    /// The card at a place in the sorted pack.
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u8 % 32)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The card's rank.
    pub fn rank(self) -> Rank {
        Rank::ALL[usize::from(self.0 % 8)]
    }

    /// The card's suit.
    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 / 8 % 4)]
    }

    /// The card's strength within its suit, from 0 for the weakest to 7.
    pub fn strength(self, trump: Suit) -> u8 {
        // By rank: 7 8 9 10 J Q K A.
        const IN_TRUMPS: [u8; 8] = [0, 1, 6, 4, 7, 2, 3, 5];
        const IN_SIDE_SUITS: [u8; 8] = [0, 1, 2, 6, 3, 4, 5, 7];
        let strengths = if self.suit() == trump { IN_TRUMPS } else { IN_SIDE_SUITS };
        strengths[self.rank() as usize]
    }

    /// The points that the card is worth in a trick.
    pub fn points(self, trump: Suit) -> u32 {
        // By rank: 7 8 9 10 J Q K A.
        const IN_TRUMPS: [u32; 8] = [0, 0, 14, 10, 20, 3, 4, 11];
        const IN_SIDE_SUITS: [u32; 8] = [0, 0, 0, 10, 2, 3, 4, 11];
        let points = if self.suit() == trump { IN_TRUMPS } else { IN_SIDE_SUITS };
        points[self.rank() as usize]
    }

    /// Whether this card beats `holder`, the card that is winning the trick.
    pub fn beats(self, holder: Self, trump: Suit) -> bool {
        if self.suit() == holder.suit() {
            self.strength(trump) > holder.strength(trump)
        } else {
            self.suit() == trump
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank(), self.suit())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cards(pub(crate) u32);

impl Cards {
    /// The whole pack.
    pub const ALL: Self = Self(u32::MAX);

    /// Whether the card is in the set.
    pub fn contains(self, card: Card) -> bool {
        (self.0 >> card.0) & 1 == 1
    }

    /// The number of cards in the set.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no cards.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The set's cards of one suit.
    pub fn of_suit(self, suit: Suit) -> Self {
        Self(self.0 & (0xff << (8 * suit as u32)))
    }

    /// The four cards of a rank.
    pub(crate) fn of_rank(rank: Rank) -> Self {
        Self(0x0101_0101 << rank as u32)
    }

    /// The set's cards, by suit and then by rank.
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let card = Card(rest.trailing_zeros() as u8);
            rest &= rest - 1;
            Some(card)
        })
    }

    /// The king and the queen of a suit.
    pub(crate) fn belote(trump: Suit) -> Self {
        [Rank::King, Rank::Queen].into_iter().map(|rank| Card::new(rank, trump)).collect()
    }

    pub(crate) fn includes(self, others: Self) -> bool {
        (others - self).is_empty()
    }

    pub(crate) fn filter(self, keep: impl Fn(Card) -> bool) -> Self {
        self.iter().filter(|&card| keep(card)).collect()
    }
}

impl From<Card> for Cards {
    fn from(card: Card) -> Self {
        Self(1 << card.0)
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::default(), |set, card| set | card.into())
    }
}

impl BitOr for Cards {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cards {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
