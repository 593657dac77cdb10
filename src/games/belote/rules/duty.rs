//! The cards that a hand may play.
//!
//! This module works on bare bit sets, so that the rules and the engine share one implementation.

/// The rules that the cards are played by. Contrée and coinche play by `Classique`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// Follow suit; if you cannot, play a trump; if you have none, any card.
    Simple,
    /// The federation's rules: go higher in trumps, be free when the partner holds the trick, and capot.
    Classique {
        /// Whether a player who cannot overtrump must still play a trump.
        undertrump: bool,
    },
}

impl Rules {
    /// Whether taking all eight tricks earns a bonus.
    pub(crate) fn has_capot(self) -> bool {
        matches!(self, Self::Classique { .. })
    }
}

/// Why a card cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalCard {
    /// The seat to move does not hold the card.
    #[error("the card is not in the hand")]
    NotHeld,
    /// The hand has a card of the suit led.
    #[error("the suit led must be followed")]
    MustFollow,
    /// Trumps were led, and the hand has one above those played.
    #[error("a higher trump must be played")]
    MustGoHigher,
    /// The hand cannot follow, and has a trump.
    #[error("a trump must be played")]
    MustTrump,
    /// An opponent has trumped, and the hand has a higher trump.
    #[error("the opponent must be overtrumped")]
    MustOvertrump,
    /// An opponent has trumped, and the hand has only lower trumps.
    #[error("a lower trump must be played")]
    MustUndertrump,
    /// All eight tricks are played.
    #[error("the deal is over")]
    Over,
}

/// The constraints that a trick in progress puts on the next player. Each set has one bit a card, in any layout.
#[derive(Clone, Copy)]
pub(crate) struct Demand {
    /// All the cards of the suit led.
    pub led: u32,
    pub trumps: u32,
    /// The trumps that would take the trick: all of them, until one is played.
    pub higher: u32,
    pub partner_holds: bool,
}

/// The cards of one hand that satisfy a [`Demand`].
pub(crate) struct Duty {
    pub legal: u32,
    /// Why any other card would be refused.
    pub fault: IllegalCard,
}

impl Duty {
    /// Any card of the hand may be played.
    pub fn free(hand: u32) -> Self {
        Self { legal: hand, fault: IllegalCard::NotHeld }
    }
}

impl Demand {
    #[inline(always)]
    pub fn on(self, hand: u32, rules: Rules) -> Duty {
        let must = |legal, fault| Duty { legal, fault };
        let following = hand & self.led;
        let trumps = hand & self.trumps;
        let higher = hand & self.higher;
        let is_trumped = self.higher != self.trumps;
        // The first line that applies decides.
        match rules {
            Rules::Classique { .. } if following & higher != 0 => must(higher, IllegalCard::MustGoHigher),
            _ if following != 0 => must(following, IllegalCard::MustFollow),
            _ if trumps == 0 => Duty::free(hand),
            Rules::Simple => must(trumps, IllegalCard::MustTrump),
            _ if self.partner_holds => Duty::free(hand),
            _ if !is_trumped => must(trumps, IllegalCard::MustTrump),
            _ if higher != 0 => must(higher, IllegalCard::MustOvertrump),
            Rules::Classique { undertrump: true } => must(trumps, IllegalCard::MustUndertrump),
            Rules::Classique { undertrump: false } => Duty::free(hand),
        }
    }

    /// The cards that a player cannot hold, since with any of them `card` would not have been allowed.
    pub fn rules_out(self, card: u32, rules: Rules) -> u32 {
        // Start from the whole pack, and remove the cards that the player would have had to play until `card` is legal.
        let mut possible = u32::MAX;
        loop {
            let legal = self.on(possible, rules).legal;
            if legal & card != 0 {
                return !possible;
            }
            possible &= !legal;
        }
    }
}
