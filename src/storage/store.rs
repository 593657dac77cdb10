//! The data folder, as the shell sees it: files under short keys such as `saves/dimanche.save`.

use std::any::Any;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::time::Duration;

pub(crate) struct FileInfo {
    pub key: String,
    pub size: u64,
    /// When it was last written, since 1970.
    pub modified: Duration,
    /// This number changes whenever the file does.
    pub stamp: u64,
}

pub(crate) trait Store: Send {
    /// The files in a folder, the most recently written first.
    fn files(&self, folder: &str) -> Vec<FileInfo>;
    fn info(&self, key: &str) -> Option<FileInfo>;
    fn open(&self, key: &str) -> io::Result<Box<dyn Read>>;
    /// Writes a whole file, or leaves the old one as it was.
    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()>;
    /// Adds to a file, which is made if need be.
    fn append(&mut self, key: &str, bytes: &[u8]) -> io::Result<()>;
    fn remove(&mut self, key: &str) -> io::Result<()>;
    /// A name that no other program will come up with.
    fn unique(&mut self) -> String;
    /// The time since 1970.
    fn now(&self) -> Duration;

    /// Keeps other programs from taking this lock until the answer is dropped. It must not be taken twice.
    fn lock(&mut self) -> Option<Box<dyn Any>> {
        None
    }

    /// Whether there is room only for the matches that have begun.
    fn is_full(&mut self) -> bool {
        false
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.files(folder).into_iter().map(|file| file.key).collect()
    }

    /// How long ago a file was last written. None in a store that has no clock.
    fn age(&self, key: &str) -> Option<Duration> {
        let modified = Some(self.info(key)?.modified).filter(|time| !time.is_zero())?;
        Some(self.now().saturating_sub(modified))
    }
}

/// A store that lasts as long as the sitting.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Memory {
    files: BTreeMap<String, File>,
    /// The time that the next writes are given.
    pub now: Duration,
    writes: u64,
    names: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct File {
    bytes: Vec<u8>,
    modified: Duration,
    /// The number of the last write, which orders the files of one instant.
    write: u64,
}

impl Store for Memory {
    fn files(&self, folder: &str) -> Vec<FileInfo> {
        // `0` is the character after `/`.
        let mut files = Vec::from_iter(self.files.range(format!("{folder}/")..format!("{folder}0")));
        files.sort_by_key(|(_, file)| Reverse((file.modified, file.write)));
        files.into_iter().filter_map(|(key, _)| self.info(key)).collect()
    }

    fn info(&self, key: &str) -> Option<FileInfo> {
        let File { bytes, modified, .. } = self.files.get(key)?;
        let stamp = crc32fast::hash(bytes).into();
        Some(FileInfo { key: key.to_owned(), size: bytes.len() as u64, modified: *modified, stamp })
    }

    fn open(&self, key: &str) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.files.get(key).ok_or(io::ErrorKind::NotFound)?.bytes.clone())))
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.files.remove(key);
        self.append(key, bytes)
    }

    fn append(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.writes += 1;
        let file = self.files.entry(key.to_owned()).or_default();
        file.bytes.extend(bytes);
        (file.modified, file.write) = (self.now, self.writes);
        Ok(())
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.files.remove(key).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn unique(&mut self) -> String {
        self.names += 1;
        self.names.to_string()
    }

    fn now(&self) -> Duration {
        self.now
    }
}
