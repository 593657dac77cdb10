//! Checking one file of any kind, and rewriting it under `--accept`.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::find::Found;
use super::findings::Findings;
use super::report::{Kind, Outcome, Verdict};
use super::{Job, has_extension, in_header, markdown, script, splice, transcript};
use crate::console::disk;
use crate::language::Script;
use crate::syntax::{Result, refuse, unreadable, unwritable};
use crate::text::{Text, printable};

/// A file that has been run, and not yet rewritten.
pub(super) struct Checked {
    path: PathBuf,
    findings: Findings,
    /// The kind of test, or the reason why the file cannot be checked.
    kind: Result<Kind>,
    /// The file as `--accept` will leave it.
    accepted: Option<Vec<u8>>,
    time: Duration,
}

pub(super) fn check(Found { path, fault }: &Found, job: &Job) -> Checked {
    let start = Instant::now();
    let mut findings = Findings::new(path, job.lang, job.accept);
    let mut accepted = None;
    let kind = fault.clone().map_or(Ok(()), Err).and_then(|()| {
        // The edits must go to the file that was run, though it may have been replaced under another of its names.
        let file = Arc::new(File::open(path).map_err(|error| unreadable(&findings.name, &error))?);
        let kind = run(path, &file, job, &mut findings)?;
        accepted = accept(&file, &mut findings).map_err(|error| unreadable(&findings.name, &error))?;
        Ok(kind)
    });
    Checked { path: path.clone(), findings, kind, accepted, time: start.elapsed() }
}

/// The file's new bytes, if `--accept` has been given and may rewrite it.
fn accept(mut file: &File, findings: &mut Findings) -> io::Result<Option<Vec<u8>>> {
    let Some(edits) = findings.edits.take().filter(|_| findings.may_be_accepted()) else { return Ok(None) };
    let mut old = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut old)?;
    let new = splice::apply(old.into(), &edits, findings.lang())?;
    Ok(new.map_err(|line| findings.forbid_rewriting(line.number, &line.reason)).ok())
}

fn run(path: &Path, file: &Arc<File>, job: &Job, findings: &mut Findings) -> Result<Kind> {
    let name = findings.name.clone();
    if markdown::is_page(path) {
        if markdown::check(Box::new(file.clone()), path, job, findings)? {
            return Ok(Kind::Markdown);
        }
        (&**file).rewind().map_err(|error| unreadable(&name, &error))?;
    }
    let lines = Script::open(&name, Box::new(file.clone())).map_err(|refusal| in_header(refusal, &name))?;
    if lines.header().is_some() {
        transcript::check(lines, path, job, findings).map(|()| Kind::Transcript)
    } else if has_extension(path, "recre") {
        script::check(lines, path, job, findings).map(|()| Kind::Script)
    } else if markdown::is_page(path) {
        Err(refuse!(
            no_transcript,
            "« {name} » n'a aucun bloc « transcript ».",
            "“{name}” has no “transcript” block."
        ))
    } else {
        Err(refuse!(
            no_transcript,
            "« {name} » n'est pas une transcription : sa première ligne tapée devrait commencer par « >> ». \
             Le nom d'un script finit par « .recre ».",
            "“{name}” is not a transcript: its first typed line should start with “>>”. \
             A script's name ends in “.recre”."
        ))
    }
}

impl Checked {
    /// Rewrites the file if that is asked for and allowed, and gives the verdict.
    pub fn conclude(self) -> Outcome {
        let Self { path, mut findings, kind, accepted, time } = self;
        let verdict = match (&kind, accepted) {
            (Err(refusal), _) => Verdict::Unusable(refusal.clone()),
            _ if findings.has_passed() => Verdict::Passed,
            (_, None) => Verdict::Failed,
            (_, Some(bytes)) => match disk::write(&path, &bytes) {
                Ok(()) => Verdict::Rewritten,
                Err(error) => Verdict::Unusable(unwritable(&findings.name, &error)),
            },
        };
        let (line, error) = match &verdict {
            Verdict::Passed | Verdict::Rewritten => (None, None),
            Verdict::Failed => findings.first.take().unzip(),
            Verdict::Unusable(refusal) => {
                (None, Some(printable(&refusal.summary(findings.lang())).into_owned()))
            }
        };
        Outcome {
            path: path.to_string_lossy().into_owned(),
            kind: kind.ok(),
            line,
            error,
            differs: findings.differs(),
            may_be_accepted: findings.may_be_accepted(),
            details: if matches!(verdict, Verdict::Failed) { findings.into_details() } else { Text::new() },
            verdict,
            time,
        }
    }
}
