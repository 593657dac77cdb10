//! The files that a checked sitting sees. A `DryRun` above it keeps what the sitting writes in memory.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::Sender;

use crate::console::disk;
use crate::shell::{FileUse, Host, normalised};

pub(crate) struct Sandbox {
    /// Where relative paths start from.
    folder: PathBuf,
    /// The transcript being replayed.
    transcript: Option<PathBuf>,
    /// Gets the place and the reason of each refused line.
    refusals: Option<Sender<(String, String)>>,
}

impl Sandbox {
    /// A transcript finds its files beside it, wherever it is checked from.
    pub fn for_transcript(path: &Path) -> Self {
        let folder = path.parent().unwrap_or(path).to_owned();
        Self { folder, transcript: Some(path.to_owned()), refusals: None }
    }

    /// A script finds its files as it does under `recre run`.
    pub(super) fn for_script(refusals: Sender<(String, String)>) -> Self {
        Self { folder: PathBuf::new(), transcript: None, refusals: Some(refusals) }
    }

    /// Whether a replay will find a file as the real sitting did.
    pub fn repeats(&self, used: &FileUse) -> bool {
        match used {
            FileUse::Read { sought, found } => {
                self.locate(sought).canonicalize().ok() == disk::expand_home(found).canonicalize().ok()
            }
            FileUse::Written(path) => {
                self.allows(path).is_ok() == disk::may_write(&disk::expand_home(path)).is_ok()
            }
        }
    }

    fn locate(&self, path: &Path) -> PathBuf {
        self.folder.join(disk::expand_home(path))
    }

    /// An absolute path may be from another machine, where it was sound. So was the path that `record` was given.
    fn allows(&self, path: &Path) -> io::Result<()> {
        let transcript = self.transcript.as_ref().and_then(|transcript| path::absolute(transcript).ok());
        let is_itself =
            path.file_name().is_some() && transcript.is_some_and(|it| it.ends_with(normalised(path)));
        if is_itself || disk::expand_home(path).is_absolute() {
            return Ok(());
        }
        disk::may_write(&self.locate(path))
    }
}

impl Host for Sandbox {
    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read>> {
        disk::open(&self.locate(path))
    }

    fn may_write(&mut self, path: &Path) -> io::Result<()> {
        self.allows(path)
    }

    fn refused(&mut self, place: &str, reason: &str) -> ControlFlow<()> {
        if let Some(refusals) = &self.refusals {
            // The receiver lives as long as the sitting.
            let _ = refusals.send((place.to_owned(), reason.to_owned()));
        }
        ControlFlow::Continue(())
    }
}
