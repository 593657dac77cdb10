//! Keeps the data folder from the computer's other users. On Windows, a user's data folder is private already.

use std::fs::{DirBuilder, File, OpenOptions};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

pub(super) fn create_folders(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(path)
}

/// Gives the options that add to a file, and make it if need be.
pub(super) fn appending() -> OpenOptions {
    let mut options = File::options();
    options.create(true).append(true);
    #[cfg(unix)]
    options.mode(0o600);
    options
}

#[cfg(unix)]
pub(super) fn restrict(file: &File) {
    // Some file systems have no permissions.
    let _ = file.set_permissions(PermissionsExt::from_mode(0o600));
}

/// Takes from others their rights to the files and folders that `is_ours` names, and to all inside them. The data folder
/// may be any folder, so it is itself restricted only if it holds nothing else.
#[cfg(unix)]
pub(super) fn restrict_all(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    let open_mode = |path: &Path| {
        let metadata = path.symlink_metadata().ok().filter(|metadata| !metadata.is_symlink())?;
        Some(metadata.permissions().mode()).filter(|mode| mode & 0o077 != 0)
    };
    let restrict = |path: &Path| {
        open_mode(path).map(|mode| std::fs::set_permissions(path, PermissionsExt::from_mode(mode & 0o700)))
    };
    let Ok(entries) = folder.read_dir() else { return };
    let (ours, others): (Vec<_>, Vec<_>) =
        entries.flatten().partition(|entry| entry.file_name().to_str().is_some_and(&is_ours));
    for path in ours.iter().map(|entry| entry.path()).filter(|path| open_mode(path).is_some()) {
        // A folder comes after its contents, so that a run that is cut short is made again.
        walkdir::WalkDir::new(path)
            .contents_first(true)
            .into_iter()
            .flatten()
            .for_each(|entry| drop(restrict(entry.path())));
    }
    if others.is_empty() && !ours.is_empty() {
        restrict(&folder.join("."));
    }
}

#[cfg(not(unix))]
pub(super) fn restrict(_: &File) {}

#[cfg(not(unix))]
pub(super) fn restrict_all(_: &Path, _: impl Fn(&str) -> bool) {}
