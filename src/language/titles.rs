//! The row of titles that a spreadsheet puts above its moves, such as `Tour;X;O`.

use super::verb_named;
use crate::games::{self, GAMES};
use crate::syntax::{Token, fold};

const SEPARATORS: [char; 3] = [';', ',', '\t'];
/// What a column of row numbers is usually called. `sep=` is how Excel names its separator.
const NUMBERING: &[&str] = &[
    "n°", "num", "numero", "number", "tour", "turn", "coup", "move", "pli", "trick", "essai", "try", "round",
    "sep=",
];

/// A line is a row of titles if its first cell is a usual one, or if it is above the row numbered 1.
/// `next` is the start of the next line, if that has arrived.
pub(super) fn is_row_of_titles(line: &str, next: &[u8]) -> bool {
    let Some(end) = line.find(SEPARATORS) else { return false };
    let title = fold(line[..end].trim().trim_matches('"'));
    let separator = line.as_bytes()[end];
    let is_above_first_row = [&b"1"[..], b"\"1\""]
        .iter()
        .any(|one| next.strip_prefix(*one).is_some_and(|rest| rest.first() == Some(&separator)));
    NUMBERING.contains(&&*title) || (is_above_first_row && !means_something(&title))
}

fn means_something(cell: &str) -> bool {
    let word = cell.split_whitespace().next().unwrap_or_default();
    let tokens = [Token::new(word.into(), 0..0)];
    word.starts_with(|c: char| c.is_ascii_digit() || "!/#".contains(c))
        || verb_named(word).is_some()
        || games::named(word).is_some()
        || GAMES.iter().any(|entry| entry.info.is_move.is_some_and(|is_move| is_move(&tokens)))
}
