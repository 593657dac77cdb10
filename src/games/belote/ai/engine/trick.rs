//! A trick in progress, reduced to what decides the rest of it.

use super::{TRUMPS, beating, contains, suit_of};
use crate::games::belote::rules::duty::{Demand, Rules};

/// A trick with at least one card in it.
#[derive(Clone, Copy, Default)]
pub struct Trick {
    /// All the cards of the suit led.
    pub led: u32,
    /// The card that is winning the trick.
    pub best: u8,
    /// The seat that played the winning card.
    pub holder: u8,
    pub points: u8,
}

impl Trick {
    /// The trick after its lead, which is worth `points`.
    pub fn led(seat: usize, card: usize, points: u8) -> Self {
        Self { led: suit_of(card), best: card as u8, holder: seat as u8, points }
    }

    /// The trick after one more card, which is worth `points`.
    #[inline(always)]
    pub fn with(self, seat: usize, card: usize, points: u8) -> Self {
        let points = self.points + points;
        if contains(self.beaten_by(), card) {
            Self { best: card as u8, holder: seat as u8, points, ..self }
        } else {
            Self { points, ..self }
        }
    }

    /// The cards that would take the trick.
    pub fn beaten_by(self) -> u32 {
        beating(usize::from(self.best) % 32)
    }

    pub fn is_held_by_team_of(self, seat: usize) -> bool {
        usize::from(self.holder) % 2 == seat % 2
    }

    /// The cards of a hand that a seat may play to the trick.
    #[inline(always)]
    pub fn legal(self, seat: usize, hand: u32, rules: Rules) -> u32 {
        self.demand(seat).on(hand, rules).legal
    }

    #[inline(always)]
    pub(super) fn demand(self, seat: usize) -> Demand {
        Demand {
            led: self.led,
            trumps: TRUMPS,
            higher: self.beaten_by() & TRUMPS,
            partner_holds: self.is_held_by_team_of(seat),
        }
    }
}
