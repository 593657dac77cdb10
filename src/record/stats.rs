//! Statistics: a log with one line for each finished round, and its sums.
//!
//! Lines are only ever added, so two programs can share the log, and a damaged line costs only itself.

use std::collections::BTreeMap;
use std::fmt;

use super::{Damage, check_version};

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Win,
    Draw,
    Loss,
}

const ENDINGS: [(Ending, &str); 3] = [(Ending::Win, "win"), (Ending::Draw, "draw"), (Ending::Loss, "loss")];

/// How a round ended for the first person at the table.
#[derive(Clone, Debug)]
pub(crate) struct Outcome<'a> {
    pub game: &'a str,
    /// A computer's level, `people` or `solo`.
    pub against: &'a str,
    pub ending: Ending,
}

impl<'a> Outcome<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let mut words = line.trim_end().strip_suffix('.')?.split_whitespace();
        let (game, against, ending) = (words.next()?, words.next()?, words.next()?);
        let &(ending, _) = ENDINGS.iter().find(|(_, name)| *name == ending)?;
        Some(Self { game, against, ending })
    }
}

/// The full stop shows that the line was written to its end.
impl fmt::Display for Outcome<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}.", self.game, self.against, ENDINGS[self.ending as usize].1)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    /// Wins in a row, up to the last round.
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Stats {
    tallies: BTreeMap<(String, String), Tally>,
    /// The lines of the log that could not be read.
    pub skipped: usize,
}

impl Stats {
    pub fn first_line() -> String {
        format!("recre stats {VERSION}")
    }

    pub fn check(first_line: &str) -> Result<(), Damage> {
        check_version(first_line, "stats", VERSION)
    }

    pub fn read(log: &str) -> Self {
        let mut stats = Self::default();
        for line in log.lines().filter(|line| !line.trim().is_empty() && Self::check(line).is_err()) {
            match Outcome::read(line) {
                Some(outcome) => stats.add(&outcome),
                None => stats.skipped += 1,
            }
        }
        stats
    }

    pub fn add(&mut self, outcome: &Outcome) {
        let tally = self.tallies.entry((outcome.game.to_owned(), outcome.against.to_owned())).or_default();
        tally.played += 1;
        tally.won += u32::from(outcome.ending == Ending::Win);
        tally.drawn += u32::from(outcome.ending == Ending::Draw);
        tally.streak = if outcome.ending == Ending::Win { tally.streak + 1 } else { 0 };
        tally.best_streak = tally.best_streak.max(tally.streak);
    }

    pub fn tally(&self, game: &str, against: &str) -> Option<&Tally> {
        self.tallies.get(&(game.to_owned(), against.to_owned()))
    }
}
