//! Statistics: a log with one line for each finished round, and its sums.
//!
//! Lines are only ever added, so two programs can share the log, and a damaged line costs only itself.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fmt;

use super::{FormatError, check_version};

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Win,
    Draw,
    Loss,
}

impl Ending {
    const ALL: [Self; 3] = [Self::Win, Self::Draw, Self::Loss];

    fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
        }
    }
}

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
        let game = words.next()?;
        let against = words.next()?;
        let ending_name = words.next()?;
        let ending = Ending::ALL.into_iter().find(|ending| ending.name() == ending_name)?;
        let number = |key| words.clone().find_map(|word| word.strip_prefix(key)?.parse::<i32>().ok());
        let details =
            Details { tries: number("tries=").and_then(|tries| tries.try_into().ok()), day: number("day=") };
        Some(Self { game, against, ending, details })
    }
}

/// The full stop shows that the line was written to its end.
impl fmt::Display for Outcome<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.game, self.against, self.ending.name())?;
        if let Some(tries) = self.details.tries {
            write!(f, " tries={tries}")?;
        }
        if let Some(day) = self.details.day {
            write!(f, " day={day}")?;
        }
        f.write_str(".")
    }
}

/// The results of one game against one kind of opponent.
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
    /// By game and opponent.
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

    pub fn check(first_line: &str) -> Result<(), FormatError> {
        check_version(first_line, "stats", VERSION)
    }

    pub fn read(log: &str) -> Self {
        let mut stats = Self::default();
        for line in log.lines() {
            let is_header = Self::check(line).is_ok();
            if is_header || line.trim().is_empty() {
                continue;
            }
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
        if let Some(tries) = outcome.details.tries {
            *self.tries.entry(tries).or_default() += 1;
        }
        let tally = self.tallies.entry((outcome.game.to_owned(), outcome.against.to_owned())).or_default();
        tally.played += 1;
        tally.won += u32::from(outcome.ending == Ending::Win);
        tally.drawn += u32::from(outcome.ending == Ending::Draw);
        tally.streak = if outcome.ending == Ending::Win { tally.streak + 1 } else { 0 };
        tally.best_streak = tally.best_streak.max(tally.streak);
    }

    /// The days won in a row up to today, or up to yesterday if today is still to play; and the longest such run.
    pub fn day_streaks(&self, today: i32) -> (usize, usize) {
        let days_won: Vec<i64> =
            self.days.iter().filter(|&(_, &is_won)| is_won).map(|(&day, _)| day.into()).collect();
        let last_day = if self.days.contains_key(&today) { i64::from(today) } else { i64::from(today) - 1 };
        let mut current = 0;
        let mut longest = 0;
        for run in days_won.chunk_by(|day, next| day + 1 == *next) {
            longest = longest.max(run.len());
            if let Some(index) = run.iter().position(|&day| day == last_day) {
                current = index + 1;
            }
        }
        (current, longest)
    }

    pub fn tally(&self, game: &str, against: &str) -> Option<&Tally> {
        self.tallies.get(&(game.to_owned(), against.to_owned()))
    }
}
