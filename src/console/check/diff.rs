//! The diff between an actual reply and the reply written in a transcript.

use std::time::{Duration, Instant};

use similar::algorithms::{Capture, Compact, IdentifyDistinct, Replace, myers};
use similar::{ChangeTag, DiffOp, DiffTag};

use crate::syntax::fold;
use crate::text::{Role, Text, joined, printable, tr};

/// The unchanged lines shown around a difference.
const CONTEXT: usize = 3;
/// After this long, the search settles for a diff that may not be the shortest.
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// Whether only spacing, case or accents differ, as when an editor or a mail program has changed the file.
pub(super) fn is_cosmetic(expected: &[&str], actual: &[&str]) -> bool {
    let words = |lines: &[&str]| {
        fold(&joined(lines.iter().flat_map(|line| line.split_whitespace()), " ")).into_owned()
    };
    words(expected) == words(actual)
}

/// Writes a unified diff of the reply to a typed line. `first` is the number of the old reply's first line.
pub(super) fn show(first: usize, typed: &str, old: &[&str], new: &[&str], out: &mut Text) {
    for hunk in similar::group_diff_ops(diff(old, new), CONTEXT) {
        let first_change = hunk.iter().find(|op| op.tag() != DiffTag::Equal);
        let number = first + first_change.map_or(0, |op| op.old_range().start);
        let heading = tr!(out.lang(), "@@ ligne {number} @@ {typed}", "@@ line {number} @@ {typed}");
        out.line(Role::Strong, &heading);
        for change in hunk.iter().flat_map(|op| op.iter_changes(old, new)) {
            let (sign, role) = match change.tag() {
                ChangeTag::Equal => (' ', Role::Plain),
                ChangeTag::Delete => ('-', Role::Error),
                ChangeTag::Insert => ('+', Role::Success),
            };
            let line = printable(change.value());
            let trimmed = line.trim_end_matches(' ');
            let trailing_spaces = "·".repeat(line.len() - trimmed.len());
            out.line(role, &format!("{sign} {trimmed}{trailing_spaces}"));
        }
    }
}

/// Calls Myers' algorithm directly: `similar::TextDiff` would compile all the others too, several times over.
fn diff(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    let deadline = Instant::now() + TIME_LIMIT;
    let mut hook = Compact::new(Replace::new(Capture::new()), old, new);
    // Equal lines get the same number, which is faster to compare.
    let ids = IdentifyDistinct::<u32>::new(old, 0..old.len(), new, 0..new.len());
    let Ok(()) = myers::diff_deadline(
        &mut hook,
        ids.old_lookup(),
        ids.old_range(),
        ids.new_lookup(),
        ids.new_range(),
        Some(deadline),
    );
    hook.into_inner().into_inner().into_ops()
}
