//! How the game is shown: as text, as a picture and as data.

pub(super) mod help;
pub(super) mod messages;
pub(super) mod naming;
pub(super) mod picture;
pub(super) mod scoresheet;
pub(super) mod state;
pub(super) mod text;
