//! Cuts a line into statements, and each statement into tokens.
//!
//! ```text
//! line      = (digit+ ";")? statement (";" statement)* comment?      a spreadsheet numbers its rows
//! statement = "!"? "/"? token+
//! token     = part (joiner part)*              no space between the parts
//! joiner    = "=" | ","                        in an assertion, also "~"
//! part      = quote text quote bare | bare     a quote counts only at the start of a part
//! comment   = "#" text                         at the start of a statement or after a space
//! ```

use std::borrow::Cow;

use nom::branch::alt;
use nom::bytes::complete::{take_till, take_while};
use nom::character::complete::{anychar, char, satisfy};
use nom::combinator::{cut, map_opt, opt, recognize, success};
use nom::sequence::terminated;
use nom::{IResult, Offset, Parser};

use super::{Refusal, Token, refuse, rows};
use crate::text::is_space;

/// Any quote of a family closes any other, since word processors curl them, and not always in pairs.
const QUOTES: [&str; 3] = ["\"“”„", "'‘’", "«»"];

#[derive(Clone, Debug)]
pub(crate) struct Statement<'a> {
    /// Where it starts in the line, in bytes.
    pub start: usize,
    /// `!`: the command must be refused.
    pub is_negated: bool,
    /// `/`: a command, even if it could be read as a move or an answer.
    pub is_forced: bool,
    /// Never empty.
    pub tokens: Vec<Token<'a>>,
}

impl Statement<'_> {
    /// Whether this is an `expect`.
    pub fn is_expect(&self) -> bool {
        is_expect(&self.tokens[0].folded)
    }
}

/// Whether a folded word starts an `expect`, the one command in which a quote may follow `~`.
pub(crate) fn is_expect(word: &str) -> bool {
    matches!(word, "expect" | "verifier")
}

/// The statements of a line, read one at a time, so that those before a faulty one can run.
pub(crate) fn statements(line: &str) -> impl Iterator<Item = Result<Statement<'_>, Refusal>> {
    let mut rest = rows::after_number(line);
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c| is_space(c) || c == ';');
        if rest.is_empty() || rest.starts_with('#') {
            return None;
        }
        let start = line.offset(rest);
        Some(match statement(line, std::mem::take(&mut rest)) {
            Ok((_, statement)) if statement.tokens.is_empty() => {
                let sign = &line[start..=start];
                let refusal = refuse!(
                    missing_command,
                    "il manque une commande après « {sign} ».",
                    "a command must follow “{sign}”."
                );
                Err(refusal.at(start..start + 1))
            }
            Ok((after, statement)) => {
                rest = after;
                Ok(statement)
            }
            Err(_) => {
                let refusal =
                    refuse!(open_quote, "un guillemet n'est pas refermé.", "a quote is not closed.");
                Err(refusal.at(start..line.len()))
            }
        })
    })
}

/// A line that is still being typed, with its last quote closed if it is open.
pub(crate) fn with_quote_closed(line: &str) -> String {
    let is_sound = |line: &String| statements(line).all(|statement| statement.is_ok());
    let mut attempts = ["", "\"", "'", "»"].into_iter().map(|quote| format!("{line}{quote}"));
    attempts.find(is_sound).unwrap_or_else(|| line.to_owned())
}

/// The way to type some text so that it is read back as one token, or as the value of one `key=`.
pub(crate) fn quote(text: &str) -> String {
    let is_quote = |c| QUOTES.iter().any(|family| family.contains(c));
    let is_bare = !text.contains(|c| is_space(c) || matches!(c, ';' | '=' | ','))
        && !text.starts_with(|c| c == '#' || is_quote(c));
    if is_bare {
        return text.to_owned();
    }
    let has_family = |family: &str| text.contains(|c| family.contains(c));
    match QUOTES.map(has_family) {
        [false, _, _] => format!("\"{text}\""),
        [_, false, _] => format!("'{text}'"),
        _ => format!("«{text}»"),
    }
}

