//! The buffer that replies are written into.

use std::fmt::{self, Write};
use std::ops::Range;
use std::sync::OnceLock;

use memchr::memchr;

use super::drawn::{Drawing, Reader};
use super::layout::{self, Layout};
use super::{Block, Lang, Line, Locale, PROMPT, Piece, Prose, Role};

/// A reusable buffer of replies, in one language at a time.
#[derive(Clone, Debug, Default)]
pub struct Text {
    locale: Locale,
    /// The words of every block, unwrapped, each followed by a line end.
    words: String,
    spans: Vec<(Range<usize>, Role)>,
    /// Each block's kind, and where it ends in `words`.
    blocks: Vec<(Kind, usize)>,
    /// False as long as a terminal would show `words` unchanged, so that most replies skip the layout.
    needs_layout: bool,
    layout: OnceLock<Layout>,
    pub(super) reader: Option<Reader>,
    /// The parts of the drawn layout that differ from the plain one, in order.
    pub(super) drawings: Vec<Drawing>,
    /// This text is itself such a part.
    pub(super) is_drawing: bool,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    Typed,
    Paragraph(Role),
    /// A paragraph that quotes no command.
    Literal(Role),
    Row,
    /// A page of help, whose first line is its title.
    Frame,
    Pause(u32),
}

/// A place in a [`Text`] to go back to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bookmark {
    bytes: usize,
    spans: usize,
    blocks: usize,
    drawings: usize,
}

impl Text {
    /// An empty buffer.
    pub fn new() -> Self {
        Self::default()
    }

    /// The text in the plain layout, without roles or pauses: what a transcript holds.
    #[inline]
    pub fn as_str(&self) -> &str {
        if self.needs_layout { self.layout().as_str() } else { &self.words }
    }

    /// Empties the buffer and keeps its memory.
    pub fn clear(&mut self) {
        self.rewind(Bookmark::default());
        self.needs_layout = false;
    }

