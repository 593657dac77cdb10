//! The browser's storage, as a worker can have it: a copy in memory, and a list of changes for the page to make.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Read};
use std::time::Duration;

use serde::Serialize;
use serde_json::Value;

use crate::game::Clock;
use crate::storage::{Memory, Store};

/// Another tab may have added to a file or removed it, so the page gets both the whole and what is new.
#[derive(Serialize)]
pub(super) struct Change {
    key: String,
    /// None if the file has been removed.
    text: Option<String>,
    added: Option<String>,
}

#[derive(Default)]
struct Files {
    memory: Memory,
    /// When each was last written, in seconds on the worker's clock. It is negative for those of earlier sittings.
    times: HashMap<String, f64>,
    /// The changes that the page has not been told of yet.
    changes: Vec<Change>,
}

thread_local! {
    static FILES: RefCell<Files> = RefCell::default();
}

pub(super) struct BrowserStore {
    /// Tells this worker's files from another's.
    worker: String,
    clock: &'static dyn Clock,
}

impl BrowserStore {
    pub fn new(worker: &str, clock: &'static dyn Clock) -> Self {
        Self { worker: worker.to_owned(), clock }
    }

    /// Takes in files that the page has read. Each is a key, a text or null, and an age in seconds, the oldest first.
    pub fn update(files: &Value, clock: &dyn Clock) {
        FILES.with_borrow_mut(|Files { memory, times, .. }| {
            for file in files.as_array().into_iter().flatten() {
                let Some(key) = file[0].as_str() else { continue };
                // Memory fails only to remove a file that it lacks.
                let _ = match file[1].as_str() {
                    Some(text) => memory.write(key, text.as_bytes()),
                    None => memory.remove(key),
                };
                times.insert(key.to_owned(), clock.now().as_secs_f64() - file[2].as_f64().unwrap_or(0.0));
            }
        });
    }

    pub fn take_changes() -> Vec<Change> {
        FILES.with_borrow_mut(|files| std::mem::take(&mut files.changes))
    }

    fn change(
        &self,
        key: &str,
        added: Option<&[u8]>,
        make: impl FnOnce(&mut Memory) -> io::Result<()>,
    ) -> io::Result<()> {
        FILES.with_borrow_mut(|Files { memory, times, changes }| {
            make(memory)?;
            times.insert(key.to_owned(), self.clock.now().as_secs_f64());
            let text = memory.open(key).and_then(io::read_to_string).ok();
            let added = added.map(|bytes| String::from_utf8_lossy(bytes).into_owned());
            changes.push(Change { key: key.to_owned(), text, added });
            Ok(())
        })
    }
}

impl Store for BrowserStore {
    fn list(&self, folder: &str) -> Vec<String> {
        FILES.with_borrow(|files| files.memory.list(folder))
    }

    fn open(&self, key: &str) -> io::Result<Box<dyn Read>> {
        FILES.with_borrow(|files| files.memory.open(key))
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.change(key, None, |memory| memory.write(key, bytes))
    }

    fn append(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.change(key, Some(bytes), |memory| memory.append(key, bytes))
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.change(key, None, |memory| memory.remove(key))
    }

    fn age(&self, key: &str) -> Option<Duration> {
        let written = FILES.with_borrow(|files| files.times.get(key).copied())?;
        Duration::try_from_secs_f64(self.clock.now().as_secs_f64() - written).ok()
    }

    fn unique(&mut self) -> String {
        format!("{}-{}", self.worker, FILES.with_borrow_mut(|files| files.memory.unique()))
    }
}
