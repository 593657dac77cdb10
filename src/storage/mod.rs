//! The data that outlives a sitting: the saves and, for a person, their name, their library and their statistics.

pub(crate) mod archive;
mod autosave;
mod copies;
mod daily;
mod deck;
mod filing;
mod index;
mod journal;
mod library;
mod migration;
mod overlay;
mod owner;
pub(crate) mod saves;
mod stats;
mod store;

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::sync::Arc;

pub(crate) use autosave::Elsewhere;
use daily::Day;
pub(crate) use filing::{Filing, Origin};
pub(crate) use index::{Entry, Stage};
use journal::Journal;
pub(crate) use journal::is_match_id;
pub(crate) use library::Kept;
use overlay::Overlay;
pub(crate) use owner::stored_name;
pub(crate) use store::{FileInfo, Memory, Store};

use crate::game::Match;
use crate::record::Stats;
use crate::syntax::Refusal;
use crate::text::{Phrase, phrase};

/// The kind of user that a sitting has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum User {
    /// At the prompt or on the page: matches are autosaved and counted.
    Person,
    /// A script must neither depend on what a person has played, nor change it.
    Script,
}

pub(crate) struct Storage<'a> {
    store: Box<dyn Store + 'a>,
    user: User,
    journal: Option<Journal>,
    /// The rounds that `stats` counts in a script.
    script_stats: Arc<Stats>,
    /// The log of a script's puzzles.
    script_deck: Arc<String>,
    /// The rounds of the day that this sitting has seen. A script has no other place for them.
    days: Vec<(Day, Match)>,
    /// The keys of the export that is under way.
    exported: Vec<String>,
    /// The checksum of what the sitting last saved under each name.
    own_saves: BTreeMap<String, u32>,
    troubles: Vec<Trouble>,
}

/// Something that went wrong without stopping play. It is no part of the dialogue.
pub(crate) enum Trouble {
    Unwritable(io::Error),
    Notice(Phrase),
}

impl<'a> Storage<'a> {
    pub fn new(store: Box<dyn Store + 'a>, user: User) -> Self {
        Self {
            store,
            user,
            journal: None,
            script_stats: Arc::default(),
            script_deck: Arc::default(),
            days: Vec::new(),
            exported: Vec::new(),
            own_saves: BTreeMap::new(),
            troubles: Vec::new(),
        }
    }

    /// A copy that reads the same files, and whose changes stay in memory.
    pub fn dry_run(&mut self) -> Storage<'_> {
        Storage {
            store: Box::new(Overlay::new(&mut *self.store)),
            user: self.user,
            journal: self.journal.clone(),
            script_stats: Arc::clone(&self.script_stats),
            script_deck: Arc::clone(&self.script_deck),
            days: self.days.clone(),
            exported: Vec::new(),
            own_saves: self.own_saves.clone(),
            troubles: Vec::new(),
        }
    }

    /// Gives the storage that a script would have, but with its saves in memory.
    pub fn for_guest(&mut self) -> Storage<'_> {
        Storage::new(Box::new(Overlay::new(&mut *self.store)), User::Script)
    }

    pub fn is_personal(&self) -> bool {
        self.user == User::Person
    }

    #[cfg(test)]
    pub fn into_store(self) -> Box<dyn Store + 'a> {
        self.store
    }

    /// The troubles since the last call.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    /// Keeps the failure of a write that no command has asked for.
    pub fn note(&mut self, written: io::Result<()>) {
        self.troubles.extend(written.err().map(Trouble::Unwritable));
    }

    /// Whether the store holds anything but matches in which nothing has happened.
    pub fn holds_anything(&mut self) -> bool {
        let blank = self.entries().iter().filter(|entry| entry.stage == Stage::Blank).count();
        [owner::KEY, stats::KEY, deck::KEY].iter().any(|key| self.store.info(key).is_some())
            || self.store.files(journal::FOLDER).len() > blank
            || !self.store.files(saves::FOLDER).is_empty()
    }

    /// Moves a damaged file out of the way, and gives its new key.
    fn set_aside(&mut self, key: &str) -> io::Result<String> {
        let new_key = damaged_name(key, |key| self.store.open(key).is_ok());
        let mut bytes = Vec::new();
        self.store.open(key)?.read_to_end(&mut bytes)?;
        self.store.write(&new_key, &bytes)?;
        self.store.remove(key)?;
        Ok(new_key)
    }

    /// Sets aside a damaged file that no command named, and leaves a notice of it.
    fn discard(&mut self, key: &str, reason: &Refusal) {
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

/// `NAME.damaged`, or the first of `NAME.damaged-2`… that is free.
pub(crate) fn damaged_name(name: &str, mut exists: impl FnMut(&str) -> bool) -> String {
    let numbered = |n| if n == 1 { format!("{name}.damaged") } else { format!("{name}.damaged-{n}") };
    (1..).map(numbered).find(|name| !exists(name)).unwrap_or_default()
}
