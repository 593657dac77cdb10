//! The calls of every auction, and the bidding of `rules=classique`: two rounds around a turned card.

use super::cards::{Card, Suit};
use super::contree::BidValue;

/// A seat's call during the bidding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bid {
    /// The seat leaves the choice to the next seat.
    Pass,
    /// The seat takes the turned card, and makes this suit the trump.
    Take(Suit),
    /// In contrée, the seat promises that value with this suit as the trump.
    Contract(BidValue, Suit),
    /// In contrée, the seat raises the stakes of the opponents' bid.
    Double,
    /// In contrée, the seat raises the stakes again, after its team was doubled.
    Redouble,
}

impl Bid {
    /// Every call of contrée, in an order that share codes rely on.
    pub(crate) fn of_contree() -> impl Iterator<Item = Self> {
        let in_each_suit = |value| Suit::ALL.map(|suit| Self::Contract(value, suit));
        BidValue::LOWEST.and_above().flat_map(in_each_suit).chain([Self::Double, Self::Redouble, Self::Pass])
    }
}

/// Why a bid cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalBid {
    /// The bid names a suit other than the turned one, in the first round.
    #[error("only the turned suit may be taken in the first round")]
    OnlyTurnedSuit,
    /// The bid names the turned suit, in the second round.
    #[error("the turned suit may not be taken in the second round")]
    NotTurnedSuit,
    /// No seat is to speak any more.
    #[error("the bidding is over")]
    Over,
    /// The call is one of contrée in a classic auction, or the reverse.
    #[error("that call belongs to other rules")]
    OtherAuction,
    /// The bid is no higher than the last.
    #[error("a bid must be higher than the last")]
    TooLow,
    /// The contract is doubled, so only a pass or a redouble may follow.
    #[error("the contract is doubled already")]
    Doubled,
    /// Nobody has bid yet.
    #[error("there is no bid to double")]
    NoContract,
    /// The seat would double its own team.
    #[error("a team may not double its own bid")]
    OwnContract,
    /// The seat would redouble, though its team has not been doubled.
    #[error("only a team that was doubled may redouble")]
    NotDoubled,
}

/// The bidding, which every seat can hear.
#[derive(Clone, Debug)]
pub struct Auction {
    first: usize,
    turned: Card,
    bids: Vec<Bid>,
}

impl Auction {
    /// An auction with no bids yet. The seat `first` (taken modulo 4) speaks first.
    pub fn new(turned: Card, first: usize) -> Self {
        Self { first: first % 4, turned, bids: Vec::new() }
    }

    /// The card that goes to the taker.
    pub fn turned(&self) -> Card {
        self.turned
    }

    /// Each bid with its seat.
    pub fn bids(&self) -> impl Iterator<Item = (usize, Bid)> {
        (self.first..).zip(&self.bids).map(|(seat, &bid)| (seat % 4, bid))
    }

    /// The taker and the trump.
    pub fn contract(&self) -> Option<(usize, Suit)> {
        self.bids().find_map(|(seat, bid)| match bid {
            Bid::Take(suit) => Some((seat, suit)),
            _ => None,
        })
    }

    /// The seat to speak, until one has taken or all have passed twice.
    pub fn turn(&self) -> Option<usize> {
        let is_open = self.contract().is_none() && self.bids.len() < 8;
        is_open.then_some((self.first + self.bids.len()) % 4)
    }

    /// Whether everyone has passed once.
    pub fn is_second_round(&self) -> bool {
        self.bids.len() >= 4
    }

    /// The suits that may be taken now.
    pub fn suits(&self) -> impl Iterator<Item = Suit> + use<> {
        self.suits_at(self.bids.len())
    }

    /// The suits that could be taken after `number` bids: the turned suit in the first round, then the others.
    pub(crate) fn suits_at(&self, number: usize) -> impl Iterator<Item = Suit> + use<> {
        let turned = self.turned.suit();
        let is_first_round = number < 4;
        Suit::ALL
            .into_iter()
            .filter(move |&suit| if is_first_round { suit == turned } else { suit != turned })
    }

    /// Bids for the seat to speak.
    pub fn bid(&mut self, bid: Bid) -> Result<(), IllegalBid> {
        if self.turn().is_none() {
            return Err(IllegalBid::Over);
        }
        match bid {
            Bid::Pass => {}
            Bid::Take(suit) if self.suits().any(|open| open == suit) => {}
            Bid::Take(_) if self.is_second_round() => return Err(IllegalBid::NotTurnedSuit),
            Bid::Take(_) => return Err(IllegalBid::OnlyTurnedSuit),
            Bid::Contract(..) | Bid::Double | Bid::Redouble => return Err(IllegalBid::OtherAuction),
        }
        self.bids.push(bid);
        Ok(())
    }
}
