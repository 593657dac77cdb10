//! The score of a match. A *manche* is one game on one sheet; manches win sets, and sets in a row the match.

use crate::game::Team;

/// How long a match is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Format {
    /// The manches that win a set.
    pub manches: u32,
    /// The sets in a row that win the match.
    pub sets: u32,
}

impl Format {
    pub const USUAL: Self = Self { manches: 3, sets: 5 };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    /// Each team's manches won in this set.
    pub manches: [u32; 2],
    /// Each team's sets won in a row.
    pub streaks: [u32; 2],
}

impl Score {
    pub fn after_win(mut self, team: Team, format: Format) -> Self {
        self.manches[team] += 1;
        if self.set_winner(format).is_some() {
            self.streaks[team] += 1;
            self.streaks[team.other()] = 0;
        }
        self
    }

    pub fn set_winner(self, format: Format) -> Option<Team> {
        Team::BOTH.into_iter().find(|&team| self.manches[team] >= format.manches)
    }

    pub fn match_winner(self, format: Format) -> Option<Team> {
        Team::BOTH.into_iter().find(|&team| self.streaks[team] >= format.sets)
    }

    /// The score that the next manche starts from: a new set or a new match, if this one is won.
    pub fn carried(self, format: Format) -> Self {
        match (self.match_winner(format), self.set_winner(format)) {
            (Some(_), _) => Self::default(),
            (None, Some(_)) => Self { manches: [0; 2], ..self },
            (None, None) => self,
        }
    }
}
