//! Replaces each `$KEY` of a statement with its value.
//!
//! ```text
//! reference = "$" key | "${" key "}"
//! key       = name ("." field)*          a loop's name has no fields, so `$s.svg` is `${s}.svg`
//! ```
//!
//! Replacement happens after the line is split into statements and tokens, and each token records which of its
//! parts are values. A value is therefore never parsed as syntax.

use std::borrow::Cow;
use std::ops::Range;

use nom::Parser;
use nom::bytes::complete::{take_till, take_while, take_while1};
use nom::character::complete::{char, satisfy};
use nom::combinator::{all_consuming, recognize};
use nom::multi::many0_count;
use nom::sequence::delimited;

use super::{Form, LINE_LIMIT, Refusal, Result, Statement, Token, fold, lexer, refuse};
use crate::text::{clip, phrase};

pub(crate) trait Variables {
    /// Whether a loop is under way.
    fn is_in_loop(&self) -> bool;

    /// The present value of the innermost loop that has this folded name.
    fn loop_value(&self, name: &str) -> Option<&str>;

    /// The value of a key of `expect`: its items if it is a list, and no item if it has no value.
    fn key_value(&self, key: &Token) -> Result<Vec<String>>;
}

type Scanned<'a> = nom::IResult<&'a str, &'a str>;

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn name(input: &str) -> Scanned<'_> {
    recognize((satisfy(char::is_alphabetic), take_while(is_in_name))).parse(input)
}

fn key(input: &str) -> Scanned<'_> {
    recognize((name, many0_count((char('.'), take_while1(is_in_name))))).parse(input)
}

fn braced(input: &str) -> Scanned<'_> {
    delimited(char('{'), take_till(|c| c == '}'), char('}')).parse(input)
}

/// Whether a word is a valid name for a loop variable.
pub(crate) fn is_name(word: &str) -> bool {
    all_consuming(name).parse(word).is_ok()
}

#[inline]
pub(crate) fn expand(statement: &mut Statement, line: &str, variables: &dyn Variables) -> Result<()> {
    if statement.tokens.iter().any(has_dollar) { expand_tokens(statement, line, variables) } else { Ok(()) }
}

fn has_dollar(token: &Token) -> bool {
    token.raw.bytes().any(|byte| byte == b'$')
}

fn expand_tokens(statement: &mut Statement, line: &str, variables: &dyn Variables) -> Result<()> {
    let form = statement.form;
    let mut room = LINE_LIMIT;
    for token in statement.tokens.iter_mut().filter(|token| has_dollar(token)) {
        let mut parts = Vec::new();
        // The lexer has already read this token without a fault.
        let _ = lexer::parts(&line[token.span.clone()], form, |quoted, bare| parts.push((quoted, bare)));
        let mut expansion =
            Expansion { variables, form, typed: token, room, raw: String::new(), values: Vec::new() };
        for (quoted, bare) in parts {
            expansion.add_text(quoted, true)?;
            expansion.add_text(bare, false)?;
        }
        let Expansion { raw, values, .. } = expansion;
        room = room.saturating_sub(raw.len());
        if !values.is_empty() {
            *token = Token::new(Cow::Owned(raw), token.span.clone()).with_values(values);
        }
    }
    Ok(())
}

/// A token whose references are being replaced.
struct Expansion<'a> {
    variables: &'a dyn Variables,
    form: Form,
    typed: &'a Token<'a>,
    /// The most bytes that `raw` may reach.
    room: usize,
    raw: String,
    values: Vec<Range<usize>>,
}

impl Expansion<'_> {
    fn add_text(&mut self, mut text: &str, is_quoted: bool) -> Result<()> {
        while let Some((before, after)) = text.split_once('$') {
            self.raw.push_str(before);
            // A name such as `Ke$ha` has a plain `$`.
            let is_in_word =
                before.ends_with(is_in_name) && !after.starts_with('{') && !self.variables.is_in_loop();
            text = self
                .add_reference(after, is_quoted || is_in_word)
                .map_err(|refusal| refusal.on(self.typed))?;
            if self.raw.len() > self.room {
                let refusal = refuse!(
                    too_large,
                    "avec ses valeurs, une commande fait au plus 64 Kio.",
                    "with its values, a command is at most 64 KiB."
                );
                return Err(refusal.on(self.typed));
            }
        }
        self.raw.push_str(text);
        Ok(())
    }

    /// Expands the reference that follows a `$`, and returns the text after it. If `may_be_text` is set, the `$`
    /// stays literal unless a loop variable follows it, or a key follows it in a claim.
    fn add_reference<'t>(&mut self, text: &'t str, may_be_text: bool) -> Result<&'t str> {
        let (rest, name) = braced(text).or_else(|_| name(text)).unwrap_or((text, ""));
        if let Some(value) = self.variables.loop_value(&fold(name)) {
            self.add_value(value);
            return Ok(rest);
        }
        let look_up = |(rest, key): (&'t str, &str)| {
            let key = Token::new(key.into(), self.typed.span.clone()).with_values([]);
            Ok((rest, self.variables.key_value(&key)?, key.shown()))
        };
        let found = match braced(text).or_else(|_| key(text)) {
            Ok(_) if may_be_text && !self.form.has_claims() => None,
            Ok(reference) if may_be_text => look_up(reference).ok(),
            Ok(reference) => {
                Some(look_up(reference).map_err(|refusal| unknown_variable(refusal, reference.1))?)
            }
            Err(_) if text.starts_with('{') && !may_be_text => {
                return Err(refuse!(
                    bad_variable,
                    "une accolade n'est pas refermée.",
                    "a brace is not closed."
                ));
            }
            Err(_) => None,
        };
        let Some((rest, items, key)) = found else {
            self.raw.push('$');
            return Ok(text);
        };
        match items.split_first() {
            Some((first, others)) => {
                self.add_value(first);
                for item in others {
                    self.raw.push(',');
                    self.add_value(item);
                }
            }
            None if self.form.has_claims() => self.add_value("none"),
            None => return Err(refuse!(bad_variable, "{key} n'a pas de valeur.", "{key} has no value.")),
        }
        Ok(rest)
    }

    fn add_value(&mut self, value: &str) {
        self.values.push(self.raw.len()..self.raw.len() + value.len());
        self.raw.push_str(value);
    }
}

/// Refuses an unknown `$KEY`. If no known key is close, the advice explains how to write a literal `$`.
fn unknown_variable(refusal: Refusal, key: &str) -> Refusal {
    let refusal = refusal.with_code("bad_variable");
    if refusal.has_correction() || key.contains('.') {
        return refusal;
    }
    let key = clip(key, 40);
    refusal.advise(phrase!(
        "Si c'est du texte, mettez-le entre guillemets : \"${key}\".",
        "If it is text, put it between quotes: \"${key}\"."
    ))
}
