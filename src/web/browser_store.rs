//! The browser's storage, as a worker can have it: a copy in memory, and a list of changes for the page to make.

use std::collections::HashMap;
use std::io::{self, Read};
use std::sync::mpsc::Sender;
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

pub(super) struct BrowserStore {
    memory: Memory,
    /// Tells this page's files from another tab's.
    tab: String,
    changes: Sender<Change>,
    clock: &'static dyn Clock,
    /// When each file was last written, in seconds on that clock. It is negative for those of earlier sittings.
    times: HashMap<String, f64>,
}

impl BrowserStore {
    /// `files` are lists of a key, a text and an age in seconds, the last one written last.
    pub fn new(files: &Value, tab: &str, changes: Sender<Change>, clock: &'static dyn Clock) -> Self {
        let mut memory = Memory::default();
        let pair = |file: &Value| Some((file[0].as_str()?.to_owned(), file[1].as_str()?.into()));
        memory.files.extend(files.as_array().into_iter().flatten().filter_map(pair));
        let now = clock.now().as_secs_f64();
        let time = |file: &Value| Some((file[0].as_str()?.to_owned(), now - file[2].as_f64()?));
        let times = files.as_array().into_iter().flatten().filter_map(time).collect();
        Self { memory, tab: tab.to_owned(), changes, clock, times }
    }

    fn report(&mut self, key: &str, added: Option<&[u8]>) -> io::Result<()> {
        self.times.insert(key.to_owned(), self.clock.now().as_secs_f64());
        let text = self.memory.open(key).and_then(io::read_to_string).ok();
        let added = added.map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        self.changes.send(Change { key: key.to_owned(), text, added }).map_err(io::Error::other)
    }
}

impl Store for BrowserStore {
    fn list(&self, folder: &str) -> Vec<String> {
        self.memory.list(folder)
    }

    fn open(&self, key: &str) -> io::Result<Box<dyn Read>> {
        self.memory.open(key)
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.memory.write(key, bytes).and_then(|()| self.report(key, None))
    }

    fn append(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.memory.append(key, bytes).and_then(|()| self.report(key, Some(bytes)))
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.memory.remove(key).and_then(|()| self.report(key, None))
    }

    fn age(&self, key: &str) -> Option<Duration> {
        Duration::try_from_secs_f64(self.clock.now().as_secs_f64() - self.times.get(key)?).ok()
    }

    fn unique(&mut self) -> String {
        format!("{}-{}", self.tab, self.memory.unique())
    }
}
