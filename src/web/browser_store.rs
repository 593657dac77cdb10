//! The browser's storage, as a worker can have it: a copy in memory, and a list of changes for the page to make.

use std::cell::RefCell;
use std::io::{self, Read};
use std::time::Duration;

use serde::Serialize;
use serde_json::Value;

use crate::storage::{FileInfo, Memory, Store};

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
    /// The changes that the page has not been told of yet.
    changes: Vec<Change>,
    /// The browser's storage has no room to spare.
    is_full: bool,
}

thread_local! {
    static FILES: RefCell<Files> = RefCell::default();
}

pub(super) struct BrowserStore {
    /// Tells this worker's files from another's.
    worker: String,
    /// Gives the time since 1970.
    now: fn() -> Duration,
}

impl BrowserStore {
    pub fn new(worker: &str, now: fn() -> Duration) -> Self {
        Self { worker: worker.to_owned(), now }
    }

    /// Takes in files that the page has read. Each is a key, a text or null, and a time in milliseconds.
    pub fn update(files: &Value, is_full: bool) {
        FILES.with_borrow_mut(|all| {
            all.is_full = is_full;
            for file in files.as_array().into_iter().flatten() {
                let Some(key) = file[0].as_str() else { continue };
                all.memory.now = Duration::from_millis(file[2].as_u64().unwrap_or(0));
                // Memory fails only to remove a file that it lacks.
                let _ = match file[1].as_str() {
                    Some(text) => all.memory.write(key, text.as_bytes()),
                    None => all.memory.remove(key),
                };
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
        FILES.with_borrow_mut(|Files { memory, changes, .. }| {
            memory.now = self.now();
            make(memory)?;
            let text = memory.open(key).and_then(io::read_to_string).ok();
            let added = added.map(|bytes| String::from_utf8_lossy(bytes).into_owned());
            // Only the last text of a file matters, and a long one may be added to many times.
            let is_same_file =
                |change: &mut Change| change.key == key && (change.added.is_some() || added.is_none());
            let earlier =
                changes.extract_if(.., is_same_file).filter_map(|change| change.added).collect::<String>();
            let added = added.map(|added| earlier + &added);
            changes.push(Change { key: key.to_owned(), text, added });
            Ok(())
        })
    }
}

impl Store for BrowserStore {
    fn files(&self, folder: &str) -> Vec<FileInfo> {
        FILES.with_borrow(|files| files.memory.files(folder))
    }

    fn info(&self, key: &str) -> Option<FileInfo> {
        FILES.with_borrow(|files| files.memory.info(key))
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

    fn now(&self) -> Duration {
        (self.now)()
    }

    fn is_full(&mut self) -> bool {
        FILES.with_borrow(|files| files.is_full)
    }

    fn unique(&mut self) -> String {
        format!("{}-{}", self.worker, FILES.with_borrow_mut(|files| files.memory.unique()))
    }
}
