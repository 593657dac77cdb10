//! Puts a table's results and its match in the libraries of those who played it, wherever they are at the time.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::Stores;
use crate::storage::{Origin, Storage, User};
use crate::table::{Part, Table};

fn storage_of(part: &Part, stores: &dyn Stores) -> Storage<'static> {
    Storage::new(stores.store(part.member), User::Person)
}

fn shelve(table: &Table, part: &Part, age: Duration, stores: &dyn Stores) -> io::Result<()> {
    storage_of(part, stores).shelve_part(table, &part.game, Some(part.seat), age)
}

/// Counts a finished round, and keeps its match. With `Origin::Resumed`, a round that has been counted is not again.
fn credit(table: &Table, part: &Part, origin: Origin, age: Duration, stores: &dyn Stores) {
    if let Some(outcome) = part.game.outcome(Some(part.seat)) {
        storage_of(part, stores).count(outcome, origin);
    }
    // If this fails, the table still has the match, and its end tries again.
    let _ = shelve(table, part, age, stores);
}

/// The rounds that some changes have ended, with the table as it then stood.
#[must_use]
pub(super) struct Results(Option<(Table, Vec<Part>, Arc<dyn Stores>)>);

impl Results {
    pub fn between(before: &Table, after: &Table, stores: &Arc<dyn Stores>) -> Self {
        let is_new = |part: &&Part| before.results().all(|old| old.member != part.member);
        let parts = Vec::from_iter(after.results().filter(is_new).cloned());
        Self((!parts.is_empty()).then(|| (after.clone(), parts, Arc::clone(stores))))
    }

    pub fn deliver(self) {
        let Some((table, parts, stores)) = self.0 else { return };
        for part in &parts {
            credit(&table, part, Origin::Begun, Duration::ZERO, &*stores);
        }
    }
}

/// Delivers the parts of the members whom some changes have taken from the table.
pub(super) fn to_leavers(before: &Table, after: &Table, stores: &dyn Stores) {
    // Once the table has closed, its secret can harm nobody.
    let part_of = if after.host().is_some() { Table::open_part_of } else { Table::part_of };
    let leavers = before.members().filter(|&member| !after.knows(member) || after.host().is_none());
    for part in leavers.filter_map(|member| part_of(before, member)) {
        let _ = shelve(before, &part, Duration::ZERO, stores);
    }
}

/// Delivers the last round of a stored table, in case the server was stopped before it could.
pub(super) fn after_restart(table: &Table, age: Duration, stores: &dyn Stores) {
    for part in table.results() {
        credit(table, part, Origin::Resumed, age, stores);
    }
}

/// Delivers all the parts of a table that has expired.
pub(super) fn before_removal(table: &Table, age: Duration, stores: &dyn Stores) -> io::Result<()> {
    let mut parts = table.members().filter_map(|member| table.part_of(member));
    parts.try_for_each(|part| shelve(table, &part, age, stores))
}
