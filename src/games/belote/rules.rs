//! The play of the cards. Seats count from 0; seats 0 and 2 are one team.

use super::{Card, Cards, Suit};
use crate::games::Side;

const LAST_TRICK: u32 = 10;

/// Which cards may be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// Follow suit; if you cannot, play a trump; if you have none, any card.
    Simple,
}

/// Why a card cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalCard {
    /// The seat to move does not hold it.
    #[error("the card is not in the hand")]
    NotHeld,
    /// The hand has a card of the suit led.
    #[error("the suit led must be followed")]
    MustFollow,
    /// The hand cannot follow, and has a trump.
    #[error("a trump must be played")]
    MustTrump,
    /// All eight tricks are played.
    #[error("the deal is over")]
    Over,
}

/// The hands are not the 32 cards, eight to a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a deal is the 32 cards, eight to a seat")]
#[non_exhaustive]
pub struct Misdeal;

/// Up to four cards, in the order played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trick {
    leader: usize,
    cards: Vec<Card>,
}

impl Trick {
    fn led_by(leader: usize) -> Self {
        Self { leader, cards: Vec::with_capacity(4) }
    }

    /// The cards, the lead first.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Each card with the seat that played it.
    pub fn plays(&self) -> impl Iterator<Item = (usize, Card)> {
        self.cards.iter().enumerate().map(|(place, &card)| ((self.leader + place) % 4, card))
    }

    /// The seat and the card that hold the trick so far.
    pub fn holder(&self, trump: Suit) -> Option<(usize, Card)> {
        self.plays().reduce(|holder, play| if play.1.beats(holder.1, trump) { play } else { holder })
    }

    /// The points of its cards.
    pub fn points(&self, trump: Suit) -> u32 {
        self.cards.iter().map(|card| card.points(trump)).sum()
    }
}

/// The cards on the table: all of a deal that every seat can see.
#[derive(Clone, Debug)]
pub struct Play {
    rules: Rules,
    trump: Suit,
    finished: Vec<Trick>,
    current: Trick,
}

impl Play {
    /// The trump suit.
    pub fn trump(&self) -> Suit {
        self.trump
    }

    /// The tricks that are complete.
    pub fn finished(&self) -> &[Trick] {
        &self.finished
    }

    /// The trick in progress, which may be empty.
    pub fn current(&self) -> &Trick {
        &self.current
    }

    /// The last trick with a card in it.
    pub(super) fn on_show(&self) -> Option<&Trick> {
        self.tricks().filter(|trick| !trick.cards.is_empty()).last()
    }

    /// Every trick so far, the one in progress last.
    pub fn tricks(&self) -> impl Iterator<Item = &Trick> {
        self.finished.iter().chain([&self.current])
    }

    /// The cards played so far, in order.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.tricks().flat_map(|trick| trick.cards.iter().copied())
    }

    /// The seat to move, until the deal is over.
    pub fn turn(&self) -> Option<usize> {
        (self.finished.len() < 8).then_some((self.current.leader + self.current.cards.len()) % 4)
    }

    /// Each team's points from its tricks, the last trick's bonus included.
    pub fn points(&self) -> [u32; 2] {
        let mut points = [0; 2];
        for (number, trick) in self.finished.iter().enumerate() {
            if let Some((seat, _)) = trick.holder(self.trump) {
                points[Side::of_seat(seat).index()] +=
                    trick.points(self.trump) + if number == 7 { LAST_TRICK } else { 0 };
            }
        }
        points
    }

    /// The cards of a hand that the seat to move may play.
    pub fn legal(&self, hand: Cards) -> Cards {
        self.duty(hand).map_or(hand, |(cards, _)| cards)
    }

    /// The cards that a rule holds the hand to, and the fault of playing another.
    fn duty(&self, hand: Cards) -> Option<(Cards, IllegalCard)> {
        let led = self.current.cards.first()?.suit();
        let duties = match self.rules {
            Rules::Simple => [
                (hand.of_suit(led), IllegalCard::MustFollow),
                (hand.of_suit(self.trump), IllegalCard::MustTrump),
            ],
        };
        duties.into_iter().find(|(cards, _)| !cards.is_empty())
    }

    fn add(&mut self, card: Card) {
        self.current.cards.push(card);
        if let Some((winner, _)) = self.current.holder(self.trump).filter(|_| self.current.cards.len() == 4) {
            self.finished.push(std::mem::replace(&mut self.current, Trick::led_by(winner)));
        }
    }
}

/// A deal from its first card on: the four hands, and the table.
#[derive(Clone, Debug)]
pub struct Deal {
    hands: [Cards; 4],
    play: Play,
}

impl Deal {
    /// A deal before its first card, which `leader` (taken modulo 4) plays.
    pub fn new(hands: [Cards; 4], trump: Suit, leader: usize, rules: Rules) -> Result<Self, Misdeal> {
        let all = hands.into_iter().fold(Cards::default(), |all, hand| all | hand);
        if all != Cards::ALL || hands.iter().any(|hand| hand.len() != 8) {
            return Err(Misdeal);
        }
        Ok(Self {
            hands,
            play: Play { rules, trump, finished: Vec::new(), current: Trick::led_by(leader % 4) },
        })
    }

    /// What each seat still holds.
    pub fn hands(&self) -> [Cards; 4] {
        self.hands
    }

    /// What is on the table.
    pub fn table(&self) -> &Play {
        &self.play
    }

    /// The cards that the seat to move may play.
    pub fn legal(&self) -> Cards {
        self.play.turn().map_or(Cards::default(), |seat| self.play.legal(self.hands[seat]))
    }

    /// Plays a card for the seat to move.
    pub fn play(&mut self, card: Card) -> Result<(), IllegalCard> {
        let hand = &mut self.hands[self.play.turn().ok_or(IllegalCard::Over)?];
        if !hand.contains(card) {
            return Err(IllegalCard::NotHeld);
        }
        if let Some((_, fault)) = self.play.duty(*hand).filter(|(cards, _)| !cards.contains(card)) {
            return Err(fault);
        }
        *hand = *hand - card.into();
        self.play.add(card);
        Ok(())
    }
}
