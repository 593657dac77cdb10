//! The host of `recre check`: it reads beside the transcript, and nothing that it writes reaches the disk.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::disk;
use crate::shell::Host;

pub(super) struct Sandbox {
    folder: PathBuf,
}

impl Sandbox {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }
}

impl Host for Sandbox {
    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read>> {
        disk::open(&self.folder.join(path))
    }

    fn record(&mut self, _: &Path) -> io::Result<()> {
        Ok(())
    }
}
