//! Checking the `transcript` blocks of a Markdown page, each in a sitting of its own.

use std::io::{Cursor, Read};
use std::path::Path;

use super::fences::{Block, Fences};
use super::findings::Findings;
use super::{Job, has_extension, in_header, transcript};
use crate::console::disk;
use crate::language::Script;
use crate::syntax::{Result, read_text, unreadable};

/// The most bytes in a page, which is held in memory.
const LIMIT: usize = 64 << 20;

pub(super) fn is_page(path: &Path) -> bool {
    has_extension(path, "md") || has_extension(path, "markdown")
}

/// Whether a page has `transcript` blocks. An unreadable page counts as having some, so that its error is reported.
pub(super) fn has_blocks(path: &Path) -> bool {
    !disk::open(path).and_then(|file| read_text(file, LIMIT)).is_ok_and(|page| Fences::of(&page).is_empty())
}

/// Checks a page's blocks. Returns false if the page has none.
pub(super) fn check(file: Box<dyn Read>, path: &Path, job: &Job, findings: &mut Findings) -> Result<bool> {
    let name = findings.name.clone();
    let fences = Fences::of(&read_text(file, LIMIT).map_err(|error| unreadable(&name, &error))?);
    let has_blocks = !fences.is_empty();
    for (number, reason) in &fences.faults {
        findings.fault(*number, reason.get(job.lang));
    }
    for Block { line, fence, margin, content } in fences.blocks {
        let script = Script::open(&name, Box::new(Cursor::new(content)))
            .map_err(|refusal| in_header(refusal, &format!("{name}:{line}")))?;
        let earlier_edits = findings.edits.as_ref().map_or(0, Vec::len);
        transcript::check(script.below_line(line), path, job, findings)?;
        let mut is_closed_early = false;
        for edit in findings.edits.iter_mut().flat_map(|edits| &mut edits[earlier_edits..]) {
            is_closed_early |= edit.new.lines().any(|line| fence.is_closed_by(line));
            let indented = |line| [if str::is_empty(line) { margin.trim_end() } else { &margin }, line, "\n"];
            edit.new = edit.new.lines().flat_map(indented).collect();
        }
        if is_closed_early {
            let reason = job.lang.pick(
                "une réponse fermerait ce bloc : allongez ses délimiteurs.",
                "a reply would close this block: make its fences longer.",
            );
            findings.forbid_rewriting(line, reason);
        }
    }
    Ok(has_blocks)
}
