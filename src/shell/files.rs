//! The commands that read and write the user's files: `source` and `record`.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{Failure, Host, Run, Shell, Stop, cleaned};
use crate::syntax::{Header, Refusal, Script, Token, Verb, refuse, unreadable, unwritable};
use crate::text::{Lang, Role, clip, joined, phrase, say, tr};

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

impl Run<'_> {
    pub(super) fn source(&mut self, name: &Token) -> Result<(), Stop> {
        if self.depth == DEEPEST_SOURCE {
            let refusal = refuse!(
                "plus de {DEEPEST_SOURCE} « source » imbriqués : un fichier s'appelle-t-il lui-même ?",
                "more than {DEEPEST_SOURCE} nested “source” commands: does a file source itself?"
            );
            return Err(Stop::Failed(Failure { is_fatal: true, ..self.tell(refusal.into(), "") }));
        }
        let (file, path) = open(self.host, self.shell.folder.as_deref(), name)?;
        let script = Script::open(&name.raw, file).map_err(|refusal| refusal.on(name))?;
        if let Some(header) = script.header() {
            self.shell.restart(header);
        }
        let folder = std::mem::replace(&mut self.shell.folder, path.parent().map(Path::to_owned));
        self.depth += 1;
        let outcome = self.script(script);
        self.depth -= 1;
        self.shell.folder = folder;
        outcome
    }

    /// Runs the lines as a script's are run: a refused one is reported, and the next ones still run.
    fn script(&mut self, mut script: Script) -> Result<(), Stop> {
        let (mut line, mut first_failure) = (String::new(), None);
        while !self.reply.quit && script.read(&mut line)? {
            self.out.paint(Role::Muted, "..").spaces(1).put(&cleaned(&line)).end_line();
            let outcome = self.line(&line);
            self.flush();
            let Err(mut failure) = outcome else { continue };
            if !std::mem::replace(&mut failure.was_reported, true) && !self.rehearsal {
                failure.is_fatal |= self.host.refused(&script.place(), &failure.reason).is_break();
            }
            if failure.is_fatal {
                return Err(Stop::Failed(failure));
            }
            first_failure.get_or_insert(failure);
        }
        first_failure.map_or(Ok(()), |failure| Err(Stop::Failed(failure)))
    }

    pub(super) fn record(&mut self, words: &[Token]) -> Result<(), Refusal> {
        let name = self.target(Verb::Record, words, Header::starts)?;
        self.write(&name.raw, |host, path| host.record(path))
            .map_err(|error| unwritable(&name.raw, &error).on(name))?;
        let path = &name.raw;
        say!(
            self.out,
            "La séance est enregistrée dans « {path} ».",
            "The sitting is being recorded in “{path}”."
        );
        if let Some(warning) = self.shell.repeat_warning(self.out.lang()) {
            self.out.say(Role::Plain, warning);
        }
        Ok(())
    }

    /// Writes a file, or under `!` only finds out whether it could.
    pub(super) fn write(
        &mut self,
        path: &str,
        write: impl FnOnce(&mut dyn Host, &Path) -> io::Result<()>,
    ) -> io::Result<()> {
        self.host.may_write(Path::new(path))?;
        if self.rehearsal { Ok(()) } else { write(self.host, Path::new(path)) }
    }

    /// The file of `VERB FILE [force]`. Without `force`, it may exist only if its first bytes show it to be ours.
    pub(super) fn target<'w, 'l>(
        &mut self,
        verb: Verb,
        words: &'w [Token<'l>],
        is_ours: fn(&[u8]) -> bool,
    ) -> Result<&'w Token<'l>, Refusal> {
        let (words, is_forced) = without_force(words);
        let name = self.argument(verb, words)?;
        if is_forced || may_replace(self.host, Path::new(&*name.raw), is_ours) {
            return Ok(name);
        }
        Err(in_the_way(&name.raw).on(name))
    }
}

/// The words before a final `force`, and whether there is one.
pub(super) fn without_force<'w, 'l>(words: &'w [Token<'l>]) -> (&'w [Token<'l>], bool) {
    let is_forced = matches!(words, [_, last] if matches!(&*last.folded, "force" | "forcer"));
    (&words[..words.len() - usize::from(is_forced)], is_forced)
}

pub(super) fn in_the_way(path: &str) -> Refusal {
    let path = clip(path, 40);
    refuse!(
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

impl Shell {
    /// Says which lines of the sitting a check may not find the same.
    pub(crate) fn repeat_warning(&self, lang: Lang) -> Option<String> {
        const LISTED: usize = 12;
        let more = if self.unrepeatable.len() > LISTED { "…" } else { "" };
        let lines = joined(self.unrepeatable.iter().take(LISTED), ", ");
        (!lines.is_empty()).then(|| {
            tr!(
                lang,
                "Attention : la réponse à ces lignes tapées dépend de l'horloge ou de vos données, et peut changer : {lines}{more}",
                "Note: the reply to these typed lines depends on the clock or on your data, and may change: {lines}{more}"
            )
        })
    }
}
