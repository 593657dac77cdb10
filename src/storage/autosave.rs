//! The autosave: one journal a match, added to before each move is shown.

use std::io;
use std::time::Duration;

use super::journal::{self, EXTENSION, FOLDER, Journal};
use super::saves::{LoadError, read_match};
use super::{Origin, Storage, Trouble};
use crate::game::Match;
use crate::syntax::unreadable;
use crate::text::{Phrase, phrase};

/// How many unfinished matches are kept, besides those being played and the rounds of the day.
const KEPT: usize = 200;

/// A match of the data folder.
pub(crate) struct Kept {
    pub game: Match,
    pub origin: Origin,
    /// The key of its journal, unless it is finished.
    pub journal: Option<String>,
    /// How long ago it was last played.
    pub age: Option<Duration>,
}

impl Kept {
    pub(super) fn finished(game: Match, origin: Origin) -> Self {
        Self { game, origin, journal: None, age: None }
    }
}

impl Storage<'_> {
    /// Brings the journal up to date with the sitting's `serial`th match.
    pub fn autosave(&mut self, serial: u64, game: Option<&Match>, origin: Origin) {
        if let Some(game) = game.filter(|_| origin.is_own()) {
            self.keep_day(game);
        }
        if !self.is_personal() {
            return;
        }
        if game.is_none() || self.journal.as_ref().is_some_and(|journal| journal.serial != serial) {
            self.leave_match();
        }
        let is_kept = |game: &&Match| !game.seats().is_demo() && origin != Origin::Sourced(game.revision());
        let Some(game) = game.filter(is_kept) else { return };
        let mut journal = self.journal.take().unwrap_or_else(|| Journal::new(serial, origin, None));
        journal.is_finished = game.is_finished();
        journal.is_blank = origin == Origin::Begun && game.is_blank();
        if let Err(error) = journal.update(&mut *self.store, game) {
            self.troubles.push(Trouble::Unwritable(error));
        }
        self.journal = Some(journal);
    }

    /// Closes the journal of a match that the player has left for something else. A blank match is not kept.
    pub(super) fn leave_match(&mut self) {
        let left = self.journal.take();
        self.leave(left);
    }

    fn leave(&mut self, journal: Option<Journal>) {
        if let Some(mut journal) = journal {
            journal.is_finished |= journal.is_blank;
            self.close(&journal);
        }
    }

    /// Leaves the journal for `resume`, unless its match is finished.
    pub fn close_journal(&mut self) {
        if let Some(journal) = self.journal.take() {
            self.close(&journal);
        }
    }

    fn close(&mut self, journal: &Journal) {
        self.store.hold(None);
        if let Some(key) = journal.key.as_ref().filter(|_| journal.is_finished) {
            self.keep_link(journal);
            self.forget(key);
        }
        self.drop_oldest();
    }

    fn drop_oldest(&mut self) {
        let mut idle = self.journals();
        if idle.len() <= KEPT {
            return;
        }
        idle.retain(|key| !self.store.is_held(key));
        let may_go = |kept: &Kept| {
            let is_own_day = kept.origin.is_own() && kept.game.first_try_of_day().is_some();
            !is_own_day && kept.journal.as_ref().is_some_and(|key| idle.contains(key))
        };
        let surplus: Vec<Kept> = self.unfinished().filter(may_go).skip(KEPT).collect();
        for Kept { game, journal, .. } in surplus {
            self.forget(&journal.unwrap_or_default());
            if game.is_finished() {
                continue;
            }
            let Phrase { fr, en } =
                Phrase::each(|lang| format!("{}, {}", game.summary(lang), game.caption(lang)));
            self.troubles.push(Trouble::Notice(phrase!(
                "Au-delà de {KEPT} parties inachevées, la plus ancienne est effacée : {fr}.",
                "Past {KEPT} unfinished games, the oldest is dropped: {en}."
            )));
        }
    }

    /// Makes a match's journal that of the sitting's `serial`th match. If another program is writing it, a copy is made.
    pub fn adopt(&mut self, serial: u64, kept: &Kept) {
        let key = kept.journal.clone().filter(|key| !self.store.is_held(key));
        // The journal becomes ours first, so that closing the other one cannot drop it as the oldest.
        let left = self.journal.replace(Journal::new(serial, kept.origin, key));
        self.leave(left.filter(|left| left.key != kept.journal));
    }

    pub(super) fn forget(&mut self, key: &str) {
        // If this fails, the only harm is that the match is offered again.
        let _ = self.store.remove(key);
    }

    /// The keys of the journals, but for that of the match in progress.
    fn journals(&self) -> Vec<String> {
        if !self.is_personal() {
            return Vec::new();
        }
        let own = self.journal.as_ref().and_then(|journal| journal.key.as_ref());
        let mut keys = self.store.list(FOLDER);
        keys.retain(|key| key.ends_with(EXTENSION) && Some(key) != own);
        keys
    }

    /// The matches that can be resumed, the latest first. A damaged journal is set aside.
    pub fn unfinished(&mut self) -> impl Iterator<Item = Kept> {
        self.journals().into_iter().filter_map(|key| self.read_journal(key))
    }

    /// The match of that id, which may be the one in progress.
    pub fn journal_named(&mut self, id: &str) -> Option<Kept> {
        if self.is_personal() { self.read_journal(journal::key(id)) } else { None }
    }

    fn read_journal(&mut self, key: String) -> Option<Kept> {
        match read_match(self.store.open(&key)) {
            Ok(game) => {
                return Some(Kept {
                    game,
                    origin: Origin::of_journal(&key),
                    age: self.store.age(&key),
                    journal: Some(key),
                });
            }
            Err(LoadError::Damaged(reason)) => self.discard(&key, &reason),
            Err(LoadError::Unreadable(error)) if error.kind() == io::ErrorKind::InvalidData => {
                self.discard(&key, &unreadable(&key, &error));
            }
            Err(_) => {}
        }
        None
    }
}
