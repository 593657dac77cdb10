//! The log of finished rounds.

use std::io::{self, Read};
use std::sync::Arc;

use super::{Origin, Storage, Trouble};
use crate::game::Match;
use crate::record::{FormatError, Outcome, Stats, save};
use crate::syntax::{Refusal, Result, read_log, unreadable};
use crate::text::phrase;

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
        if let Err(error) = self.add_to_log(&outcome.to_string()) {
            self.troubles.push(Trouble::Unwritable(error));
        }
    }

    /// Takes a finished round out again, because its last move is taken back.
    pub fn uncount(&mut self, id: u32) {
        if !self.is_personal() {
            return Arc::make_mut(&mut self.script_stats).remove(id);
        }
        let log = self.check_log().ok().and_then(|()| read_log(self.store.open(KEY).ok()?, save::LIMIT).ok());
        let mut lines = Vec::from_iter(log.iter().flat_map(|log| log.lines()));
        let is_that_round = |line: &&str| Outcome::read(line).is_some_and(|round| round.id == Some(id));
        let Some(index) = lines.iter().rposition(is_that_round) else { return };
        lines.remove(index);
        if let Err(error) = self.store.write(KEY, lines.join("\n").as_bytes()) {
            self.troubles.push(Trouble::Unwritable(error));
        }
    }

    /// Whether a match's current round has been played to its end, here or in another copy.
    pub fn has_counted(&mut self, game: &Match) -> bool {
        self.read_stats().is_ok_and(|stats| stats.has_counted(game.round_id()))
    }

    /// A log of a later version is left alone.
    pub(super) fn add_to_log(&mut self, lines: &str) -> io::Result<()> {
        let first_line = match self.check_log() {
            Ok(()) => String::new(),
            Err(FormatError::Newer(_)) => return Ok(()),
            Err(_) => Stats::first_line(),
        };
        // The line end comes first, so that a line cut short by a kill cannot swallow this one.
        self.store.append(KEY, format!("{first_line}\n{lines}").as_bytes())
    }

    /// Whether there is a log to add to. A file in which not one line can be read is set aside.
    fn check_log(&mut self) -> Result<(), FormatError> {
        let start = self.store.open(KEY).and_then(|file| read_log(Box::new(file.take(64)), usize::MAX));
        let start = start.map_err(|_| FormatError::Empty)?;
        match Stats::check(start.lines().next().unwrap_or_default()) {
            checked @ (Ok(()) | Err(FormatError::Newer(_))) => checked,
            Err(_) if self.read_log().is_ok_and(|stats| !stats.rounds().is_empty()) => Ok(()),
            Err(_) if start.is_empty() => Err(FormatError::Empty),
            Err(error) => {
                self.discard(KEY, &error.into());
                Err(error)
            }
        }
    }

    fn read_log(&self) -> io::Result<Stats> {
        Ok(Stats::read(&read_log(self.store.open(KEY)?, save::LIMIT)?))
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
