//! How a replay differs from its transcript.

use similar::{ChangeTag, TextDiff};

use crate::syntax::fold;
use crate::text::{Role, Text, clip, printable, tr};

/// The unchanged lines shown around a difference.
const CONTEXT: usize = 3;

/// Whether only spacing, case or accents differ, as after an editor, a mail or a web page.
pub(crate) fn is_cosmetic(expected: &str, actual: &str) -> bool {
    let words = |text| str::split_whitespace(text).map(fold);
    words(expected).eq(words(actual))
}

/// A unified diff, each part headed by the typed line that it answers.
pub(crate) fn show(expected: &str, actual: &str, out: &mut Text) {
    let lines: Vec<&str> = expected.lines().collect();
    let diff = TextDiff::configure().timeout(std::time::Duration::from_secs(2)).diff_lines(expected, actual);
    for hunk in diff.grouped_ops(CONTEXT) {
        let start =
            hunk.iter().find(|op| op.tag() != similar::DiffTag::Equal).map_or(0, |op| op.old_range().start);
        let typed = lines[..start].iter().rev().find(|line| line.starts_with(">>")).unwrap_or(&"");
        let (number, typed) = (start + 1, clip(&printable(typed), 50));
        out.line(
            Role::Strong,
            tr!(out.lang(), "@@ ligne {number} @@ {typed}", "@@ line {number} @@ {typed}").trim_end(),
        );
        for change in hunk.iter().flat_map(|op| diff.iter_changes(op)) {
            let (sign, role) = match change.tag() {
                ChangeTag::Equal => (' ', Role::Plain),
                ChangeTag::Delete => ('-', Role::Error),
                ChangeTag::Insert => ('+', Role::Success),
            };
            let line = printable(change.value().trim_end_matches('\n'));
            let trailing = "·".repeat(line.len() - line.trim_end_matches(' ').len());
            out.line(role, &format!("{sign} {}{trailing}", line.trim_end_matches(' ')));
        }
    }
}
