//! The play of the cards. Seats count from 0; seats 0 and 2 are one team.

use super::duty::{Demand, Duty, IllegalCard, Rules};
use crate::games::belote::{Card, Cards, Suit, Team};

const LAST_TRICK: u32 = 10;
/// The bonus for the last trick when one team has taken all eight. It replaces [`LAST_TRICK`].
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

    /// The constraints that the cards before `place` put on the player there. The leader has none.
    fn demand(&self, place: usize, trump: Suit) -> Option<Demand> {
        let (best_place, best) = strongest(self.cards[..place].iter().copied().enumerate(), trump)?;
        let trumps = Cards::ALL.of_suit(trump);
        Some(Demand {
            led: Cards::ALL.of_suit(self.cards[0].suit()).0,
            trumps: trumps.0,
            higher: trumps.filter(|card| card.beats(best, trump)).0,
            partner_holds: best_place + 2 == place,
        })
    }

    /// The points of the trick's cards.
    pub fn points(&self, trump: Suit) -> u32 {
        self.cards.iter().map(|card| card.points(trump)).sum()
    }
}

/// The winning card among some played in order, with its seat or place.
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
    pub(crate) fn last_visible_trick(&self) -> Option<&Trick> {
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
        for (trick, team) in self.finished.iter().zip(self.trick_winners()) {
            points[team] += trick.points(self.trump);
        }
        points
    }

    /// The team that took each finished trick.
    fn trick_winners(&self) -> impl Iterator<Item = Team> {
        self.finished.iter().filter_map(|trick| trick.holder(self.trump)).map(|(seat, _)| Team::of(seat))
    }

    /// The team that has taken all eight tricks, under rules that reward it.
    pub fn capot(&self) -> Option<crate::Side> {
        let last = self.last_trick_winner()?;
        let took_all = self.trick_winners().all(|team| team == last);
        (took_all && self.rules.has_capot()).then_some(crate::Side::BOTH[last])
    }

    fn last_trick_winner(&self) -> Option<Team> {
        self.trick_winners().nth(7)
    }

    /// Each team's bonus for the last trick, which is zero until the deal is over.
    pub(crate) fn last_trick_bonus(&self) -> [u32; 2] {
        let mut bonus = [0; 2];
        if let Some(team) = self.last_trick_winner() {
            bonus[team] = if self.capot().is_some() { CAPOT } else { LAST_TRICK };
        }
        bonus
    }

    /// The first trick, which may still be in progress.
    pub(crate) fn first_trick(&self) -> &Trick {
        self.finished.first().unwrap_or(&self.current)
    }

    /// The seat that led the first trick.
    pub(crate) fn leader(&self) -> usize {
        self.first_trick().leader
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// The cards of a hand that the seat to move may play.
    pub fn legal(&self, hand: Cards) -> Cards {
        Cards(self.duty(hand).legal)
    }

    fn duty(&self, hand: Cards) -> Duty {
        match self.current.demand(self.current.cards.len(), self.trump) {
            Some(demand) => demand.on(hand.0, self.rules),
            None => Duty::free(hand.0),
        }
    }

    /// The cards that a seat cannot hold: with any of them, one of its plays would have been illegal.
    pub(crate) fn absent(&self, seat: usize) -> Cards {
        let mut absent = 0;
        for trick in self.tricks() {
            let place = (seat + 4 - trick.leader) % 4;
            if let Some(&card) = trick.cards.get(place)
                && let Some(demand) = trick.demand(place, self.trump)
            {
                absent |= demand.rules_out(Cards::from(card).0, self.rules);
            }
        }
        Cards(absent)
    }

    /// Puts a card on the table for the seat to move, whether or not that is legal.
    pub(crate) fn add(&mut self, card: Card) {
        self.current.cards.push(card);
        if self.current.cards.len() == 4
            && let Some((winner, _)) = self.current.holder(self.trump)
        {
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
        let play = Play { rules, trump, finished: Vec::new(), current: Trick::led_by(leader % 4) };
        Ok(Self { hands, play })
    }

    /// The cards that each seat still holds.
    pub fn hands(&self) -> [Cards; 4] {
        self.hands
    }

    /// The cards played so far, which every seat can see.
    pub fn table(&self) -> &Play {
        &self.play
    }

    /// The cards that the seat to move may play.
    pub fn legal(&self) -> Cards {
        self.play.turn().map_or(Cards::default(), |seat| self.play.legal(self.hands[seat]))
    }

    /// Plays a card for the seat to move.
    pub fn play(&mut self, card: Card) -> Result<(), IllegalCard> {
        let seat = self.play.turn().ok_or(IllegalCard::Over)?;
        let hand = &mut self.hands[seat];
        if !hand.contains(card) {
            return Err(IllegalCard::NotHeld);
        }
        let duty = self.play.duty(*hand);
        if !Cards(duty.legal).contains(card) {
            return Err(duty.fault);
        }
        *hand = *hand - card.into();
        self.play.add(card);
        Ok(())
    }
}
