//! Coming back to the round of the day, wherever it was left.

use jiff::civil::Date;

use super::keeper::{Trouble, read_match, save_text};
use super::{Host, Run};
use crate::game::Match;

/// The last one that was finished. An unfinished one is in its journal.
const KEY: &str = "daily.save";

pub(super) fn today(host: &mut dyn Host) -> Option<Date> {
    host.today().and_then(|(year, month, day)| Date::new(year, month, day).ok())
}

impl Run<'_> {
    /// The same day's round, if it has been begun.
    pub(super) fn begun_on(&mut self, day: i32) -> Option<Box<dyn Match>> {
        // A transcript's header holds one date.
        if self.shell.sitting.date.is_none() && *self.shell.first_day.get_or_insert(day) != day {
            self.will_not_repeat();
        }
        let (keeper, sitting) = (&mut self.shell.keeper, &self.shell.sitting);
        if let Some(given) = keeper.request().and_then(Result::ok) {
            return Some(given);
        }
        let is_that_day = |game: &dyn Match| game.day() == Some(day);
        let finished = keeper.finished_day.clone().filter(|game| is_that_day(&**game));
        if let Some(game) =
            finished.or(sitting.left_day.clone().filter(|game| is_that_day(&**game) && !keeper.is_personal))
        {
            return Some(game);
        }
        let stored = keeper.is_personal.then(|| read_match(keeper.store.open(KEY)).ok()).flatten();
        let stored = stored.filter(|game| is_that_day(&**game)).map(|game| (None, game));
        let (journal, game) = stored.or_else(|| {
            keeper.unfinished().find(|(_, game)| is_that_day(&**game)).map(|(key, game)| (Some(key), game))
        })?;
        keeper.note_taken(&*game);
        if let Some(key) = journal.filter(|_| !self.rehearsal) {
            keeper.adopt(sitting.serial + 1, key);
        }
        Some(game)
    }

    /// Keeps the round in progress, which has just ended, if it is the first to end on its day.
    pub(super) fn keep_day(&mut self) {
        let keeper = &mut self.shell.keeper;
        let is_new = |game: &dyn Match| {
            game.day().is_some() && keeper.finished_day.as_ref().is_none_or(|last| last.day() != game.day())
        };
        let Some(game) = self.shell.sitting.game.as_ref().filter(|game| is_new(game.as_ref())) else {
            return;
        };
        if keeper.is_personal
            && let Err(error) = keeper.store.write(KEY, save_text(&**game).as_bytes())
        {
            keeper.troubles.push(Trouble::Unwritable(error));
        }
        keeper.finished_day = Some(game.clone());
    }
}
