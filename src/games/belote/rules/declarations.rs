//! Runs and fours of a kind.

use crate::games::belote::{Card, Cards, Rank, Suit, Team};

/// The kind of a declaration, which a player announces at the first trick. The cards are shown only if the team scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    /// A run of three.
    Tierce,
    /// A run of four.
    Cinquante,
    /// A run of five.
    Cent,
    /// Four of a kind.
    Carre,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Declaration {
    pub kind: Kind,
    pub cards: Cards,
    /// The highest card of a run, or any card of a four of a kind.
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
            Kind::Tierce => 20,
            Kind::Cinquante => 50,
            Kind::Cent => 100,
            Kind::Carre => FOURS[self.order()].1,
        }
    }

    /// The declaration's rank among those of the same kind, from the weakest.
    fn order(self) -> usize {
        let rank = self.top.rank();
        match self.kind {
            Kind::Carre => FOURS.iter().take_while(|&&(weaker, _)| weaker != rank).count(),
            Kind::Tierce | Kind::Cinquante | Kind::Cent => rank as usize,
        }
    }

    /// Declarations compare by kind, then by rank, and then a run in trumps wins.
    fn strength(self, trump: Suit) -> impl Ord {
        (self.kind, self.order(), self.top.suit() == trump)
    }
}

/// A hand's declarations, best first. A card counts in only one declaration, and with eight cards it never pays to
/// break a four of a kind.
pub(crate) fn declared(hand: Cards) -> Vec<Declaration> {
    let mut declarations = Vec::new();
    let mut rest = hand;
    for &(rank, _) in FOURS.iter().rev() {
        let cards = Cards::of_rank(rank);
        if hand.includes(cards) {
            declarations.push(Declaration { kind: Kind::Carre, cards, top: Card::new(rank, Suit::Spades) });
            rest = rest - cards;
        }
    }
    for (length, kind) in [(5, Kind::Cent), (4, Kind::Cinquante), (3, Kind::Tierce)] {
        while let Some(run) = last_run(rest, length, kind) {
            declarations.push(run);
            rest = rest - run.cards;
        }
    }
    declarations
}

/// The run of `length` cards that comes last in the sorted pack.
fn last_run(Cards(hand): Cards, length: u32, kind: Kind) -> Option<Declaration> {
    // A run starts low enough to end in its own suit, on a card whose successors are all in the hand.
    let mut starts: u32 = 0x0101_0101 * (0xff >> (length - 1));
    for step in 0..length {
        starts &= hand >> step;
    }
    let start = starts.checked_ilog2()?;
    let cards = Cards(((1 << length) - 1) << start);
    Some(Declaration { kind, cards, top: Card::at((start + length - 1) as usize) })
}

/// The team with the best declaration, and the points of all its declarations. If the best tie, neither scores.
pub(crate) fn best_team(by_seat: &[Vec<Declaration>; 4], trump: Suit) -> Option<(Team, u32)> {
    let of_team = |team: Team| by_seat[team].iter().chain(&by_seat[team.index() + 2]);
    let best = |team| of_team(team).map(|declaration| declaration.strength(trump)).max();
    let team = Team::BOTH.into_iter().find(|&team| best(team) > best(team.other()))?;
    Some((team, of_team(team).map(|declaration| declaration.points()).sum()))
}
