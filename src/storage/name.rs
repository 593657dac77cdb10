//! The name that a person has given, kept from one sitting to the next.

use super::{Storage, Store, Trouble};
use crate::record::Name;
use crate::syntax::read_text;

pub(super) const KEY: &str = "name";
const FIRST_LINE: &str = "recre name 1";

pub(crate) fn stored_name(store: &dyn Store) -> Option<Name> {
    let text = read_text(store.open(KEY).ok()?, 1 << 16).ok()?;
    Name::new(text.strip_prefix(FIRST_LINE)?.trim_start().lines().next()?).ok()
}

impl Storage<'_> {
    pub fn remember_name(&mut self, name: &Name) {
        if self.is_personal()
            && let Err(error) = self.store.write(KEY, format!("{FIRST_LINE}\n{name}\n").as_bytes())
        {
            self.troubles.push(Trouble::Unwritable(error));
        }
    }
}
