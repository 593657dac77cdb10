//! The log of finished rounds.

use std::io::{self, Read};

use super::{Storage, Trouble};
use crate::record::{FormatError, Outcome, Stats, save};
use crate::syntax::{Refusal, read_text, unreadable};
use crate::text::phrase;

const KEY: &str = "stats";

impl Storage<'_> {
    pub fn count(&mut self, outcome: &Outcome) {
        if !self.is_personal() {
            return self.script_stats.add(outcome);
        }
        let first_line = match self.check_log() {
            Ok(()) => String::new(),
            Err(FormatError::Newer(_)) => return,
            Err(_) => Stats::first_line(),
        };
        // The line end comes first, so that a line cut short by a kill cannot swallow this one.
        if let Err(error) = self.store.append(KEY, format!("{first_line}\n{outcome}").as_bytes()) {
            self.troubles.push(Trouble::Unwritable(error));
        }
    }

    /// Whether there is a log to add to. A damaged one is set aside.
    fn check_log(&mut self) -> Result<(), FormatError> {
        let start = self.store.open(KEY).map_err(|_| FormatError::Empty)?;
        let start = read_text(Box::new(start.take(64)), usize::MAX).map_err(|_| FormatError::Foreign);
        let checked = start.and_then(|text| Stats::check(text.lines().next().unwrap_or_default()));
        if let Err(error @ (FormatError::Foreign | FormatError::Truncated | FormatError::Line(_))) = checked {
            self.discard(KEY, &error.into());
        }
        checked
    }

    pub fn read_stats(&mut self) -> Result<Stats, Refusal> {
        if !self.is_personal() {
            return Ok(self.script_stats.clone());
        }
        if let Err(newer @ FormatError::Newer(_)) = self.check_log() {
            return Err(
                Refusal::from(newer).within(phrase!("statistiques illisibles", "unreadable statistics"))
            );
        }
        match self.store.open(KEY).and_then(|file| read_text(file, save::LIMIT)) {
            Ok(log) => Ok(Stats::read(&log)),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(Stats::default())
            }
            Err(error) => Err(unreadable(KEY, &error)),
        }
    }
}
