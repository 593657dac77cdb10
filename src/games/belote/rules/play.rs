//! The play of the cards. Seats count from 0; seats 0 and 2 are one team.

use super::duty::{Demand, IllegalCard, Rules};
use crate::games::belote::{Card, Cards, Side, Suit};

const LAST_TRICK: u32 = 10;
/// The last trick of a team that has taken them all.
const CAPOT: u32 = 100;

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
        strongest(self.plays(), trump)
    }

    /// What its first `count` cards ask of the next player.
    fn demand(&self, count: usize, trump: Suit) -> Option<Demand> {
        let (place, best) = strongest(self.cards[..count].iter().copied().enumerate(), trump)?;
        let (led, trumps) = (Cards::ALL.of_suit(self.cards[0].suit()), Cards::ALL.of_suit(trump));
        let higher = trumps.filter(|card| card.beats(best, trump));
        Some(Demand { led: led.0, trumps: trumps.0, higher: higher.0, partner_holds: place + 2 == count })
    }

    /// The points of its cards.
    pub fn points(&self, trump: Suit) -> u32 {
        self.cards.iter().map(|card| card.points(trump)).sum()
    }
}

fn strongest(plays: impl Iterator<Item = (usize, Card)>, trump: Suit) -> Option<(usize, Card)> {
    plays.reduce(|holder, play| if play.1.beats(holder.1, trump) { play } else { holder })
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
    pub(crate) fn on_show(&self) -> Option<&Trick> {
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
        let mut points = self.last_trick_bonus();
        for (trick, side) in self.finished.iter().zip(self.takings()) {
            points[side.index()] += trick.points(self.trump);
        }
        points
    }

    /// The team that took each finished trick.
    fn takings(&self) -> impl Iterator<Item = Side> {
        self.finished.iter().filter_map(|trick| trick.holder(self.trump)).map(|(seat, _)| Side::of_seat(seat))
    }

    /// The team that has taken all eight tricks, under rules that reward it.
    pub fn capot(&self) -> Option<Side> {
        self.takings()
            .nth(7)
            .filter(|&last| self.rules.has_capot() && self.takings().all(|side| side == last))
    }

    pub(crate) fn last_trick_bonus(&self) -> [u32; 2] {
        let (last, bonus) = (self.takings().nth(7), if self.capot().is_some() { CAPOT } else { LAST_TRICK });
        Side::BOTH.map(|side| if last == Some(side) { bonus } else { 0 })
    }

    /// The seat that led the first trick.
    pub(crate) fn leader(&self) -> usize {
        self.finished.first().unwrap_or(&self.current).leader
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// The cards of a hand that the seat to move may play.
    pub fn legal(&self, hand: Cards) -> Cards {
        self.duty(hand).0
    }

    /// The cards that the rules hold the hand to, and the fault of playing another.
    fn duty(&self, hand: Cards) -> (Cards, IllegalCard) {
        let demand = self.current.demand(self.current.cards.len(), self.trump);
        let (cards, fault) =
            demand.map_or((hand.0, IllegalCard::NotHeld), |demand| demand.on(hand.0, self.rules));
        (Cards(cards), fault)
    }

    /// The cards that a seat has shown it does not hold, by playing what they would have forbidden.
    pub(crate) fn absent(&self, seat: usize) -> Cards {
        let shown = |trick: &Trick| {
            let place = (seat + 4 - trick.leader) % 4;
            let card = Cards::from(*trick.cards.get(place)?);
            Some(Cards(trick.demand(place, self.trump)?.rules_out(card.0, self.rules)))
        };
        self.tricks().filter_map(shown).fold(Cards::default(), |all, cards| all | cards)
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
        let (legal, fault) = self.play.duty(*hand);
        if !legal.contains(card) {
            return Err(fault);
        }
        *hand = *hand - card.into();
        self.play.add(card);
        Ok(())
    }
}
