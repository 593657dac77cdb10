//! Finding the player's own copy of a match that they open or load, so that no second one is made.

use super::saves::save_text;
use super::{Entry, Filing, Kept, Origin, Storage};
use crate::game::Match;
use crate::record::save::{Kind, Writer};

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
    /// Finds the player's match from the same link, or else one of theirs in the very same state. If there is none, the
    /// match is new to the library, and takes the owner's seat from any other copy of it.
    pub fn own_copy(&mut self, game: Match, mut origin: Origin) -> Kept {
        let mut entries = self.entries();
        let links = matches!(origin, Origin::Link(_)).then(|| link_checksums(&game).map(Origin::Link));
        let is_same_link = |entry: &&Entry| links.is_some_and(|links| links.contains(&entry.origin()));
        if let Some(kept) = entries.iter().filter(is_same_link).find_map(|entry| self.kept(&entry.id)) {
            return kept;
        }
        entries.retain(|entry| {
            (&*entry.game, entry.first_seed) == (game.info().name(), game.first_seed())
                && entry.seats().players == game.seats().players
        });
        let is_same =
            |other: &Match| other.progress() == game.progress() && save_text(other) == save_text(&game);
        let alike = entries.iter().filter(|entry| entry.moves == game.round().ply());
        if let Some(kept) = alike.filter_map(|entry| self.kept(&entry.id)).find(|kept| is_same(&kept.game)) {
            return kept;
        }
        if let Some((_, day)) = self.days.iter().find(|(_, day)| is_same(day)) {
            return Kept::new(day.clone(), Origin::Resumed);
        }
        // A script has no library to tell whose a file is, and goes by its names.
        if origin == Origin::Received
            && (!self.is_personal() || entries.iter().any(|it| it.origin().is_own()))
        {
            origin = Origin::Loaded;
        }
        Kept::new(game, Filing { origin, seat: entries.iter().find_map(Entry::seat), title: None })
    }
}
