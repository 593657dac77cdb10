//! The bidding convention of contrée. `@medium` follows it, `@hard` stays near it, and both expect it of the others.
//!
//! `ui/contree_help.rs` explains it to people, and must change with it.

use crate::games::belote::{Bid, BidValue, Card, Cards, Contract, ContreeAuction, Doubling, Rank, Suit};

/// The points that a defender counts for a sure trick in trumps, and for a side ace, which may be trumped.
const TRUMP_TRICK: i32 = 30;
const SIDE_ACE: i32 = 10;
const ALL_TRICKS: i32 = 162;

/// The part that a seat has in a suit, given who has named it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    /// Its team has not named the suit.
    Opener,
    /// Its partner has bid this much in the suit.
    Supporter(BidValue),
    /// It has named the suit already, so its cards are counted in this last bid of its team.
    Counted(BidValue),
}

/// All that the seat to speak has heard. It does not depend on the seat's hand.
#[derive(Clone, Copy)]
pub(super) struct Situation {
    pub seat: usize,
    pub contract: Option<Contract>,
    pub lowest: Option<BidValue>,
    pub parts: [Part; 4],
}

impl Situation {
    /// Returns None if the auction is over.
    pub fn of(auction: &ContreeAuction) -> Option<Self> {
        let seat = auction.turn()?;
        let mut parts = [Part::Opener; 4];
        for (bidder, bid) in auction.bids().filter(|(bidder, _)| bidder % 2 == seat % 2) {
            if let Bid::Contract(value, suit) = bid {
                let part = &mut parts[suit as usize];
                let has_named = bidder == seat || matches!(part, Part::Counted(_));
                *part = if has_named { Part::Counted(value) } else { Part::Supporter(value) };
            }
        }
        Some(Self { seat, contract: auction.contract(), lowest: auction.lowest_value(), parts })
    }

    /// The opponents' contract, if the seat may double it.
    pub fn open_to_double(&self) -> Option<Contract> {
        self.contract.filter(|it| it.seat % 2 != self.seat % 2 && it.doubling == Doubling::Undoubled)
    }

    /// A seat may go ten above its hand's worth, if nothing less outbids the opponents.
    pub fn stretch(&self) -> i32 {
        if self.open_to_double().is_some() { 10 } else { 0 }
    }

    /// The points that a hand may promise in a suit. They are under 80 for a hand that is too weak to bid.
    pub fn worth(&self, hand: Cards, suit: Suit) -> i32 {
        let belote = if hand.includes(Cards::belote(suit)) { 20 } else { 0 };
        match self.parts[suit as usize] {
            Part::Opener => opening(hand, suit) + belote,
            Part::Supporter(value) => value.points() as i32 + raise(hand, suit) + belote,
            Part::Counted(value) => value.points() as i32,
        }
    }

    /// The call that the convention makes with a hand.
    pub fn bid(&self, hand: Cards) -> Bid {
        if self.open_to_double().is_some_and(|contract| defence_to_spare(hand, contract) > 0) {
            return Bid::Double;
        }
        let bids = Suit::ALL.into_iter().filter_map(|suit| {
            let is_support = self.parts[suit as usize] != Part::Opener;
            let worth = self.worth(hand, suit);
            let reach = value_of(worth + self.stretch()).filter(|_| is_support || may_open(hand, suit))?;
            let lowest = self.lowest.filter(|&lowest| lowest <= reach)?;
            Some((worth, is_support, suit, value_of(worth).map_or(lowest, |value| value.max(lowest))))
        });
        bids.max().map_or(Bid::Pass, |(.., suit, value)| Bid::Contract(value, suit))
    }
}

/// The bid for so many points. The convention never bids a capot.
fn value_of(points: i32) -> Option<BidValue> {
    BidValue::of(points.clamp(0, BidValue::HIGHEST.points() as i32) as u32)
}

fn holds(hand: Cards, rank: Rank, suit: Suit) -> bool {
    hand.contains(Card::new(rank, suit))
}

fn side_aces(hand: Cards, trump: Suit) -> i32 {
    ((hand & Cards::of_rank(Rank::Ace)) - hand.of_suit(trump)).len() as i32
}

/// Whether a hand has three trumps or more, with the jack or the nine.
pub(super) fn may_open(hand: Cards, trump: Suit) -> bool {
    hand.of_suit(trump).len() >= 3 && (holds(hand, Rank::Jack, trump) || holds(hand, Rank::Nine, trump))
}

/// Three trumps are worth 70 with the nine, 80 with the jack and 90 with both. Each further trump or side ace adds 10.
fn opening(hand: Cards, trump: Suit) -> i32 {
    let base = match (holds(hand, Rank::Jack, trump), holds(hand, Rank::Nine, trump)) {
        (true, true) => 90,
        (true, false) => 80,
        (false, true) => 70,
        (false, false) => 50,
    };
    let extra_trumps = hand.of_suit(trump).len() as i32 - 3;
    // A missing trump costs more than a further one brings.
    base + 10 * (extra_trumps + extra_trumps.min(0) + side_aces(hand, trump))
}

/// The jack of the partner's suit adds 20 and the nine 10. With a trump, each side ace adds 10.
fn raise(hand: Cards, trump: Suit) -> i32 {
    let aces = if hand.of_suit(trump).is_empty() { 0 } else { side_aces(hand, trump) };
    20 * i32::from(holds(hand, Rank::Jack, trump)) + 10 * (i32::from(holds(hand, Rank::Nine, trump)) + aces)
}

/// The points of a defender's sure tricks, less those that the takers can afford to lose.
pub(super) fn defence_to_spare(hand: Cards, Contract { value, suit, .. }: Contract) -> i32 {
    let trumps = hand.of_suit(suit);
    // A trump is sure to win if it has a lower one to give to each higher one that the hand lacks.
    let is_sure = |&card: &Card| {
        let missing = (Cards::ALL.of_suit(suit) - trumps).filter(|other| other.beats(card, suit));
        missing.len() <= trumps.filter(|other| card.beats(other, suit)).len()
    };
    let in_trumps = TRUMP_TRICK * trumps.iter().filter(is_sure).count() as i32;
    // Aces alone prove nothing, as the takers may have no card of their suits.
    let in_aces = if in_trumps > 0 { SIDE_ACE * side_aces(hand, suit) } else { 0 };
    in_trumps + in_aces - (ALL_TRICKS - value.points() as i32).max(0)
}

/// Plays an auction to its end, with every seat following the convention.
pub(super) fn finish(auction: &mut ContreeAuction, hands: [Cards; 4]) {
    while let Some(situation) = Situation::of(auction)
        && auction.bid(situation.bid(hands[situation.seat])).is_ok()
    {}
}
