//! The pack of one deal, and how it is dealt.

use super::bidding::Bidding;
use super::variant::Trumps;
use crate::games::belote::{Auction, Card, Cards, ContreeAuction, Options, Suit};
use crate::record::Stream;

/// Where the turned card lies in the pack.
pub(crate) const TURNED_PLACE: usize = 20;

#[derive(Clone, Copy)]
pub(crate) struct Start {
    /// The cards in the order that they are dealt.
    pub pack: [Card; 32],
    pub leader: usize,
    pub trump: Option<Suit>,
    pub taker: Option<usize>,
    /// The hands were typed in, so they are no secret.
    pub is_typed: bool,
    /// Options have made an exercise of the deal, so it is no secret and stays out of the statistics.
    pub is_set_up: bool,
    /// A shared table dealt this pack because every seat had passed. Records do not store this flag.
    pub follows_passes: bool,
}

impl Start {
    pub fn shuffled(leader: usize, stream: &mut Stream) -> Self {
        let mut pack = std::array::from_fn(Card::at);
        stream.shuffle(&mut pack);
        Self {
            pack,
            leader: leader % 4,
            trump: None,
            taker: None,
            is_typed: false,
            is_set_up: false,
            follows_passes: false,
        }
    }

    /// The next seat's deal, after all have passed. It follows from this pack, so a record need not hold it.
    pub fn dealt_again(&self) -> Self {
        let key =
            self.pack.iter().fold(0u32, |key, card| key.wrapping_mul(37).wrapping_add(card.index() as u32));
        Self { is_set_up: self.is_set_up, ..Self::shuffled(self.leader + 1, &mut Stream::for_deal(key)) }
    }

    /// A set trump skips the bidding. So do typed hands of eight cards, which leave no card to turn.
    pub fn bidding(&self, options: Options) -> Bidding {
        match options.variant.trumps {
            _ if self.trump.is_some() => Bidding::Choice,
            Trumps::Turned if !self.is_typed => {
                Bidding::Turned(Auction::new(self.pack[TURNED_PLACE], self.leader))
            }
            Trumps::Contree => Bidding::Contree(ContreeAuction::new(self.leader)),
            Trumps::Turned | Trumps::Chosen => Bidding::Choice,
        }
    }

    /// Eight cards a seat, when no card is turned.
    pub fn eights(&self) -> [Cards; 4] {
        [0, 1, 2, 3].map(|seat| self.pack[8 * seat..][..8].iter().copied().collect())
    }

    /// Three cards each and then two, and once a seat has taken, the rest.
    pub fn hands(&self, taker: Option<usize>) -> [Cards; 4] {
        let mut hands = [Cards::default(); 4];
        let mut pack = self.pack.into_iter();
        let mut give = |seat: usize, count: usize| {
            hands[seat % 4] = hands[seat % 4] | pack.by_ref().take(count).collect()
        };
        let seats = self.leader..self.leader + 4;
        for count in [3, 2] {
            for seat in seats.clone() {
                give(seat, count);
            }
        }
        if let Some(taker) = taker {
            give(taker, 1);
            for seat in seats {
                give(seat, if seat % 4 == taker { 2 } else { 3 });
            }
        }
        hands
    }
}
