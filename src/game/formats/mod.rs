//! A match to and from the stored formats.

pub(crate) mod numbers;
mod record;
mod share_code;

pub(crate) use record::{Checkpoint, illegal_move};
pub(super) use record::{Sealed, read_options};
