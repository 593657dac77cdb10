//! The games in a browser. The page draws positions and sends lines; a [`Client`] runs them, behind either transport.

#[cfg(target_arch = "wasm32")]
mod browser_store;
mod client;
#[cfg(feature = "cli")]
mod clients;
#[cfg(feature = "cli")]
mod guard;
#[cfg(feature = "cli")]
pub(crate) mod server;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub(crate) use clients::Clients;
#[cfg(feature = "cli")]
pub(crate) use clients::Stores;
