//! The protocols by which other programs talk to this one.

#[cfg(feature = "cli")]
pub(crate) mod bot;
#[cfg(any(feature = "cli", fuzzing))]
pub(crate) mod gomocup;
mod json;
#[cfg(feature = "cli")]
pub(crate) mod manager;
