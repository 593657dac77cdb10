//! The browser's storage, as a worker can have it: a copy in memory, and a list of changes for the page to make.

use std::io::{self, Read};
use std::sync::mpsc::Sender;

use serde::Serialize;
use serde_json::Value;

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
}

impl BrowserStore {
    /// `files` are pairs of key and text, the last one written last.
    pub fn new(files: &Value, tab: &str, changes: Sender<Change>) -> Self {
        let mut memory = Memory::default();
        let pair = |file: &Value| Some((file[0].as_str()?.to_owned(), file[1].as_str()?.into()));
        memory.files.extend(files.as_array().into_iter().flatten().filter_map(pair));
        Self { memory, tab: tab.to_owned(), changes }
    }

    fn report(&self, key: &str, added: Option<&[u8]>) -> io::Result<()> {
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

    fn unique(&mut self) -> String {
        format!("{}-{}", self.tab, self.memory.unique())
    }
}
