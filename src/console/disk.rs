//! Files on disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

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
    let mut temporary =
        tempfile::Builder::new().prefix(".recre-").make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    write(temporary.as_file_mut())?;
    Ok(temporary.persist(&path)?)
}
