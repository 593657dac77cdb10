//! The part of a deal that comes before its first card, under any variant.

use super::round::Move;
use crate::games::belote::{Auction, Bid, Card, Contract, ContreeAuction, IllegalBid, Suit};

#[derive(Clone)]
pub(crate) enum Bidding {
    /// One seat chooses the trump, or the options have set it.
    Choice,
    Turned(Auction),
    Contree(ContreeAuction),
}

impl Bidding {
    pub fn is_auction(&self) -> bool {
        !matches!(self, Self::Choice)
    }

    /// The card that the seats bid around, if there is one.
    pub fn turned(&self) -> Option<Card> {
        if let Self::Turned(auction) = self { Some(auction.turned()) } else { None }
    }

    /// The highest bid of contrée so far.
    pub fn contract(&self) -> Option<Contract> {
        if let Self::Contree(auction) = self { auction.contract() } else { None }
    }

    /// Each call with its seat.
    pub fn bids(&self) -> Vec<(usize, Bid)> {
        match self {
            Self::Choice => Vec::new(),
            Self::Turned(auction) => auction.bids().collect(),
            Self::Contree(auction) => auction.bids().collect(),
        }
    }

    /// The seat to speak in an auction.
    pub fn turn(&self) -> Option<usize> {
        match self {
            Self::Choice => None,
            Self::Turned(auction) => auction.turn(),
            Self::Contree(auction) => auction.turn(),
        }
    }

    /// The taker and the trump, once an auction has ended on them.
    pub fn outcome(&self) -> Option<(usize, Suit)> {
        match self {
            Self::Turned(auction) => auction.contract(),
            _ => self.contract().filter(|_| self.turn().is_none()).map(|it| (it.seat, it.suit)),
        }
    }

    /// The legal moves before the trump is known.
    pub fn calls(&self) -> Vec<Move> {
        match self {
            Self::Choice => Suit::ALL.map(Move::Trump).into(),
            Self::Turned(auction) => {
                auction.suits().map(Bid::Take).chain([Bid::Pass]).map(Move::Bid).collect()
            }
            Self::Contree(auction) => auction.legal().map(Move::Bid).collect(),
        }
    }

    pub fn bid(&mut self, bid: Bid) -> Result<(), IllegalBid> {
        match self {
            Self::Choice => Err(IllegalBid::OtherAuction),
            Self::Turned(auction) => auction.bid(bid),
            Self::Contree(auction) => auction.bid(bid),
        }
    }
}
