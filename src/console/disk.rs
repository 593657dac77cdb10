//! Files on disk.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::syncer;
use crate::text::printable;

const TEMPORARY_START: &str = ".recre-";
const TEMPORARY_END: &str = ".part";

/// The folders that `replace` has swept.
static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

pub(super) fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    let file = File::open(path)?;
    if file.metadata()?.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    Ok(Box::new(file))
}

/// Fails if the path is a folder, or if its parent folder does not exist.
pub(super) fn may_write(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    // The parent of a bare file name is empty. Joining "." makes it the working folder.
    if path.parent().is_some_and(|folder| !folder.join(".").is_dir()) {
        return Err(io::ErrorKind::NotFound.into());
    }
    Ok(())
}

/// Replaces a file's content, with the guarantees of [`replace`].
pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, |file| file.write_all(bytes)).map(drop)
}

/// Writes a temporary file and renames it over `path`, so that a failure leaves the old file whole.
/// Returns the new file, positioned at its end.
pub(super) fn replace(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<File> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe must be written in place. For a folder, `create` fails.
        let mut file = File::create(path)?;
        write(&mut file)?;
        return Ok(file);
    }
    // A symbolic link stays, and its target is replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().ok_or(io::ErrorKind::InvalidFilename)?;
    if SWEPT.lock().unwrap_or_else(PoisonError::into_inner).insert(folder.to_owned()) {
        sweep(folder, |name| name.ends_with(TEMPORARY_END));
    }
    // While this lock is held, no other program sweeps the folder.
    let _lock = File::open(folder.join(".")).inspect(|folder| drop(folder.lock_shared()));
    let mut builder = tempfile::Builder::new();
    let mut temporary = builder
        .prefix(TEMPORARY_START)
        .suffix(TEMPORARY_END)
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = &old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    write(temporary.as_file_mut())?;
    // Otherwise a power cut could keep the renaming, lose the content, and so leave neither file.
    if old.is_some()
        && let Err(error) = temporary.as_file().sync_all()
        && !matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
    {
        return Err(error);
    }
    let file = temporary.persist(&path)?;
    path.ancestors().take(2).for_each(syncer::later);
    Ok(file)
}

/// Removes the temporary files that killed programs have left in a folder, unless a program is writing there.
pub(super) fn sweep(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    let folder = folder.join(".");
    let Some(_lock) = File::open(&folder).ok().filter(|folder| folder.try_lock().is_ok()) else { return };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(|name| name.starts_with(TEMPORARY_START) && is_ours(name)) {
            // A leftover file does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Expands `~/x` to a path in the user's home folder, unless the working folder has a folder named `~`.
pub(super) fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) if !Path::new("~").exists() => home.join(rest),
        _ => path.to_owned(),
    }
}

/// The sorted paths that start with `typed`. A folder's path ends in a slash. Hidden files are listed only once
/// their dot is typed.
pub(super) fn paths_starting(typed: &str) -> Vec<String> {
    if typed == "~" {
        return vec!["~/".to_owned()];
    }
    let (folder, start) = typed.split_at(typed.rfind(std::path::is_separator).map_or(0, |at| at + 1));
    let entries = fs::read_dir(expand_home(Path::new(folder)).join(".")).into_iter().flatten().flatten();
    let mut paths = Vec::new();
    for entry in entries {
        let Ok(name) = entry.file_name().into_string() else { continue };
        let is_hidden = name.starts_with('.') && start.is_empty();
        // A name with a control character could not be typed, and must not reach the terminal.
        if name.starts_with(start) && !is_hidden && printable(&name) == name {
            paths.push(format!("{folder}{name}{}", if entry.path().is_dir() { "/" } else { "" }));
        }
    }
    paths.sort();
    paths
}
