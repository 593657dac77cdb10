//! Runs and fours of a kind.

use crate::games::belote::{Card, Cards, Rank, Side, Suit};

/// What a player says at the first trick. The cards are shown only if the team scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    /// Runs, by their length.
    Three,
    Four,
    Five,
    /// Four of a kind: a carré.
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Declaration {
    pub kind: Kind,
    pub cards: Cards,
    top: Card,
}

/// The ranks that make a four of a kind, from the weakest, with their points.
const FOURS: [(Rank, u32); 6] = [
    (Rank::Queen, 100),
    (Rank::King, 100),
    (Rank::Ten, 100),
    (Rank::Ace, 100),
    (Rank::Nine, 150),
    (Rank::Jack, 200),
];

impl Declaration {
    pub fn points(self) -> u32 {
        match self.kind {
            Kind::Three => 20,
            Kind::Four => 50,
            Kind::Five => 100,
            Kind::Square => FOURS[self.order()].1,
        }
    }

    /// Its place among those of its kind.
    fn order(self) -> usize {
        let four = FOURS.iter().position(|&(rank, _)| self.kind == Kind::Square && rank == self.top.rank());
        four.unwrap_or(self.top.rank() as usize)
    }

    fn strength(self, trump: Suit) -> (Kind, usize, bool) {
        (self.kind, self.order(), self.top.suit() == trump)
    }
}

/// A hand's declarations, best first. A card counts in one only, and with eight cards it never pays to break
/// a four of a kind.
pub(crate) fn declared(hand: Cards) -> Vec<Declaration> {
    let Cards(bits) = hand;
    let ranks = bits & bits >> 8 & bits >> 16 & bits >> 24;
    let four = |&(rank, _): &(Rank, u32)| {
        let cards = Cards(0x0101_0101 << rank as u32);
        (ranks >> rank as u32 & 1 == 1).then(|| Declaration {
            kind: Kind::Square,
            cards,
            top: Card::new(rank, Suit::Spades),
        })
    };
    let fours: Vec<Declaration> = FOURS.iter().rev().filter_map(four).collect();
    let rest = fours.iter().fold(hand, |rest, four| rest - four.cards);
    [fours, runs(rest)].concat()
}

fn runs(Cards(mut bits): Cards) -> Vec<Declaration> {
    let mut runs = Vec::new();
    for (length, kind) in [(5, Kind::Five), (4, Kind::Four), (3, Kind::Three)] {
        let within_suit = 0x0101_0101 * (0xff >> (length - 1));
        while let Some(start) =
            (0..length).fold(within_suit, |starts, step| starts & bits >> step).checked_ilog2()
        {
            let cards = ((1 << length) - 1) << start;
            runs.push(Declaration {
                kind,
                cards: Cards(cards),
                top: Card::at((start + length - 1) as usize),
            });
            bits &= !cards;
        }
    }
    runs
}

/// The team with the best declaration, and the points of all its own. A full tie cancels both.
pub(crate) fn best_team(by_seat: &[Vec<Declaration>; 4], trump: Suit) -> Option<(Side, u32)> {
    let of = |side: Side| by_seat[side.index()].iter().chain(&by_seat[side.index() + 2]);
    let best = |side| of(side).map(|declaration| declaration.strength(trump)).max();
    let side = Side::BOTH.into_iter().find(|&side| best(side) > best(side.other()))?;
    Some((side, of(side).map(|declaration| declaration.points()).sum()))
}
