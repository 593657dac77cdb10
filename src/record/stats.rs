//! The log of statistics, with one line for each finished round.
//!
//! Lines are appended one by one, so two programs can share the log, and a damaged line spoils no other.
//! A reader skips the `key=value` words that it does not know.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use rustc_hash::FxHashSet;

use super::{FormatError, Level, Name, Player, check_version};
use crate::text::joined;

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

    /// The ending from the other side's point of view.
    pub fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
        }
    }
}

/// The result of a round for the first person at the table.
#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub table: Arc<Lineup>,
    pub ending: Ending,
    pub details: Details,
    /// The round's identifier, which is the same for every copy of the round.
    pub id: Option<u32>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Lineup {
    pub game: Cow<'static, str>,
    /// The first person's opponent: a computer's level, `program`, `people` or `solo`.
    pub against: Cow<'static, str>,
    /// The player in each seat. The list is empty if nobody has a name.
    pub players: Vec<Player>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Details {
    /// How many tries the win took.
    pub tries: Option<u8>,
    /// The day's number, for a daily round. A daily round counts once for each person.
    pub day: Option<i32>,
}

fn spell_player(player: &Player) -> String {
    match player {
        Player::Person(None) => String::new(),
        Player::Person(Some(name)) => utf8_percent_encode(name.as_str(), NON_ALPHANUMERIC).to_string(),
        Player::Computer(level) => level.to_string(),
        Player::Program(name) => format!("@{}", utf8_percent_encode(name.as_str(), NON_ALPHANUMERIC)),
    }
}

fn read_player(word: &str) -> Player {
    let name = |word| Name::new(&percent_decode_str(word).decode_utf8_lossy()).ok();
    let computer =
        |word| Level::from_name(word).map(Player::Computer).or_else(|| name(word).map(Player::Program));
    word.strip_prefix('@').and_then(computer).unwrap_or_else(|| Player::Person(name(word)))
}

impl Outcome {
    /// Parses one line of the log. Any text after the full stop is damage, and is ignored.
    pub fn read(line: &str) -> Option<Self> {
        let mut words = line.split_once('.')?.0.split_whitespace();
        let game = words.next()?.to_owned().into();
        let against = words.next()?.to_owned().into();
        let ending_name = words.next()?;
        let ending = Ending::ALL.into_iter().find(|ending| ending.name() == ending_name)?;
        let field = |key| words.clone().find_map(|word| word.strip_prefix(key));
        let players =
            field("players=").map(|list| list.split(',').map(read_player).collect()).unwrap_or_default();
        let details = Details {
            tries: field("tries=").and_then(|tries| tries.parse().ok()),
            day: field("day=").and_then(|day| day.parse().ok()),
        };
        let id = field("id=").and_then(|id| u32::from_str_radix(id, 16).ok());
        Some(Self { table: Arc::new(Lineup { game, against, players }), ending, details, id })
    }
}

/// The full stop shows that the line was written to its end.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Lineup { game, against, players } = &*self.table;
        write!(f, "{game} {against} {}", self.ending.name())?;
        if let Some(tries) = self.details.tries {
            write!(f, " tries={tries}")?;
        }
        if let Some(day) = self.details.day {
            write!(f, " day={day}")?;
        }
        if !players.is_empty() {
            write!(f, " players={}", joined(players.iter().map(spell_player), ","))?;
        }
        if let Some(id) = self.id {
            write!(f, " id={id:08x}")?;
        }
        f.write_str(".")
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Stats {
    rounds: Vec<Outcome>,
    ids: FxHashSet<u32>,
    /// The number of lines of the log that could not be read.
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
            match Outcome::read(line) {
                Some(outcome) => stats.add(outcome),
                None if line.trim().is_empty() || Self::check(line).is_ok() => {}
                None => stats.skipped += 1,
            }
        }
        stats
    }

    pub fn add(&mut self, mut outcome: Outcome) {
        // A script may play a million rounds at one table.
        if let Some(last) = self.rounds.last().filter(|last| last.table == outcome.table) {
            outcome.table = Arc::clone(&last.table);
        }
        self.ids.extend(outcome.id);
        self.rounds.push(outcome);
    }

    /// Drops the last round that has this id.
    pub fn remove(&mut self, id: u32) {
        if let Some(index) = self.rounds.iter().rposition(|round| round.id == Some(id)) {
            self.rounds.remove(index);
            self.ids.remove(&id);
        }
    }

    /// The rounds, in the order in which they ended.
    pub fn rounds(&self) -> &[Outcome] {
        &self.rounds
    }

    pub fn has_counted(&self, id: u32) -> bool {
        self.ids.contains(&id)
    }
}
