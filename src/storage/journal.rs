//! One match's journal: a save with the library's notes, which is added to as the match goes on.

use std::io;

use super::{Filing, Kept, Store};
use crate::game::{Checkpoint, Match};
use crate::games;
use crate::record::save::{Kind, Writer};
use crate::record::{Notes, Record};

pub(super) const FOLDER: &str = "journals";
const EXTENSION: &str = ".journal";

/// A match's id is the name of its journal, and stays the same for as long as the match is kept.
pub(super) fn key(id: &str) -> String {
    format!("{FOLDER}/{id}{EXTENSION}")
}

pub(super) fn id_of(key: &str) -> Option<&str> {
    key.strip_prefix(FOLDER)?.strip_prefix('/')?.strip_suffix(EXTENSION)
}

/// Whether a word could be a match's id. Such a word is safe as the name of a file.
pub(crate) fn is_match_id(word: &str) -> bool {
    let is_plain =
        word.len() <= 80 && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    is_plain && word.split_once('-').is_some_and(|(game, _)| games::names().contains(&game))
}

#[derive(Clone, Default)]
pub(super) struct Journal {
    /// Which match of the sitting it follows.
    pub serial: u64,
    pub id: Option<String>,
    /// The file's stamp, as this sitting left it.
    pub stamp: Option<u64>,
    /// The rounds before this one are kept elsewhere.
    pub first_round: u64,
    pub notes: Notes,
    /// The revision and the progress of the match that is in the file.
    stored: Option<(u64, usize)>,
    /// How far the file goes. None if it has to be written afresh.
    written: Option<(Checkpoint, Writer)>,
    /// The match is new, and nothing has happened in it.
    pub is_blank: bool,
    /// The match is a first try at the round of a day.
    pub is_day: bool,
}

impl Journal {
    /// Makes the journal of a match that is in the library. Nothing is written until the match changes.
    pub fn of(serial: u64, kept: &Kept) -> Self {
        let stored = kept.id.as_ref().map(|_| (kept.game.revision(), kept.game.progress()));
        let is_day = kept.filing.origin.is_own() && kept.game.first_try_of_day().is_some();
        Self {
            serial,
            id: kept.id.clone(),
            stamp: kept.stamp,
            notes: kept.notes(),
            stored,
            is_day,
            ..Self::default()
        }
    }

    pub fn is_behind(&self, game: &Match, filing: &Filing) -> bool {
        self.stored.is_none_or(|(revision, _)| revision != game.revision())
            || (&self.notes.title, self.notes.owner) != (&filing.title, filing.seat)
    }

    /// Has the next update write the whole file, as of now.
    pub fn renew(&mut self) {
        (self.stored, self.written) = (None, None);
    }

    /// Adds what is new, or else writes the file afresh.
    pub fn update(&mut self, store: &mut dyn Store, game: &Match, filing: &Filing) -> io::Result<()> {
        let has_moved = self.stored.is_none_or(|(_, progress)| progress != game.progress());
        let played = if has_moved { Some(store.now().as_millis() as u64) } else { self.notes.played };
        let notes = Notes { title: filing.title.clone(), owner: filing.seat, played };
        let new_id = || format!("{}-{}{}", game.info().name(), store.unique(), filing.origin.suffix());
        let key = key(self.id.get_or_insert_with(new_id));
        // `written` is put back only on success: after a failure the file may end in half a line.
        let added = self.written.take().and_then(|(then, writer)| Some((game.added_since(then)?, writer)));
        let outcome = if let Some(((moves, rounds), mut writer)) = added {
            writer.notes(&self.notes, &notes);
            writer.moves(&moves);
            for round in &rounds {
                writer.round(round);
            }
            store.append(&key, writer.commit().as_bytes()).map(|()| writer)
        } else {
            let record = Record { notes: notes.clone(), ..game.record_from(self.first_round) };
            let mut writer = Writer::new(Kind::Journal, &record);
            store.write(&key, writer.commit().as_bytes()).map(|()| writer)
        };
        self.stamp = store.info(&key).map(|file| file.stamp);
        self.written = Some((game.checkpoint(), outcome?));
        (self.notes, self.stored) = (notes, Some((game.revision(), game.progress())));
        Ok(())
    }
}
