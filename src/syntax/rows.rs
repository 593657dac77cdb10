//! The rows of a spreadsheet, as csv-core reads them. Each row is a line, and has its own separator.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::text::{is_space, printable};

pub(crate) const SEPARATORS: [char; 3] = [';', ',', '\t'];

/// A reader of rows. Reuse one for several rows, since its parser takes time to build.
#[derive(Default)]
pub(crate) struct Rows(Option<(u8, Reader)>);

impl Rows {
    /// The cells of a line, without their quotes and outer spaces. A line has at least one cell.
    pub fn cells<'a>(&mut self, line: &'a str) -> Vec<Cow<'a, str>> {
        let mut cells = Vec::new();
        let separator = separator(line).unwrap_or(b';');
        let mut rest = Some(line);
        while let Some(text) = rest {
            let (cell, after) = self.cell(text, separator);
            cells.push(cell);
            rest = after;
        }
        cells
    }

    /// The first cell of a text, and what follows its separator if it has one.
    fn cell<'a>(&mut self, text: &'a str, separator: u8) -> (Cow<'a, str>, Option<&'a str>) {
        if self.0.as_ref().is_some_and(|(last, _)| *last != separator) {
            self.0 = None;
        }
        let (_, reader) =
            self.0.get_or_insert_with(|| (separator, ReaderBuilder::new().delimiter(separator).build()));
        reader.reset();
        // People put a space after a separator, and so before a quote.
        let text = text.trim_start_matches(|c| c != '\t' && (is_space(c) || c == '\u{feff}'));
        let mut bytes = vec![0; text.len()];
        let (result, read, written) = reader.read_field(text.as_bytes(), &mut bytes);
        let cell = match text.get(..written) {
            Some(bare) if !text.starts_with('"') => bare.trim().into(),
            _ => String::from_utf8_lossy(&bytes[..written]).trim().to_owned().into(),
        };
        (cell, matches!(result, ReadFieldResult::Field { record_end: false }).then(|| &text[read..]))
    }
}

/// The first separator of a line that is not between quotes.
pub(crate) fn separator(line: &str) -> Option<u8> {
    let mut unquoted = line.split('"').step_by(2);
    unquoted.find_map(|text| text.find(SEPARATORS).map(|at| text.as_bytes()[at]))
}

/// Whether a line is Excel's `sep=;`, which names the separator of the rows below.
pub(crate) fn names_separator(line: &str) -> bool {
    let name = line.trim_matches([' ', '"']).strip_prefix("sep=");
    name.and_then(|name| name.strip_prefix(SEPARATORS)).is_some_and(is_empty_row)
}

/// Whether a line has nothing in any cell.
pub(crate) fn is_empty_row(line: &str) -> bool {
    line.split(SEPARATORS).all(|cell| matches!(cell.trim_matches(is_space), "" | "\"\""))
}

/// The number in the first cell of a line with that separator, and the other cells.
#[inline]
pub(crate) fn numbered(line: &str, separator: u8) -> Option<(usize, &str)> {
    // Nearly every line starts with a letter, and so needs no parsing.
    if line.as_bytes().first()?.is_ascii_alphabetic() { None } else { read_number(line, separator) }
}

fn read_number(line: &str, separator: u8) -> Option<(usize, &str)> {
    // A parser is built only for a line that may have a number.
    let after = line
        .trim_start_matches(|c: char| c != '\t' && (c.is_ascii_digit() || is_space(c) || "\".)".contains(c)));
    if after.as_bytes().first() != Some(&separator) {
        return None;
    }
    let (cell, rest) = Rows::default().cell(line, separator);
    Some((cell.trim_end_matches(['.', ')']).parse().ok()?, rest?))
}

/// A line without the `1;` that numbers a row. A number that has nothing after it stays, and is refused.
pub(super) fn after_number(line: &str) -> &str {
    let has_statement =
        |cells: &&str| cells.trim_start_matches(|c| is_space(c) || c == ';').starts_with(|c| c != '#');
    numbered(line, b';').map(|(_, cells)| cells).filter(has_statement).unwrap_or(line)
}

/// Applies [`printable`], but turns the tab after a row's number into `. `, so that the echoed line replays.
pub(crate) fn printable_row(line: &str) -> Cow<'_, str> {
    let shown = printable(line);
    // A line with a tab is never borrowed.
    match matches!(shown, Cow::Owned(_)).then(|| numbered(line, b'\t')).flatten() {
        Some((number, cells)) => format!("{number}. {}", printable(cells)).into(),
        None => shown,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_lose_their_quotes_and_keep_what_is_inside() {
        let mut rows = Rows::default();
        for (line, cells) in [
            ("", ""),
            ("a; b c ;;é;", "a|b c||é|"),
            ("\"a;b\", \"c \"\"d\"\"\",e;f", "a;b|c \"d\"|e;f"),
            ("\t1,5\t\"a", "|1,5|a"),
        ] {
            assert_eq!(rows.cells(line).join("|"), cells);
        }
    }

    #[test]
    fn only_a_number_with_a_statement_after_it_leaves_the_line() {
        let lines = ["1;a", " \"12\" ; a", "1.;a", "1;", "1;; # a", "1 2;a", "7♠; a", ";a"];
        assert_eq!(lines.map(after_number), ["a", " a", "a", "1;", "1;; # a", "1 2;a", "7♠; a", ";a"]);
    }

    #[test]
    fn a_tab_after_a_number_leaves_a_mark() {
        let lines = ["1\ta\tb", "\"2\"\ta", "\ta", "a\t1\tb", "1 a\tb"];
        assert_eq!(lines.map(printable_row), ["1. a b", "2. a", " a", "a 1 b", "1 a b"]);
    }
}
