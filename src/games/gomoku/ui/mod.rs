//! How the game is shown: as text, as a picture and as data.

pub(super) mod picture;
pub(super) mod text;
pub(super) mod window;
