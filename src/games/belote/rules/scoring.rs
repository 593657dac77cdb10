//! From the points of a deal to the scores of the match.

use super::contree_scoring::is_made;
use super::declarations::{best_team, declared};
use crate::games::belote::{Cards, Contract, Options, Suit, Team};

const BELOTE: u32 = 20;
/// The total points of the cards and the last trick, when there is no capot.
pub(super) const ALL_TRICKS: u32 = 162;

/// The scores, by team.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Standing {
    pub points: [u32; 2],
    /// The takers' points from a tie, which wait for a deal that has a winner.
    pub held: u32,
}

impl Standing {
    /// When both teams reach the target the higher wins, and if they are level play goes on.
    pub fn match_winner(self, target: Option<u32>) -> Option<Team> {
        let leader = team_ahead(self.points)?;
        (self.points[leader] >= target?).then_some(leader)
    }

    pub(crate) fn after(self, score: &DealScore) -> Self {
        Self {
            points: [0, 1].map(|team| self.points[team].saturating_add(score.scored[team])),
            held: score.held,
        }
    }
}

/// The team with more points, unless they are level.
fn team_ahead(points: [u32; 2]) -> Option<Team> {
    Team::BOTH.into_iter().find(|&team| points[team] > points[team.other()])
}

/// Each team's points for declarations and belote, which depend only on the hands as dealt.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bonuses {
    pub declarations: [u32; 2],
    pub belote: [u32; 2],
}

impl Bonuses {
    pub fn of(dealt: [Cards; 4], trump: Suit, options: Options) -> Self {
        let mut bonuses = Self::default();
        if options.variant.has_belote
            && let Some(seat) = dealt.iter().position(|hand| hand.includes(Cards::belote(trump)))
        {
            bonuses.belote[Team::of(seat)] = BELOTE;
        }
        if options.has_declarations
            && let Some((team, points)) = best_team(&dealt.map(declared), trump)
        {
            bonuses.declarations[team] = points;
        }
        bonuses
    }

    pub fn added_to(self, tricks: [u32; 2]) -> [u32; 2] {
        [0, 1].map(|team| tricks[team] + self.declarations[team] + self.belote[team])
    }

    /// A team that takes no trick hands its declarations to the other, and keeps its belote.
    fn after_capot(mut self, tricks: [u32; 2], takers: Option<Team>) -> Self {
        let Some(winner) = Team::BOTH.into_iter().find(|&team| tricks[team] > ALL_TRICKS) else {
            return self;
        };
        // Takers who are dedans even with their declarations lose them on that line of the sheet.
        let is_dedans_anyway =
            takers == Some(winner.other()) && team_ahead(self.added_to(tricks)) == Some(winner);
        if !is_dedans_anyway {
            self.declarations[winner] += std::mem::take(&mut self.declarations[winner.other()]);
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Made,
    /// Dedans: the defence scores everything, though the takers may keep their belote.
    Failed,
    /// Litige: the takers' points, but for their belote, go to the winner of a later deal.
    Tied,
}

/// What a team has taken on.
#[derive(Clone, Copy)]
pub(crate) enum Promise {
    Nothing,
    /// The team must total more than the other.
    Outscore(Team),
    Bid(Contract),
}

impl Promise {
    pub fn of(taker: Option<usize>, bid: Option<Contract>, options: Options) -> Self {
        match (bid, taker) {
            (Some(contract), _) => Self::Bid(contract),
            (None, Some(seat)) if options.variant.has_contracts() => Self::Outscore(Team::of(seat)),
            (None, _) => Self::Nothing,
        }
    }
}

/// The breakdown of a deal's score. Each array is indexed by team.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DealScore {
    pub bonuses: Bonuses,
    /// The points of the tricks and bonuses, on which the contract is judged.
    pub total: [u32; 2],
    pub outcome: Option<Outcome>,
    pub winner: Option<Team>,
    /// The points that the outcome leaves to each team, out of both totals.
    pub earned: [u32; 2],
    /// The value of a bid of contrée, which the deal's winner collects.
    pub stake: [u32; 2],
    /// The points held over from an earlier tie, which this deal's winner collects.
    pub released: [u32; 2],
    /// The points added to the scores of the match.
    pub scored: [u32; 2],
    /// The points still held over after this deal.
    pub held: u32,
}

impl DealScore {
    /// `tricks` are the points of the cards and the last trick, and `held` those waiting from a tie.
    pub fn new(tricks: [u32; 2], bonuses: Bonuses, promise: Promise, held: u32, options: Options) -> Self {
        let takers = if let Promise::Outscore(team) = promise { Some(team) } else { None };
        let mut score = Self::totals(tricks, bonuses.after_capot(tricks, takers), held);
        match promise {
            Promise::Nothing => {}
            Promise::Outscore(takers) => score.settle_contract(takers, tricks),
            Promise::Bid(bid) => {
                score.settle_bid(bid, is_made(bid, tricks, score.total, options), tricks, options)
            }
        }
        score.closed(options)
    }

    /// A team that resigns scores nothing. The other has all the tricks and every declaration, and wins the last bid.
    pub fn conceded(
        losers: Team,
        bonuses: Bonuses,
        bid: Option<Contract>,
        held: u32,
        options: Options,
    ) -> Self {
        let winners = losers.other();
        let for_winners = |points| Team::BOTH.map(|team| if team == winners { points } else { 0 });
        let bonuses = Bonuses {
            declarations: for_winners(bonuses.declarations[0] + bonuses.declarations[1]),
            belote: for_winners(bonuses.belote[winners]),
        };
        let tricks = for_winners(ALL_TRICKS);
        let mut score = Self::totals(tricks, bonuses, held);
        if let Some(bid) = bid {
            score.settle_bid(bid, Team::of(bid.seat) == winners, tricks, options);
        }
        score.closed(options)
    }

    fn totals(tricks: [u32; 2], bonuses: Bonuses, held: u32) -> Self {
        let (total, zeros) = (bonuses.added_to(tricks), [0; 2]);
        let winner = team_ahead(total);
        Self {
            bonuses,
            total,
            outcome: None,
            winner,
            earned: total,
            stake: zeros,
            released: zeros,
            scored: zeros,
            held,
        }
    }

    fn settle_contract(&mut self, takers: Team, tricks: [u32; 2]) {
        let Bonuses { declarations, belote } = self.bonuses;
        let defence = takers.other();
        self.outcome = Some(match self.winner {
            Some(winner) if winner == takers => Outcome::Made,
            Some(_) => {
                // The defence's own tricks are worth more than all the tricks only with a capot.
                let all_tricks = tricks[defence].max(ALL_TRICKS);
                self.earned[takers] = belote[takers];
                self.earned[defence] = belote[defence] + all_tricks + declarations[0] + declarations[1];
                Outcome::Failed
            }
            None => {
                self.earned[takers] = belote[takers];
                self.held = self.held.saturating_add(self.total[takers] - belote[takers]);
                Outcome::Tied
            }
        });
    }

    /// Gives the winner the points that were held, and adds everything up.
    fn closed(mut self, options: Options) -> Self {
        if let Some(winner) = self.winner {
            self.released[winner] = std::mem::take(&mut self.held);
        }
        let nearest_ten = |points: u32| points.saturating_add(5) / 10 * 10;
        self.scored = if options.is_rounded { self.unrounded().map(nearest_ten) } else { self.unrounded() };
        self
    }

    pub fn unrounded(&self) -> [u32; 2] {
        [0, 1].map(|team| (self.earned[team] + self.stake[team]).saturating_add(self.released[team]))
    }
}
