//! The data folder: the history, the user's name, and the shell's saves, journals and statistics.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use etcetera::BaseStrategy;

use super::disk;
use crate::record::Name;
use crate::storage::Store;

const NAME_FORMAT: &str = "recre name 1";

pub(super) struct Home {
    pub folder: PathBuf,
    /// The file that this process has locked. The system releases the lock when the process ends, even in a crash.
    locked: Option<File>,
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
        Self { folder, locked: None }
    }

    /// Creates the folder that will hold `key`, and returns the file's path.
    pub fn prepare(&self, key: &str) -> io::Result<PathBuf> {
        let path = self.folder.join(key);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        Ok(path)
    }

    pub fn name(&self) -> Option<Name> {
        let text = fs::read_to_string(self.folder.join("name")).ok()?;
        Name::new(text.strip_prefix(NAME_FORMAT)?).ok()
    }

    pub fn remember(&mut self, name: &Name) -> io::Result<()> {
        self.write("name", format!("{NAME_FORMAT}\n{name}\n").as_bytes())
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
        disk::replace(&self.prepare(key)?, |file| write_and_touch(file, bytes))?;
        Ok(())
    }

    fn append(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::options().create(true).append(true).open(self.prepare(key)?)?;
        write_and_touch(&mut file, bytes)
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        fs::remove_file(self.folder.join(key))
    }

    fn unique(&mut self) -> String {
        format!("{:08x}", rand::random::<u32>())
    }

    fn hold(&mut self, key: Option<&str>) {
        // Unix only: on Windows the lock would also stop this process from writing to the file.
        if cfg!(unix)
            && let Some(key) = key
            && let Ok(file) = File::open(self.folder.join(key))
            && file.lock_shared().is_ok()
        {
            self.locked = Some(file);
        } else {
            self.locked = None;
        }
    }

    fn is_held(&self, key: &str) -> bool {
        File::open(self.folder.join(key))
            .is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    }
}

/// Also sets a precise modification time: the system's own is too coarse for `list` to order two files
/// written in a row.
fn write_and_touch(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    let _ = file.set_modified(SystemTime::now());
    Ok(())
}
