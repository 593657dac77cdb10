//! Each person's round of each day. A finished one has a file for good; an unfinished one is in its journal.

use super::saves::{read_match, save_text};
use super::{Kept, Origin, Storage, Trouble};
use crate::game::{Match, is_same_person};
use crate::record::Stream;

pub(super) const FOLDER: &str = "days";
/// Where a data folder may hold one more day: the last that it kept before it had the folder.
pub(super) const SINGLE_DAY: &str = "daily.save";

/// Whether a match is the first try at the same day as another, by the same person. One who gave no name may be anyone.
pub(crate) fn is_same_day(one: &Match, other: &Match) -> bool {
    let names = one.seats().players[0].name().zip(other.seats().players[0].name());
    one.first_try_of_day().is_some_and(|day| other.day() == Some(day))
        && names.is_none_or(|(one, other)| is_same_person(one, other))
}

impl Storage<'_> {
    /// This sitting's try at the same day as `game`.
    pub fn day_here(&self, game: &Match) -> Option<&Match> {
        self.days.iter().rfind(|kept| is_same_day(kept, game))
    }

    /// The data folder's try at the same day as `game`.
    pub fn stored_day(&mut self, game: &Match) -> Option<Kept> {
        if let Some((_, finished)) = self.finished_day(game) {
            return Some(Kept::finished(finished, Origin::Resumed));
        }
        self.unfinished().find(|kept| kept.origin.is_own() && is_same_day(&kept.game, game))
    }

    /// The file of a finished try at the same day as `game`, with its key.
    fn finished_day(&self, game: &Match) -> Option<(String, Match)> {
        let start = format!("{FOLDER}/{}-", game.day().filter(|_| self.is_personal())?);
        let keys = self.store.list(FOLDER).into_iter().filter(|key| key.starts_with(&start));
        keys.chain([SINGLE_DAY.to_owned()]).find_map(|key| {
            let kept = read_match(self.store.open(&key)).ok()?;
            is_same_day(&kept, game).then_some((key, kept))
        })
    }

    /// Follows the player's own match, if it is their first try at a day. Once that is over, it never changes.
    pub(super) fn keep_day(&mut self, game: &Match) {
        if game.first_try_of_day().is_none() || self.day_here(game).is_some_and(Match::is_over) {
            return;
        }
        self.days.retain(|kept| !is_same_day(kept, game));
        self.days.push(game.clone());
        self.add_finished_day(game);
    }

    /// Gives a finished first try its file, unless that person has one for that day. Says whether it did.
    pub(super) fn add_finished_day(&mut self, game: &Match) -> bool {
        let Some(day) = game.first_try_of_day().filter(|_| game.is_over() && self.is_personal()) else {
            return false;
        };
        let is_new = self.finished_day(game).is_none();
        if is_new {
            let key = format!("{FOLDER}/{day}-{}.save", self.store.unique());
            self.write_day(&key, game);
        }
        is_new
    }

    /// The player goes on from a finished day to another round. If they do so again, it must not be the same one.
    pub fn reseed_day(&mut self, game: &Match) {
        let seed = Stream::game_seed(game.seed().into(), 0);
        if let Some(kept) = self.days.iter_mut().rfind(|kept| is_same_day(kept, game)) {
            kept.reseed(seed);
        }
        if let Some((key, mut kept)) = self.finished_day(game) {
            kept.reseed(seed);
            self.write_day(&key, &kept);
        }
    }

    fn write_day(&mut self, key: &str, game: &Match) {
        if let Err(error) = self.store.write(key, save_text(game).as_bytes()) {
            self.troubles.push(Trouble::Unwritable(error));
        }
    }
}
