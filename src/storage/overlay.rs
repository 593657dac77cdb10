//! The store of a dry run: it reads another store, and keeps its own changes in memory.

use std::collections::HashSet;
use std::io::{self, Cursor, Read};
use std::time::Duration;

use super::{FileInfo, Memory, Store};

pub(super) struct Overlay<'a> {
    base: &'a mut dyn Store,
    /// The bytes that have been written or appended.
    added: Memory,
    /// The keys whose content in `base` has been replaced or removed.
    hidden: HashSet<String>,
}

impl<'a> Overlay<'a> {
    pub fn new(base: &'a mut dyn Store) -> Self {
        let mut added = Memory::default();
        added.now = base.now();
        Self { base, added, hidden: HashSet::new() }
    }
}

impl Store for Overlay<'_> {
    fn files(&self, folder: &str) -> Vec<FileInfo> {
        let mut files = self.added.files(folder);
        let is_kept =
            |file: &FileInfo| !self.hidden.contains(&file.key) && self.added.info(&file.key).is_none();
        files.extend(self.base.files(folder).into_iter().filter(is_kept));
        files
    }

    fn info(&self, key: &str) -> Option<FileInfo> {
        self.added.info(key).or_else(|| self.base.info(key).filter(|_| !self.hidden.contains(key)))
    }

    fn open(&self, key: &str) -> io::Result<Box<dyn Read>> {
        if self.hidden.contains(key) {
            return self.added.open(key);
        }
        match (self.base.open(key), self.added.open(key)) {
            (base, Ok(appended)) => Ok(Box::new(base.unwrap_or(Box::new(Cursor::new([]))).chain(appended))),
            (base, Err(_)) => base,
        }
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.hidden.insert(key.to_owned());
        self.added.write(key, bytes)
    }

    fn append(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.added.append(key, bytes)
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.open(key)?;
        self.hidden.insert(key.to_owned());
        // The file may have been in `base` alone.
        self.added.remove(key).or(Ok(()))
    }

    fn unique(&mut self) -> String {
        self.base.unique()
    }

    fn now(&self) -> Duration {
        self.added.now
    }

    fn is_full(&mut self) -> bool {
        self.base.is_full()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_shows_its_changes_and_the_base_has_none() {
        let mut base = Memory::default();
        for key in ["f/appended", "f/replaced", "f/removed"] {
            base.write(key, b"old").unwrap();
        }
        let before = base.clone();
        let mut overlay = Overlay::new(&mut base);
        overlay.append("f/appended", b"+").unwrap();
        overlay.write("f/replaced", b"new").unwrap();
        overlay.remove("f/removed").unwrap();
        let read = |key: &String| io::read_to_string(overlay.open(key).unwrap()).unwrap();
        assert_eq!(overlay.list("f").iter().map(read).collect::<Vec<_>>(), ["new", "old+"]);
        assert!(overlay.open("f/removed").is_err());
        assert_eq!(base, before);
    }
}
