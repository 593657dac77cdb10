//! The round of the day. The last one that was finished has a file; an unfinished one is in its journal.

use super::saves::{read_match, save_text};
use super::{Storage, Trouble};
use crate::game::Match;

const KEY: &str = "daily.save";

impl Storage<'_> {
    /// That day's round, if it was finished in this sitting.
    pub fn day_finished_here(&self, day: i32) -> Option<Match> {
        self.finished_day.clone().filter(|game| game.day() == Some(day))
    }

    /// That day's round in the data folder, with the key of its journal if it has one.
    pub fn stored_day(&mut self, day: i32) -> Option<(Option<String>, Match)> {
        if self.is_personal()
            && let Ok(game) = read_match(self.store.open(KEY))
            && game.day() == Some(day)
        {
            return Some((None, game));
        }
        self.unfinished().find(|(_, game)| game.day() == Some(day)).map(|(key, game)| (Some(key), game))
    }

    /// Keeps a round that has just ended, if it is the first to end on its day.
    pub fn keep_day(&mut self, game: &Match) {
        if game.day().is_none_or(|day| self.day_finished_here(day).is_some()) {
            return;
        }
        if self.is_personal()
            && let Err(error) = self.store.write(KEY, save_text(game).as_bytes())
        {
            self.troubles.push(Trouble::Unwritable(error));
        }
        self.finished_day = Some(game.clone());
    }
}
