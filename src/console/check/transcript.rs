//! Replaying a transcript, and comparing each reply with the one that it holds.

use std::collections::HashSet;
use std::path::Path;

use super::exchange::{Exchange, Exchanges, is_comment};
use super::findings::Findings;
use super::refusals::Refusals;
use super::sandbox::{Sandbox, Sourced};
use super::splice::Edit;
use super::{Job, pattern};
use crate::language::{Header, Script};
use crate::shell::{DryRun, Shell};
use crate::syntax::{LINE_LIMIT, Result, refuse};
use crate::text::Text;

pub(super) fn check(lines: Script, path: &Path, job: &Job, findings: &mut Findings) -> Result<()> {
    let name = findings.name.clone();
    let start = lines.number() + 1;
    let header = lines.header().cloned().unwrap_or_default();
    let mut exchanges = Exchanges::new(lines)?;

    let mut shell = Shell::from_header(&header);
    let sourced = Sourced::default();
    let mut sandbox = Sandbox::for_transcript(path).reporting_to(&sourced);
    let mut host = DryRun::shown(&mut sandbox);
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
        findings.unexplained(shell.unexplained(number, || format!("{name}:{number}"), job.lang));
        let refusals = Refusals::sort(number, reply, sourced.take(), findings);
        if exchange.below != out.as_str() {
            compare(&exchange, out.as_str(), &refusals, header.has_patterns, findings);
        }
    }
    findings.unexplained(shell.last_unexplained(job.lang));
    if has_command {
        return Ok(());
    }
    Err(refuse!(
        no_transcript,
        "{name}:{start}: cette transcription ne vérifie rien : aucune ligne tapée, après « >> », n'a de commande.",
        "{name}:{start}: this transcript tests nothing: no typed line, after “>>”, holds a command."
    ))
}

/// Records how a reply differs from the text below its typed line, and the edits that `--accept` would make.
fn compare(
    exchange: &Exchange,
    reply: &str,
    refusals: &Refusals,
    has_patterns: bool,
    findings: &mut Findings,
) {
    let written: Vec<&str> = exchange.below.lines().collect();
    // A name may start with a byte order mark, which is dropped when a line is read.
    let actual: Vec<&str> = reply.lines().map(|line| line.strip_prefix('\u{feff}').unwrap_or(line)).collect();
    let Parts { expected, comments, closing } = Parts::of(&written, &actual, has_patterns);
    let first = exchange.number + 1;
    let comment_lines =
        comments.iter().enumerate().map(|(index, &(after, comment))| (after + index, comment));
    let closing_lines = (written.len() - closing.len()..).zip(closing.iter().copied());
    for (index, _) in comment_lines.chain(closing_lines).filter(|(_, line)| Header::is_setting(line)) {
        let reason = findings.lang().pick(
            "cette ligne d'en-tête est sans effet, car elle vient après une ligne tapée : mettez-la en haut.",
            "this header line has no effect, since it comes after a typed line: move it to the top.",
        );
        findings.fault(first + index, reason);
    }

    let mut restated = if has_patterns { pattern::restate(&expected, &actual) } else { actual.clone() };
    let differs = restated != expected;
    if differs && refusals.first_missing(&restated).is_some() {
        restated = actual;
    }
    if let Some(index) = refusals.first_missing(&expected)
        && (!differs || refusals.are_more(&expected, &restated))
    {
        refusals.fault(index, findings);
    }
    if !differs {
        return;
    }
    if restated.iter().any(|line| line.len() > LINE_LIMIT) {
        let reason = findings
            .lang()
            .pick("une ligne de la réponse dépasse 64 Kio.", "a line of the reply is over 64 KiB.");
        findings.forbid_rewriting(exchange.number, reason);
    }

    // Each comment keeps the same number of reply lines above it.
    let mut lines = Vec::new();
    let (mut done, mut rest) = (0, &restated[..]);
    for (index, comment) in comments.iter().map(Some).chain([None]).enumerate() {
        let old_end = comment.map_or(expected.len(), |&(after, _)| after);
        let (new, later) = rest.split_at(comment.map_or(rest.len(), |_| rest.len().min(old_end - done)));
        if let Some(edits) = &mut findings.edits {
            edits.extend(Edit::between(first + index + done, &expected[done..old_end], new));
        }
        lines.extend(new.iter().copied().chain(comment.map(|&(_, comment)| comment)));
        (done, rest) = (old_end, later);
    }
    lines.extend(closing);
    findings.difference(exchange.number, &exchange.line, &written, &lines);
}

/// The lines below a typed one, sorted into its reply and its author's comments.
struct Parts<'a> {
    expected: Vec<&'a str>,
    /// The comments within the reply, each with the number of reply lines before it.
    comments: Vec<(usize, &'a str)>,
    /// The comments after the reply, which belong to the next typed line. In version 2, this includes blank lines.
    closing: &'a [&'a str],
}

impl<'a> Parts<'a> {
    fn of(written: &'a [&'a str], actual: &[&str], has_patterns: bool) -> Self {
        // A reply's line looks like a comment if it starts with a name that starts with `#`.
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
