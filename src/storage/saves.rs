//! Matches in files, and the saves that are kept by name.

use std::io::{self, Read};
use std::time::Duration;

use super::Storage;
use crate::game::Match;
use crate::games;
use crate::record::FormatError;
use crate::record::save::{self, Kind, Writer};
use crate::syntax::{Refusal, read_text, unreadable};
use crate::text::phrase;

pub(super) const FOLDER: &str = "saves";
const EXTENSION: &str = ".save";

/// Why a file gives no match.
pub(crate) enum LoadError {
    Unreadable(io::Error),
    /// It is not ours to touch: another program's, or a later version's.
    Alien(Refusal),
    Damaged(Refusal),
}

impl LoadError {
    pub fn refusal(self, name: &str) -> Refusal {
        match self {
            Self::Unreadable(error) => unreadable(name, &error),
            Self::Alien(reason) | Self::Damaged(reason) => {
                reason.within(phrase!("impossible de charger « {name} »", "cannot load “{name}”"))
            }
        }
    }

    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Unreadable(error) if error.kind() == io::ErrorKind::NotFound)
    }
}

impl From<FormatError> for LoadError {
    fn from(error: FormatError) -> Self {
        match error {
            FormatError::Foreign | FormatError::Newer(_) => Self::Alien(error.into()),
            _ => Self::Damaged(error.into()),
        }
    }
}

/// The match in a save or a journal.
pub(crate) fn read_match(file: io::Result<Box<dyn Read>>) -> Result<Match, LoadError> {
    parse_match(&read_save(file)?)
}

pub(super) fn read_save(file: io::Result<Box<dyn Read>>) -> Result<String, LoadError> {
    file.and_then(|file| read_text(file, save::LIMIT)).map_err(LoadError::Unreadable)
}

pub(crate) fn parse_match(text: &str) -> Result<Match, LoadError> {
    let (record, is_intact) = save::read(text)?;
    let game = games::restore(&record).map_err(LoadError::Damaged)?;
    if is_intact { Ok(game) } else { Err(FormatError::Edited.into()) }
}

pub(crate) fn save_text(game: &Match) -> String {
    Writer::new(Kind::Save, &game.record()).commit()
}

fn key(name: &str) -> String {
    format!("{FOLDER}/{name}{EXTENSION}")
}

/// A match that was loaded by name.
pub(crate) struct Loaded {
    pub game: Match,
    /// This sitting wrote it, so a replay of the sitting will write it again and needs no copy.
    pub is_own: bool,
}

impl Storage<'_> {
    /// The names of the saves, sorted.
    pub fn save_names(&self) -> Vec<String> {
        let name = |key: &String| Some(key[FOLDER.len() + 1..].strip_suffix(EXTENSION)?.to_owned());
        let mut names: Vec<String> = self.store.list(FOLDER).iter().filter_map(name).collect();
        names.sort();
        names
    }

    pub fn open_save(&self, name: &str) -> io::Result<Box<dyn Read>> {
        self.store.open(&key(name))
    }

    /// How long ago a save was written.
    pub fn save_age(&self, name: &str) -> Option<Duration> {
        self.store.age(&key(name))
    }

    pub fn save(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.store.write(&key(name), text.as_bytes())?;
        self.own_saves.insert(name.to_owned(), crc32fast::hash(text.as_bytes()));
        Ok(())
    }

    pub fn load(&self, name: &str) -> Result<Loaded, LoadError> {
        let text = read_save(self.open_save(name))?;
        let is_own = self.own_saves.get(name) == Some(&crc32fast::hash(text.as_bytes()));
        Ok(Loaded { game: parse_match(&text)?, is_own })
    }

    /// Moves a damaged save out of the way, and gives its new place.
    pub fn set_save_aside(&mut self, name: &str) -> io::Result<String> {
        self.set_aside(&key(name))
    }
}
