//! The autosave: one journal a match, added to before each move is shown.

use std::io;

use super::journal::{EXTENSION, FOLDER, Journal};
use super::saves::{LoadError, read_match};
use super::{Storage, Trouble};
use crate::game::Match;
use crate::syntax::unreadable;

/// How many unfinished matches are kept, besides those being played.
const KEPT: usize = 20;

/// How a match came to be the one in progress.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Begun,
    /// From a save, a journal or a code.
    TakenUp,
}

impl Storage<'_> {
    /// Brings the journal up to date with the sitting's `serial`th match.
    pub fn autosave(&mut self, serial: u64, game: Option<&Match>, origin: Origin) {
        if !self.is_personal() {
            return;
        }
        if game.is_none() || self.journal.as_ref().is_some_and(|journal| journal.serial != serial) {
            self.leave_match();
        }
        let Some(game) = game.filter(|game| !game.seats().is_demo()) else { return };
        let mut journal = self.journal.take().unwrap_or_else(|| Journal::new(serial, None));
        journal.is_finished = game.is_finished();
        journal.is_blank = origin == Origin::Begun && game.is_blank();
        match journal.update(&mut *self.store, game) {
            Ok(Some(replaced)) => self.forget(&replaced),
            Ok(None) => {}
            Err(error) => self.troubles.push(Trouble::Unwritable(error)),
        }
        self.journal = Some(journal);
    }

    /// Closes the journal of a match that the player has left for something else. A blank match is not kept.
    fn leave_match(&mut self) {
        if let Some(journal) = &mut self.journal {
            journal.is_finished |= journal.is_blank;
        }
        self.close_journal();
    }

    /// Leaves the journal for `resume`, unless its match is finished.
    pub fn close_journal(&mut self) {
        let Some(Journal { key: Some(key), is_finished, .. }) = self.journal.take() else { return };
        self.store.hold(None);
        if is_finished {
            self.forget(&key);
        }
        let idle: Vec<String> = self.journals().into_iter().filter(|key| !self.store.is_held(key)).collect();
        if idle.len() > KEPT {
            let sound = self.unfinished().filter(|(key, _)| idle.contains(key));
            let surplus: Vec<String> = sound.skip(KEPT).map(|(key, _)| key).collect();
            for key in surplus {
                self.forget(&key);
            }
        }
    }

    /// Makes a journal that of the sitting's `serial`th match. If another program is writing it, a copy is made.
    pub fn adopt(&mut self, serial: u64, key: String) {
        self.leave_match();
        let key = if self.store.is_held(&key) { None } else { Some(key) };
        self.journal = Some(Journal::new(serial, key));
    }

    fn forget(&mut self, key: &str) {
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

    /// The matches that can be resumed with their keys, the latest first. A damaged journal is set aside.
    pub fn unfinished(&mut self) -> impl Iterator<Item = (String, Match)> {
        self.journals().into_iter().filter_map(|key| {
            match read_match(self.store.open(&key)) {
                Ok(game) => return Some((key, game)),
                Err(LoadError::Damaged(reason)) => self.discard(&key, &reason),
                Err(LoadError::Unreadable(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    self.discard(&key, &unreadable(&key, &error));
                }
                Err(_) => {}
            }
            None
        })
    }
}
