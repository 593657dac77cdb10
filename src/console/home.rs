//! The data folder, which holds the prompt's history and everything that the shell stores.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;

use super::{disk, syncer};
use crate::storage::Store;

pub(super) struct Home {
    pub folder: PathBuf,
    /// The file that this process has locked. The system releases the lock when the process ends, even in a crash.
    locked: Option<File>,
    /// The last whole file written, which may not be on the disk yet.
    unsynced: Option<PathBuf>,
}

impl Home {
    /// `RECRE_HOME`, or the platform's place for a program's data.
    pub fn find() -> Self {
        if let Some(folder) = std::env::var_os("RECRE_HOME")
            && !folder.is_empty()
        {
            return Self::at(folder.into());
        }
        match etcetera::base_strategy::choose_native_strategy() {
            Ok(platform) => Self::at(platform.data_dir().join("recre")),
            Err(_) => Self::at(".recre".into()),
        }
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { folder, locked: None, unsynced: None }
    }

    /// Creates the folder that will hold `key`, and returns the file's path.
    pub fn prepare(&self, key: &str) -> io::Result<PathBuf> {
        let path = self.folder.join(key);
        let folder = path.parent().unwrap_or(&self.folder);
        if !folder.is_dir() {
            fs::create_dir_all(folder)?;
            folder.ancestors().take(4).for_each(syncer::later);
        }
        Ok(path)
    }

    /// Removes the temporary files that killed programs have left here.
    pub fn swept(self) -> Self {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let folders = entries.map(|entry| entry.path()).filter(|path| path.is_dir());
        for folder in folders.chain([self.folder.clone()]) {
            disk::sweep(&folder, |_| true);
        }
        self
    }
}

impl Store for Home {
    fn list(&self, folder: &str) -> Vec<String> {
        let Ok(entries) = fs::read_dir(self.folder.join(folder)) else { return Vec::new() };
        let mut files = Vec::new();
        for entry in entries.flatten() {
            if let Ok(modified) = entry.metadata().and_then(|metadata| metadata.modified())
                && let Ok(name) = entry.file_name().into_string()
            {
                files.push((modified, name));
            }
        }
        files.sort();
        files.iter().rev().map(|(_, name)| format!("{folder}/{name}")).collect()
    }

    fn open(&self, key: &str) -> io::Result<Box<dyn Read>> {
        disk::open(&self.folder.join(key))
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.prepare(key)?;
        disk::replace(&path, |file| write_and_touch(file, bytes))?;
        self.unsynced = Some(path);
        Ok(())
    }

    fn append(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.prepare(key)?;
        let is_new = !path.exists();
        write_and_touch(&mut File::options().create(true).append(true).open(&path)?, bytes)?;
        path.ancestors().take(if is_new { 2 } else { 1 }).for_each(syncer::later);
        Ok(())
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        // The file that has just been written may be the one that takes this one's place.
        for path in self.unsynced.take().iter().flat_map(|path| path.ancestors().take(2)) {
            let _ = syncer::now(path);
        }
        fs::remove_file(self.folder.join(key))
    }

    fn size(&self, key: &str) -> u64 {
        fs::metadata(self.folder.join(key)).map_or(0, |metadata| metadata.len())
    }

    fn age(&self, key: &str) -> Option<Duration> {
        Some(fs::metadata(self.folder.join(key)).ok()?.modified().ok()?.elapsed().unwrap_or_default())
    }

    fn unique(&mut self) -> String {
        format!("{:08x}", rand::random::<u32>())
    }

    fn hold(&mut self, key: Option<&str>) {
        // Unix only: on Windows the lock would also stop this process from writing to the file.
        let file = key.filter(|_| cfg!(unix)).and_then(|key| File::open(self.folder.join(key)).ok());
        self.locked = file.filter(|file| file.lock_shared().is_ok());
    }

    fn is_held(&self, key: &str) -> bool {
        File::open(self.folder.join(key))
            .is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    }
}

/// Writes the bytes and sets a precise modification time: the system's own is too coarse for `list` to order two files
/// written in a row.
fn write_and_touch(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    let _ = file.set_modified(SystemTime::now());
    Ok(())
}
