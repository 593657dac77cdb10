//! How a replay differs from its transcript.

use std::time::{Duration, Instant};

use similar::algorithms::{Capture, Compact, IdentifyDistinct, Replace, myers};
use similar::{ChangeTag, DiffOp, DiffTag};

use crate::syntax::fold;
use crate::text::{Role, Text, clip, printable, tr};

/// The unchanged lines shown around a difference.
const CONTEXT: usize = 3;
/// After this long, the search settles for a diff that may not be the shortest.
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// Whether only spacing, case or accents differ, as when an editor or a mail program has changed the file.
pub(crate) fn is_cosmetic(expected: &str, actual: &str) -> bool {
    let words = |text| str::split_whitespace(text).map(fold);
    words(expected).eq(words(actual))
}

/// Writes a unified diff. Each hunk is headed by the last typed line before its first change.
pub(crate) fn show(expected: &str, actual: &str, out: &mut Text) {
    let old: Vec<&str> = expected.split_inclusive('\n').collect();
    let new: Vec<&str> = actual.split_inclusive('\n').collect();
    for hunk in similar::group_diff_ops(diff(&old, &new), CONTEXT) {
        let first_change = hunk.iter().find(|op| op.tag() != DiffTag::Equal);
        let start = first_change.map_or(0, |op| op.old_range().start);
        let typed = old[..start].iter().rfind(|line| line.starts_with(">>")).unwrap_or(&"");
        let typed = clip(&printable(typed.trim_end_matches('\n')), 50);
        let number = start + 1;
        let heading = tr!(out.lang(), "@@ ligne {number} @@ {typed}", "@@ line {number} @@ {typed}");
        out.line(Role::Strong, heading.trim_end());
        for change in hunk.iter().flat_map(|op| op.iter_changes(&old, &new)) {
            let (sign, role) = match change.tag() {
                ChangeTag::Equal => (' ', Role::Plain),
                ChangeTag::Delete => ('-', Role::Error),
                ChangeTag::Insert => ('+', Role::Success),
            };
            let line = printable(change.value().trim_end_matches('\n'));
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
