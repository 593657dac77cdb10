//! Cuts a line into statements, and each statement into tokens.
//!
//! ```text
//! line      = (digit+ ";")? sequence comment?      a spreadsheet numbers its rows
//! sequence  = statement (";" sequence)?
//!           | ("for" | "until") token* ":" sequence
//! statement = "!"? "/"? token+
//! token     = part (joiner part)*              no space between the parts
//! joiner    = "=" | ","                        in an assertion, also "~"
//! part      = quote text quote bare | bare     a quote counts only at the start of a part
//! comment   = "#" text                         at the start of a statement or after a space
//! ```

use std::borrow::Cow;

use nom::bytes::complete::take_till;
use nom::character::complete::anychar;
use nom::combinator::{cut, map_opt, opt};
use nom::sequence::terminated;
use nom::{IResult, Offset, Parser};

use super::{Result, Token, fold, refuse, rows};
use crate::text::is_space;

/// Any quote of a family closes any other, since word processors curl them, and not always in pairs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Quotes {
    Double,
    Single,
    French,
}

impl Quotes {
    fn of(character: char) -> Option<Self> {
        match character {
            '"' | '“' | '”' | '„' => Some(Self::Double),
            '\'' | '‘' | '’' => Some(Self::Single),
            '«' | '»' => Some(Self::French),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Statement<'a> {
    /// The statement's offset in the line, in bytes.
    pub start: usize,
    /// `!`: the command must be refused.
    pub is_negated: bool,
    /// `/`: a command, even if it could be read as a move or an answer.
    pub is_forced: bool,
    pub form: Form,
    /// A statement has at least one token.
    pub tokens: Vec<Token<'a>>,
}

/// The kind of a statement. Its first word sets the kind, which decides how the rest is split into tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Command,
    /// An `expect`, in which a quote may also follow the `~` of a claim.
    Expect,
    /// The head of a `for` loop, which ends at a colon.
    For,
    /// The head of an `until` loop, which has claims and ends at a colon.
    Until,
}

impl Form {
    pub fn of(folded: &str) -> Self {
        match folded {
            "expect" | "verifier" => Self::Expect,
            "for" | "pour" => Self::For,
            "until" | "jusqu'a" | "jusqu’a" => Self::Until,
            _ => Self::Command,
        }
    }

    pub fn is_loop(self) -> bool {
        matches!(self, Self::For | Self::Until)
    }

    pub fn has_claims(self) -> bool {
        matches!(self, Self::Expect | Self::Until)
    }

    fn is_end(self, character: char) -> bool {
        character == ';' || (character == ':' && self.is_loop())
    }
}

/// The statements of a line, read one at a time, so that those before a faulty one can run.
#[derive(Clone)]
pub(crate) struct Statements<'a> {
    line: &'a str,
    rest: &'a str,
    /// True if the last statement read ended at a colon.
    is_after_colon: bool,
}

pub(crate) fn statements(line: &str) -> Statements<'_> {
    Statements { line, rest: rows::after_number(line), is_after_colon: false }
}

impl<'a> Statements<'a> {
    pub fn line(&self) -> &'a str {
        self.line
    }

    /// Whether a statement of this line is an `expect` or has a `!`. For a statement that failed to parse,
    /// this searches the rest of the line for the word `expect`.
    pub fn is_assertion(&self, statement: &Result<Statement>) -> bool {
        match statement {
            Ok(statement) => statement.is_negated || statement.form == Form::Expect,
            Err(refusal) => {
                let rest = &self.line[refusal.span().map_or(0, |span| span.start)..];
                rest.split([' ', ';', '!', '/']).any(|word| Form::of(&fold(word)) == Form::Expect)
            }
        }
    }

    /// Whether any of the statements that are left is an assertion.
    pub fn has_assertion(&self) -> bool {
        self.clone().any(|statement| self.is_assertion(&statement))
    }

    /// Takes the rest of the line, as the body of the loop that has just been read.
    pub fn take_body(&mut self) -> Result<Self> {
        let body = Self { rest: std::mem::take(&mut self.rest), ..*self };
        Some(body).filter(|body| self.is_after_colon && body.clone().next().is_some()).ok_or_else(|| {
            refuse!(
                missing_command,
                "une boucle demande deux-points, puis au moins une commande.",
                "a loop needs a colon, then at least one command."
            )
            .offer("help for")
        })
    }

    fn read(&mut self) -> Option<Result<Statement<'a>>> {
        let line = self.line;
        let rest = std::mem::take(&mut self.rest).trim_start_matches(|c| is_space(c) || c == ';');
        if rest.is_empty() || rest.starts_with('#') {
            return None;
        }
        let start = line.offset(rest);
        Some(match statement(line, rest) {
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
                self.is_after_colon = after.starts_with(':');
                self.rest = &after[usize::from(self.is_after_colon)..];
                Ok(statement)
            }
            Err(_) => {
                let refusal =
                    refuse!(open_quote, "un guillemet n'est pas refermé.", "a quote is not closed.");
                Err(refusal.at(start..line.len()))
            }
        })
    }
}

