//! One match's journal: a save that is added to.

use std::io;

use super::{Origin, Store};
use crate::game::{Checkpoint, Match};
use crate::record::save::{Kind, Writer};

pub(super) const FOLDER: &str = "journals";
pub(super) const EXTENSION: &str = ".journal";

pub(super) fn key(id: &str) -> String {
    format!("{FOLDER}/{id}{EXTENSION}")
}

/// The name of a journal's file, which stays the same for as long as its match is kept.
pub(crate) fn match_id(key: &str) -> &str {
    key[FOLDER.len() + 1..].trim_end_matches(EXTENSION)
}

#[derive(Clone)]
pub(super) struct Journal {
    /// Which match of the sitting it follows.
    pub serial: u64,
    pub origin: Origin,
    pub key: Option<String>,
    /// How far the file goes. None if it has to be written afresh.
    written: Option<(Checkpoint, Writer)>,
    pub is_finished: bool,
    /// A new match in which nothing has happened.
    pub is_blank: bool,
}

impl Journal {
    pub fn new(serial: u64, origin: Origin, key: Option<String>) -> Self {
        Self { serial, origin, key, written: None, is_finished: false, is_blank: false }
    }

    /// Adds what is new, or else writes the file afresh.
    pub fn update(&mut self, store: &mut dyn Store, game: &Match) -> io::Result<()> {
        // `written` is put back only on success: after a failure the file may end in half a line.
        if let (Some(key), Some((checkpoint, mut writer))) = (&self.key, self.written.take())
            && store.open(key).is_ok()
            && let Some((moves, rounds)) = game.added_since(checkpoint)
        {
            if game.revision() != checkpoint.revision {
                writer.moves(&moves);
                for round in &rounds {
                    writer.round(round);
                }
                store.append(key, writer.commit().as_bytes())?;
            }
            self.written = Some((game.checkpoint(), writer));
            return Ok(());
        }
        let new_key = || key(&format!("{}-{}{}", game.info().name(), store.unique(), self.origin.suffix()));
        let key = self.key.get_or_insert_with(new_key);
        let mut writer = Writer::new(Kind::Journal, &game.record());
        store.write(key, writer.commit().as_bytes())?;
        store.hold(Some(key));
        self.written = Some((game.checkpoint(), writer));
        Ok(())
    }

    /// Whether the file's text is as this journal left it. If not, the next update writes it afresh.
    pub fn recognises(&mut self, text: &str) -> bool {
        self.written.take_if(|(_, writer)| !text.ends_with(&writer.end_line()));
        self.written.is_some()
    }
}
