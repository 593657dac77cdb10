//! The log of statistics, with one line for each finished round.
//!
//! Lines are appended one by one, so two programs can share the log, and a damaged line spoils no other.
//! A round that is taken back gets a line of its own for the same reason. A reader skips the `key=value` words that it does not know.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{FormatError, Player, Seat, Team, check_version, opposition};

const VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Win,
    Draw,
    Loss,
}

impl Ending {
    const ALL: [Self; 3] = [Self::Win, Self::Draw, Self::Loss];

    /// The ending for a team. Without a winner, a game that is played alone is lost.
    pub fn of(team: Team, winner: Option<Team>, seat_count: usize) -> Self {
        match winner {
            Some(winner) if winner == team => Self::Win,
            None if seat_count > 1 => Self::Draw,
            _ => Self::Loss,
        }
    }

    fn read(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|ending| ending.name() == word)
    }

    pub fn name(self) -> &'static str {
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
    /// The ending of the whole match, if this round decides one of several rounds.
    pub match_ending: Option<Ending>,
    /// Whether that first person is the log's owner. A line of version 1 does not say.
    pub is_owners: Option<bool>,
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

impl Outcome {
    /// Parses one line of the log. Any text after the full stop is damage, and is ignored.
    pub fn read(line: &str) -> Option<Self> {
        let mut words = line.split_once('.')?.0.split_whitespace();
        let game = words.next()?.to_owned().into();
        let against = words.next()?.to_owned().into();
        let ending = Ending::read(words.next()?)?;
        let field = |key| words.clone().find_map(|word| word.strip_prefix(key));
        let players = field("players=").map(Player::read_all).unwrap_or_default();
        let details = Details {
            tries: field("tries=").and_then(|tries| tries.parse().ok()),
            day: field("day=").and_then(|day| day.parse().ok()),
        };
        let id = field("id=").and_then(|id| u32::from_str_radix(id, 16).ok());
        let match_ending = field("match=").and_then(Ending::read);
        let is_owners = field("owner=").map(|answer| answer == "yes");
        let table = Arc::new(Lineup { game, against, players });
        Some(Self { table, ending, match_ending, is_owners, details, id })
    }

    /// The seat whose result this is.
    pub fn first_person(&self) -> Seat {
        Seat(self.table.players.iter().position(Player::is_person).unwrap_or(0))
    }

    /// Gives the same round as another of its people had it. The table is turned to make them the first.
    pub fn for_seat(&self, seat: Seat) -> Self {
        if seat == self.first_person() {
            return self.clone();
        }
        let is_partner = seat.team() == self.first_person().team();
        let turned = |ending: Ending| if is_partner { ending } else { ending.reversed() };
        let mut players = self.table.players.clone();
        let against = opposition(&players, seat).into();
        players.rotate_left(seat.index());
        Self {
            table: Arc::new(Lineup { game: self.table.game.clone(), against, players }),
            ending: turned(self.ending),
            match_ending: self.match_ending.map(turned),
            is_owners: Some(false),
            ..*self
        }
    }
}

/// The full stop shows that the line was written to its end.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Lineup { game, against, players } = &*self.table;
        write!(f, "{game} {against} {}", self.ending.name())?;
        if let Some(ending) = self.match_ending {
            write!(f, " match={}", ending.name())?;
        }
        if let Some(tries) = self.details.tries {
            write!(f, " tries={tries}")?;
        }
        if let Some(day) = self.details.day {
            write!(f, " day={day}")?;
        }
        if !players.is_empty() {
            write!(f, " players={}", Player::spell_all(players))?;
        }
        if let Some(is_owners) = self.is_owners {
            write!(f, " owner={}", if is_owners { "yes" } else { "no" })?;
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
    undone: FxHashSet<u32>,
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

    /// The line that takes a round out again.
    pub fn undo_line(id: u32) -> String {
        format!("undo {id:08x}.")
    }

    /// `credit` says whose each round is, where its line does not.
    pub fn read(log: &str, credit: impl Fn(Outcome) -> Outcome) -> Self {
        let undone_id =
            |line: &str| u32::from_str_radix(line.strip_prefix("undo ")?.split_once('.')?.0, 16).ok();
        let mut stats = Self::default();
        for line in log.lines() {
            match (Outcome::read(line), undone_id(line)) {
                (Some(outcome), _) => stats.add(credit(outcome)),
                (_, Some(id)) => stats.remove(id),
                _ if line.trim().is_empty() || Self::check(line).is_ok() => {}
                _ => stats.skipped += 1,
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
            self.undone.insert(id);
        }
    }

    /// The rounds, in the order in which they ended.
    pub fn rounds(&self) -> &[Outcome] {
        &self.rounds
    }

    pub fn has_counted(&self, id: u32) -> bool {
        self.ids.contains(&id)
    }

    pub fn has_undone(&self, id: u32) -> bool {
        self.undone.contains(&id)
    }
}
