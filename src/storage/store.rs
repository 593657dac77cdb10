//! The data folder, as the shell sees it: files under short keys such as `saves/dimanche.save`.

use std::io::{self, Cursor, Read};
use std::time::Duration;

pub(crate) trait Store: Send {
    /// The keys in a folder, the most recently written first.
    fn list(&self, folder: &str) -> Vec<String>;
    fn open(&self, key: &str) -> io::Result<Box<dyn Read>>;
    /// Writes a whole file, or leaves the old one as it was.
    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()>;
    /// Adds to a file, which is made if need be.
    fn append(&mut self, key: &str, bytes: &[u8]) -> io::Result<()>;
    fn remove(&mut self, key: &str) -> io::Result<()>;
    /// The bytes in a file, where they may be limited.
    fn size(&self, _key: &str) -> u64 {
        0
    }
    /// How long ago a file was last written.
    fn age(&self, _key: &str) -> Option<Duration> {
        None
    }
    /// A name that no other program will come up with.
    fn unique(&mut self) -> String;
    /// Marks a file as in use by this program, in place of the last one marked.
    fn hold(&mut self, _key: Option<&str>) {}
    /// Whether another program is using the file.
    fn is_held(&self, _key: &str) -> bool {
        false
    }
}

/// A store that lasts as long as the sitting.
#[derive(Default)]
pub(crate) struct Memory {
    /// In the order in which they were last written.
    pub files: Vec<(String, Vec<u8>)>,
    names: u64,
}

impl Memory {
    fn take(&mut self, key: &str) -> Option<Vec<u8>> {
        let at = self.files.iter().position(|(known, _)| known == key)?;
        Some(self.files.remove(at).1)
    }
}

impl Store for Memory {
    fn list(&self, folder: &str) -> Vec<String> {
        let is_inside = |key: &&String| key.split_once('/').is_some_and(|(start, _)| start == folder);
        self.files.iter().rev().map(|(key, _)| key).filter(is_inside).cloned().collect()
    }

    fn open(&self, key: &str) -> io::Result<Box<dyn Read>> {
        let (_, bytes) = self.files.iter().find(|(known, _)| known == key).ok_or(io::ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(bytes.clone())))
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.take(key);
        self.append(key, bytes)
    }

    fn append(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.take(key).unwrap_or_default();
        file.extend(bytes);
        self.files.push((key.to_owned(), file));
        Ok(())
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.take(key).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn unique(&mut self) -> String {
        self.names += 1;
        self.names.to_string()
    }
}
