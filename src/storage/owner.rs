//! The owner of a data folder. Their name may come late, and may change.

use std::io::{Cursor, Read};

use super::{Entry, Stage, Storage, Store, Trouble};
use crate::game::is_same_person;
use crate::record::Name;
use crate::syntax::read_log;
use crate::text::phrase;

pub(super) const KEY: &str = "name";
const FIRST_LINE: &str = "recre name 1";

pub(crate) fn stored_name(store: &dyn Store) -> Option<Name> {
    let mut bytes = Vec::new();
    store.open(KEY).ok()?.take(1 << 16).read_to_end(&mut bytes).ok()?;
    // A name without its line end has been cut short, and a power cut may have left zeros after it.
    bytes.split(|&byte| byte == 0).next()?.iter().filter(|&&byte| byte == b'\n').nth(1)?;
    let text = read_log(Box::new(Cursor::new(bytes)), usize::MAX).ok()?;
    Name::new(text.strip_prefix(FIRST_LINE)?.trim_start().lines().next()?).ok()
}

impl Storage<'_> {
    pub fn owner(&self) -> Option<Name> {
        stored_name(&*self.store)
    }

    /// Gives the owner a name. All that was theirs stays so, and a first name brings the rounds that already bear it.
    pub fn rename(&mut self, old: Option<&Name>, new: &Name) {
        self.claim_rounds(old.is_none().then_some(new));
        if !self.is_personal() {
            return;
        }
        let name = old.unwrap_or(new);
        let is_open = |entry: &&Entry| {
            entry.seat().is_none() && (entry.stage == Stage::Unfinished || entry.day.is_some())
        };
        for entry in self.entries().iter().filter(is_open) {
            if let Some(seat) = entry.seats().named(name).filter(|_| self.match_id() != Some(&entry.id)) {
                let written = self.amend(&entry.id, |kept| kept.filing.seat.replace(seat).is_none());
                self.note(written);
            }
        }
        let written = self.store.write(KEY, format!("{FIRST_LINE}\n{new}\n").as_bytes());
        self.note(written);
        if let Some(old) = old.filter(|old| !is_same_person(old, new)) {
            self.troubles.push(Trouble::Notice(phrase!(
                "Les parties et les statistiques de {old} passent à ce nouveau nom.",
                "The games and the statistics of {old} go with this new name."
            )));
        }
    }
}
