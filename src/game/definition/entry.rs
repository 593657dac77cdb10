//! A game as the registry holds it: its description, and the three ways to get a match of it.

use crate::game::{Game, Info, Match, NewMatch};
use crate::record::{Record, Unpacker};
use crate::syntax::Result;
use crate::text::Text;

pub(crate) struct Entry {
    pub info: &'static Info,
    pub start: fn(NewMatch, &mut Text) -> Result<Match>,
    pub restore: fn(&Record) -> Result<Match>,
    pub unpack: fn(&mut Unpacker) -> Result<Match>,
}

impl Entry {
    pub const fn of<G: Game>() -> Self {
        Self {
            info: G::INFO,
            start: Match::start::<G>,
            restore: Match::restore::<G>,
            unpack: Match::unpack::<G>,
        }
    }
}

impl std::fmt::Debug for Entry {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.info.fmt(f)
    }
}
