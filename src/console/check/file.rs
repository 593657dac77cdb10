//! Checking one file of any kind, and what becomes of it.

use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tempfile::SpooledTempFile;

use super::find::has_extension;
use super::findings::Findings;
use super::report::{Kind, Outcome, Verdict};
use super::{Job, markdown, script, transcript};
use crate::console::disk;
use crate::language::Script;
use crate::syntax::{Refusal, refuse, unreadable, unwritable};

/// Past this many bytes, a file's new text waits in a temporary file.
const IN_MEMORY: usize = 1 << 20;

/// A file that has been run, and not yet rewritten.
pub(super) struct Checked {
    path: PathBuf,
    findings: Findings,
    /// What kind of test it is, or why it is none.
    kind: Result<Kind, Refusal>,
    /// The file as `--accept` would leave it.
    copy: Option<BufWriter<SpooledTempFile>>,
    time: Duration,
}

pub(super) fn check(path: &Path, job: &Job) -> Checked {
    let start = Instant::now();
    let mut findings = Findings::new(path, job.lang);
    let mut copy = job.accept.then(|| BufWriter::new(SpooledTempFile::new(IN_MEMORY)));
    let kind = match &mut copy {
        Some(copy) => run(path, job, &mut findings, copy),
        None => run(path, job, &mut findings, &mut io::sink()),
    };
    let copy = copy.filter(|_| findings.may_be_accepted());
    Checked { path: path.to_owned(), findings, kind, copy, time: start.elapsed() }
}

fn run(path: &Path, job: &Job, findings: &mut Findings, copy: &mut dyn Write) -> Result<Kind, Refusal> {
    if markdown::is_page(path) && markdown::has_blocks(path) {
        return markdown::check(path, job, findings, copy).map(|()| Kind::Markdown);
    }
    let name = findings.name.clone();
    let lines = Script::open(&name, disk::open(path).map_err(|error| unreadable(&name, &error))?)?;
    if lines.header().is_some() {
        transcript::check(lines, path, job, findings, copy).map(|()| Kind::Transcript)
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
        let Self { path, findings, kind, copy, time } = self;
        let verdict = match (&kind, copy) {
            (Err(refusal), _) => Verdict::Unusable(refusal.clone()),
            _ if findings.has_passed() => Verdict::Passed,
            (_, None) => Verdict::Failed,
            (_, Some(copy)) => match rewrite(&path, copy) {
                Ok(()) => Verdict::Rewritten,
                Err(error) => Verdict::Unusable(unwritable(&findings.name, &error)),
            },
        };
        Outcome::new(&path, kind.ok(), verdict, findings, time)
    }
}

fn rewrite(path: &Path, mut copy: BufWriter<SpooledTempFile>) -> io::Result<()> {
    copy.rewind()?;
    disk::replace(path, |file| io::copy(copy.get_mut(), file).map(drop)).map(drop)
}
