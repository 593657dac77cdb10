//! The browsers' stores, and the limits on each.

use std::any::Any;
use std::io::{self, Read};
use std::time::Duration;

use crate::storage::{FileInfo, Store};
use crate::table::Member;

const MOST_SAVES: usize = 100;
/// A browser that has this many bytes or matches begins no other match.
const MOST_BYTES: u64 = 32 << 20;
const MOST_MATCHES: usize = 20_000;
/// The matches that it has begun may take this many bytes more.
const SPARE_BYTES: u64 = 8 << 20;

/// Where the browsers' stores are kept.
pub(crate) trait Stores: Send + Sync {
    fn store(&self, member: Member) -> Box<dyn Store>;
    fn has(&self, member: Member) -> bool;
    fn members(&self) -> Vec<Member>;
    fn remove(&self, member: Member);
}

/// A store that takes only so much.
pub(super) struct Quota {
    store: Box<dyn Store>,
    /// The bytes and the matches that were last counted, and at least all that has been written since.
    used: Option<(u64, usize)>,
}

impl Quota {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, used: None }
    }

    /// The files are counted again before the answer can be yes.
    fn is_over(&mut self, is_over: impl Fn((u64, usize)) -> bool) -> bool {
        if self.used.is_none_or(&is_over) {
            let matches = self.files("journals");
            let count = matches.len();
            let files = matches
                .into_iter()
                .chain(self.files("saves"))
                .chain(["stats", "puzzles"].into_iter().flat_map(|key| self.info(key)));
            self.used = Some((files.map(|file| file.size).sum(), count));
        }
        self.used.is_some_and(is_over)
    }

    fn charge(&mut self, bytes: &[u8], files: usize) -> io::Result<()> {
        if self.is_over(|(size, _)| size > MOST_BYTES + SPARE_BYTES) {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        self.used = self.used.map(|(size, count)| (size + bytes.len() as u64, count + files));
        Ok(())
    }
}

impl Store for Quota {
    fn files(&self, folder: &str) -> Vec<FileInfo> {
        self.store.files(folder)
    }

    fn info(&self, key: &str) -> Option<FileInfo> {
        self.store.info(key)
    }

    fn open(&self, key: &str) -> io::Result<Box<dyn Read>> {
        self.store.open(key)
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        if key.starts_with("saves/") && self.info(key).is_none() && self.files("saves").len() >= MOST_SAVES {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        self.charge(bytes, 1)?;
        self.store.write(key, bytes)
    }

    fn append(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.charge(bytes, 0)?;
        self.store.append(key, bytes)
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.store.remove(key)
    }

    fn unique(&mut self) -> String {
        self.store.unique()
    }

    fn now(&self) -> Duration {
        self.store.now()
    }

    fn lock(&mut self) -> Option<Box<dyn Any>> {
        self.store.lock()
    }

    fn is_full(&mut self) -> bool {
        self.is_over(|(size, count)| size >= MOST_BYTES || count >= MOST_MATCHES)
    }
}
