//! Role-tagged text. Everything that the program says is written here first, and coloured last.

#[cfg(feature = "cli")]
pub(crate) mod ansi;
mod lang;
mod layout;
#[cfg(feature = "cli")]
pub(crate) mod raster;
mod safe;
mod svg;

use std::fmt::{self, Write};
use std::ops::Range;

pub use lang::Lang;
pub(crate) use lang::{Phrase, phrase, say, tr};
pub(crate) use layout::{WIDTH, clip, joined, padded, width};
pub(crate) use safe::{is_stand_in, printable};
pub(crate) use svg::{Pen, Svg, draw};

pub(crate) const PROMPT: &str = ">> ";

/// What a stretch of text is for. A front end picks the look; the words alone carry every meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Ordinary text.
    Plain,
    /// A heading, or something that the user can type.
    Strong,
    /// Background detail: grid lines, cards that cannot be played.
    Muted,
    /// A refusal.
    Error,
    /// A win.
    Success,
    /// A mark in red: morpion's X, hearts and diamonds.
    Red,
    /// A mark in blue: morpion's O, the cross of five in a row.
    Blue,
    /// A SUTOM letter in its place.
    Placed,
    /// A SUTOM letter that is elsewhere in the word.
    Misplaced,
    /// A SUTOM letter that is not in the word.
    Absent,
}

/// One step of a [`Text`], as a renderer meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece<'a> {
    /// Words to show in a role. Only [`Role::Plain`] words hold line ends.
    Words(&'a str, Role),
    /// A wait in milliseconds, which a terminal or a page honours and a script ignores.
    Pause(u32),
}

#[derive(Clone, Debug)]
enum Tag {
    Role(Role),
    Pause(u32),
}

/// A reusable buffer of replies, in one language at a time.
#[derive(Clone, Debug, Default)]
pub struct Text {
    lang: Lang,
    plain: String,
    tags: Vec<(Range<usize>, Tag)>,
}

/// A place in a [`Text`] to go back to.
#[derive(Clone, Copy)]
pub(crate) struct Bookmark {
    bytes: usize,
    tags: usize,
}

impl Text {
    /// An empty buffer.
    pub fn new() -> Self {
        Self::default()
    }

    /// The text without roles or pauses: what a transcript holds.
    pub fn as_str(&self) -> &str {
        &self.plain
    }

    /// Empties the buffer and keeps its memory.
    pub fn clear(&mut self) {
        self.rewind(Bookmark { bytes: 0, tags: 0 });
    }

    /// The text in order, cut wherever the role changes.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        let end = self.plain.len();
        let last = (end..end, Tag::Role(Role::Plain));
        let mut done = 0;
        let pieces = self.tags.iter().cloned().chain([last]).flat_map(move |(range, tag)| {
            let before = Piece::Words(&self.plain[done..range.start], Role::Plain);
            done = range.end;
            match tag {
                Tag::Role(role) => [before, Piece::Words(&self.plain[range], role)],
                Tag::Pause(millis) => [before, Piece::Pause(millis)],
            }
        });
        pieces.filter(|piece| !matches!(piece, Piece::Words("", _)))
    }

    pub(crate) fn lang(&self) -> Lang {
        self.lang
    }

    pub(crate) fn set_lang(&mut self, lang: Lang) {
        self.lang = lang;
    }

    /// Adds plain words. A transcript keeps `>>` for what was typed, so no reply starts a line with `>`,
    /// even after spaces.
    pub(crate) fn put(&mut self, words: &str) -> &mut Self {
        let is_line_blank = || self.plain.chars().rev().take_while(|&c| c != '\n').all(char::is_whitespace);
        // Every cell of a sheet comes through here, and the scan of bytes is much quicker than the trim.
        if words.bytes().any(|byte| byte == b'>') && words.trim_start().starts_with('>') && is_line_blank() {
            self.plain.push_str(&words.replacen('>', "›", 1));
        } else {
            self.plain.push_str(words);
        }
        self
    }

    /// Adds a line that was typed, after the prompt.
    pub(crate) fn prompted(&mut self, typed: &str) {
        self.plain.push_str(PROMPT);
        self.put(typed).end_line();
    }

    /// Adds words, without a line end, in a role.
    pub(crate) fn paint(&mut self, role: Role, words: &str) -> &mut Self {
        let start = self.plain.len();
        self.put(words);
        if role != Role::Plain {
            self.tags.push((start..self.plain.len(), Tag::Role(role)));
        }
        self
    }

    pub(crate) fn spaces(&mut self, count: usize) -> &mut Self {
        self.plain.extend(std::iter::repeat_n(' ', count));
        self
    }

    /// Ends the line. Trailing spaces go, since editors would strip them from a transcript.
    pub(crate) fn end_line(&mut self) {
        let tagged = self.tags.last().map_or(0, |(range, _)| range.end);
        self.plain.truncate(self.plain.trim_end_matches(' ').len().max(tagged));
        self.plain.push('\n');
    }

    /// Adds a whole line as it is, however long.
    pub(crate) fn line(&mut self, role: Role, words: &str) {
        self.paint(role, words).end_line();
    }

    /// Adds a paragraph, wrapped to the screen, with the quoted things to type standing out.
    pub(crate) fn say(&mut self, role: Role, paragraph: impl fmt::Display) {
        let start = self.plain.len();
        // Writing to a string cannot fail.
        let _ = write!(self.plain, "{paragraph}");
        let paragraph = self.plain.split_off(start);
        for line in layout::wrap(&paragraph, WIDTH) {
            for (part, quoted) in layout::quotes(line) {
                self.paint(if quoted && role == Role::Plain { Role::Strong } else { role }, part);
            }
            self.end_line();
        }
    }

    /// Adds a page in a box as wide as the screen allows.
    pub(crate) fn frame(&mut self, title: &str, page: &str) {
        let inner = WIDTH - 6;
        let rule = |length| "─".repeat(length);
        self.put("┌─ ").paint(Role::Strong, title).put(" ").put(&rule(inner - width(title) - 1));
        self.put("┐").end_line();
        for line in layout::wrap(page, inner) {
            self.put("│ ").put(&padded(line, inner)).put(" │").end_line();
        }
        self.put("└").put(&rule(inner + 2)).put("┘").end_line();
    }

    pub(crate) fn pause(&mut self, millis: u32) {
        let at = self.plain.len();
        self.tags.push((at..at, Tag::Pause(millis)));
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        Bookmark { bytes: self.plain.len(), tags: self.tags.len() }
    }

    /// Takes back what was added since the bookmark.
    pub(crate) fn rewind(&mut self, to: Bookmark) {
        self.plain.truncate(to.bytes);
        self.tags.truncate(to.tags);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_give_back_the_text_in_order() {
        let mut text = Text::new();
        text.put("a").paint(Role::Red, "b").pause(5);
        text.put("c  ").end_line();
        let expected = [
            Piece::Words("a", Role::Plain),
            Piece::Words("b", Role::Red),
            Piece::Pause(5),
            Piece::Words("c\n", Role::Plain),
        ];
        assert_eq!(text.pieces().collect::<Vec<_>>(), expected);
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
