//! The commands that read and write the user's files, `source` and `record`, and the guards on such files.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::language::arguments::Force;
use crate::language::{Header, Script};
use crate::shell::Host;
use crate::shell::run::{Failure, Run, Stop, cleaned};
use crate::syntax::{Refusal, Token, refuse, unreadable, unwritable};
use crate::text::{Role, clip, phrase, say};

const DEEPEST_SOURCE: usize = 16;

/// Opens a file where the path says, or else beside the script that names it. Also says where it was found.
pub(super) fn open(
    host: &mut dyn Host,
    folder: Option<&Path>,
    name: &Token,
) -> Result<(Box<dyn Read>, PathBuf), Refusal> {
    let mut attempt = |path: PathBuf| host.open(&path).map(|file| (file, path));
    let opened = match (attempt(PathBuf::from(&*name.raw)), folder) {
        (Err(error), Some(folder)) if error.kind() == io::ErrorKind::NotFound => {
            attempt(folder.join(&*name.raw))
        }
        (opened, _) => opened,
    };
    opened.map_err(|error| unreadable(&name.raw, &error).on(name))
}

pub(super) fn source(run: &mut Run, name: &Token) -> Result<(), Stop> {
    if run.depth == DEEPEST_SOURCE {
        let refusal = refuse!(
            too_deep,
            "plus de {DEEPEST_SOURCE} « source » imbriqués : un fichier s'appelle-t-il lui-même ?",
            "more than {DEEPEST_SOURCE} nested “source” commands: does a file source itself?"
        );
        return Err(Stop::Failed(Failure { is_fatal: true, ..run.tell(refusal.into(), "") }));
    }
    let (file, path) = open(run.host, run.sitting.folder.as_deref(), name)?;
    let script = Script::open(&name.raw, file).map_err(|refusal| refusal.on(name))?;
    if let Some(header) = script.header() {
        run.sitting.restart(header);
        run.log.expect(&header.taken);
    }
    let folder = std::mem::replace(&mut run.sitting.folder, path.parent().map(Path::to_owned));
    run.depth += 1;
    let outcome = run_script(run, script);
    run.depth -= 1;
    run.sitting.folder = folder;
    outcome
}

/// Runs the lines as a script's are run: a refused one is reported, and the next ones still run.
fn run_script(run: &mut Run, mut script: Script) -> Result<(), Stop> {
    let mut line = String::new();
    let mut first_failure = None;
    while !run.reply.quit && script.read(&mut line)? {
        run.out.paint(Role::Muted, "..").spaces(1).put(&cleaned(&line)).end_line();
        let outcome = run.line(&line);
        run.flush();
        let Err(mut failure) = outcome else { continue };
        if !failure.was_reported {
            failure.was_reported = true;
            failure.is_fatal |= run.host.refused(&script.place(), &failure.reason).is_break();
        }
        if failure.is_fatal {
            return Err(Stop::Failed(failure));
        }
        first_failure.get_or_insert(failure);
    }
    first_failure.map_or(Ok(()), |failure| Err(Stop::Failed(failure)))
}

pub(super) fn record(run: &mut Run, name: &Token, force: Force) -> Result<(), Refusal> {
    let path = writable(run.host, name, force, Header::starts)?;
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
    host: &mut dyn Host,
    name: &'a Token,
    force: Force,
    is_ours: fn(&[u8]) -> bool,
) -> Result<&'a Path, Refusal> {
    let path = Path::new(&*name.raw);
    if force == Force::No && !may_replace(host, path, is_ours) {
        return Err(in_the_way(&name.raw).on(name));
    }
    host.may_write(path).map_err(|error| unwritable(&name.raw, &error).on(name))?;
    Ok(path)
}

pub(super) fn in_the_way(path: &str) -> Refusal {
    let path = clip(path, 40);
    refuse!(
        file_exists,
        "« {path} » existe déjà, et n'est pas un fichier de ce type écrit par recre.",
        "“{path}” exists, and is not such a file written by recre."
    )
    .advise(phrase!(
        "Choisissez un autre nom, ou ajoutez « force » pour l'écraser.",
        "Choose another name, or add “force” to overwrite it."
    ))
}

/// Whether writing there would destroy nothing but our own work.
pub(crate) fn may_replace(host: &mut dyn Host, path: &Path, is_ours: fn(&[u8]) -> bool) -> bool {
    let mut start = Vec::new();
    match host.open(path).and_then(|file| file.take(256).read_to_end(&mut start)) {
        Ok(_) => start.is_empty() || is_ours(&start),
        Err(error) => error.kind() != io::ErrorKind::PermissionDenied,
    }
}
