//! What one seat may know. It is all that a computer or a hint is given, so neither can cheat.

use super::{Card, Cards, Play, Suit};
use crate::games::Side;

pub(crate) struct SeatView<'a> {
    pub seat: usize,
    pub hand: Cards,
    /// The seat that chose the trump.
    pub taker: Option<usize>,
    /// The table, once the trump is known.
    pub play: Option<&'a Play>,
}

impl SeatView<'_> {
    pub fn is_partner(&self, seat: usize) -> bool {
        Side::of_seat(seat) == Side::of_seat(self.seat)
    }

    /// The cards in the three other hands.
    pub fn unseen(&self) -> Cards {
        Cards::ALL - self.hand - self.play.iter().flat_map(|play| play.cards()).collect()
    }

    /// Whether no other hand can hold a higher card of its suit.
    pub fn is_master(&self, card: Card, trump: Suit) -> bool {
        !self.unseen().of_suit(card.suit()).iter().any(|other| other.beats(card, trump))
    }

    /// The cards that a seat might hold, by the suits that it has failed to play.
    pub fn possible(&self, seat: usize) -> Cards {
        let mut possible = self.unseen();
        let Some(play) = self.play else { return possible };
        for trick in play.tricks() {
            let Some((_, card)) = trick.plays().find(|&(player, _)| player == seat) else { continue };
            let led = trick.cards()[0].suit();
            if card.suit() != led {
                possible = possible - Cards::ALL.of_suit(led);
                if card.suit() != play.trump() {
                    possible = possible - Cards::ALL.of_suit(play.trump());
                }
            }
        }
        possible
    }
}
