//! The flow of a round, at home or at a table: who moves next, and what is shown of it.

mod presenter;
mod puzzle;
pub(super) mod roster;
mod table_sync;
mod turns;

pub(super) use presenter::{Moment, Outline, show_comment, show_cursor};
pub(super) use puzzle::{puzzle_words, show_puzzle};
pub(super) use table_sync::{ask_table, follow_table};
pub(super) use turns::{go_on, is_paused, open_round, play_keyed, play_move, play_moves, resign};
