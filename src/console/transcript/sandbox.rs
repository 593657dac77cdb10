//! The host of `recre check`: it reads beside the transcript, and what it writes stays in memory.

use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use crate::console::disk;
use crate::shell::{Host, Memory, Store};

pub(crate) struct Sandbox {
    folder: PathBuf,
    written: Memory,
}

impl Sandbox {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), written: Memory::default() }
    }
}

/// One key for `a.save` and `./a.save`.
fn key(path: &Path) -> String {
    path.components().filter(|part| *part != Component::CurDir).collect::<PathBuf>().display().to_string()
}

impl Host for Sandbox {
    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read>> {
        self.written.open(&key(path)).or_else(|_| disk::open(&self.folder.join(path)))
    }

    /// An absolute path may be from another machine, where it was sound.
    fn may_write(&mut self, path: &Path) -> io::Result<()> {
        if path.is_absolute() { Ok(()) } else { disk::may_write(&self.folder.join(path)) }
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.written.write(&key(path), bytes)
    }

    fn record(&mut self, _: &Path) -> io::Result<()> {
        Ok(())
    }
}
