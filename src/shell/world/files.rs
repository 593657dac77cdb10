//! The user's files, and the guards against overwriting them.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::World;
use crate::language::arguments::Force;
use crate::language::{Header, Script};
use crate::shell::Sitting;
use crate::storage::damaged_name;
use crate::syntax::{Refusal, Result, Token, refuse, unreadable, unwritable};
use crate::text::{Phrase, clip, phrase};

impl World<'_, '_> {
    /// Opens a file where the path says, or else beside the script that names it. Also says where it was found.
    pub fn open(&mut self, name: &Token, sitting: &Sitting) -> Result<(Box<dyn Read>, PathBuf)> {
        let typed = PathBuf::from(&*name.raw);
        let mut attempt = |path: PathBuf| self.host.open(&path).map(|file| (file, path));
        let opened = match (attempt(typed.clone()), &sitting.folder) {
            (Err(error), Some(folder)) if error.kind() == io::ErrorKind::NotFound => {
                attempt(folder.join(&typed))
            }
            (opened, _) => opened,
        };
        let found = opened.as_ref().map_or(&typed, |(_, path)| path);
        // A replay also looks beside a file that it sources, but knows nothing of a script given on the command line.
        self.log.note_read(if self.nesting.sources > 0 { found } else { &typed }, found);
        opened.map_err(|error| unreadable(&name.raw, &error).on(name))
    }

    /// Writes a file. Without `force`, it replaces only one whose first bytes show that it is ours.
    pub fn write(
        &mut self,
        name: &Token,
        force: Force,
        is_ours: &dyn Fn(&[u8]) -> bool,
        bytes: impl FnOnce() -> io::Result<Vec<u8>>,
    ) -> Result<()> {
        let path = self.writable(name, force, is_ours)?;
        bytes()
            .and_then(|bytes| self.replace(path, &bytes))
            .map_err(|error| unwritable(&name.raw, &error).on(name))
    }

    /// Starts writing the sitting's transcript.
    pub fn record(&mut self, name: &Token, force: Force) -> Result<()> {
        let path = self.writable(name, force, &Header::starts)?;
        if force == Force::No
            && !self.host.is_own_transcript(path)
            && is_edited_transcript(self.host.open(path))
        {
            self.log.note_read(path, path);
            return Err(edited_transcript(&name.raw).advise(add_force()).on(name));
        }
        self.host.record(path).map_err(|error| unwritable(&name.raw, &error).on(name))
    }

    fn writable<'n>(
        &mut self,
        name: &'n Token,
        force: Force,
        is_ours: &dyn Fn(&[u8]) -> bool,
    ) -> Result<&'n Path> {
        let path = Path::new(&*name.raw);
        if force == Force::No && !starts_as_ours(self.host.open(path), is_ours) {
            self.log.note_read(path, path);
            return Err(in_the_way(&name.raw).on(name));
        }
        self.may_write(path).map_err(|error| unwritable(&name.raw, &error).on(name))?;
        Ok(path)
    }

    pub(super) fn may_write(&mut self, path: &Path) -> io::Result<()> {
        self.log.note_destination(path);
        self.host.may_write(path)
    }

    pub(super) fn replace(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.host.write(path, bytes).map_err(|error| self.unrepeatable(error))?;
        if self.nesting.negations == 0 {
            self.log.note_written(path);
        }
        Ok(())
    }

    /// Copies a damaged file beside itself, and gives the copy's name.
    pub(super) fn set_file_aside(&mut self, path: &str) -> io::Result<String> {
        let new_path = damaged_name(path, |path| self.host.open(Path::new(path)).is_ok());
        let mut bytes = Vec::new();
        self.host.open(Path::new(path))?.read_to_end(&mut bytes)?;
        self.host.write(Path::new(&new_path), &bytes).map(|()| new_path)
    }
}

pub(super) fn in_the_way(path: &str) -> Refusal {
    let path = clip(path, 40);
    refuse!(
        file_exists,
        "« {path} » existe déjà, et n'est pas un fichier de ce type écrit par recre.",
        "“{path}” exists, and is not such a file written by recre."
    )
    .advise(add_force())
}

pub(in crate::shell) fn add_force() -> Phrase {
    phrase!(
        "Choisissez un autre nom, ou ajoutez « force » pour l'écraser.",
        "Choose another name, or add “force” to overwrite it."
    )
}

pub(crate) fn edited_transcript(path: &str) -> Refusal {
    let path = clip(path, 200);
    refuse!(
        file_exists,
        "« {path} » est une transcription retouchée (version 2, motifs ou commentaires) : elle n'a pas été écrasée.",
        "“{path}” is an edited transcript (version 2, patterns or comments): it was not overwritten."
    )
}

/// Whether a transcript holds what no recording does. A file that cannot be read to its end may.
pub(crate) fn is_edited_transcript(file: io::Result<Box<dyn Read>>) -> bool {
    let is_edited = |file| -> Result<bool> {
        let mut script = Script::open("", file)?;
        let recorded_header = script.header().map(Header::to_string).unwrap_or_default();
        let mut recorded_header = recorded_header.lines();
        let mut line = String::new();
        while script.read_any(&mut line)? {
            let is_recorded = match recorded_header.next() {
                Some(setting) => line == setting,
                None if Script::typed(&line).is_some() => true,
                None => !line.trim_start().starts_with('#') && line != "..." && !line.contains("[..]"),
            };
            if !is_recorded {
                return Ok(true);
            }
        }
        Ok(false)
    };
    file.is_ok_and(|file| is_edited(file).unwrap_or(true))
}

/// Whether writing over a file would destroy nothing but our own work.
pub(crate) fn starts_as_ours(file: io::Result<Box<dyn Read>>, is_ours: &dyn Fn(&[u8]) -> bool) -> bool {
    let mut start = Vec::new();
    match file.and_then(|file| file.take(8 << 20).read_to_end(&mut start)) {
        Ok(_) => start.is_empty() || is_ours(&start),
        Err(error) => error.kind() != io::ErrorKind::PermissionDenied,
    }
}
