//! Which files a call of `check` names.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::markdown;
use crate::syntax::{Refusal, refuse, unreadable};
use crate::text::{phrase, printable};

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// The files named, and the transcripts below each folder. `takes_all` adds the scripts and the pages there.
pub(super) fn files(paths: &[PathBuf], takes_all: bool) -> Result<Vec<PathBuf>, Refusal> {
    let mut found = Vec::new();
    for path in paths {
        let metadata = fs::metadata(path).map_err(|error| unreadable(&path.to_string_lossy(), &error))?;
        if metadata.is_dir() {
            found.extend(below(path, takes_all)?);
        } else {
            found.push(path.clone());
        }
    }
    Ok(found)
}

fn below(folder: &Path, takes_all: bool) -> Result<Vec<PathBuf>, Refusal> {
    let name = folder.to_string_lossy();
    let is_other_test =
        |file: &Path| has_extension(file, "recre") || (markdown::is_page(file) && markdown::has_blocks(file));
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let file = entry.map_err(|error| unreadable(&name, &error.into()))?.into_path();
        let is_transcript = file.extension().is_some_and(|extension| extension == "transcript");
        if file.is_file() && (is_transcript || (takes_all && is_other_test(&file))) {
            found.push(file);
        }
    }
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
