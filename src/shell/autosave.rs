//! The autosave: one journal a match, added to before each move is shown.

use std::io;

use super::journal::{EXTENSION, FOLDER, Journal};
use super::keeper::{Fault, Keeper, Trouble, read_match};
use crate::game::Match;
use crate::syntax::unreadable;

/// How many unfinished matches are kept, besides those being played.
const KEPT: usize = 20;

impl Keeper {
    /// Brings the journal up to date with the sitting's `serial`th match.
    pub fn autosave(&mut self, serial: u64, game: Option<&dyn Match>, is_new: bool) {
        if !self.is_personal {
            return;
        }
        if game.is_none() || self.journal.as_ref().is_some_and(|journal| journal.serial != serial) {
            self.close_journal(true);
        }
        let Some(game) = game.filter(|game| !game.table().is_demo()) else { return };
        let mut journal = self.journal.take().unwrap_or_else(|| Journal::new(serial, None));
        (journal.is_finished, journal.is_blank) =
            (game.is_finished(), is_new && game.progress().is_untouched());
        match journal.update(&mut *self.store, game) {
            Ok(replaced) => replaced.iter().for_each(|key| self.forget(key)),
            Err(error) => self.troubles.push(Trouble::Unwritable(error)),
        }
        self.journal = Some(journal);
    }

    /// Leaves the journal for `resume`, unless there is nothing to come back to.
    pub fn close_journal(&mut self, for_another: bool) {
        let Some(Journal { key: Some(key), is_finished, is_blank, .. }) = self.journal.take() else { return };
        self.store.hold(None);
        if is_finished || (is_blank && for_another) {
            self.forget(&key);
        }
        let idle: Vec<String> = self.journals().into_iter().filter(|key| !self.store.is_held(key)).collect();
        if idle.len() > KEPT {
            let sound = self.unfinished().filter(|(key, _)| idle.contains(key));
            let surplus: Vec<String> = sound.skip(KEPT).map(|(key, _)| key).collect();
            surplus.iter().for_each(|key| self.forget(key));
        }
    }

    /// Makes a journal that of the next match. One that another program is writing is left to it.
    pub fn adopt(&mut self, serial: u64, key: String) {
        self.close_journal(true);
        self.journal = Some(Journal::new(serial, Some(key).filter(|key| !self.store.is_held(key))));
    }

    fn forget(&mut self, key: &str) {
        // A journal that stays is only offered once more.
        let _ = self.store.remove(key);
    }

    fn journals(&self) -> Vec<String> {
        let own = self.journal.as_ref().and_then(|journal| journal.key.as_ref());
        let mut keys = if self.is_personal { self.store.list(FOLDER) } else { Vec::new() };
        keys.retain(|key| key.ends_with(EXTENSION) && Some(key) != own);
        keys
    }

    /// The matches that can be resumed, the latest first. A damaged journal met on the way is set aside.
    pub fn unfinished(&mut self) -> impl Iterator<Item = (String, Box<dyn Match>)> {
        self.journals().into_iter().filter_map(|key| {
            match read_match(self.store.open(&key)) {
                Ok(game) => return Some((key, game)),
                Err(Fault::Damaged(reason)) => self.discard(&key, &reason),
                Err(Fault::Unreadable(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    self.discard(&key, &unreadable(&key, &error));
                }
                Err(_) => {}
            }
            None
        })
    }
}
