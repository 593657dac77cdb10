//! Converts between the cards of the rules and the engine's card numbers, which depend on the trump.

use super::engine::each;
use super::engine::position::{Position, Support, Taker};
use crate::games::belote::{Bid, Card, Cards, ContreeAuction, Play, Suit};

#[derive(Clone, Copy)]
pub(crate) struct Numbering {
    trump: Suit,
    /// The card that each number stands for.
    cards: [Card; 32],
}

impl Numbering {
    pub fn new(trump: Suit) -> Self {
        let mut numbering = Self { trump, cards: [Card::at(0); 32] };
        for card in Cards::ALL.iter() {
            numbering.cards[numbering.number(card)] = card;
        }
        numbering
    }

    /// The engine's number for a card.
    pub fn number(&self, card: Card) -> usize {
        let suit = (card.suit() as usize + 4 - self.trump as usize) % 4;
        8 * suit + usize::from(card.strength(self.trump))
    }

    /// Converts cards to one of the engine's bit sets.
    pub fn set(&self, cards: Cards) -> u32 {
        cards.iter().map(|card| 1 << self.number(card)).sum()
    }

    /// The cards of one of the engine's sets.
    pub fn cards(&self, set: u32) -> Cards {
        each(set).map(|number| self.cards[number]).collect()
    }

    /// The position before the first card of a play.
    pub fn opening(play: &Play, taker: Option<Taker>) -> Position {
        Position::new(play.rules(), play.leader(), taker)
    }
}

/// The seat that first named the contract's suit for the team that holds it, and whether its partner has followed.
pub(super) fn taker_of(auction: &ContreeAuction) -> Option<Taker> {
    let contract = auction.contract()?;
    let names_trump = |&(seat, bid): &(usize, Bid)| {
        seat % 2 == contract.seat % 2 && matches!(bid, Bid::Contract(_, suit) if suit == contract.suit)
    };
    let mut seats = auction.bids().filter(names_trump).map(|(seat, _)| seat);
    let first = seats.next()?;
    let support = if seats.any(|seat| seat != first) { Support::Raised } else { Support::Silent };
    Some(Taker { seat: first as u8, support })
}
