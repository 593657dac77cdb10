//! Which cards a hand is held to. It works on bare sets of cards, so the solver and the table share it.

/// The rules that a deal is played by.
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

/// What a variant changes besides the legal cards, which [`Demand`] decides.
impl Rules {
    /// Whether the trump is settled by an auction. Otherwise one seat chooses it.
    pub(crate) fn has_bidding(self) -> bool {
        matches!(self, Self::Classique { .. })
    }

    /// Whether the takers must outscore the defence to keep their points.
    pub(crate) fn has_contracts(self) -> bool {
        matches!(self, Self::Classique { .. })
    }

    /// Whether holding the king and the queen of trumps is announced, and scores.
    pub(crate) fn has_belote(self) -> bool {
        matches!(self, Self::Classique { .. })
    }

    /// Whether taking all eight tricks earns a bonus.
    pub(crate) fn has_capot(self) -> bool {
        matches!(self, Self::Classique { .. })
    }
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

/// What a trick in progress asks of the next player. Each set has one bit a card, in any layout.
#[derive(Clone, Copy)]
pub(crate) struct Demand {
    pub led: u32,
    pub trumps: u32,
    /// The trumps that would take the trick: all of them, until one is played.
    pub higher: u32,
    pub partner_holds: bool,
}

impl Demand {
    /// The cards of a hand that may be played, and the fault of playing another.
    #[inline(always)]
    pub fn on(self, hand: u32, rules: Rules) -> (u32, IllegalCard) {
        let (following, trumps, higher) = (hand & self.led, hand & self.trumps, hand & self.higher);
        let is_trumped = self.higher != self.trumps;
        match rules {
            Rules::Classique { .. } if following & higher != 0 => (higher, IllegalCard::MustGoHigher),
            _ if following != 0 => (following, IllegalCard::MustFollow),
            _ if trumps == 0 => (hand, IllegalCard::NotHeld),
            Rules::Simple => (trumps, IllegalCard::MustTrump),
            _ if self.partner_holds => (hand, IllegalCard::NotHeld),
            _ if !is_trumped => (trumps, IllegalCard::MustTrump),
            _ if higher != 0 => (higher, IllegalCard::MustOvertrump),
            Rules::Classique { undertrump: true } => (trumps, IllegalCard::MustUndertrump),
            Rules::Classique { undertrump: false } => (hand, IllegalCard::NotHeld),
        }
    }

    /// The cards that a player cannot hold, since with any of them `card` would not have been allowed.
    pub fn rules_out(self, card: u32, rules: Rules) -> u32 {
        let mut hand = u32::MAX;
        while let Some(due) = Some(self.on(hand, rules).0).filter(|due| due & card == 0) {
            hand &= !due;
        }
        !hand
    }
}
