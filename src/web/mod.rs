//! The games in a browser. The page draws positions and sends lines, and a `Client` runs them.
//!
//! The page reaches its client over HTTP (`server`), or in a worker that runs this crate as wasm (`wasm`).

#[cfg(target_arch = "wasm32")]
mod browser_store;
mod client;
mod dialogue;
mod forms;
mod frame;
mod page_host;
mod request;
mod searches;
#[cfg(feature = "cli")]
pub(crate) mod server;
#[cfg(target_arch = "wasm32")]
mod wasm;
