//! The owner's library. A transcript's header holds the matches that were taken from it.

use std::time::Duration;

use super::World;
use crate::activity::Activity;
use crate::game::{Match, Studies};
use crate::language::Request;
use crate::language::library::{Reference, Wanted};
use crate::shell::Sitting;
use crate::storage::{Filing, Kept, Origin, Storage};
use crate::syntax::Result;
use crate::table::{Code, Part, Visit};

/// A match that `resume` has found.
pub(in crate::shell) enum Found {
    AtHome(Box<Kept>),
    AtTable(Code),
}

/// Stores all that the last command has changed in the match and in its study.
pub(in crate::shell) fn autosave(sitting: &mut Sitting, storage: &mut Storage) {
    if sitting.activities.is_aside()
        && sitting.activities.keep_study()
        && let Some(visit) = sitting.activities.real().and_then(Activity::visit)
    {
        keep_studies(visit, storage);
    }
    storage.autosave(sitting.serial, sitting.own_game(), &sitting.filing, sitting.name.as_ref());
}

/// Puts a visitor's studies with their copy of the table's match. A round that holds a secret waits for its end.
fn keep_studies(Visit { table, game, member, .. }: &Visit, storage: &mut Storage) {
    let written = if table.holds_secret() {
        storage.amend(&table.library_id(game), |kept| kept.game.add_studies(game.studies()))
    } else {
        let part = table.part_of(*member);
        let seat = part.as_ref().map(|part| part.seat);
        let mut copy = part.map_or_else(|| game.clone(), |Part { game, .. }| game);
        copy.add_studies(game.studies());
        storage.shelve_part(table, &copy, seat, Duration::ZERO)
    };
    storage.note(written);
}

impl World<'_, '_> {
    pub fn autosave(&mut self, sitting: &mut Sitting) {
        autosave(sitting, self.storage);
    }

    pub fn keep_studies(&mut self, visit: &Visit) {
        if visit.game.studies().count() > 0 {
            keep_studies(visit, self.storage);
        }
    }

    /// Gives the title and the studies that the library has for a table's match.
    pub fn notes_of(&mut self, id: &str) -> (Filing, Studies) {
        let kept = self.storage.kept(id).map(|kept| (kept.filing, kept.game.studies().clone()));
        kept.unwrap_or_else(|| (Origin::Resumed.into(), Studies::default()))
    }

    pub fn match_id(&self) -> Option<&str> {
        self.storage.match_id()
    }

    /// Refuses one more match if the library is full.
    pub fn check_room(&mut self) -> Result<()> {
        self.storage.check_room().map_err(|refusal| self.unrepeatable(refusal))
    }

    pub fn reseed_day(&mut self, game: &Match, sitting: &Sitting) {
        self.storage.reseed_day(game, &sitting.filing, sitting.name.as_ref());
    }

    /// Makes a match's journal that of the sitting's next match.
    pub fn adopt(&mut self, kept: &Kept, sitting: &Sitting) -> Result<()> {
        if kept.id.is_none() {
            self.check_room()?;
        }
        self.storage.adopt(sitting.serial + 1, kept);
        Ok(())
    }

    /// A day counts only for whoever began it, so a replay differs if it gives the match another `origin`.
    fn replayed_as(&mut self, kept: Kept, origin: Origin) -> Kept {
        if kept.id.is_some() && kept.game.day().is_some() && kept.filing.origin.is_own() != origin.is_own() {
            self.log.will_not_repeat();
        }
        kept
    }

    /// Gives the player's own copy of a match from a file, if that is in the same state, or else the match.
    pub fn own_copy_of_file(&mut self, game: Match, origin: Origin) -> Kept {
        let kept = self.storage.own_copy(game, origin);
        self.replayed_as(kept, origin)
    }

    /// Gives what the player has already made of a shared match, or else the match.
    pub fn own_copy_of_link(&mut self, game: Match) -> Kept {
        let origin = Origin::link_to(&game);
        if let Some(Ok(given)) = self.log.request(Request::Open) {
            return Kept::new(given, origin);
        }
        let kept = self.storage.own_copy(game, origin);
        if Origin::link_to(&kept.game) != origin {
            self.log.note_taken(Request::Open, &kept.game);
        }
        self.replayed_as(kept, origin)
    }

    /// Gives the table at which the match of that id goes on, if the owner still has a seat there.
    pub fn table_of(&self, id: &str) -> Option<Code> {
        let mut tables = self.services.tables?.in_play().into_iter();
        tables.find(|it| it.id == id).map(|it| it.table.code)
    }

    pub fn find(&mut self, wanted: Option<&Wanted>, sitting: &Sitting) -> Result<Option<Found>> {
        if let Some(given) = self.log.request(Request::Take) {
            let game = given.map_err(|error| error.refusal("resume"))?;
            return Ok(Some(Found::AtHome(Box::new(Kept::new(game, Origin::Resumed)))));
        }
        let mut unfinished = |game, index| self.storage.unfinished(game).nth(index)?.id;
        let id = match wanted {
            None => unfinished(None, 0),
            Some(Wanted::LatestOf(entry)) => unfinished(Some(entry.info.name()), 0),
            Some(Wanted::Listed(Reference::Number(number))) if sitting.listed.is_none() => {
                number.checked_sub(1).and_then(|index| unfinished(None, index))
            }
            Some(Wanted::Listed(reference)) => sitting.id_of(reference),
        };
        Ok(id.and_then(|id| match self.table_of(&id) {
            Some(code) => Some(Found::AtTable(code)),
            None => self.storage.kept(&id).map(|kept| Found::AtHome(Box::new(self.take(kept)))),
        }))
    }

    fn take(&mut self, kept: Kept) -> Kept {
        self.log.note_taken(Request::Take, &kept.game);
        self.replayed_as(kept, Origin::Resumed)
    }

    /// Gives the player's own try at the day of a new match, wherever it was left. None if they have not begun it.
    pub fn own_day(&mut self, new: &Match, sitting: &Sitting) -> Option<Kept> {
        let day = Filing::default().day(new, sitting.name.as_ref())?;
        if let Some(number) = new.day().filter(|_| sitting.date.is_none()) {
            self.log.note_day(number);
        }
        if let Some(Ok(given)) = self.log.request(Request::Take) {
            return Some(Kept::new(given, Origin::Resumed));
        }
        let kept = self.storage.own_day(&day, sitting.name.as_ref())?;
        Some(if kept.id.is_some() { self.take(kept) } else { kept })
    }
}
