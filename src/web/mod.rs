//! The games in a browser. The page draws positions and sends lines, and a `Client` runs them.
//!
//! The page reaches its client over HTTP (`server`), or in a worker that runs this crate as wasm (`wasm`).

#[cfg(feature = "cli")]
mod answering;
#[cfg(target_arch = "wasm32")]
mod browser_store;
mod client;
#[cfg(feature = "cli")]
mod clients;
#[cfg(feature = "cli")]
mod connections;
mod dialogue;
#[cfg(feature = "cli")]
mod feed;
mod forms;
mod frame;
#[cfg(feature = "cli")]
mod guard;
mod page_host;
mod request;
#[cfg(feature = "cli")]
mod searches;
#[cfg(feature = "cli")]
pub(crate) mod server;
#[cfg(feature = "cli")]
mod tables;
#[cfg(target_arch = "wasm32")]
mod wasm;

#[cfg(feature = "cli")]
pub(crate) use {
    clients::{Clients, Stores},
    guard::Addresses,
    tables::Hall,
};
