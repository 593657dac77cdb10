//! The log of finished rounds.

use std::io::{self, Read};
use std::sync::Arc;

use super::{Origin, Storage};
use crate::game::Match;
use crate::game::statistics::{claimed, credited};
use crate::record::{FormatError, Name, Outcome, Stats, save};
use crate::syntax::{Refusal, Result, read_log, unreadable};
use crate::text::{joined, phrase};

pub(super) const KEY: &str = "stats";

impl Storage<'_> {
    /// Counts a round, unless it is someone else's round of the day, or a copy of it has been counted.
    pub fn count(&mut self, outcome: Outcome, origin: Origin) {
        let is_anothers_day = outcome.details.day.is_some() && !origin.is_own();
        let is_counted = origin != Origin::Begun
            && self.read_stats().is_ok_and(|stats| outcome.id.is_some_and(|id| stats.has_counted(id)));
        if is_anothers_day || is_counted {
            return;
        }
        if !self.is_personal() {
            return Arc::make_mut(&mut self.script_stats).add(outcome);
        }
        let written = self.add_to_log(&outcome.to_string());
        self.note(written);
    }

    /// Takes a finished round out again, because its last move is taken back.
    pub fn uncount(&mut self, id: u32) {
        if !self.is_personal() {
            return Arc::make_mut(&mut self.script_stats).remove(id);
        }
        let written = self.add_to_log(&Stats::undo_line(id));
        self.note(written);
    }

    /// Settles whose each round is, before the owner's name changes. The rounds that bear `name` become theirs.
    pub(super) fn claim_rounds(&mut self, name: Option<&Name>) {
        if !self.is_personal() {
            let rounds = std::mem::take(&mut self.script_stats);
            let stats = Arc::make_mut(&mut self.script_stats);
            return rounds
                .rounds()
                .iter()
                .for_each(|round| stats.add(name.into_iter().fold(round.clone(), claimed)));
        }
        let _lock = self.store.lock();
        if self.check_log().is_ok() {
            let written = self.rewrite_log(name);
            self.note(written);
        }
    }

    /// Brings the log to the current version, in which each round says whether it is the owner's.
    fn rewrite_log(&mut self, claimant: Option<&Name>) -> io::Result<()> {
        let (owner, log) = (self.owner(), read_log(self.store.open(KEY)?, save::LIMIT)?);
        let rewritten = |line: &str| match Outcome::read(line) {
            Some(round) => claimant.into_iter().fold(credited(round, owner.as_ref()), claimed).to_string(),
            None => line.to_owned(),
        };
        let lines = log.lines().filter(|line| Stats::check(line).is_err()).map(rewritten);
        let text = joined([Stats::first_line()].into_iter().chain(lines), "\n");
        self.store.write(KEY, text.as_bytes())
    }

    /// Whether a match's current round has been played to its end, here or in another copy.
    pub fn has_counted(&mut self, game: &Match) -> bool {
        self.read_stats().is_ok_and(|stats| stats.has_counted(game.round_id()))
    }

    /// A log of a later version is left alone.
    pub(super) fn add_to_log(&mut self, lines: &str) -> io::Result<()> {
        let _lock = self.store.lock();
        let first_line = match self.check_log() {
            Ok(true) => String::new(),
            Ok(false) => self.rewrite_log(None).map(|()| String::new())?,
            Err(FormatError::Newer(_)) => return Ok(()),
            Err(_) => Stats::first_line(),
        };
        // The line end comes first, so that a line cut short by a kill cannot swallow this one.
        self.store.append(KEY, format!("{first_line}\n{lines}").as_bytes())
    }

    /// Says whether the log has the current version. A file in which not one line can be read is set aside.
    fn check_log(&mut self) -> Result<bool, FormatError> {
        let start = self.store.open(KEY).and_then(|file| read_log(Box::new(file.take(64)), usize::MAX));
        let start = start.map_err(|_| FormatError::Empty)?;
        let first_line = start.lines().next().unwrap_or_default();
        match Stats::check(first_line) {
            checked @ (Ok(()) | Err(FormatError::Newer(_))) => {
                checked.map(|()| first_line == Stats::first_line())
            }
            Err(_) if self.read_log().is_ok_and(|stats| !stats.rounds().is_empty()) => Ok(false),
            Err(_) if start.is_empty() => Err(FormatError::Empty),
            Err(error) => {
                self.discard(KEY, &error.into());
                Err(error)
            }
        }
    }

    fn read_log(&self) -> io::Result<Stats> {
        let owner = self.owner();
        Ok(Stats::read(&read_log(self.store.open(KEY)?, save::LIMIT)?, |round| {
            credited(round, owner.as_ref())
        }))
    }

    pub fn read_stats(&mut self) -> Result<Arc<Stats>> {
        if !self.is_personal() {
            return Ok(Arc::clone(&self.script_stats));
        }
        if let Err(newer @ FormatError::Newer(_)) = self.check_log() {
            return Err(
                Refusal::from(newer).within(phrase!("statistiques illisibles", "unreadable statistics"))
            );
        }
        match self.read_log() {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(Arc::default())
            }
            stats => stats.map(Arc::new).map_err(|error| unreadable(KEY, &error)),
        }
    }
}
