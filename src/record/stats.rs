//! Statistics: a log with one line for each finished round, and its sums.
//!
//! Lines are only ever added, so two programs can share the log, and a damaged line costs only itself.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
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
    pub details: Details,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Details {
    /// How many tries the win took.
    pub tries: Option<u8>,
    /// The day's number, for a round that is the same for everyone. It counts once.
    pub day: Option<i32>,
}

impl<'a> Outcome<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let mut words = line.trim_end().strip_suffix('.')?.split_whitespace();
        let (game, against, ending) = (words.next()?, words.next()?, words.next()?);
        let &(ending, _) = ENDINGS.iter().find(|(_, name)| *name == ending)?;
        let figure = |key| words.clone().find_map(|word| word.strip_prefix(key)?.parse::<i32>().ok());
        let details =
            Details { tries: figure("tries=").and_then(|tries| tries.try_into().ok()), day: figure("day=") };
        Some(Self { game, against, ending, details })
    }
}

/// The full stop shows that the line was written to its end.
impl fmt::Display for Outcome<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.game, self.against, ENDINGS[self.ending as usize].1)?;
        self.details.tries.iter().try_for_each(|tries| write!(f, " tries={tries}"))?;
        self.details.day.iter().try_for_each(|day| write!(f, " day={day}"))?;
        f.write_str(".")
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
    /// How many wins took each number of tries.
    pub tries: BTreeMap<u8, u32>,
    /// Whether each day that was played was won.
    pub days: BTreeMap<i32, bool>,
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
        if let Some(day) = outcome.details.day {
            let Entry::Vacant(entry) = self.days.entry(day) else { return };
            entry.insert(outcome.ending == Ending::Win);
        }
        outcome.details.tries.into_iter().for_each(|tries| *self.tries.entry(tries).or_default() += 1);
        let tally = self.tallies.entry((outcome.game.to_owned(), outcome.against.to_owned())).or_default();
        tally.played += 1;
        tally.won += u32::from(outcome.ending == Ending::Win);
        tally.drawn += u32::from(outcome.ending == Ending::Draw);
        tally.streak = if outcome.ending == Ending::Win { tally.streak + 1 } else { 0 };
        tally.best_streak = tally.best_streak.max(tally.streak);
    }

    /// The days won in a row up to today, or up to yesterday if today is still to play; and the longest such run.
    pub fn day_streaks(&self, today: i32) -> (usize, usize) {
        let won =
            Vec::from_iter(self.days.iter().filter(|&(_, &is_won)| is_won).map(|(&day, _)| i64::from(day)));
        let last = i64::from(today) - i64::from(!self.days.contains_key(&today));
        let runs = || won.chunk_by(|a, b| a + 1 == *b);
        let current = runs().find_map(|run| run.iter().position(|&day| day == last)).map_or(0, |at| at + 1);
        (current, runs().map(<[i64]>::len).max().unwrap_or(0))
    }

    pub fn tally(&self, game: &str, against: &str) -> Option<&Tally> {
        self.tallies.get(&(game.to_owned(), against.to_owned()))
    }
}