fn statement<'a>(line: &'a str, input: &'a str) -> IResult<&'a str, Statement<'a>> {
    let sign = |sign| opt(terminated(char(sign), take_while(is_space))).map(|found| found.is_some());
    let (mut rest, (is_negated, is_forced)) = (sign('!'), sign('/')).parse(input)?;
    let mut tokens: Vec<Token> = Vec::new();
    while !rest.is_empty() && !rest.starts_with([';', '#']) {
        let (after, raw) = token(rest, tokens.first().is_some_and(|verb| is_expect(&verb.folded)))?;
        tokens.push(Token::new(raw, line.offset(rest)..line.len() - after.len()));
        rest = after.trim_start_matches(is_space);
    }
    Ok((rest, Statement { start: line.offset(input), is_negated, is_forced, tokens }))
}

fn token(input: &str, is_claim: bool) -> IResult<&str, Cow<'_, str>> {
    let is_joiner = |c| matches!(c, '=' | ',') || (is_claim && c == '~');
    let mut raw = Cow::Borrowed("");
    let mut rest = input;
    loop {
        let bare =
            recognize((take_till(|c| is_space(c) || c == ';' || is_joiner(c)), opt(satisfy(is_joiner))));
        let (after, (inside, bare)) = (alt((quoted, success(""))), bare).parse(rest)?;
        raw += inside;
        raw += bare;
        rest = after;
        if !bare.ends_with(is_joiner) {
            return Ok((rest, raw));
        }
    }
}

/// The text between two quotes.
fn quoted(input: &str) -> IResult<&str, &str> {
    let (rest, family) = map_opt(anychar, |c| QUOTES.into_iter().find(|f| f.contains(c))).parse(input)?;
    let (rest, inside) = cut(terminated(take_till(|c| family.contains(c)), anychar)).parse(rest)?;
    // French quotes come with a space on the inside.
    Ok((rest, if family == "«»" { inside.trim() } else { inside }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn raw(line: &str) -> Vec<Vec<String>> {
        let words = |statement: Statement| statement.tokens.iter().map(|word| word.raw.to_string()).collect();
        statements(line).map(|statement| statement.map_or(vec!["refused".to_owned()], words)).collect()
    }

    #[test]
    fn separators_and_comments() {
        assert_eq!(raw(" a  b;;c\u{a0}d # e; f"), [["a", "b"], ["c", "d"]]);
        assert_eq!(raw("open http://x/#code"), [["open", "http://x/#code"]]);
        assert!(raw("# only a comment").is_empty());
    }

    #[test]
    fn quotes_count_at_the_start_of_a_word_or_value() {
        assert_eq!(raw("name D'Artagnan; b c"), [["name", "D'Artagnan"], ["b", "c"]]);
        assert_eq!(raw("p=\"A; #B\",'C D' “e f”"), [["p=A; #B,C D", "e f"]]);
        assert_eq!(raw("name « Jean Paul »"), [["name", "Jean Paul"]]);
        assert_eq!(raw("name \"\""), [["name", ""]]);
        assert_eq!(raw("expect text~\"a; b\"; name ~\"c\""), [["expect", "text~a; b"], ["name", "~\"c\""]]);
    }

    #[test]
    fn quoted_text_is_read_back_whole() {
        for text in ["a b", "#a", "'a", "a;b", "l'été \"chaud\"", "a,\"b", "[1] (2)", "a=b", "“a” b"] {
            assert_eq!(
                raw(&format!("x {} k={}", quote(text), quote(text))),
                [["x", text, &format!("k={text}")]]
            );
        }
    }

    #[test]
    fn commands_before_a_fault_stand() {
        assert_eq!(raw("a; b \"c; d"), [["a"], ["refused"]]);
        assert_eq!(raw("a; ! ; b"), [["a"], ["refused"]]);
    }

    #[test]
    fn parts_of_a_word_know_their_place() {
        let line = "play players=Zoé,@hrad";
        let statement = statements(line).next().unwrap().unwrap();
        let (key, value) = statement.tokens[1].key_value().unwrap();
        assert_eq!(&line[key.span], "players");
        assert_eq!(&line[value.split(',')[1].span.clone()], "@hrad");
    }
}
