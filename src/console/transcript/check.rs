//! `recre check`: replays transcripts and compares them with what they say.

use std::fs;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::diff;
use crate::console::screen::Screen;
use crate::console::{Status, disk};
use crate::language::Script;
use crate::shell::{DryRun, Host, Shell};
use crate::syntax::{Refusal, read_text, refuse, unreadable, unwritable};
use crate::text::{Lang, Role, Text, printable, say};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Finding {
    Same,
    Rewritten,
    Different,
}

pub(crate) fn run(
    paths: &[PathBuf],
    accept: bool,
    lang: Lang,
    screen: &mut Screen,
) -> Result<Status, Refusal> {
    let mut out = Text::for_locale(lang);
    let mut findings = Vec::new();
    let mut status = Status::Fine;
    for path in find(paths)? {
        match check(&path, accept, &mut out) {
            Ok(finding) => findings.push(finding),
            Err(refusal) => status = crate::console::complain(screen, &refusal, lang),
        }
        screen.print(&out);
        out.clear();
    }
    let count = |wanted| findings.iter().filter(|&&finding| finding == wanted).count();
    let [same, rewritten, different] = [Finding::Same, Finding::Rewritten, Finding::Different].map(count);
    say!(
        out,
        "Identiques : {same}. Différentes : {different}. Réécrites : {rewritten}.",
        "Matching: {same}. Different: {different}. Rewritten: {rewritten}."
    );
    if different > 0 && !accept {
        say!(
            out,
            "Si le changement est voulu, ajoutez « --accept ».",
            "If the change is intended, add “--accept”."
        );
    }
    screen.print(&out);
    Ok(status.max(if different > 0 { Status::Refused } else { Status::Fine }))
}

fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Refusal> {
    let mut found = Vec::new();
    for path in paths {
        let name = path.to_string_lossy();
        if !fs::metadata(path).map_err(|error| unreadable(&name, &error))?.is_dir() {
            found.push(path.clone());
            continue;
        }
        let before = found.len();
        for entry in WalkDir::new(path).sort_by_file_name() {
            let file = entry.map_err(|error| unreadable(&name, &error.into()))?.into_path();
            found.extend(
                Some(file)
                    .filter(|file| file.extension().is_some_and(|it| it == "transcript") && file.is_file()),
            );
        }
        if found.len() == before {
            let name = printable(&name);
            return Err(refuse!(
                no_transcript,
                "aucun fichier *.transcript dans « {name} ».",
                "no *.transcript file in “{name}”."
            ));
        }
    }
    Ok(found)
}

fn check(path: &Path, accept: bool, out: &mut Text) -> Result<Finding, Refusal> {
    let name = printable(&path.to_string_lossy()).into_owned();
    let expected = disk::open(path)
        .and_then(|file| read_text(file, usize::MAX))
        .map_err(|error| unreadable(&name, &error))?;
    let Replay { actual, failed_assertion } = replay(&name, &expected, path.parent().unwrap_or(path))?;
    let lang = out.lang();
    if actual == expected {
        out.paint(Role::Success, "ok").line(Role::Plain, &format!(" {name}"));
        return Ok(Finding::Same);
    }
    if accept && failed_assertion.is_none() {
        disk::replace(path, |file| file.write_all(actual.as_bytes()))
            .map_err(|error| unwritable(&name, &error))?;
        out.paint(Role::Strong, lang.pick("réécrit", "rewritten")).line(Role::Plain, &format!(" {name}"));
        return Ok(Finding::Rewritten);
    }
    out.paint(Role::Error, lang.pick("DIFFÉRENT", "DIFFERENT")).line(Role::Plain, &format!(" {name}"));
    diff::show(&expected, &actual, out);
    if diff::is_cosmetic(&expected, &actual) {
        say!(
            out,
            "Seuls les espaces, la casse ou la forme des accents diffèrent : un éditeur a pu les changer.",
            "Only spaces, case or the form of accents differ: an editor may have changed them."
        );
    }
    if let Some(place) = failed_assertion {
        say!(
            out,
            Error: "{place} : une vérification échoue, donc --accept ne réécrit pas ce fichier.",
            "{place}: an assertion fails, so --accept does not rewrite this file."
        );
    }
    Ok(Finding::Different)
}

struct Replay {
    actual: String,
    /// Where an `expect` or a `!` first failed.
    failed_assertion: Option<String>,
}

fn replay(name: &str, transcript: &str, folder: &Path) -> Result<Replay, Refusal> {
    let mut script = Script::open(name, Box::new(Cursor::new(transcript.to_owned())))?;
    let header = script.header().ok_or_else(|| {
        refuse!(no_transcript, "« {name} » n'est pas une transcription.", "“{name}” is not a transcript.")
            .example("recre --record jeu.transcript")
    })?;
    let mut shell = Shell::from_header(header);
    let mut beside = Beside(folder);
    let mut sandbox = DryRun::new(&mut beside);
    let mut out = Text::new();
    let mut line = String::new();
    let mut failed_assertion = None;
    while script.read(&mut line)? {
        Shell::echo(&line, &mut out);
        let reply = shell.run(&line, &mut sandbox, &mut out);
        if reply.assertion_failed {
            failed_assertion.get_or_insert_with(|| script.place());
        }
        if reply.quit {
            break;
        }
    }
    // The header stays as it was written, comments included.
    let is_header = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with('#');
    let actual = transcript.split_inclusive('\n').take_while(is_header).chain([out.as_str()]).collect();
    Ok(Replay { actual, failed_assertion })
}

/// A host whose paths start from the transcript's folder.
struct Beside<'a>(&'a Path);

impl Host for Beside<'_> {
    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read>> {
        disk::open(&self.0.join(disk::expand_home(path)))
    }

    /// An absolute path may be from another machine, where it was sound.
    fn may_write(&mut self, path: &Path) -> io::Result<()> {
        let path = disk::expand_home(path);
        if path.is_absolute() { Ok(()) } else { disk::may_write(&self.0.join(path)) }
    }
}
