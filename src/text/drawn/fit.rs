//! Fits each kind of block to the width of a window.

use std::ops::Range;

use super::Reader;
use crate::text::layout::{Layout, break_point};
use crate::text::width::{overflow, steady};
use crate::text::{Block, Lang, Prose, Role, WIDTH, clip, joined, padded, width};

/// Longer lines of prose are hard to read.
const WIDEST_PROSE: usize = 100;
/// The last column of a list needs this much room. With less, it goes below the others.
const NARROWEST_COLUMN: usize = 18;
const GAP: &str = "  ";

type Parts<'a> = [(&'a str, Role)];

impl Reader {
    pub(super) fn fit(self, block: Block, layout: &mut Layout) {
        let columns = self.viewport.columns;
        match block {
            Block::Typed(_) => {}
            Block::Pause(millis) => layout.add_pause(millis),
            // The terminal folds a code or a link itself, so that it can be copied in one piece.
            Block::Row(line) if line.words.bytes().all(|byte| byte.is_ascii_graphic()) => {
                layout.add_line(&line.parts())
            }
            Block::Row(line) => wrap(&line.parts(), columns, |parts| layout.add_line(parts)),
            Block::Paragraph(prose) => {
                let words =
                    if prose.is_literal { prose.words.to_owned() } else { self.respelled(prose.words) };
                let parts = Prose { words: &words, ..prose }.parts();
                wrap(&parts, columns.min(WIDEST_PROSE), |parts| layout.add_line(parts));
            }
            Block::Frame { title, page } => self.frame(title, page, layout),
        }
    }

    /// Respells each quotation, in the language that its marks tell.
    fn respelled(self, prose: &str) -> String {
        let mut words = prose.to_owned();
        for (lang, open, close) in [(Lang::Fr, "« ", " »"), (Lang::En, "“", "”")] {
            let respell = |piece: &str| match piece.strip_suffix(close).and_then(|it| it.rsplit_once(open)) {
                Some((before, quoted)) => format!("{before}{open}{}{close}", (self.respell)(quoted, lang)),
                None => piece.to_owned(),
            };
            words = words.split_inclusive(close).map(respell).collect();
        }
        words
    }

    /// Draws a page of help in a box. Its lists give commands, and after a gap what they do.
    fn frame(self, title: &str, page: &str, layout: &mut Layout) {
        let inner = self.viewport.columns.min(WIDTH) - 4;
        let title = clip(title, inner - 2);
        let top = format!(" {}╮", "─".repeat(inner - width(&title) - 1));
        layout.add_line(&[("╭─ ", Role::Muted), (&title, Role::Strong), (&top, Role::Muted)]);
        let mut add_line = |parts: &Parts| {
            let room = " ".repeat(inner - parts.iter().map(|(words, _)| width(words)).sum::<usize>());
            let right = [(&*room, Role::Plain), (" │", Role::Muted)];
            layout.add_line(&[&[("│ ", Role::Muted)], parts, &right].concat());
        };
        let lines = Vec::from_iter(page.split('\n').map(|line| self.item(line).ok_or(line)));
        for list in lines.chunk_by(|one, next| one.is_ok() && next.is_ok()) {
            let column = list.iter().flatten().map(|(commands, _)| width(commands)).max().unwrap_or(0);
            for line in list {
                match line {
                    Ok((commands, meaning)) => {
                        let commands = padded(commands, column);
                        let parts = [(&*commands, Role::Strong), (GAP, Role::Plain), (meaning, Role::Plain)];
                        wrap(&parts, inner, &mut add_line);
                    }
                    Err(prose) => {
                        let prose =
                            Prose { words: &self.respelled(prose), role: Role::Plain, is_literal: true };
                        wrap(&prose.parts(), inner, &mut add_line);
                    }
                }
            }
        }
        layout.add_line(&[(&format!("╰{}╯", "─".repeat(inner + 2)), Role::Muted)]);
    }

