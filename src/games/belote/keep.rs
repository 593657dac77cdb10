//! Belote in saves and share codes. The pack is kept as one number, so that a glance shows no hand.

use super::{Card, Cards, Move, Options, Round, Start, Suit};
use crate::games::Kept;
use crate::games::history::{scores, seat};
use crate::record::{Packer, Unpacker};

/// Each card's place among those not yet dealt, as the digits of one number, the first card lowest.
fn number(pack: &[Card; 32]) -> u128 {
    pack.iter().enumerate().rev().fold(0, |number, (dealt, card)| {
        number * (32 - dealt) as u128 + pack[dealt..].iter().filter(|&later| later < card).count() as u128
    })
}

fn pack(mut number: u128) -> Option<[Card; 32]> {
    let mut left: Vec<Card> = Cards::ALL.iter().collect();
    let pack = std::array::from_fn(|_| {
        let place = number % left.len() as u128;
        number /= left.len() as u128;
        left.remove(place as usize)
    });
    (number == 0).then_some(pack)
}

/// A figure that is 0 for none.
fn optional(figure: u128) -> Option<Option<usize>> {
    if figure == 0 { Some(None) } else { seat(figure, 4).map(Some) }
}

impl Kept for Round {
    const START: &[&str] = &["first", "pack", "trump", "taker", "typed"];
    const STANDING: &[&str] = &["points1", "points2"];

    fn spell(_: &Options) -> Vec<String> {
        Vec::new()
    }

    fn start_figures(start: &Start) -> Vec<u128> {
        let optional = |index: Option<usize>| index.map_or(0, |index| index as u128 + 1);
        let trump = optional(start.trump.map(|suit| suit as usize));
        vec![
            start.leader as u128 + 1,
            number(&start.pack),
            trump,
            optional(start.taker),
            start.is_typed.into(),
        ]
    }

    fn start_from(figures: &[u128], _: &Options) -> Option<Start> {
        let &[first, cards, trump, taker, typed @ 0..=1] = figures else { return None };
        let (trump, taker) = (optional(trump)?.map(|suit| Suit::ALL[suit]), optional(taker)?);
        let start = Start { pack: pack(cards)?, leader: seat(first, 4)?, trump, taker, is_typed: typed == 1 };
        (trump.is_some() || taker.is_none()).then_some(start)
    }

    fn standing_figures(points: &[u32; 2]) -> Vec<u128> {
        points.map(u128::from).into()
    }

    fn standing_from(figures: &[u128], _: &Options) -> Option<[u32; 2]> {
        scores(figures)
    }

    fn pack(&self, moves: &[Move], bits: &mut Packer) {
        for step in moves {
            let index = match *step {
                Move::Card(card) => card.index(),
                Move::Trump(suit) => 32 + suit as usize,
            };
            bits.below(index, 36);
        }
    }

    fn unpack(&self, count: usize, bits: &mut Unpacker) -> Option<Vec<Move>> {
        let step =
            |index| if index < 32 { Move::Card(Card::at(index)) } else { Move::Trump(Suit::ALL[index - 32]) };
        (0..count).map(|_| bits.below(36).map(step)).collect()
    }
}
