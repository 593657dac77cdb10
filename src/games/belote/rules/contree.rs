//! The auction of contrée and coinche: bids of 80 to capot, doubles and redoubles.

use std::fmt;

use super::auction::{Bid, IllegalBid};
use super::cards::Suit;

/// What a bid promises: 80 to 160 points in tens, or all eight tricks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BidValue(u8);

impl BidValue {
    /// The lowest bid, 80.
    pub const LOWEST: Self = Self(80);
    /// The highest bid in points, 160.
    pub const HIGHEST: Self = Self(160);
    /// The bid for all eight tricks.
    pub const CAPOT: Self = Self(250);

    /// The bid of so many points, if they are a ten from 80 to 160.
    pub fn of(points: u32) -> Option<Self> {
        (points.is_multiple_of(10) && (80..=160).contains(&points)).then_some(Self(points as u8))
    }

    /// The points that the contract is worth. A capot has 250.
    pub fn points(self) -> u32 {
        self.0.into()
    }

    /// The bid just above this one.
    pub fn next(self) -> Option<Self> {
        (self != Self::CAPOT).then(|| Self::of(self.points() + 10).unwrap_or(Self::CAPOT))
    }

    /// This bid and every higher one.
    pub fn and_above(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |value| value.next())
    }
}

impl fmt::Display for BidValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::CAPOT { f.write_str("capot") } else { self.0.fmt(f) }
    }
}

/// Whether a contract has been doubled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Doubling {
    Undoubled,
    Doubled,
    Redoubled,
}

/// The highest bid, and the seat that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Contract {
    pub value: BidValue,
    pub suit: Suit,
    pub seat: usize,
    pub doubling: Doubling,
}

/// The auction of contrée, which every seat can hear.
#[derive(Clone, Debug)]
pub struct ContreeAuction {
    first: usize,
    bids: Vec<Bid>,
    contract: Option<Contract>,
    /// The passes since the last other call.
    passes: usize,
}

impl ContreeAuction {
    /// An auction with no bids yet. The seat `first` (taken modulo 4) speaks first.
    pub fn new(first: usize) -> Self {
        Self { first: first % 4, bids: Vec::new(), contract: None, passes: 0 }
    }

    /// Each call with its seat.
    pub fn bids(&self) -> impl Iterator<Item = (usize, Bid)> {
        (self.first..).zip(&self.bids).map(|(seat, &bid)| (seat % 4, bid))
    }

    /// The highest bid so far. It is final once no seat is to speak.
    pub fn contract(&self) -> Option<Contract> {
        self.contract
    }

    /// The seat to speak, until a redouble, three passes after a bid or a double, or four passes at the start.
    pub fn turn(&self) -> Option<usize> {
        let is_open = match self.contract {
            Some(contract) => contract.doubling != Doubling::Redoubled && self.passes < 3,
            None => self.passes < 4,
        };
        is_open.then_some((self.first + self.bids.len()) % 4)
    }

    /// The lowest value that may be bid now. There is none after a capot or a double.
    pub fn lowest_value(&self) -> Option<BidValue> {
        match self.contract {
            None => Some(BidValue::LOWEST),
            Some(Contract { value, doubling: Doubling::Undoubled, .. }) => value.next(),
            Some(_) => None,
        }
    }

    /// The calls that the seat to speak may make: the bids from the lowest, then a double or a redouble, then a pass.
    pub fn legal(&self) -> impl Iterator<Item = Bid> {
        Bid::of_contree().filter(|&bid| self.check(bid).is_ok())
    }

    /// Gives the contract that a call leads to.
    fn check(&self, bid: Bid) -> Result<Option<Contract>, IllegalBid> {
        use Doubling::{Doubled, Redoubled, Undoubled};
        let seat = self.turn().ok_or(IllegalBid::Over)?;
        let is_own = |contract: Contract| contract.seat % 2 == seat % 2;
        Ok(Some(match (bid, self.contract) {
            (Bid::Pass, contract) => return Ok(contract),
            (Bid::Take(_), _) => return Err(IllegalBid::OtherAuction),
            (Bid::Contract(..), Some(Contract { doubling: Doubled, .. })) => return Err(IllegalBid::Doubled),
            (Bid::Contract(value, _), Some(held)) if value <= held.value => return Err(IllegalBid::TooLow),
            (Bid::Contract(value, suit), _) => Contract { value, suit, seat, doubling: Undoubled },
            (Bid::Double, None) => return Err(IllegalBid::NoContract),
            (Bid::Double, Some(held)) if is_own(held) => return Err(IllegalBid::OwnContract),
            (Bid::Double, Some(Contract { doubling: Doubled, .. })) => return Err(IllegalBid::Doubled),
            (Bid::Double, Some(held)) => Contract { doubling: Doubled, ..held },
            (Bid::Redouble, Some(held @ Contract { doubling: Doubled, .. })) if is_own(held) => {
                Contract { doubling: Redoubled, ..held }
            }
            (Bid::Redouble, _) => return Err(IllegalBid::NotDoubled),
        }))
    }

    /// Makes a call for the seat to speak.
    pub fn bid(&mut self, bid: Bid) -> Result<(), IllegalBid> {
        self.contract = self.check(bid)?;
        self.passes = if bid == Bid::Pass { self.passes + 1 } else { 0 };
        self.bids.push(bid);
        Ok(())
    }
}