    /// Reads a line of a list: its commands, respelled, and what they do.
    fn item(self, line: &str) -> Option<(String, &str)> {
        let (commands, meaning) = line.trim_start().split_once(GAP)?;
        let mut commands = Vec::from_iter(commands.split(", ").map(|it| (self.respell)(it, self.lang)));
        commands.dedup();
        let indent = &line[..line.len() - line.trim_start().len()];
        Some((format!("{indent}{}", joined(commands, ", ")), meaning.trim_start()))
    }
}

/// Passes on the lines that some parts take. They break between words, and go on below the last column.
fn wrap(parts: &Parts, columns: usize, mut add_line: impl FnMut(&Parts)) {
    let parts = Vec::from_iter(parts.iter().map(|&(words, role)| (steady(words), role)));
    let whole = String::from_iter(parts.iter().map(|(words, _)| &**words));
    let mut add = |indent: usize, range: Range<usize>| {
        let (indent, mut start) = (" ".repeat(indent), 0);
        let within = parts.iter().map(|(words, role)| {
            let part = start..start + words.len();
            start = part.end;
            let from = part.start.max(range.start);
            (whole.get(from..part.end.min(range.end)).unwrap_or_default(), *role)
        });
        add_line(&Vec::from_iter([(&*indent, Role::Plain)].into_iter().chain(within)));
    };
    let Some(limit) = overflow(&whole, columns) else { return add(0, 0..whole.len()) };
    let mut starts = column_starts(&whole).filter(|&start| width(whole[..start].trim_end()) <= columns).rev();
    let last_column = starts.next().unwrap_or(0);
    let is_stacked = last_column >= limit || width(&whole[..last_column]) + NARROWEST_COLUMN > columns;
    let hang = match starts.find(|&start| width(&whole[..start]) + NARROWEST_COLUMN + 2 <= columns) {
        _ if !is_stacked => width(&whole[..last_column]),
        earlier => width(&whole[..earlier.unwrap_or(0)]) + 2,
    };
    let (mut start, mut indent) = (0, 0);
    while start < whole.len() {
        let rest = &whole[start..];
        let length = if is_stacked && start == 0 { last_column } else { line_length(rest, columns - indent) };
        add(indent, start..start + rest[..length].trim_end().len());
        start = whole.len() - rest[length..].trim_start_matches(' ').len();
        indent = hang;
    }
}

/// Gives the offset of each word that follows a gap.
fn column_starts(line: &str) -> impl DoubleEndedIterator<Item = usize> {
    let starts_column =
        |&at: &usize| line.as_bytes()[at] != b' ' && line.as_bytes()[..at].ends_with(GAP.as_bytes());
    (0..line.len()).filter(starts_column)
}

/// Says how many bytes go on the next line. Only a word that is wider than a whole line is cut.
fn line_length(words: &str, columns: usize) -> usize {
    let Some(limit) = overflow(words, columns) else { return words.len() };
    match break_point(words, columns).filter(|&space| space <= limit).map(|space| &words[..space]) {
        Some(line) if line.trim_start_matches([' ', '«']).is_empty() => limit,
        Some(line) => line.trim_end_matches('«').len(),
        None => limit,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(words: &str, columns: usize) -> Vec<String> {
        let mut lines = Vec::new();
        wrap(&[(words, Role::Plain)], columns, |parts| lines.push(parts.iter().map(|part| part.0).collect()));
        lines
    }

    #[test]
    fn a_list_goes_on_below_its_last_column() {
        assert_eq!(lines("ab  one two three four five", 22), ["ab  one two three four", "    five"]);
        assert_eq!(lines("a long first column  one two", 24), ["a long first column", "  one two"]);
    }

    #[test]
    fn only_a_word_wider_than_the_window_is_cut() {
        assert_eq!(lines(&format!("a {}", "李".repeat(12)), 20), ["a", &"李".repeat(10), "李李"]);
    }
}
