//! The information available to one seat. Computers and hints are given nothing else, so they cannot cheat.

use super::bidding::Bidding;
use super::declarations::{Declaration, Kind};
use super::scoring::Standing;
use crate::game::Seat;
use crate::games::belote::{Card, Cards, Options, Play, Suit, Team};

/// A declaration as the other seats hear it.
#[derive(Clone, Copy)]
pub(crate) struct Announcement {
    pub seat: Seat,
    pub kind: Kind,
    /// The full declaration, once its cards have been shown.
    pub shown: Option<Declaration>,
}

pub(crate) struct SeatView<'a> {
    pub seat: usize,
    pub hand: Cards,
    pub options: Options,
    /// The scores before this deal.
    pub earlier: Standing,
    /// The seat after the dealer.
    pub leader: usize,
    pub bidding: &'a Bidding,
    /// The seat that chose the trump.
    pub taker: Option<usize>,
    /// The table, once the trump is known.
    pub play: Option<&'a Play>,
    pub announcements: Vec<Announcement>,
    /// The seat that has announced belote.
    pub belote: Option<Seat>,
}

impl SeatView<'_> {
    /// Whether a seat is on the viewer's team. The viewer's own seat counts.
    pub fn is_partner(&self, seat: usize) -> bool {
        Team::of(seat) == Team::of(self.seat)
    }

    /// The cards that are neither in this hand nor played.
    pub fn unseen(&self) -> Cards {
        let played = self.play.map_or(Cards::default(), |play| play.cards().collect());
        Cards::ALL - self.hand - played
    }

    /// Whether no other hand can hold a higher card of its suit.
    pub fn is_master(&self, card: Card, trump: Suit) -> bool {
        !self.unseen().of_suit(card.suit()).iter().any(|other| other.beats(card, trump))
    }

    /// The unseen cards that another seat might hold, given how it has played.
    pub fn possible(&self, seat: usize) -> Cards {
        self.unseen() - self.play.map(|play| play.absent(seat)).unwrap_or_default()
    }
}
