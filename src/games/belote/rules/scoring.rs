//! From the points of a deal to the scores of the match.

use super::declarations::{best_team, declared};
use crate::games::belote::{Cards, Options, Side, Suit};

const BELOTE: u32 = 20;
/// What the cards and the last trick are worth in all, but for a capot.
const ALL_TRICKS: u32 = 162;

/// The scores, by team.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Standing {
    pub points: [u32; 2],
    /// The takers' points from a tie, which wait for a deal that has a winner.
    pub held: u32,
}

impl Standing {
    /// When both teams reach the target the higher wins, and if they are level play goes on.
    pub fn match_winner(self, target: Option<u32>) -> Option<Side> {
        let points = |side: Side| self.points[side.index()];
        Side::BOTH.into_iter().find(|&side| {
            target.is_some_and(|target| points(side) >= target) && points(side) > points(side.other())
        })
    }

    pub(crate) fn after(self, sheet: &DealScore) -> Self {
        Self {
            points: [0, 1].map(|team| self.points[team].saturating_add(sheet.scored[team])),
            held: sheet.held,
        }
    }
}

/// What the hands are worth before any card is played, by team.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bonuses {
    pub declarations: [u32; 2],
    pub belote: [u32; 2],
}

impl Bonuses {
    pub fn of(dealt: [Cards; 4], trump: Suit, options: Options) -> Self {
        let mut bonuses = Self::default();
        if let Some(seat) = dealt
            .iter()
            .position(|hand| hand.includes(Cards::belote(trump)))
            .filter(|_| options.rules.has_belote())
        {
            bonuses.belote[seat % 2] = BELOTE;
        }
        if let Some((side, points)) =
            options.has_declarations.then(|| best_team(&dealt.map(declared), trump)).flatten()
        {
            bonuses.declarations[side.index()] = points;
        }
        bonuses
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contract {
    Made,
    /// Dedans.
    Failed,
    /// Litige.
    Tied,
}

/// How a deal's score comes about. Each figure is by team.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DealScore {
    pub bonuses: Bonuses,
    /// Tricks and bonuses: what the contract is judged on.
    pub total: [u32; 2],
    pub contract: Option<Contract>,
    pub winner: Option<Side>,
    /// What an earlier tie had left waiting.
    pub released: [u32; 2],
    pub scored: [u32; 2],
    pub held: u32,
}

impl DealScore {
    /// `tricks` are the points of the cards and the last trick, and `held` those waiting from a tie.
    pub fn new(tricks: [u32; 2], bonuses: Bonuses, takers: Option<Side>, held: u32) -> Self {
        let Bonuses { declarations, belote } = bonuses;
        let total = [0, 1].map(|team| tricks[team] + declarations[team] + belote[team]);
        let winner = Side::BOTH.into_iter().find(|side| total[side.index()] > total[side.other().index()]);
        let mut sheet =
            Self { bonuses, total, contract: None, winner, released: [0; 2], scored: total, held };
        if let Some(takers) = takers {
            let (ours, theirs) = (takers.index(), takers.other().index());
            let contract =
                winner.map_or(
                    Contract::Tied,
                    |side| if side == takers { Contract::Made } else { Contract::Failed },
                );
            match contract {
                Contract::Made => {}
                Contract::Failed => {
                    sheet.scored = belote;
                    sheet.scored[theirs] +=
                        tricks[theirs].max(ALL_TRICKS) + declarations[0] + declarations[1];
                }
                Contract::Tied => {
                    sheet.scored[ours] = belote[ours];
                    sheet.held = held.saturating_add(total[ours] - belote[ours]);
                }
            }
            sheet.contract = Some(contract);
        }
        if let Some(team) = winner.map(Side::index) {
            (sheet.released[team], sheet.held) = (held, 0);
            sheet.scored[team] = sheet.scored[team].saturating_add(held);
        }
        sheet
    }
}
