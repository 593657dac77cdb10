//! The belote engine: an exact solver for open hands, and a learned player for hidden ones.
//!
//! It has a layout of its own, made for speed. A card is a number below 32, eight to a suit, from the weakest
//! to the strongest, with the trumps first. A set of cards is a `u32`. It needs nothing of the program but the
//! duties, so that the tuning script can build it alone.

pub mod policy_net;
pub mod position;
pub mod sampling;
pub mod solver;
mod tries;
pub mod worlds;

use crate::games::belote::rules::duty::Demand;

pub const TRUMPS: u32 = 0xff;
pub const POINTS: [u8; 32] = [
    0, 0, 3, 4, 10, 11, 14, 20, 0, 0, 0, 2, 3, 4, 10, 11, 0, 0, 0, 2, 3, 4, 10, 11, 0, 0, 0, 2, 3, 4, 10, 11,
];
pub const LAST_TRICK: i32 = 10;
/// The points of a deal.
pub const TOTAL: i32 = 162;
/// Half of a capot's bonus. A team's worth is its points, plus this for its capot or less this for the other's,
/// so that two teams' worths always add up to [`TOTAL`].
pub const CAPOT: i32 = 45;

/// The cards of a set, weakest first.
pub fn each(mut cards: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let card = (cards != 0).then(|| cards.trailing_zeros() as usize % 32)?;
        cards &= cards - 1;
        Some(card)
    })
}

/// All the cards of a card's suit.
pub fn suit_of(card: usize) -> u32 {
    0xff << (card & 24)
}

/// The cards of its suit above a card.
pub fn above(card: usize) -> u32 {
    suit_of(card) & !1 << card
}

/// The cards that take a trick from a card.
pub fn beating(card: usize) -> u32 {
    above(card) | TRUMPS & !suit_of(card)
}

/// A trick with at least one card in it.
#[derive(Clone, Copy, Default)]
pub struct Trick {
    /// The suit led.
    pub led: u32,
    /// The card that holds it, and its seat.
    pub best: u8,
    pub holder: u8,
    pub points: u8,
}

impl Trick {
    pub fn led(seat: usize, card: usize, points: u8) -> Self {
        Self { led: suit_of(card), best: card as u8, holder: seat as u8, points }
    }

    #[inline(always)]
    pub fn with(self, seat: usize, card: usize, points: u8) -> Self {
        let (best, holder) = if self.beaten_by() >> card & 1 == 1 {
            (card as u8, seat as u8)
        } else {
            (self.best, self.holder)
        };
        Self { best, holder, points: self.points + points, ..self }
    }

    pub fn beaten_by(self) -> u32 {
        beating(usize::from(self.best) % 32)
    }

    pub fn is_held_by_team_of(self, seat: usize) -> bool {
        usize::from(self.holder) % 2 == seat % 2
    }

    #[inline(always)]
    pub(crate) fn demand(self, seat: usize) -> Demand {
        Demand {
            led: self.led,
            trumps: TRUMPS,
            higher: self.beaten_by() & TRUMPS,
            partner_holds: self.is_held_by_team_of(seat),
        }
    }
}
