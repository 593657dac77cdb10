//! Saves, unfinished matches and statistics. A transcript's header holds the matches that were taken from them.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::World;
use super::files::in_the_way;
use crate::game::Match;
use crate::language::Request;
use crate::language::arguments::{Force, Unfinished};
use crate::record::{Name, Outcome, Stats};
use crate::shell::Sitting;
use crate::storage::saves::{LoadError, Loaded, Place, read_match};
use crate::storage::{Kept, Origin, Storage};
use crate::syntax::{Result, refuse, unwritable};
use crate::text::clip;

/// A match to take up, and how it has come.
type Found = (Match, Origin);

impl<'s> World<'_, 's> {
    pub fn is_personal(&self) -> bool {
        self.storage.is_personal()
    }

    pub fn autosave(&mut self, sitting: &Sitting) {
        self.storage.autosave(sitting.serial, sitting.own_game(), sitting.origin);
    }

    pub fn count(&mut self, outcome: Outcome, origin: Origin) {
        self.storage.count(outcome, origin);
    }

    pub fn uncount(&mut self, id: u32) {
        self.storage.uncount(id);
    }

    pub fn remember_name(&mut self, name: &Name) {
        self.storage.remember_name(name);
    }

    pub fn reseed_day(&mut self, game: &Match) {
        self.storage.reseed_day(game);
    }

    /// Gives the whole data folder, for a reply that tells what is in it.
    pub fn browse(&mut self) -> &mut Storage<'s> {
        self.log.will_not_repeat();
        self.storage
    }

    /// A script has statistics of its own, which its replay will have too.
    pub fn stats(&mut self) -> Result<Arc<Stats>> {
        if self.is_personal() { self.browse() } else { &mut *self.storage }.read_stats()
    }

    pub fn has_save(&self, name: &str) -> bool {
        self.storage.open_save(name).is_ok()
    }

    /// Gives the first of `NAME`, `NAME-2`… that no save has.
    pub fn free_name(&mut self, name: &str) -> String {
        if !self.has_save(name) {
            return name.to_owned();
        }
        let names = self.browse().save_names();
        (2..).map(|number| format!("{name}-{number}")).find(|name| !names.contains(name)).unwrap_or_default()
    }

    fn open_save(&mut self, place: &Place) -> io::Result<Box<dyn Read>> {
        match place {
            Place::Name(name) => self.storage.open_save(name),
            Place::Path(path) => self.host.open(Path::new(path)),
        }
    }

    /// Writes a save over nothing, an empty file or a sound save. A damaged one is first set aside, under the name
    /// that it gives.
    pub fn save(&mut self, place: &Place, text: &str, force: Force) -> Result<Option<String>> {
        let failed = |error: io::Error| unwritable(&clip(place.label(), 200), &error);
        let is_vacant = match self.open_save(place) {
            Ok(mut file) => matches!(file.read(&mut [0]), Ok(0)),
            Err(error) => error.kind() != io::ErrorKind::PermissionDenied,
        };
        let fault = read_match(self.open_save(place)).err().filter(|_| !is_vacant);
        let set_aside = match (fault, place) {
            (Some(LoadError::Damaged(_)), Place::Name(name)) => Some(self.browse().set_save_aside(name)),
            (Some(LoadError::Damaged(_)), Place::Path(path)) => {
                Some(self.unrepeatable(path)).map(|it| self.set_file_aside(it))
            }
            (Some(_), Place::Name(name)) if force == Force::No => {
                return Err(self.unrepeatable(in_the_way(name)));
            }
            (Some(_), Place::Path(path)) if force == Force::No => {
                self.log.note_read(Path::new(path), Path::new(path));
                return Err(in_the_way(path));
            }
            _ => None,
        };
        let set_aside = set_aside.transpose().map_err(failed)?;
        let written = match place {
            Place::Name(name) => self.storage.save(name, text).map_err(|error| self.unrepeatable(error)),
            Place::Path(path) => {
                self.may_write(Path::new(path)).and_then(|()| self.replace(Path::new(path), text.as_bytes()))
            }
        };
        written.map(|()| set_aside).map_err(failed)
    }

    pub fn load(&mut self, name: &str) -> Result<Match> {
        let loaded = self.log.request(Request::Take).unwrap_or_else(|| {
            let Loaded { game, is_own } = self.storage.load(name)?;
            if !is_own {
                self.log.note_taken(Request::Take, &game);
            }
            Ok(game)
        });
        loaded.map_err(|error| {
            if !error.is_missing() {
                return self.unrepeatable(error.refusal(name));
            }
            refuse!(no_such_save, "aucune sauvegarde ne s'appelle « {name} ».", "no save is called “{name}”.")
                .offer("saves")
        })
    }

    /// Makes a match's journal that of the sitting's next match. `in_replay` is the origin that a replay will give it.
    fn adopt(&mut self, kept: Kept, in_replay: Origin, sitting: &Sitting) -> Found {
        if kept.journal.is_some() && kept.game.day().is_some() && kept.origin.is_own() != in_replay.is_own() {
            self.log.will_not_repeat();
        }
        self.storage.adopt(sitting.serial + 1, &kept);
        (kept.game, kept.origin)
    }

    /// Gives the player's own copy of a loaded match, if that is in the same state, or else the match.
    pub fn own_copy_of_save(&mut self, game: Match, sitting: &Sitting) -> Found {
        let kept = self.storage.own_copy(&game, Origin::Loaded);
        kept.map_or((game, Origin::Loaded), |kept| self.adopt(kept, Origin::Loaded, sitting))
    }

    /// Gives what the player has already made of a shared match, or else the match.
    pub fn own_copy_of_link(&mut self, game: Match, sitting: &Sitting) -> Found {
        let origin = Origin::link_to(&game);
        if let Some(Ok(given)) = self.log.request(Request::Open) {
            return (given, origin);
        }
        let Some(kept) = self.storage.own_copy(&game, origin) else { return (game, origin) };
        if Origin::link_to(&kept.game) != origin {
            self.log.note_taken(Request::Open, &kept.game);
        }
        self.adopt(kept, origin, sitting)
    }

    pub fn unfinished(&mut self, which: Option<&Unfinished>, sitting: &Sitting) -> Result<Option<Found>> {
        if let Some(given) = self.log.request(Request::Take) {
            return Ok(Some((given.map_err(|error| error.refusal("resume"))?, Origin::Resumed)));
        }
        let found = match which {
            None => self.storage.unfinished().next(),
            Some(Unfinished::Number(number)) => {
                number.checked_sub(1).and_then(|it| self.storage.unfinished().nth(it))
            }
            Some(Unfinished::LatestOf(entry)) => {
                self.storage.unfinished().find(|kept| kept.game.info().name() == entry.info.name())
            }
            Some(Unfinished::Journal(id)) => self.storage.journal_named(id),
        };
        Ok(found.map(|kept| self.take(kept, sitting)))
    }

    fn take(&mut self, kept: Kept, sitting: &Sitting) -> Found {
        self.log.note_taken(Request::Take, &kept.game);
        self.adopt(kept, Origin::Resumed, sitting)
    }

    /// Gives the player's own try at the day of a new match, wherever it was left. None if they have not begun it.
    pub fn own_day(&mut self, new: &Match, sitting: &Sitting) -> Option<Found> {
        let day = new.day()?;
        if sitting.date.is_none() {
            self.log.note_day(day);
        }
        if let Some(Ok(given)) = self.log.request(Request::Take) {
            return Some((given, Origin::Resumed));
        }
        let here = self.storage.day_here(new).cloned();
        // Another program may have gone further with an unfinished one.
        if !here.as_ref().is_some_and(Match::is_over)
            && let Some(kept) = self.storage.stored_day(new)
        {
            return Some(self.take(kept, sitting));
        }
        Some((here?, Origin::Resumed))
    }
}