    /// The text in the plain layout, cut wherever the role changes.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        self.layout().pieces()
    }

    fn layout(&self) -> &Layout {
        self.layout.get_or_init(|| Layout::of(self.blocks()))
    }

    #[inline]
    fn forget_layout(&mut self) {
        if self.layout.get_mut().is_some() {
            self.layout.take();
        }
    }

    pub(crate) fn blocks(&self) -> impl Iterator<Item = Block<'_>> {
        let mut next_start = 0;
        self.blocks.iter().map(move |&(kind, end)| {
            let start = std::mem::replace(&mut next_start, end);
            let words = self.words[start..end].trim_end_matches('\n');
            let line = Line { words, start, spans: &self.spans };
            match kind {
                Kind::Typed => Block::Typed(line),
                Kind::Paragraph(role) => Block::Paragraph(Prose { words, role, is_literal: false }),
                Kind::Literal(role) => Block::Paragraph(Prose { words, role, is_literal: true }),
                Kind::Row => Block::Row(line),
                Kind::Frame => {
                    let (title, page) = words.split_once('\n').unwrap_or((words, ""));
                    Block::Frame { title, page }
                }
                Kind::Pause(millis) => Block::Pause(millis),
            }
        })
    }

    /// The size of the words, in bytes.
    pub(crate) fn size(&self) -> usize {
        self.words.len()
    }

    /// The words from a byte on, unwrapped.
    pub(crate) fn words_from(&self, start: usize) -> &str {
        self.words.get(start..).unwrap_or_default()
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        let Self { words, spans, blocks, drawings, .. } = self;
        Bookmark { bytes: words.len(), spans: spans.len(), blocks: blocks.len(), drawings: drawings.len() }
    }

    pub(super) fn block_count(&self) -> usize {
        self.blocks.len()
    }

    /// Removes the text added since the bookmark.
    pub(crate) fn rewind(&mut self, to: Bookmark) {
        self.words.truncate(to.bytes);
        self.spans.truncate(to.spans);
        self.blocks.truncate(to.blocks);
        if self.drawings.len() > to.drawings {
            self.drawings.truncate(to.drawings);
        }
        self.forget_layout();
    }

    pub(crate) fn for_locale(locale: impl Into<Locale>) -> Self {
        Self { locale: locale.into(), ..Self::default() }
    }

    pub(crate) fn locale(&self) -> Locale {
        self.locale
    }

    pub(crate) fn lang(&self) -> Lang {
        self.locale.lang
    }

    pub(crate) fn set_locale(&mut self, locale: Locale) {
        self.locale = locale;
    }

    /// Adds plain words to the row being written.
    #[inline]
    pub(crate) fn put(&mut self, words: &str) -> &mut Self {
        self.words.push_str(words);
        self
    }

    /// Adds words in a role to the row being written.
    #[inline]
    pub(crate) fn paint(&mut self, role: Role, words: &str) -> &mut Self {
        let start = self.words.len();
        self.words.push_str(words);
        if role != Role::Plain {
            self.spans.push((start..self.words.len(), role));
        }
        self
    }

    pub(crate) fn spaces(&mut self, count: usize) -> &mut Self {
        self.words.extend(std::iter::repeat_n(' ', count));
        self
    }

    /// Ends the row being written.
    #[inline]
    pub(crate) fn end_line(&mut self) {
        let start = self.blocks.last().map_or(0, |&(_, end)| end);
        self.needs_layout |= layout::looks_typed(&self.words[start..]);
        self.end_block(Kind::Row);
    }

    /// Adds words in a role, and ends the row.
    #[inline]
    pub(crate) fn line(&mut self, role: Role, words: &str) {
        self.paint(role, words).end_line();
    }

    /// Adds a line that was typed, after the prompt.
    pub(crate) fn prompted(&mut self, typed: &str) {
        self.put(PROMPT).put(typed).end_block(Kind::Typed);
    }

    /// Adds each phrase as a plain paragraph.
    pub(crate) fn say_all<'a>(&mut self, phrases: impl IntoIterator<Item = &'a super::Phrase>) {
        for phrase in phrases {
            self.say(Role::Plain, phrase.get(self.lang()));
        }
    }

    /// Adds a paragraph for each line of the prose.
    pub(crate) fn say(&mut self, role: Role, prose: impl fmt::Display) {
        let mut start = self.words.len();
        // Writing to a string cannot fail.
        let _ = write!(self.words, "{prose}");
        self.words.push('\n');
        while let Some(length) = memchr(b'\n', &self.words.as_bytes()[start..]) {
            self.needs_layout |= !layout::shows_unchanged(&self.words[start..start + length]);
            start += length + 1;
            self.blocks.push((Kind::Paragraph(role), start));
        }
        self.forget_layout();
    }

    /// Runs a writer whose paragraphs quote a person's own words, which no layout may take for commands.
    pub(crate) fn literally(&mut self, write: impl FnOnce(&mut Self)) {
        let first = self.blocks.len();
        write(self);
        for (kind, _) in &mut self.blocks[first..] {
            if let Kind::Paragraph(role) = *kind {
                *kind = Kind::Literal(role);
            }
        }
    }

    /// Adds one paragraph, from pieces that hold no line end.
    #[inline]
    pub(crate) fn paragraph(&mut self, role: Role, pieces: &[impl AsRef<str>]) {
        let start = self.words.len();
        for piece in pieces.iter().map(AsRef::as_ref).filter(|piece| !piece.is_empty()) {
            self.words.push_str(piece);
        }
        self.needs_layout |= !layout::shows_unchanged(&self.words[start..]);
        self.end_block(Kind::Paragraph(role));
    }

    /// Adds a whole drawing at once. Each row has `width` bytes with its line end, and needs no layout.
    /// `painted` gives, in order, the single bytes that have a role.
    #[inline]
    pub(crate) fn rows(&mut self, rows: &str, width: usize, painted: impl Iterator<Item = (usize, Role)>) {
        let start = self.words.len();
        self.words.push_str(rows);
        self.spans.extend(painted.map(|(at, role)| (start + at..start + at + 1, role)));
        self.blocks.extend((1..rows.len() / width + 1).map(|count| (Kind::Row, start + count * width)));
        self.forget_layout();
    }

    /// Adds a page of help.
    pub(crate) fn frame(&mut self, title: &str, page: &str) {
        self.needs_layout = true;
        self.put(title).put("\n").put(page).end_block(Kind::Frame);
    }

    pub(crate) fn pause(&mut self, millis: u32) {
        self.blocks.push((Kind::Pause(millis), self.words.len()));
        self.forget_layout();
    }

    /// Ends a block. Trailing plain spaces are dropped, since editors would strip them from a transcript.
    #[inline]
    fn end_block(&mut self, kind: Kind) {
        if self.words.as_bytes().last() == Some(&b' ') {
            let painted = self.spans.last().map_or(0, |(range, _)| range.end);
            self.words.truncate(self.words.trim_end_matches(' ').len().max(painted));
        }
        self.words.push('\n');
        self.blocks.push((kind, self.words.len()));
        self.forget_layout();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_give_back_the_text_in_order() {
        let mut text = Text::new();
        text.put("a").line(Role::Red, "b");
        text.pause(5);
        text.put("c  ").end_line();
        let expected = [
            Piece::Words("a", Role::Plain),
            Piece::Words("b", Role::Red),
            Piece::Words("\n", Role::Plain),
            Piece::Pause(5),
            Piece::Words("c\n", Role::Plain),
        ];
        assert_eq!(text.pieces().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn only_the_terminal_wraps_a_paragraph() {
        let prose = ["word"; 40].join(" ");
        let mut text = Text::new();
        text.say(Role::Plain, &prose);
        assert_eq!(text.as_str().lines().count(), 3);
        let blocks: Vec<Block> = text.blocks().collect();
        assert!(matches!(blocks[..], [Block::Paragraph(line)] if line.words == prose));
    }

    #[test]
    fn no_line_starts_like_the_prompt() {
        let mut text = Text::new();
        text.say(Role::Plain, format_args!(">> {} >> wins", "x".repeat(75)));
        text.spaces(2).line(Role::Plain, "\u{a0}>> too");
        assert_eq!(text.as_str().lines().count(), 3);
        assert!(text.as_str().lines().all(|line| line.trim_start().starts_with("›>")));
    }
}
