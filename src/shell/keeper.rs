//! What outlives a sitting: the saves and, for a person at a prompt, the journals and the statistics.

use std::collections::BTreeMap;
use std::io::{self, Read};

use super::journal::Journal;
use super::store::{Memory, Store};
use crate::game::Match;
use crate::games;
use crate::record::save::{Kind, Writer};
use crate::record::{Damage, Stats, save};
use crate::syntax::{Refusal, read_text, unreadable};
use crate::text::{Phrase, phrase};

pub(super) struct Keeper {
    pub store: Box<dyn Store>,
    /// False for a script, which must neither depend on nor change what a person has played.
    pub is_personal: bool,
    pub journal: Option<Journal>,
    /// What `stats` counts in a script.
    pub stats: Stats,
    /// The last round of the day to end in this sitting.
    pub finished_day: Option<Box<dyn Match>>,
    /// How many times the sitting has asked for a save by name, for a game to resume, or for the round of the day.
    pub requests: usize,
    /// The answers that a transcript's header holds, by request.
    pub given: BTreeMap<usize, String>,
    /// The answers that came from the store, for a transcript's header.
    pub taken: BTreeMap<usize, String>,
    /// The checksum of what the sitting last saved under each name. A replay saves the same, so needs no copy.
    pub own_saves: BTreeMap<String, u32>,
    /// What went wrong without stopping play. It is no part of the dialogue.
    pub troubles: Vec<Trouble>,
}

pub(crate) enum Trouble {
    Unwritable(io::Error),
    Notice(Phrase),
}

/// Why a file gives no match.
pub(super) enum Fault {
    Unreadable(io::Error),
    /// It is not ours to touch: another program's, or a later version's.
    Alien(Refusal),
    Damaged(Refusal),
}

impl Fault {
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

impl From<Damage> for Fault {
    fn from(damage: Damage) -> Self {
        match damage {
            Damage::Foreign | Damage::Newer(_) => Self::Alien(damage.into()),
            _ => Self::Damaged(damage.into()),
        }
    }
}

/// The match in a save or a journal.
pub(super) fn read_match(file: io::Result<Box<dyn Read>>) -> Result<Box<dyn Match>, Fault> {
    parse_match(&read_save(file)?)
}

fn read_save(file: io::Result<Box<dyn Read>>) -> Result<String, Fault> {
    file.and_then(|file| read_text(file, save::LIMIT)).map_err(Fault::Unreadable)
}

fn parse_match(text: &str) -> Result<Box<dyn Match>, Fault> {
    let (record, is_intact) = save::read(text)?;
    let game = games::restore(&record).map_err(Fault::Damaged)?;
    if is_intact { Ok(game) } else { Err(Damage::Edited.into()) }
}

pub(super) fn save_text(game: &dyn Match) -> String {
    Writer::new(Kind::Save, &game.record()).commit()
}

/// `NAME.damaged`, or the first of `NAME.damaged-2`… that is free.
pub(super) fn aside(name: &str, mut exists: impl FnMut(&str) -> bool) -> String {
    let numbered = |n| if n == 1 { format!("{name}.damaged") } else { format!("{name}.damaged-{n}") };
    (1..).map(numbered).find(|name| !exists(name)).unwrap_or_default()
}

impl Default for Keeper {
    fn default() -> Self {
        Self {
            store: Box::new(Memory::default()),
            is_personal: false,
            journal: None,
            stats: Stats::default(),
            finished_day: None,
            requests: 0,
            given: BTreeMap::new(),
            taken: BTreeMap::new(),
            own_saves: BTreeMap::new(),
            troubles: Vec::new(),
        }
    }
}

impl Keeper {
    /// Takes in the saves of a header that starts to apply now.
    pub fn expect(&mut self, saves: &BTreeMap<usize, String>) {
        self.given =
            saves.iter().map(|(number, save)| (number.saturating_add(self.requests), save.clone())).collect();
    }

    /// Counts a request, and gives the header's answer to it if there is one.
    pub fn request(&mut self) -> Option<Result<Box<dyn Match>, Fault>> {
        self.requests += 1;
        self.given.remove(&self.requests).map(|save| parse_match(&save))
    }

    pub fn note_taken(&mut self, game: &dyn Match) {
        self.taken.insert(self.requests, save_text(game));
    }

    pub fn save(&mut self, key: String, text: &str) -> io::Result<()> {
        self.store.write(&key, text.as_bytes())?;
        self.own_saves.insert(key, crc32fast::hash(text.as_bytes()));
        Ok(())
    }

    pub fn load(&mut self, key: &str) -> Result<Box<dyn Match>, Fault> {
        self.request().unwrap_or_else(|| {
            let text = read_save(self.store.open(key))?;
            let game = parse_match(&text)?;
            if self.own_saves.get(key) != Some(&crc32fast::hash(text.as_bytes())) {
                self.note_taken(&*game);
            }
            Ok(game)
        })
    }

    /// Moves a damaged file out of the way, and gives its new key.
    pub fn set_aside(&mut self, key: &str) -> io::Result<String> {
        let (mut bytes, new_key) = (Vec::new(), aside(key, |key| self.store.open(key).is_ok()));
        self.store.open(key)?.read_to_end(&mut bytes)?;
        self.store.write(&new_key, &bytes)?;
        self.store.remove(key).map(|()| new_key)
    }

    /// Sets a file aside in the background, and says so.
    pub fn discard(&mut self, key: &str, reason: &Refusal) {
        let Phrase { fr, en } = Phrase::each(|lang| reason.summary(lang));
        let trouble = self.set_aside(key).map_or_else(Trouble::Unwritable, |new_key| {
            Trouble::Notice(phrase!(
                "Un fichier abîmé est mis de côté dans « {new_key} » : {fr}",
                "A damaged file is set aside as “{new_key}”: {en}"
            ))
        });
        self.troubles.push(trouble);
    }
}
