//! The games in a browser. The page draws positions and sends lines; a [`Desk`] runs them, behind either transport.

#[cfg(target_arch = "wasm32")]
mod browser_store;
mod desk;
#[cfg(feature = "cli")]
mod guard;
#[cfg(feature = "cli")]
mod room;
#[cfg(feature = "cli")]
pub(crate) mod server;
#[cfg(target_arch = "wasm32")]
mod wasm;

#[cfg(feature = "cli")]
pub(crate) use room::{Cupboard, Room};
