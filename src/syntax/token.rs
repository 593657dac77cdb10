//! A token: one word of a line, as typed and as folded, with its place in the line.

use std::borrow::Cow;
use std::ops::Range;

use nom::Offset;

use super::fold;
use crate::text::{clip, joined};

pub(crate) type Tokens<'a> = &'a [Token<'a>];

#[derive(Clone)]
pub(crate) struct Token<'a> {
    /// As typed, without its quotes: for names, paths and codes.
    pub raw: Cow<'a, str>,
    /// For matching commands, moves and options.
    pub folded: Cow<'a, str>,
    /// Where it stands in the line, in bytes.
    pub span: Range<usize>,
}

impl<'a> Token<'a> {
    pub fn new(raw: Cow<'a, str>, span: Range<usize>) -> Self {
        let folded = match &raw {
            Cow::Borrowed(raw) => fold(raw),
            Cow::Owned(raw) => Cow::Owned(fold(raw).into_owned()),
        };
        Self { raw, folded, span }
    }

    /// The token as a message quotes it: as typed, and short enough to fit.
    pub fn shown(&self) -> String {
        clip(&self.raw, 40)
    }

    pub fn to_static(&self) -> Token<'static> {
        Token::new(Cow::Owned(self.raw.to_string()), self.span.clone())
    }

    /// Several tokens as one, with a separator between them.
    pub fn join(tokens: &[Token], separator: &str) -> Token<'static> {
        Token::new(Cow::Owned(joined(tokens.iter().map(|token| &token.raw), separator)), span(tokens))
    }

    /// A slice of `raw` as a token. If quotes have shifted its place, it takes the whole token's span.
    pub fn part(&self, raw: &str) -> Token<'static> {
        let start = self.span.start + self.raw.offset(raw);
        let has_quotes = self.span.len() != self.raw.len();
        let span = if has_quotes { self.span.clone() } else { start..start + raw.len() };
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

impl std::fmt::Debug for Token<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.raw.fmt(f)
    }
}

/// The place of several tokens in their line.
pub(crate) fn span(tokens: &[Token]) -> Range<usize> {
    tokens.first().map_or(0, |token| token.span.start)..tokens.last().map_or(0, |token| token.span.end)
}
