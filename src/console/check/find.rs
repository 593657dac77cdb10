//! Finds the files that `check` is to run.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{has_extension, markdown};
use crate::syntax::{Refusal, Result, refuse, unreadable};
use crate::text::{phrase, printable};

/// A file to check, or an unreadable folder entry that may hide such a file.
pub(super) struct Found {
    pub path: PathBuf,
    /// The reason why the path cannot be checked.
    pub fault: Option<Refusal>,
}

/// The files named, and the transcripts below each folder. `takes_all` adds the scripts and the pages there.
pub(super) fn files(paths: &[PathBuf], takes_all: bool) -> Result<Vec<Found>> {
    let mut found = Vec::new();
    for path in paths {
        let metadata = fs::metadata(path).map_err(|error| unreadable(&path.to_string_lossy(), &error))?;
        if metadata.is_dir() {
            found.extend(below(path, takes_all)?);
        } else {
            found.push(Found { path: path.clone(), fault: None });
        }
    }
    Ok(found)
}

fn below(folder: &Path, takes_all: bool) -> Result<Vec<Found>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        match entry {
            Ok(entry) => found.extend(test(entry, takes_all)),
            Err(error) => found.push(unreadable_entry(folder, error)),
        }
    }
    let name = folder.to_string_lossy();
    let name = printable(&name);
    match (found.is_empty(), takes_all) {
        (false, _) => Ok(found),
        (true, false) => Err(refuse!(
            no_transcript,
            "aucun fichier *.transcript dans « {name} ».",
            "no *.transcript file in “{name}”."
        )
        .advise(phrase!(
            "« --all » prend aussi les scripts et les pages Markdown.",
            "“--all” also takes scripts and Markdown pages."
        ))),
        (true, true) => Err(refuse!(
            no_transcript,
            "aucun fichier *.transcript ou *.recre, ni aucun bloc « transcript », dans « {name} ».",
            "no *.transcript or *.recre file, and no “transcript” block, in “{name}”."
        )),
    }
}

/// The file to check for a folder entry, or None if the entry is not a test.
fn test(entry: DirEntry, takes_all: bool) -> Option<Found> {
    let kind = entry.file_type();
    let path = entry.into_path();
    // Reading a pipe could wait for ever.
    let is_page = || markdown::is_page(&path) && (!kind.is_file() || markdown::has_blocks(&path));
    let is_test = !kind.is_dir()
        && (has_extension(&path, "transcript")
            || (takes_all && (has_extension(&path, "recre") || is_page())));
    let fault = || {
        let name = path.display();
        refuse!(unreadable, "« {name} » n'est pas un fichier ordinaire.", "“{name}” is not an ordinary file.")
    };
    let fault = (is_test && !kind.is_file()).then(fault);
    is_test.then_some(Found { path, fault })
}

/// Reports an unreadable folder, or a link that is broken or leads back to a folder above it.
fn unreadable_entry(folder: &Path, error: walkdir::Error) -> Found {
    let path = error.path().unwrap_or(folder).to_owned();
    let name = path.to_string_lossy();
    let fault = match error.into_io_error() {
        Some(error) if path.is_symlink() && error.kind() == ErrorKind::NotFound => {
            refuse!(unreadable, "le lien « {name} » ne mène à rien.", "the link “{name}” leads nowhere.")
        }
        Some(error) => unreadable(&name, &error),
        None => refuse!(
            unreadable,
            "le lien « {name} » ramène à un dossier qui le contient.",
            "the link “{name}” leads back to a folder that holds it."
        ),
    };
    Found { path, fault: Some(fault) }
}
