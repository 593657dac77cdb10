//! The shell's methods for the prompt and the page. None of them adds a line to the dialogue.

mod editing;
mod hot_seat;
pub(super) mod library;
mod listing;
mod page;
mod snapshot;

pub(crate) use hot_seat::Hand;
pub(crate) use listing::Listed;
pub(crate) use snapshot::Snapshot;
