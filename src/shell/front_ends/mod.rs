//! What the prompt and the page ask of the shell besides running lines. None of it is a line of the dialogue.

mod editing;
mod hot_seat;
mod listing;
mod page;
mod snapshot;

pub(crate) use hot_seat::Hand;
pub(crate) use listing::Listed;
pub(crate) use snapshot::Snapshot;
