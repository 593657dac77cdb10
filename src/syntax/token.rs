//! One word of a command: as typed, folded, and where it stands.

use std::borrow::Cow;
use std::ops::Range;

use nom::Offset;

use super::fold;
use crate::text::clip;

#[derive(Clone, Debug)]
pub(crate) struct Token<'a> {
    /// As typed, without its quotes: for names, paths and codes.
    pub raw: Cow<'a, str>,
    /// For matching commands, moves and options.
    pub folded: Cow<'a, str>,
    /// Where it stands in the line, in bytes.
    pub span: Range<usize>,
}

impl<'a> Token<'a> {
    pub(super) fn new(raw: Cow<'a, str>, span: Range<usize>) -> Self {
        let folded = match &raw {
            Cow::Borrowed(raw) => fold(raw),
            Cow::Owned(raw) => Cow::Owned(fold(raw).into_owned()),
        };
        Self { raw, folded, span }
    }

    /// The word as a message quotes it: as typed, and short enough to fit.
    pub fn shown(&self) -> String {
        clip(&self.raw, 40)
    }

    /// A part of the word. It keeps its own place in the line, unless quotes have shifted it.
    fn part(&self, raw: &str) -> Token<'static> {
        let start = self.span.start + self.raw.offset(raw);
        let span =
            if self.span.len() == self.raw.len() { start..start + raw.len() } else { self.span.clone() };
        Token::new(Cow::Owned(raw.to_owned()), span)
    }

    /// The two sides of `key=value`.
    pub fn key_value(&self) -> Option<(Token<'static>, Token<'static>)> {
        self.raw.split_once('=').map(|(key, value)| (self.part(key), self.part(value)))
    }

    /// The items of a list such as `Alice,@hard`.
    pub fn split(&self, separator: char) -> Vec<Token<'static>> {
        self.raw.split(separator).map(|item| self.part(item.trim())).collect()
    }
}

/// The place of several words in their line.
pub(crate) fn span(words: &[Token]) -> Range<usize> {
    words.first().map_or(0, |word| word.span.start)..words.last().map_or(0, |word| word.span.end)
}
