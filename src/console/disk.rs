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

/// Fails if the path is a folder, or lies in none.
pub(super) fn may_write(path: &Path) -> io::Result<()> {
    match path.parent() {
        _ if path.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Some(folder) if !folder.join(".").is_dir() => Err(io::ErrorKind::NotFound.into()),
        _ => Ok(()),
    }
}

/// Writes a file beside the old one and then swaps them, so that a failure leaves the old one whole.
/// Gives the new file, open at its end.
pub(super) fn replace(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<File> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe is written in place, and a folder is refused by the system.
        let mut file = File::create(path)?;
        return write(&mut file).map(|()| file);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().ok_or(io::ErrorKind::InvalidFilename)?;
    let mut draft =
        tempfile::Builder::new().prefix(".recre-").make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    write(draft.as_file_mut())?;
    Ok(draft.persist(&path)?)
}
