//! One match's journal: a save that is added to.

use std::io;

use super::store::Store;
use crate::game::{Match, Progress};
use crate::record::save::{Kind, Writer};

pub(super) const FOLDER: &str = "journals";
pub(super) const EXTENSION: &str = ".journal";

pub(super) struct Journal {
    /// Which match of the sitting it follows.
    pub serial: u64,
    pub key: Option<String>,
    /// How far the file goes. None if it has to be written afresh.
    written: Option<(Progress, Writer)>,
    pub is_finished: bool,
    /// A new match in which nothing has happened.
    pub is_blank: bool,
}

impl Journal {
    pub fn new(serial: u64, key: Option<String>) -> Self {
        Self { serial, key, written: None, is_finished: false, is_blank: false }
    }

    /// Adds what is new, or else writes another file. Gives the key of the file that this one replaces.
    pub fn update(&mut self, store: &mut dyn Store, game: &dyn Match) -> io::Result<Option<String>> {
        let now = game.progress();
        // After a failure the file may end in half a line, so nothing more is added to it.
        if let (Some(key), Some((then, mut writer))) = (&self.key, self.written.take())
            && let Some((moves, rounds)) = game.since(&then).filter(|_| store.open(key).is_ok())
        {
            if now != then {
                writer.moves(&moves);
                rounds.iter().for_each(|round| writer.round(round));
                store.append(key, writer.commit().as_bytes())?;
            }
            self.written = Some((now, writer));
            return Ok(None);
        }
        let key = format!("{FOLDER}/{}-{}{EXTENSION}", game.info().name(), store.unique());
        let mut writer = Writer::new(Kind::Journal, &game.record());
        store.write(&key, writer.commit().as_bytes())?;
        store.hold(Some(&key));
        self.written = Some((now, writer));
        Ok(self.key.replace(key))
    }
}
