//! Between the table's cards and the engine's, which depend on the trump.

use super::engine::each;
use super::engine::position::Position;
use crate::games::belote::{Card, Cards, Play, Suit};

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    trump: Suit,
    cards: [Card; 32],
}

impl Layout {
    pub fn new(trump: Suit) -> Self {
        let mut layout = Self { trump, cards: [Card::at(0); 32] };
        Cards::ALL.iter().for_each(|card| layout.cards[layout.number(card)] = card);
        layout
    }

    pub fn number(&self, card: Card) -> usize {
        (card.suit() as usize + 4 - self.trump as usize) % 4 * 8 + usize::from(card.strength(self.trump))
    }

    pub fn set(&self, cards: Cards) -> u32 {
        cards.iter().map(|card| 1 << self.number(card)).sum()
    }

    pub fn cards(&self, set: u32) -> Cards {
        each(set).map(|number| self.cards[number]).collect()
    }

    /// The position before the first card of a play.
    pub fn opening(play: &Play, taker: Option<usize>) -> Position {
        Position::new(play.rules(), play.leader(), taker)
    }
}
