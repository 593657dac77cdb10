//! Belote in saves and share codes. The pack is kept as one number, so that a glance shows no hand.

use super::{Belote, Bid, Card, Cards, Move, Options, Standing, Start, Suit};
use crate::game::Codec;
use crate::game::numbers::{index, scores};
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

/// Reads an optional seat or suit, stored as 1 to 4 or as 0 for none. The outer `None` means an invalid figure.
fn optional(figure: u128) -> Option<Option<usize>> {
    if figure == 0 { Some(None) } else { index(figure, 4).map(Some) }
}

impl Codec for Belote {
    const START: &[&str] = &["first", "pack", "trump", "taker", "typed", "setup"];
    const STANDING: &[&str] = &["points1", "points2", "held"];

    fn spell(options: &Options) -> Vec<String> {
        options.spell()
    }

    fn start_figures(start: &Start) -> Vec<u128> {
        let optional = |index: Option<usize>| index.map_or(0, |index| index as u128 + 1);
        let trump = optional(start.trump.map(|suit| suit as usize));
        let leader = start.leader as u128 + 1;
        let figures = [leader, number(&start.pack), trump, optional(start.taker), start.is_typed.into()];
        figures.into_iter().chain(start.is_set_up.then_some(1)).collect()
    }

    fn start_from(figures: &[u128], options: &Options) -> Option<Start> {
        let &[first, cards, trump, taker, typed @ 0..=1, set_up @ 0..=1] = figures else { return None };
        let trump = optional(trump)?.map(|suit| Suit::ALL[suit]);
        let taker = optional(taker)?;
        let start = Start {
            pack: pack(cards)?,
            leader: index(first, 4)?,
            trump,
            taker,
            is_typed: typed == 1,
            is_set_up: set_up == 1,
            follows_passes: false,
        };
        let is_possible = if trump.is_some() { !options.variant.is_contree() } else { taker.is_none() };
        is_possible.then_some(start)
    }

    fn standing_figures(&Standing { points: [first, second], held }: &Standing) -> Vec<u128> {
        [first, second, held].map(u128::from).into()
    }

    fn standing_from(figures: &[u128], _: &Options) -> Option<Standing> {
        scores(figures).map(|[first, second, held]| Standing { points: [first, second], held })
    }

    fn pack(&self, moves: &[Move], bits: &mut Packer) {
        let all = all_moves(self.options);
        for &step in moves {
            bits.below(all.iter().take_while(|&&other| other != step).count(), all.len());
        }
    }

    fn unpack(&self, count: usize, bits: &mut Unpacker) -> Option<Vec<Move>> {
        let all = all_moves(self.options);
        (0..count).map(|_| all.get(bits.below(all.len())?).copied()).collect()
    }
}

/// Every move of a variant, in a fixed order. A share code stores a move as its index in this list.
fn all_moves(options: Options) -> Vec<Move> {
    let cards = Cards::ALL.iter().map(Move::Card);
    if options.variant.is_contree() {
        return cards.chain(Bid::of_contree().map(Move::Bid)).collect();
    }
    let bids = Suit::ALL.map(Bid::Take).into_iter().chain([Bid::Pass]).map(Move::Bid);
    cards.chain(Suit::ALL.map(Move::Trump)).chain(bids).collect()
}
