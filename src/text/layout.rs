//! Lines as a terminal prints them, and the plain layout. Its width is fixed, so that a transcript is the same everywhere.

use std::ops::Range;

use super::width::overflow;
use super::{Block, Role, is_space, padded, width};

/// The columns of the screen that replies are laid out for.
pub(crate) const WIDTH: usize = 80;
pub(crate) const PROMPT: &str = ">> ";

/// One step of a [`Text`](super::Text), as a renderer meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece<'a> {
    /// Words to show in a role. Only [`Role::Plain`] words hold line ends.
    Words(&'a str, Role),
    /// A wait in milliseconds, which a terminal or a page honours and a script ignores.
    Pause(u32),
    /// The last so many rows are a sketch, to be erased before anything else is printed. The plain layout has none.
    Sketch(usize),
}

#[derive(Clone, Copy, Debug)]
enum Tag {
    Role(Role),
    /// A piece that has no words.
    Event(Piece<'static>),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    plain: String,
    /// The roles and pauses, in order. Text between two tags is plain.
    tags: Vec<(Range<usize>, Tag)>,
}

impl Layout {
    pub(super) fn of<'a>(blocks: impl Iterator<Item = Block<'a>>) -> Self {
        let mut layout = Self::default();
        for block in blocks {
            match block {
                Block::Typed(line) => layout.add_line(&[(line.words, Role::Plain)]),
                Block::Row(line) => layout.add_reply(line.words, line.parts()),
                Block::Paragraph(paragraph) => {
                    for range in wrap(paragraph.words, WIDTH) {
                        layout.add_reply(&paragraph.words[range.clone()], paragraph.parts_within(range));
                    }
                }
                Block::Frame { title, page } => layout.add_frame(title, page),
                Block::Pause(millis) => layout.add_pause(millis),
            }
        }
        layout
    }

    pub fn as_str(&self) -> &str {
        &self.plain
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        let end = self.plain.len();
        let closing = (end..end, Tag::Role(Role::Plain));
        let mut done = 0;
        let pieces = self.tags.iter().cloned().chain([closing]).flat_map(move |(range, tag)| {
            let before = Piece::Words(&self.plain[done..range.start], Role::Plain);
            done = range.end;
            match tag {
                Tag::Role(role) => [before, Piece::Words(&self.plain[range], role)],
                Tag::Event(piece) => [before, piece],
            }
        });
        pieces.filter(|piece| !matches!(piece, Piece::Words("", _)))
    }

    /// A transcript keeps `>>` for typed lines, so a `>` that would start a reply is shown as `›`.
    fn add_reply(&mut self, line: &str, parts: Vec<(&str, Role)>) {
        let defused;
        let mut parts = parts;
        if looks_typed(line)
            && let Some((words, _)) = parts.iter_mut().find(|(words, _)| words.contains('>'))
        {
            defused = words.replacen('>', "›", 1);
            *words = &defused;
        }
        self.add_line(&parts);
    }

    fn add_frame(&mut self, title: &str, page: &str) {
        let inner = WIDTH - 6;
        let top = format!(" {}┐", "─".repeat(inner - width(title) - 1));
        self.add_line(&[("┌─ ", Role::Plain), (title, Role::Strong), (&top, Role::Plain)]);
        for paragraph in page.split('\n') {
            for range in wrap(paragraph, inner) {
                self.add_line(&[(&format!("│ {} │", padded(&paragraph[range], inner)), Role::Plain)]);
            }
        }
        self.add_line(&[(&format!("└{}┘", "─".repeat(inner + 2)), Role::Plain)]);
    }

    pub(super) fn add_pause(&mut self, millis: u32) {
        self.add_event(Piece::Pause(millis));
    }

    pub(super) fn end_sketch(&mut self, rows: usize) {
        self.add_event(Piece::Sketch(rows));
    }

    fn add_event(&mut self, piece: Piece<'static>) {
        let at = self.plain.len();
        self.tags.push((at..at, Tag::Event(piece)));
    }

    pub(super) fn append(&mut self, other: Self) {
        let shift = self.plain.len();
        self.plain.push_str(&other.plain);
        self.tags
            .extend(other.tags.into_iter().map(|(range, tag)| (range.start + shift..range.end + shift, tag)));
    }

    pub(super) fn add_line(&mut self, parts: &[(&str, Role)]) {
        for &(words, role) in parts {
            let start = self.plain.len();
            self.plain.push_str(words);
            if role != Role::Plain && !words.is_empty() {
                self.tags.push((start..self.plain.len(), Tag::Role(role)));
            }
        }
        let painted = self.tags.last().map_or(0, |(range, _)| range.end);
        self.plain.truncate(self.plain.trim_end_matches(' ').len().max(painted));
        self.plain.push('\n');
    }
}

/// Whether a transcript's reader could take this line for a typed one.
#[inline]
pub(super) fn looks_typed(line: &str) -> bool {
    match line.bytes().find(|&byte| byte != b' ') {
        Some(byte @ b'!'..=b'~') => byte == b'>',
        _ => line.trim_start_matches(is_space).starts_with('>'),
    }
}

/// Whether the layout would leave a paragraph as it is.
pub(super) fn shows_unchanged(paragraph: &str) -> bool {
    overflow(paragraph, WIDTH).is_none() && !looks_typed(paragraph) && !paragraph.ends_with(' ')
}

/// The byte range of each line of a wrapped paragraph. A word wider than the screen, such as a link, stays whole.
fn wrap(paragraph: &str, columns: usize) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let mut start = 0;
    while let Some(space) = break_point(&paragraph[start..], columns) {
        lines.push(start..start + space);
        start += space + 1;
    }
    lines.push(start..paragraph.len());
    lines
}

/// The space to break at: outside quotes if possible, and never before French punctuation.
pub(super) fn break_point(words: &str, columns: usize) -> Option<usize> {
    let limit = overflow(words, columns)?;
    let mut last_space = None;
    let mut last_unquoted_space = None;
    let mut is_quoted = false;
    for (at, character) in words.char_indices() {
        if at > limit && last_space.is_some() {
            break;
        }
        match character {
            '«' | '“' => is_quoted = true,
            '»' | '”' => is_quoted = false,
            ' ' if at > 0 && !words[at + 1..].starts_with([':', ';', '?', '!', '»']) => {
                last_space = Some(at);
                if !is_quoted {
                    last_unquoted_space = Some(at);
                }
            }
            _ => {}
        }
    }
    last_unquoted_space.or(last_space)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, columns: usize) -> Vec<&str> {
        wrap(text, columns).into_iter().map(|range| &text[range]).collect()
    }

    #[test]
    fn wrapping_keeps_quotes_and_punctuation_together() {
        assert_eq!(lines("tapez « play morpion » ici", 18), ["tapez", "« play morpion »", "ici"]);
        assert_eq!(lines("une autre partie ?", 17), ["une autre", "partie ?"]);
        assert_eq!(lines("abcdefgh ij", 4), ["abcdefgh", "ij"]);
        assert_eq!(lines("ab cd", 5), ["ab cd"]);
        assert_eq!(lines("李李 李李", 8), ["李李", "李李"]);
    }
}
