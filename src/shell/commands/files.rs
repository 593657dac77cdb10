//! Reading and writing the user's files: `record`, and the guards on such files.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::language::arguments::Force;
use crate::language::{Header, Script};
use crate::shell::run::Run;
use crate::syntax::{Refusal, Token, refuse, unreadable, unwritable};
use crate::text::{Phrase, Role, clip, phrase, say};

/// Opens a file where the path says, or else beside the script that names it. Also says where it was found.
pub(super) fn open(run: &mut Run, name: &Token) -> Result<(Box<dyn Read>, PathBuf), Refusal> {
    let typed = PathBuf::from(&*name.raw);
    let mut attempt = |path: PathBuf| run.host.open(&path).map(|file| (file, path));
    let opened = match (attempt(typed.clone()), &run.sitting.folder) {
        (Err(error), Some(folder)) if error.kind() == io::ErrorKind::NotFound => attempt(folder.join(&typed)),
        (opened, _) => opened,
    };
    let found = opened.as_ref().map_or(&typed, |(_, path)| path);
    // A replay also looks beside a file that it sources, but knows nothing of a script given on the command line.
    run.log.note_read(if run.depth > 0 { found } else { &typed }, found);
    opened.map_err(|error| unreadable(&name.raw, &error).on(name))
}

/// Writes a file, once [`writable`] or a like guard has allowed it.
pub(super) fn write(run: &mut Run, path: &Path, bytes: &[u8]) -> io::Result<()> {
    run.host.write(path, bytes).inspect_err(|_| run.log.will_not_repeat())?;
    if run.negations == 0 {
        run.log.note_written(path);
    }
    Ok(())
}

pub(super) fn may_write(run: &mut Run, path: &Path) -> io::Result<()> {
    run.log.note_destination(path);
    run.host.may_write(path)
}

pub(super) fn record(run: &mut Run, name: &Token, force: Force) -> Result<(), Refusal> {
    let path = writable(run, name, force, Header::starts)?;
    if force == Force::No && !run.host.is_own_transcript(path) && is_edited_transcript(run.host.open(path)) {
        run.log.note_read(path, path);
        return Err(edited_transcript(&name.raw).advise(add_force()).on(name));
    }
    run.host.record(path).map_err(|error| unwritable(&name.raw, &error).on(name))?;
    let path = &name.raw;
    say!(run.out, "La séance est enregistrée dans « {path} ».", "The sitting is being recorded in “{path}”.");
    if let Some(warning) = run.log.warning(run.out.lang()) {
        run.out.say(Role::Plain, warning);
    }
    Ok(())
}

/// The path of a file that may be written. Without `force`, it may exist only if its first bytes show it is ours.
pub(super) fn writable<'a>(
    run: &mut Run,
    name: &'a Token,
    force: Force,
    is_ours: fn(&[u8]) -> bool,
) -> Result<&'a Path, Refusal> {
    let path = Path::new(&*name.raw);
    if force == Force::No && !starts_as_ours(run.host.open(path), is_ours) {
        run.log.note_read(path, path);
        return Err(in_the_way(&name.raw).on(name));
    }
    may_write(run, path).map_err(|error| unwritable(&name.raw, &error).on(name))?;
    Ok(path)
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

fn add_force() -> Phrase {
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
    let is_edited = |file| -> Result<bool, Refusal> {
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
pub(crate) fn starts_as_ours(file: io::Result<Box<dyn Read>>, is_ours: fn(&[u8]) -> bool) -> bool {
    let mut start = Vec::new();
    match file.and_then(|file| file.take(64 << 10).read_to_end(&mut start)) {
        Ok(_) => start.is_empty() || is_ours(&start),
        Err(error) => error.kind() != io::ErrorKind::PermissionDenied,
    }
}
