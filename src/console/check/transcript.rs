//! Replaying a transcript, and comparing each reply with the one that it holds.

use std::collections::HashSet;
use std::io::Write;
use std::path::Path;

use super::exchange::{Exchange, Exchanges, is_comment};
use super::findings::{Findings, failed_assertion};
use super::sandbox::Sandbox;
use super::{Job, pattern};
use crate::language::Script;
use crate::shell::{DryRun, Shell};
use crate::syntax::{Refusal, refuse, unwritable};
use crate::text::{Text, tr};

/// `copy` gets the transcript as `--accept` would leave it.
pub(super) fn check(
    lines: Script,
    path: &Path,
    job: &Job,
    findings: &mut Findings,
    copy: &mut dyn Write,
) -> Result<(), Refusal> {
    let name = findings.name.clone();
    let start = lines.number() + 1;
    let mut keep = |text: &str| copy.write_all(text.as_bytes()).map_err(|error| unwritable(&name, &error));
    let header = lines.header().cloned().unwrap_or_default();
    let (mut exchanges, written_header) = Exchanges::new(lines)?;
    keep(&written_header)?;

    let mut shell = Shell::from_header(&header);
    let mut sandbox = Sandbox::for_transcript(path);
    let mut host = DryRun::new(&mut sandbox);
    let mut exchange = Exchange::default();
    let mut out = Text::new();
    let mut has_command = false;
    let mut has_quit = false;
    while !job.is_cancelled() && exchanges.read(&mut exchange)? {
        let number = exchange.number;
        if has_quit {
            findings.never_reached(number);
            break;
        }
        out.clear();
        let reply = shell.run(exchange.typed(), &mut host, &mut out);
        has_command |= reply.has_command;
        has_quit = reply.quit;
        findings.warn(shell.warnings(|| format!("{name}:{number}"), job.lang));

        let restated = compare(&exchange, out.as_str(), header.has_patterns, findings);
        for text in [&exchange.line, "\n", restated.as_ref().unwrap_or(&exchange.below)] {
            keep(text)?;
        }
        if reply.assertion_failed {
            let reason = failed_assertion(reply.error.as_deref(), job.lang);
            if header.has_patterns || restated.is_some() || reply.error.is_none() {
                findings.fault(number, &reason);
            } else {
                // Version 1 promises that a transcript passes when its text matches, refusals included.
                findings.warn([tr!(
                    job.lang,
                    "{name}:{number}: attention, {reason}",
                    "{name}:{number}: warning, {reason}"
                )]);
                findings.forbid_rewriting(number, &reason);
            }
        }
    }
    findings.warn(shell.last_warnings(job.lang));
    if let Some(number) = exchanges.cut_line {
        findings
            .forbid_rewriting(number, job.lang.pick("la ligne dépasse 64 Kio.", "the line is over 64 KiB."));
    }
    if has_command {
        return Ok(());
    }
    Err(refuse!(
        no_transcript,
        "{name}:{start}: cette transcription ne vérifie rien : aucune ligne tapée, après « >> », n'a de commande.",
        "{name}:{start}: this transcript tests nothing: no typed line, after “>>”, holds a command."
    ))
}

/// None if the reply matches. Otherwise notes the difference, and gives what should stand below the typed line.
fn compare(exchange: &Exchange, reply: &str, has_patterns: bool, findings: &mut Findings) -> Option<String> {
    if exchange.below == reply {
        return None;
    }
    let written: Vec<&str> = exchange.below.lines().collect();
    // A name may start with a byte order mark, which is dropped when a line is read.
    let actual: Vec<&str> = reply.lines().map(|line| line.strip_prefix('\u{feff}').unwrap_or(line)).collect();
    let Parts { expected, comments, closing } = Parts::of(&written, &actual, has_patterns);
    let restated = if has_patterns { pattern::restate(&expected, &actual) } else { actual };
    if restated == expected {
        return None;
    }
    let mut lines = Vec::new();
    let mut comments = comments.into_iter().peekable();
    for (index, line) in restated.into_iter().enumerate() {
        while let Some((_, comment)) = comments.next_if(|&(after, _)| after == index) {
            lines.push(comment);
        }
        lines.push(line);
    }
    lines.extend(comments.map(|(_, comment)| comment));
    lines.extend(closing);
    findings.difference(exchange.number, &exchange.line, &written, &lines);
    Some(lines.iter().flat_map(|line| [line, "\n"]).collect())
}

/// The lines below a typed one, sorted into its reply and its author's comments.
struct Parts<'a> {
    expected: Vec<&'a str>,
    /// Each with the number of the reply's lines that come before it.
    comments: Vec<(usize, &'a str)>,
    /// The comments after the reply, which speak of the next typed line. In version 2, blank lines too.
    closing: &'a [&'a str],
}

impl<'a> Parts<'a> {
    fn of(written: &'a [&'a str], actual: &[&str], has_patterns: bool) -> Self {
        // A reply can have such a line too, if a name starts with `#`.
        let lookalikes: HashSet<&str> = actual.iter().copied().filter(|line| is_comment(line)).collect();
        let is_authors = |line: &str| is_comment(line) && !lookalikes.contains(line);
        let allows_blank = has_patterns && actual.last() != Some(&"");
        let is_closing = |line: &&&str| is_authors(line) || (allows_blank && line.trim().is_empty());
        let (body, closing) =
            written.split_at(written.len() - written.iter().rev().take_while(is_closing).count());
        let mut parts = Self { expected: Vec::new(), comments: Vec::new(), closing };
        for &line in body {
            if is_authors(line) {
                parts.comments.push((parts.expected.len(), line));
            } else {
                parts.expected.push(line);
            }
        }
        parts
    }
}
