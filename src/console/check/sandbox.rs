//! The files that a checked sitting sees. A `DryRun` above it keeps what the sitting writes in memory.

use std::cell::RefCell;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{self, Path, PathBuf};

use crate::console::disk;
use crate::shell::{FileUse, Host, Reply, normalised};
use crate::text::Text;

/// The lines of sourced files that have failed, each with its place.
pub(super) type Sourced = RefCell<Vec<(String, Reply)>>;

pub(crate) struct Sandbox<'a> {
    /// The folder that relative paths start from.
    folder: PathBuf,
    /// The transcript being replayed.
    transcript: Option<PathBuf>,
    sourced: Option<&'a Sourced>,
}

impl<'a> Sandbox<'a> {
    /// A transcript finds its files beside it, wherever it is checked from.
    pub fn for_transcript(path: &Path) -> Self {
        let folder = path.parent().unwrap_or(path).to_owned();
        Self { folder, transcript: Some(path.to_owned()), sourced: None }
    }

    /// A script finds its files as it does under `recre run`.
    pub(super) fn for_script() -> Self {
        Self { folder: PathBuf::new(), transcript: None, sourced: None }
    }

    pub(super) fn reporting_to(self, sourced: &'a Sourced) -> Self {
        Self { sourced: Some(sourced), ..self }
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

    /// Checks that a file could be written. An absolute path, or the transcript's own, always passes: it may have
    /// been valid on the machine that made the recording.
    fn allows(&self, path: &Path) -> io::Result<()> {
        if self.is_own_transcript(path) || disk::expand_home(path).is_absolute() {
            return Ok(());
        }
        disk::may_write(&self.locate(path))
    }
}

impl Host for Sandbox<'_> {
    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read>> {
        disk::open(&self.locate(path))
    }

    fn may_write(&mut self, path: &Path) -> io::Result<()> {
        self.allows(path)
    }

    fn is_own_transcript(&self, path: &Path) -> bool {
        let Some(transcript) = &self.transcript else { return false };
        let ends_so = path::absolute(transcript).is_ok_and(|it| it.ends_with(normalised(path)));
        (path.file_name().is_some() && ends_so)
            || self.locate(path).canonicalize().is_ok_and(|it| transcript.canonicalize().ok() == Some(it))
    }

    /// Nobody reads a script's replies, so a long loop does not keep them.
    fn show(&mut self, out: &mut Text) {
        if self.transcript.is_none() {
            out.clear();
        }
    }

    fn failed(&mut self, place: &str, reply: &Reply) -> ControlFlow<()> {
        if let Some(sourced) = self.sourced {
            sourced.borrow_mut().push((place.to_owned(), reply.clone()));
        }
        ControlFlow::Continue(())
    }
}
