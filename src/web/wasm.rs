//! The offline transport: the entry points that `page/core/worker.js` calls.

use std::cell::RefCell;
use std::time::Duration;

use serde::Serialize;
use serde_json::Value;

use super::browser_store::{BrowserStore, Change};
use super::client::Client;
use super::frame::Frame;
use super::page_host::Transport;
use super::request::Request;
use crate::game::Clock;
use crate::language::Header;
use crate::text::Lang;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// In milliseconds.
    safe fn now() -> f64;
    /// In milliseconds since 1970.
    safe fn date() -> f64;
    /// Reads a frame, as JSON, from this module's memory.
    safe fn send(start: *const u8, length: usize);
}

/// A frame, with what the page must write to its storage before it shows it.
#[derive(Serialize)]
struct Message {
    #[serde(flatten)]
    frame: Frame,
    changes: Vec<Change>,
}

struct WorkerClock;

impl Clock for WorkerClock {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(now() / 1000.0)
    }
}

/// Posts each frame to the page, with the changes to the store that came before it.
struct Worker;

impl Transport for Worker {
    fn clock(&self) -> &dyn Clock {
        &WorkerClock
    }

    fn send(&self, frame: Frame) {
        let message = Message { frame, changes: BrowserStore::take_changes() };
        let text = serde_json::to_string(&message).unwrap_or_default();
        send(text.as_ptr(), text.len());
    }
}

thread_local! {
    static INBOX: RefCell<Vec<u8>> = RefCell::default();
    static CLIENT: RefCell<Option<Client>> = RefCell::default();
}

/// Makes room for the next request, and says where to write it.
#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        inbox.resize(length, 0);
        inbox.as_mut_ptr()
    })
}

/// Answers that request. It brings the stored `files` that the worker has not seen, and the page's `address`.
#[unsafe(no_mangle)]
extern "C" fn answer() {
    let mut json: Value = INBOX.with_borrow(|inbox| serde_json::from_slice(inbox).unwrap_or_default());
    BrowserStore::update(&json["files"].take(), json["is_full"] == true);
    let request = Request::read(json.clone());
    CLIENT.with_borrow_mut(|client| {
        let client = client.get_or_insert_with(|| {
            let store = BrowserStore::new(json["worker"].as_str().unwrap_or_default(), || {
                Duration::from_secs_f64(date() / 1000.0)
            });
            let usual =
                Header { link: json["address"].as_str().map(str::to_owned), ..Header::new(0, Lang::Fr) };
            Client::new(&request, usual, Box::new(store))
        });
        client.answer(&request, &Worker);
    });
}
