//! Finding the player's own copy of a match that they open or load, so that no second one is made.

use super::journal::Journal;
use super::saves::{read_match, save_text};
use super::{Kept, Origin, Storage, Trouble};
use crate::game::Match;
use crate::record::save::{Kind, Writer};

pub(super) const FOLDER: &str = "links";
/// How many finished matches are remembered by their link.
const KEPT: usize = 200;

fn key(checksum: u32) -> String {
    format!("{FOLDER}/{checksum:08x}.save")
}

/// A data folder knows a link by the checksum of its save, under version 1 or 2. New links take the first.
fn link_checksums(game: &Match) -> [u32; 2] {
    let save = |version| Writer::under_version(version, Kind::Save, &game.record()).commit();
    [1, 2].map(|version| crc32fast::hash(save(version).as_bytes()))
}

impl Origin {
    /// The origin of a match that a share code has just given.
    pub fn link_to(game: &Match) -> Self {
        Self::Link(link_checksums(game)[0])
    }
}

impl Storage<'_> {
    /// Finds the player's game from the same link, or else a match of theirs in the very same state.
    /// The match in progress is about to be left, and counts too.
    pub fn own_copy(&mut self, game: &Match, origin: Origin) -> Option<Kept> {
        self.leave_match();
        let is_same = |other: &Match| {
            other.seed() == game.seed()
                && other.round().ply() == game.round().ply()
                && save_text(other) == save_text(game)
        };
        let is_link = matches!(origin, Origin::Link(_)) && self.is_personal();
        for checksum in is_link.then(|| link_checksums(game)).into_iter().flatten() {
            let origin = Origin::Link(checksum);
            if let Some(kept) = self.unfinished().find(|kept| kept.origin == origin) {
                return Some(kept);
            }
            if let Ok(finished) = read_match(self.store.open(&key(checksum))) {
                return Some(Kept::finished(finished, origin));
            }
        }
        if let Some(kept) = self.unfinished().find(|kept| is_same(&kept.game)) {
            return Some(kept);
        }
        let own_day = self.day_here(game).filter(|kept| is_same(kept));
        own_day.map(|kept| Kept::finished(kept.clone(), Origin::Resumed))
    }

    /// Remembers how a match that came from a link has ended, before its journal goes.
    pub(super) fn keep_link(&mut self, journal: &Journal) {
        let (Origin::Link(checksum), Some(journal_key)) = (journal.origin, &journal.key) else { return };
        let Ok(game) = read_match(self.store.open(journal_key)) else { return };
        if let Err(error) = self.store.write(&key(checksum), save_text(&game).as_bytes()) {
            self.troubles.push(Trouble::Unwritable(error));
        }
        for old in self.store.list(FOLDER).iter().skip(KEPT) {
            self.forget(old);
        }
    }
}
