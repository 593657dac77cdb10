//! The data folder, which holds the prompt's history and everything that the shell stores.

use std::any::Any;
use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;

use super::{disk, privacy, syncer};
use crate::storage::{FileInfo, Store};

/// The names of all that the program puts in a data folder, but for the files that it sets aside.
const CONTENTS: [&str; 16] = [
    "browsers",
    "daily.save",
    "days",
    "display",
    "history",
    "index",
    "journals",
    "links",
    "lock",
    "name",
    "puzzles",
    "saves",
    "seats",
    "server.lock",
    "stats",
    "tables",
];

pub(super) struct Home {
    pub folder: PathBuf,
    /// The file that this process has locked. The system releases the lock when the process ends, even in a crash.
    locked: Option<File>,
    /// The last whole file written, which may not be on the disk yet.
    unsynced: Option<PathBuf>,
    is_private: bool,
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
        Self { folder, locked: None, unsynced: None, is_private: false }
    }

    /// Creates the folder that will hold `key`, and returns the file's path.
    pub fn prepare(&mut self, key: &str) -> io::Result<PathBuf> {
        self.make_private();
        let path = self.folder.join(key);
        let folder = path.parent().unwrap_or(&self.folder);
        if !folder.is_dir() {
            privacy::create_folders(folder)?;
            folder.ancestors().take(4).for_each(syncer::later);
        }
        Ok(path)
    }

    /// Restricts the files that are open to others, once.
    fn make_private(&mut self) {
        if !std::mem::replace(&mut self.is_private, true) {
            privacy::restrict_all(&self.folder, |name| {
                CONTENTS.contains(&name.split(".damaged").next().unwrap_or(name))
            });
        }
    }

    /// Opens a file that serves only to be locked.
    pub fn lock_file(&mut self, key: &str) -> io::Result<File> {
        // Windows locks only a file that is open for reading or for writing.
        privacy::appending().read(true).open(self.prepare(key)?)
    }

    /// Marks a file as in use by this program, in place of the last one marked.
    pub fn hold(&mut self, key: &str) {
        self.locked = File::open(self.folder.join(key)).ok().filter(|file| file.lock_shared().is_ok());
    }

    /// Whether another program is using the file.
    pub fn is_held(&self, key: &str) -> bool {
        File::open(self.folder.join(key))
            .is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    }

    /// Removes the temporary files that killed programs have left here, and makes the rest private.
    pub fn swept(mut self) -> Self {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let folders = entries.map(|entry| entry.path()).filter(|path| path.is_dir());
        for folder in folders.chain([self.folder.clone()]) {
            disk::sweep(&folder, |_| true);
        }
        self.make_private();
        self
    }
}

impl Store for Home {
    fn files(&self, folder: &str) -> Vec<FileInfo> {
        let entries = fs::read_dir(self.folder.join(folder)).into_iter().flatten().flatten();
        let info = |entry: fs::DirEntry| {
            info(format!("{folder}/{}", entry.file_name().to_str()?), entry.metadata().ok()?)
        };
        let mut files = Vec::from_iter(entries.filter_map(info));
        files.sort_unstable_by(|one, other| (other.modified, &other.key).cmp(&(one.modified, &one.key)));
        files
    }

    fn info(&self, key: &str) -> Option<FileInfo> {
        info(key.to_owned(), fs::metadata(self.folder.join(key)).ok()?)
    }

    fn open(&self, key: &str) -> io::Result<Box<dyn Read>> {
        disk::open(&self.folder.join(key))
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.prepare(key)?;
        disk::replace(&path, |file| {
            privacy::restrict(file);
            write_and_touch(file, bytes)
        })?;
        self.unsynced = Some(path);
        Ok(())
    }

    fn append(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.prepare(key)?;
        let is_new = !path.exists();
        write_and_touch(&mut privacy::appending().open(&path)?, bytes)?;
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

    fn unique(&mut self) -> String {
        format!("{:010x}", rand::random::<u64>() >> 24)
    }

    fn now(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn lock(&mut self) -> Option<Box<dyn Any>> {
        let file = self.lock_file("lock").ok()?;
        file.lock().ok().map(|()| Box::new(file) as _)
    }
}

fn info(key: String, metadata: Metadata) -> Option<FileInfo> {
    let modified = metadata.modified().ok()?.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    let size = metadata.len();
    Some(FileInfo { key, size, modified, stamp: modified.as_nanos() as u64 ^ size.rotate_right(24) })
}

/// Writes the bytes and sets a precise modification time: the system's own is too coarse for `list` to order two files
/// written in a row.
fn write_and_touch(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    let _ = file.set_modified(SystemTime::now());
    Ok(())
}
