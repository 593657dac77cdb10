//! The log of puzzles. A script has one of its own, in memory.

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;

use super::Storage;
use crate::record::{Deck, DeckLine, save};
use crate::syntax::{Refusal, Result, read_log, unreadable};
use crate::text::{joined, phrase};

pub(super) const KEY: &str = "puzzles";

impl Storage<'_> {
    pub(super) fn deck_log(&self) -> Result<String> {
        if !self.is_personal() {
            return Ok(self.script_deck.to_string());
        }
        match self.store.open(KEY).and_then(|file| read_log(file, save::LIMIT)) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(String::new())
            }
            log => log.map_err(|error| unreadable(KEY, &error)),
        }
    }

    pub fn deck(&self) -> Result<Deck> {
        let context = || phrase!("exercices illisibles", "unreadable puzzles");
        Deck::read(&self.deck_log()?).map_err(|newer| Refusal::from(newer).within(context()))
    }

    pub fn add_to_deck(&mut self, line: &DeckLine) {
        let written = self.append_to_deck(&line.to_string());
        self.note(written);
    }

    /// Adds the lines of an archive that are not here yet, and says whether there were any.
    pub(super) fn merge_deck(&mut self, text: &str) -> io::Result<bool> {
        let log = self.deck_log().unwrap_or_default();
        let known = BTreeSet::from_iter(log.lines());
        let missing = joined(text.lines().filter(|line| Deck::is_line(line) && !known.contains(line)), "\n");
        if missing.is_empty() { Ok(false) } else { self.append_to_deck(&missing).map(|()| true) }
    }

    /// A log of a later version is left alone.
    fn append_to_deck(&mut self, lines: &str) -> io::Result<()> {
        if !self.is_personal() {
            Arc::make_mut(&mut self.script_deck).extend([lines, "\n"]);
            return Ok(());
        }
        let _lock = self.store.lock();
        if self.deck().is_err() {
            return Ok(());
        }
        let first_line = if self.store.info(KEY).is_some() { String::new() } else { Deck::first_line() };
        self.store.append(KEY, format!("{first_line}\n{lines}").as_bytes())
    }
}
