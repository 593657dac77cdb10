//! A token: one word of a line, as typed and as folded, with its place in the line.

use std::borrow::Cow;
use std::ops::Range;

use nom::Offset;

use super::fold;
use crate::text::{clip, joined};

pub(crate) type Tokens<'a> = &'a [Token<'a>];

#[derive(Clone)]
pub(crate) struct Token<'a> {
    /// The text as typed, without its quotes. Names, paths and codes use this form.
    pub raw: Cow<'a, str>,
    /// The text without case or accents. Commands, moves and options are matched on this form.
    pub folded: Cow<'a, str>,
    /// The token's byte range in the line.
    pub span: Range<usize>,
    /// The parts of `raw` that replaced a `$KEY`, if the token had any. Punctuation in them is not syntax.
    values: Option<Box<[Range<usize>]>>,
}

impl<'a> Token<'a> {
    pub fn new(raw: Cow<'a, str>, span: Range<usize>) -> Self {
        let folded = match &raw {
            Cow::Borrowed(raw) => fold(raw),
            Cow::Owned(raw) => Cow::Owned(fold(raw).into_owned()),
        };
        Self { raw, folded, span, values: None }
    }

    /// Marks the parts of `raw` that have replaced a `$KEY`.
    pub(super) fn with_values(self, values: impl IntoIterator<Item = Range<usize>>) -> Self {
        Self { values: Some(values.into_iter().collect()), ..self }
    }

    fn values(&self) -> impl Iterator<Item = &Range<usize>> {
        self.values.iter().flatten()
    }

    pub fn has_values(&self) -> bool {
        self.values.is_some()
    }

    pub fn starts_with_value(&self) -> bool {
        self.values().any(|value| value.start == 0)
    }

    /// Whether `raw` stands in the line as it is, with no quote and no `$KEY`.
    pub fn is_as_typed(&self) -> bool {
        self.span.len() == self.raw.len() && !self.has_values()
    }

    /// The offsets in `raw` of any of these characters, except those inside a value.
    pub fn signs(&self, signs: &[char]) -> impl Iterator<Item = usize> {
        let places = self.raw.match_indices(signs).map(|(at, _)| at);
        places.filter(|at| !self.values().any(|value| value.contains(at)))
    }

    /// The token as a message quotes it: as typed, and short enough to fit.
    pub fn shown(&self) -> String {
        clip(&self.raw, 40)
    }

    pub fn to_static(&self) -> Token<'static> {
        Token {
            values: self.values.clone(),
            ..Token::new(Cow::Owned(self.raw.to_string()), self.span.clone())
        }
    }

    /// Joins several tokens into one, with a separator between them.
    pub fn join(tokens: &[Token], separator: &str) -> Token<'static> {
        let whole =
            Token::new(Cow::Owned(joined(tokens.iter().map(|token| &token.raw), separator)), span(tokens));
        if !tokens.iter().any(Token::has_values) {
            return whole;
        }
        let mut values = Vec::new();
        let mut start = 0;
        for token in tokens {
            values.extend(token.values().map(|value| start + value.start..start + value.end));
            start += token.raw.len() + separator.len();
        }
        whole.with_values(values)
    }

    /// A slice of `raw` as a token. If quotes or values have shifted its place, it takes the whole token's span.
    pub fn part(&self, raw: &str) -> Token<'static> {
        let from = self.raw.offset(raw);
        let start = self.span.start + from;
        let span = if self.is_as_typed() { start..start + raw.len() } else { self.span.clone() };
        let part = Token::new(Cow::Owned(raw.to_owned()), span);
        if !self.has_values() {
            return part;
        }
        let shift = |at: usize| at.clamp(from, from + raw.len()) - from;
        let values = self.values().map(|value| shift(value.start)..shift(value.end));
        part.with_values(values.filter(|value| !value.is_empty()))
    }

    /// The two sides of `key=value`.
    pub fn key_value(&self) -> Option<(Token<'static>, Token<'static>)> {
        let at = self.signs(&['=']).next()?;
        Some((self.part(&self.raw[..at]), self.part(&self.raw[at + 1..])))
    }

    /// The items of a list such as `Alice,@hard`.
    pub fn split(&self, separator: char) -> Vec<Token<'static>> {
        let mut start = 0;
        let item = |end: usize| {
            let from = std::mem::replace(&mut start, end + separator.len_utf8());
            self.part(self.raw[from..end].trim())
        };
        self.signs(&[separator]).chain([self.raw.len()]).map(item).collect()
    }

    /// The words of a token that holds spaces, such as the move `take ♥`.
    pub fn words(&self) -> impl Iterator<Item = Token<'static>> {
        self.raw.split_whitespace().map(|word| self.part(word))
    }
}

impl std::fmt::Debug for Token<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.raw.fmt(f)
    }
}

/// The byte range that several tokens cover in their line.
pub(crate) fn span(tokens: &[Token]) -> Range<usize> {
    tokens.first().map_or(0, |token| token.span.start)..tokens.last().map_or(0, |token| token.span.end)
}
