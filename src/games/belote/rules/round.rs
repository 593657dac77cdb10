//! One deal from its first five cards to its score.

use std::fmt;

use super::declarations::{Declaration, best_team, declared};
use super::scoring::{Bonuses, DealScore, Standing};
use super::seat::{Announcement, SeatView};
use crate::games::belote::{
    Auction, Bid, Card, Cards, Deal, IllegalBid, IllegalCard, Options, Play, Rules, Side, Start, Suit,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Trump(Suit),
    Bid(Bid),
    Card(Card),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Trump(suit) => write!(f, "trump {suit}"),
            Self::Bid(Bid::Take(suit)) => write!(f, "take {suit}"),
            Self::Bid(Bid::Pass) => f.write_str("pass"),
            Self::Card(card) => card.fmt(f),
        }
    }
}

pub(crate) enum IllegalMove {
    Bid(IllegalBid),
    Card(IllegalCard),
    /// It belongs to another part of the deal, or to other rules.
    OutOfTurn,
}

/// One deal, and the scores before it.
#[derive(Clone)]
pub(crate) struct Belote {
    pub(crate) options: Options,
    pub(crate) earlier: Standing,
    /// After all have passed, the new deal's.
    pub(crate) start: Start,
    pub(crate) auction: Option<Auction>,
    pub(crate) taker: Option<usize>,
    /// None until the trump is known.
    pub(crate) deal: Option<Deal>,
}

impl Belote {
    pub(crate) fn new(options: Options, earlier: Standing, start: Start) -> Self {
        let auction = start.turned(options).map(|turned| Auction::new(turned, start.leader));
        let mut round = Self { options, earlier, start, auction, taker: start.taker, deal: None };
        start.trump.into_iter().for_each(|trump| round.set_trump(trump));
        round
    }

    fn set_trump(&mut self, trump: Suit) {
        self.deal = Deal::new(self.dealt(), trump, self.start.leader, self.options.rules).ok();
    }

    pub(crate) fn apply(&mut self, step: Move) -> Result<(), IllegalMove> {
        match (step, &mut self.auction, &mut self.deal) {
            (Move::Card(card), _, Some(deal)) => deal.play(card).map_err(IllegalMove::Card)?,
            (Move::Bid(bid), Some(auction), _) => {
                auction.bid(bid).map_err(IllegalMove::Bid)?;
                if let Some((taker, trump)) = auction.contract() {
                    self.taker = Some(taker);
                    self.set_trump(trump);
                } else if auction.turn().is_none() {
                    *self = Self::new(self.options, self.earlier, self.start.dealt_again());
                }
            }
            (Move::Trump(suit), None, None) => {
                // Only `taker=` gives a typed-in deal a contract.
                self.taker = self.seat_to_move().filter(|_| self.options.rules == Rules::Simple);
                self.set_trump(suit);
            }
            _ => return Err(IllegalMove::OutOfTurn),
        }
        Ok(())
    }

    pub(crate) fn seat_to_move(&self) -> Option<usize> {
        match (self.table(), &self.auction) {
            (Some(play), _) => play.turn(),
            (None, Some(auction)) => auction.turn(),
            (None, None) => Some(self.options.chooser.unwrap_or(self.start.leader)),
        }
    }

    pub(crate) fn table(&self) -> Option<&Play> {
        self.deal.as_ref().map(Deal::table)
    }

    pub(crate) fn trump(&self) -> Option<Suit> {
        self.table().map(Play::trump)
    }

    /// The cards that each seat has been given so far.
    pub(crate) fn dealt(&self) -> [Cards; 4] {
        if self.auction.is_some() { self.start.hands(self.taker) } else { self.start.eights() }
    }

    pub(crate) fn hand(&self, seat: usize) -> Cards {
        self.deal.as_ref().map_or_else(|| self.dealt(), Deal::hands)[seat]
    }

    pub(crate) fn legal(&self) -> Cards {
        self.deal.as_ref().map(Deal::legal).unwrap_or_default()
    }

    pub(crate) fn points(&self) -> [u32; 2] {
        self.table().map(Play::points).unwrap_or_default()
    }

    /// The score sheet, once the deal is over.
    pub(crate) fn sheet(&self) -> Option<DealScore> {
        let play = self.table().filter(|play| play.turn().is_none())?;
        let (bonuses, takers) =
            (Bonuses::of(self.dealt(), play.trump(), self.options), self.options.takers(self.taker));
        Some(DealScore::new(play.points(), bonuses, takers, self.earlier.held))
    }

    /// The scores, with this deal if it is over.
    pub(crate) fn reached(&self) -> Standing {
        self.sheet().map_or(self.earlier, |sheet| self.earlier.after(&sheet))
    }

    pub(crate) fn match_winner(&self) -> Option<Side> {
        self.reached().match_winner(self.options.target)
    }

    /// What has been declared so far. Each seat speaks with its first card; after the trick, the best team shows.
    pub(crate) fn announcements(&self) -> Vec<Announcement> {
        let Some(play) = self.table().filter(|_| self.options.has_declarations) else { return Vec::new() };
        let all = self.dealt().map(declared);
        let showing =
            best_team(&all, play.trump()).filter(|_| !play.finished().is_empty()).map(|(side, _)| side);
        let announce = |seat: usize, declaration: &Declaration| {
            let shown = Some(*declaration).filter(|_| showing == Some(Side::of_seat(seat)));
            Announcement { seat, kind: declaration.kind, shown }
        };
        let speakers = play.tricks().take(1).flat_map(|trick| trick.plays());
        speakers
            .flat_map(|(seat, _)| all[seat].iter().map(move |declaration| announce(seat, declaration)))
            .collect()
    }

    /// The seat that has announced belote, by playing the first of its two cards.
    pub(crate) fn belote(&self) -> Option<usize> {
        let play = self.table().filter(|_| self.options.rules != Rules::Simple)?;
        let pair = Cards::belote(play.trump());
        self.dealt()
            .iter()
            .position(|hand| hand.includes(pair))
            .filter(|_| play.cards().any(|card| pair.contains(card)))
    }

    pub(crate) fn seen_from(&self, seat: usize) -> SeatView<'_> {
        SeatView {
            seat,
            hand: self.hand(seat),
            options: self.options,
            leader: self.start.leader,
            auction: self.auction.as_ref(),
            taker: self.taker,
            play: self.table(),
            announcements: self.announcements(),
            belote: self.belote(),
        }
    }
}
