//! Saves and statistics. A transcript's header holds the matches that were taken from them.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::World;
use super::files::in_the_way;
use crate::game::Match;
use crate::language::Request;
use crate::language::arguments::Force;
use crate::record::{Name, Outcome, Stats};
use crate::storage::saves::{LoadError, Loaded, Place, read_match};
use crate::storage::{Origin, Storage};
use crate::syntax::{Result, refuse, unwritable};
use crate::text::clip;

impl<'s> World<'_, 's> {
    pub fn is_personal(&self) -> bool {
        self.storage.is_personal()
    }

    pub fn count(&mut self, outcome: Outcome, origin: Origin) {
        self.storage.count(outcome, origin);
    }

    pub fn uncount(&mut self, id: u32) {
        self.storage.uncount(id);
    }

    pub fn rename(&mut self, old: Option<&Name>, new: &Name) {
        self.storage.rename(old, new);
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
}