impl<'a> Iterator for Statements<'a> {
    type Item = Result<Statement<'a>>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() { None } else { self.read() }
    }
}

/// Closes the last quote of a line that is still being typed, if that quote is open.
pub(crate) fn with_quote_closed(line: &str) -> String {
    let is_sound = |line: &String| statements(line).all(|statement| statement.is_ok());
    let mut attempts = ["", "\"", "'", "»"].into_iter().map(|quote| format!("{line}{quote}"));
    attempts.find(is_sound).unwrap_or_else(|| line.to_owned())
}

/// Quotes the text if needed, so that the lexer reads it back as one token, or as the value of one `key=`.
pub(crate) fn quote(text: &str) -> String {
    let is_bare = !text.contains(|c| is_space(c) || matches!(c, ';' | '=' | ',' | '$'))
        && !text.starts_with(|c| c == '#' || Quotes::of(c).is_some());
    if is_bare {
        return text.to_owned();
    }
    let has_family = |family| text.contains(|c| Quotes::of(c) == Some(family));
    match [Quotes::Double, Quotes::Single].map(has_family) {
        [false, _] => format!("\"{text}\""),
        [_, false] => format!("'{text}'"),
        _ => format!("«{text}»"),
    }
}

fn statement<'a>(line: &'a str, input: &'a str) -> IResult<&'a str, Statement<'a>> {
    // Nearly every piped line is one plain word, which needs none of the work below.
    if input.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        let start = line.offset(input);
        let token = Token::new(Cow::Borrowed(input), start..line.len());
        let form = Form::of(&token.folded);
        return Ok(("", Statement { start, is_negated: false, is_forced: false, form, tokens: vec![token] }));
    }
    let mut rest = input;
    let mut sign =
        |sign| rest.strip_prefix(sign).map(|after| rest = after.trim_start_matches(is_space)).is_some();
    let (is_negated, is_forced) = (sign('!'), sign('/'));
    let mut form = Form::Command;
    let mut tokens: Vec<Token> = Vec::new();
    while !rest.is_empty() && !rest.starts_with(|c| c == '#' || form.is_end(c)) {
        let mut raw = Cow::Borrowed("");
        let (after, ()) = parts(rest, form, |quoted, bare| {
            if raw.is_empty() && quoted.is_empty() {
                raw = Cow::Borrowed(bare);
            } else {
                raw.to_mut().extend([quoted, bare]);
            }
        })?;
        let token = Token::new(raw, line.offset(rest)..line.len() - after.len());
        if tokens.is_empty() {
            form = Form::of(&token.folded);
        }
        tokens.push(token);
        rest = after.trim_start_matches(is_space);
    }
    Ok((rest, Statement { start: line.offset(input), is_negated, is_forced, form, tokens }))
}

/// Reads one token, and gives each of its parts to `add`: the text between its quotes, then its bare text.
pub(super) fn parts<'a>(
    mut input: &'a str,
    form: Form,
    mut add: impl FnMut(&'a str, &'a str),
) -> IResult<&'a str, ()> {
    let is_joiner = |c| matches!(c, '=' | ',') || (c == '~' && form.has_claims());
    loop {
        let (rest, inside) = opt(quoted).parse(input)?;
        let end = rest.char_indices().find(|&(_, c)| is_space(c) || form.is_end(c) || is_joiner(c));
        let has_joiner = end.is_some_and(|(_, c)| is_joiner(c));
        let (bare, rest) = rest.split_at(end.map_or(rest.len(), |(at, _)| at + usize::from(has_joiner)));
        add(inside.unwrap_or_default(), bare);
        if !has_joiner {
            return Ok((rest, ()));
        }
        input = rest;
    }
}

/// The text between two quotes.
fn quoted(input: &str) -> IResult<&str, &str> {
    let (rest, family) = map_opt(anychar, Quotes::of).parse(input)?;
    let (rest, inside) =
        cut(terminated(take_till(|c| Quotes::of(c) == Some(family)), anychar)).parse(rest)?;
    // French quotes come with a space on the inside.
    Ok((rest, if family == Quotes::French { inside.trim() } else { inside }))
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
    fn a_colon_ends_only_the_head_of_a_loop() {
        assert_eq!(raw("for s in 1..3:a b:c; d"), [&["for", "s", "in", "1..3"][..], &["a", "b:c"], &["d"]]);
        assert_eq!(raw("until text~\"a: b\" : c"), [&["until", "text~a: b"][..], &["c"]]);
        assert_eq!(raw(":a; :b"), [[":a"], [":b"]]);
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
