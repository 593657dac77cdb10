//! The data folder: the history, the user's name, and the shell's saves, journals and statistics.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use etcetera::BaseStrategy;

use super::disk;
use crate::record::Name;
use crate::shell::Store;

const NAME_FORMAT: &str = "recre name 1";

pub(super) struct Home {
    pub folder: PathBuf,
    /// The file that this program has locked. The system lifts the lock however the program ends.
    held: Option<File>,
}

impl Home {
    /// `RECRE_HOME`, or the platform's place for a program's data.
    pub fn find() -> Self {
        let chosen = std::env::var_os("RECRE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let native = || {
            etcetera::base_strategy::choose_native_strategy().ok().map(|base| base.data_dir().join("recre"))
        };
        Self::at(chosen.or_else(native).unwrap_or_else(|| PathBuf::from(".recre")))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { folder, held: None }
    }

    /// The path of a file to write, its folder made.
    pub fn prepare(&self, key: &str) -> io::Result<PathBuf> {
        let path = self.folder.join(key);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder)).map(|()| path)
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
        let entries = fs::read_dir(self.folder.join(folder)).into_iter().flatten().flatten();
        let dated = |entry: fs::DirEntry| {
            Some((entry.metadata().ok()?.modified().ok()?, entry.file_name().into_string().ok()?))
        };
        let mut files: Vec<_> = entries.filter_map(dated).map(Reverse).collect();
        files.sort();
        files.into_iter().map(|Reverse((_, name))| format!("{folder}/{name}")).collect()
    }

    fn open(&self, key: &str) -> io::Result<Box<dyn Read>> {
        disk::open(&self.folder.join(key))
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        disk::replace(&self.prepare(key)?, |file| file.write_all(bytes).and_then(|()| stamp(file))).map(drop)
    }

    fn append(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::options().create(true).append(true).open(self.prepare(key)?)?;
        file.write_all(bytes).and_then(|()| stamp(&file))
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        fs::remove_file(self.folder.join(key))
    }

    fn unique(&mut self) -> String {
        format!("{:08x}", rand::random::<u32>())
    }

    /// Locks are mandatory on Windows, where this one would keep the program from its own journal.
    fn hold(&mut self, key: Option<&str>) {
        let file = key.filter(|_| cfg!(unix)).and_then(|key| File::open(self.folder.join(key)).ok());
        self.held = file.filter(|file| file.lock_shared().is_ok());
    }

    fn is_held(&self, key: &str) -> bool {
        File::open(self.folder.join(key))
            .is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    }
}

/// The system's own time of change is too coarse to order two files written in a row.
fn stamp(file: &File) -> io::Result<()> {
    file.set_modified(SystemTime::now()).or(Ok(()))
}
