//! The offline transport: the entry points that `page/worker.js` calls.

use std::cell::RefCell;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde::Serialize;
use serde_json::Value;

use super::browser_store::{BrowserStore, Change};
use super::client::Client;
use super::frame::Frame;
use crate::game::Clock;
use crate::language::Header;
use crate::text::Lang;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// In milliseconds.
    safe fn now() -> f64;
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

thread_local! {
    static INBOX: RefCell<Vec<u8>> = RefCell::default();
    static CLIENT: RefCell<Option<(Client, Receiver<Change>)>> = RefCell::default();
}

/// Makes room for the next request, and says where to write it.
#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        inbox.resize(length, 0);
        inbox.as_mut_ptr()
    })
}

/// Answers that request. The first also brings the stored `files`, a name for the `tab` and the page's `address`.
#[unsafe(no_mangle)]
extern "C" fn answer() {
    let request: Value = INBOX.with_borrow(|inbox| serde_json::from_slice(inbox).unwrap_or_default());
    CLIENT.with_borrow_mut(|client| {
        let (client, changes) = client.get_or_insert_with(|| {
            let (sender, changes) = channel();
            let store = BrowserStore::new(
                &request["files"],
                request["tab"].as_str().unwrap_or_default(),
                sender,
                &WorkerClock,
            );
            let usual =
                Header { link: request["address"].as_str().map(str::to_owned), ..Header::new(0, Lang::Fr) };
            (Client::new(&request, usual, Box::new(store)), changes)
        });
        client.answer(&request, &WorkerClock, &mut |frame| {
            let message = Message { frame, changes: changes.try_iter().collect() };
            let text = serde_json::to_string(&message).unwrap_or_default();
            send(text.as_ptr(), text.len());
        });
    });
}
