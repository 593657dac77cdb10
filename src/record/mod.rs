//! A game as data: who sits at the table, and the seeded streams that all chance comes from.

mod seat;
mod stream;

pub(crate) use seat::{Level, Name, NameError, Player};
pub(crate) use stream::Stream;
