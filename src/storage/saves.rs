//! Matches in files, and the saves that are kept by name.

use std::io::{self, Read};
use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use super::Storage;
use crate::game::Match;
use crate::games;
use crate::record::save::{self, Kind, Writer};
use crate::record::{FormatError, Notes};
use crate::syntax::{Refusal, Result, read_text, refuse, unreadable};
use crate::text::phrase;

pub(super) const FOLDER: &str = "saves";
const EXTENSION: &str = ".save";
const LONGEST_NAME: usize = 40;

/// Where a save is: under a name in the data folder, or at a path.
pub(crate) enum Place {
    Name(String),
    Path(String),
}

impl Place {
    /// A name has no dot or slash, so it cannot lead out of the folder.
    pub fn read(typed: &str) -> Result<Self> {
        if typed.contains(['/', '\\', '.']) {
            return Ok(Self::Path(typed.to_owned()));
        }
        let name: String = typed.trim().nfc().collect();
        let stem = name.to_lowercase().trim_end_matches(|c: char| c.is_ascii_digit()).to_owned();
        // Windows takes these for devices, in any folder.
        let is_device = matches!(&*name.to_lowercase(), "con" | "prn" | "aux" | "nul")
            || (matches!(&*stem, "com" | "lpt") && name.len() == 4);
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || " -_'’".contains(c));
        if is_plain && !is_device && (1..=LONGEST_NAME).contains(&name.chars().count()) {
            return Ok(Self::Name(name));
        }
        Err(refuse!(
            bad_name,
            "ce nom ne convient pas : de 1 à {LONGEST_NAME} lettres, chiffres, espaces ou tirets.",
            "that name will not do: 1 to {LONGEST_NAME} letters, digits, spaces or hyphens."
        ))
    }

    pub fn label(&self) -> &str {
        let (Self::Name(label) | Self::Path(label)) = self;
        label
    }
}

/// Why a file gives no match.
pub(crate) enum LoadError {
    Unreadable(io::Error),
    /// The file is not ours to touch: it is another program's, or a later version's.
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
    parse_journal(text).map(|(game, _)| game)
}

pub(super) fn parse_journal(text: &str) -> Result<(Match, Notes), LoadError> {
    let (record, is_intact) = save::read(text)?;
    let game = games::restore(&record).map_err(LoadError::Damaged)?;
    if is_intact { Ok((game, record.notes)) } else { Err(FormatError::Edited.into()) }
}

pub(crate) fn save_text(game: &Match) -> String {
    Writer::new(Kind::Save, &game.record()).commit()
}

pub(super) fn key(name: &str) -> String {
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
