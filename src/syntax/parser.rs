//! nom parsers over tokens.
//!
//! The parsers match a token's folded form, so case, accents and unusual spaces never reach a grammar rule.

use nom::error::{ErrorKind, ParseError};
use nom::{Err, IResult, Parser};

use super::{Refusal, Result, Token, Tokens};

pub(crate) type Parsed<'a, T> = IResult<Tokens<'a>, T, Mismatch>;

/// A parser's error. If it holds no refusal, the rule does not apply, and `alt` or `opt` moves on.
/// If it holds a refusal, the failure is final.
#[derive(Debug)]
pub(crate) struct Mismatch(Option<Refusal>);

impl<I> ParseError<I> for Mismatch {
    fn from_error_kind(_: I, _: ErrorKind) -> Self {
        Self(None)
    }

    fn append(_: I, _: ErrorKind, other: Self) -> Self {
        other
    }
}

impl From<Refusal> for Err<Mismatch> {
    fn from(refusal: Refusal) -> Self {
        Self::Failure(Mismatch(Some(refusal)))
    }
}

pub(crate) const NO_MATCH: Err<Mismatch> = Err::Error(Mismatch(None));

/// Matches any single token.
pub(crate) fn token<'a>(input: Tokens<'a>) -> Parsed<'a, &'a Token<'a>> {
    let (first, rest) = input.split_first().ok_or(NO_MATCH)?;
    Ok((rest, first))
}

/// Matches all the remaining tokens, of which there must be at least one.
pub(crate) fn remainder<'a>(input: Tokens<'a>) -> Parsed<'a, Tokens<'a>> {
    if input.is_empty() { Err(NO_MATCH) } else { Ok((&[], input)) }
}

/// Matches one of the folded phrases, each of one or several words, and returns that phrase.
pub(crate) fn keyword<'a>(phrases: &[&'static str]) -> impl Fn(Tokens<'a>) -> Parsed<'a, &'static str> {
    move |input| {
        let first = input.first().ok_or(NO_MATCH)?;
        let after = |phrase: &str| {
            phrase.split(' ').try_fold(input, |rest, word| match rest {
                [first, rest @ ..] if first.folded == word => Some(rest),
                _ => None,
            })
        };
        let mut possible = phrases.iter().filter(|phrase| phrase.starts_with(&*first.folded));
        possible.find_map(|&phrase| Some((after(phrase)?, phrase))).ok_or(NO_MATCH)
    }
}

/// Skips any number of these words.
pub(crate) fn skip<'a>(words: &[&'static str]) -> impl Fn(Tokens<'a>) -> Parsed<'a, ()> {
    move |input| {
        let count = input.iter().take_while(|token| words.contains(&&*token.folded)).count();
        Ok((&input[count..], ()))
    }
}

/// Reads a statement that is only a yes or a no, in either language.
pub(crate) fn yes_or_no(tokens: Tokens) -> Option<bool> {
    let [token] = tokens else { return None };
    match token.folded.trim_end_matches(['.', '!']) {
        "oui" | "o" | "ouais" | "yes" | "y" | "ok" => Some(true),
        "non" | "n" | "no" => Some(false),
        _ => None,
    }
}

/// Runs a parser that must use every token. `missing` is the refusal if the parser does not match at all.
pub(crate) fn parse_all<'a, T>(
    mut parser: impl Parser<Tokens<'a>, Output = T, Error = Mismatch>,
    tokens: Tokens<'a>,
    missing: impl FnOnce() -> Refusal,
) -> Result<T> {
    match parser.parse(tokens) {
        Ok(([], value)) => Ok(value),
        Ok(([extra, ..], _)) => Err(Refusal::extra(extra)),
        Err(Err::Failure(Mismatch(Some(refusal)))) => Err(refusal),
        Err(_) => Err(missing()),
    }
}

/// Whether a parser's rule applied to the tokens, even if the parser then refused them.
pub(crate) fn is_recognised<T>(parsed: &Parsed<T>) -> bool {
    !matches!(parsed, Err(Err::Error(_)))
}

/// Matches board coordinates, which `read` finds in one token (`B2`) or in two (`B 2`).
/// Also returns the tokens that were consumed.
pub(crate) fn coordinates<'a, T>(
    read: fn(&str) -> Option<T>,
) -> impl Fn(Tokens<'a>) -> Parsed<'a, (T, Tokens<'a>)> {
    move |input| {
        let first = input.first().ok_or(NO_MATCH)?;
        if let Some(place) = read(&first.folded) {
            return Ok((&input[1..], (place, &input[..1])));
        }
        // A longer word before a number is more likely a mistyped command.
        let is_short = first.folded.chars().filter(|c| c.is_alphabetic()).count() <= 2;
        let second = input.get(1).filter(|_| is_short).ok_or(NO_MATCH)?;
        let place = read(&format!("{} {}", first.folded, second.folded)).ok_or(NO_MATCH)?;
        Ok((&input[2..], (place, &input[..2])))
    }
}
