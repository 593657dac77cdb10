//! A puzzle as data: where in its round it starts, what it asks, and how it stands.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    /// The number of moves before the solver's first.
    pub from: usize,
    pub goal: Goal,
    pub status: PuzzleStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The solver must win by force, against the best defence.
    Win,
    /// The solver must stop the opponent's forced win.
    Hold,
    /// The solver must find the move that gains most on average.
    Best,
    /// The solver must find the word that the marks leave.
    Word,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleStatus {
    Open,
    Solved,
    Failed,
}

impl Goal {
    pub fn name(self) -> &'static str {
        ["win", "hold", "best", "word"][self as usize]
    }
}

impl PuzzleStatus {
    pub fn name(self) -> &'static str {
        ["open", "solved", "failed"][self as usize]
    }
}

impl Puzzle {
    pub fn read(text: &str) -> Option<Self> {
        let [from, goal, status] = Vec::from_iter(text.split_whitespace())[..] else { return None };
        let statuses = [PuzzleStatus::Open, PuzzleStatus::Solved, PuzzleStatus::Failed];
        Some(Self {
            from: from.parse().ok()?,
            goal: [Goal::Win, Goal::Hold, Goal::Best, Goal::Word].into_iter().find(|it| it.name() == goal)?,
            status: statuses.into_iter().find(|it| it.name() == status)?,
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.from, self.goal.name(), self.status.name())
    }
}
