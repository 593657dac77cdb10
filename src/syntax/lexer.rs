//! A line as commands and words.
//!
//! ```text
//! line    = command (";" command)* comment?
//! command = "!"? "/"? word*
//! word    = part (("=" | ",") part)*         no space between the parts
//! part    = quote text quote bare | bare     a quote counts only at the start of a part
//! comment = "#" text                         at the start of a command or after a space
//! ```

use std::borrow::Cow;

use nom::branch::alt;
use nom::bytes::complete::{take_till, take_while};
use nom::character::complete::{anychar, char, one_of};
use nom::combinator::{cut, map_opt, opt, recognize, success};
use nom::sequence::terminated;
use nom::{IResult, Offset, Parser};

use super::{Refusal, Token, refuse};

#[derive(Clone, Debug)]
pub(crate) struct Command<'a> {
    /// `!`: the command must be refused.
    pub negated: bool,
    /// `/`: a command, even if it could be read as a move or an answer.
    pub forced: bool,
    /// Never empty.
    pub words: Vec<Token<'a>>,
}

/// The commands of a line, read one at a time, so that those before a faulty one stand.
pub(crate) fn commands(line: &str) -> impl Iterator<Item = Result<Command<'_>, Refusal>> {
    let mut rest = line;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c| is_space(c) || c == ';');
        if rest.is_empty() || rest.starts_with('#') {
            return None;
        }
        let start = line.offset(rest);
        let read = command(line, std::mem::take(&mut rest));
        Some(match read {
            Ok((_, command)) if command.words.is_empty() => {
                let sign = &line[start..=start];
                Err(refuse!("il manque une commande après « {sign} ».", "a command must follow “{sign}”.")
                    .at(start..start + 1))
            }
            Ok((after, command)) => {
                rest = after;
                Ok(command)
            }
            Err(_) => {
                Err(refuse!("un guillemet n'est pas refermé.", "a quote is not closed.")
                    .at(start..line.len()))
            }
        })
    })
}

fn command<'a>(line: &'a str, input: &'a str) -> IResult<&'a str, Command<'a>> {
    let sign = |sign| opt(terminated(char(sign), take_while(is_space))).map(|found| found.is_some());
    let (mut rest, (negated, forced)) = (sign('!'), sign('/')).parse(input)?;
    let mut words = Vec::new();
    while !rest.is_empty() && !rest.starts_with([';', '#']) {
        let (after, raw) = word(rest)?;
        words.push(Token::new(raw, line.offset(rest)..line.len() - after.len()));
        rest = after.trim_start_matches(is_space);
    }
    Ok((rest, Command { negated, forced, words }))
}

fn word(input: &str) -> IResult<&str, Cow<'_, str>> {
    let mut raw = Cow::Borrowed("");
    let mut rest = input;
    loop {
        let bare = recognize((take_till(|c| is_space(c) || matches!(c, ';' | '=' | ',')), opt(one_of("=,"))));
        let (after, (inside, bare)) = (alt((quoted, success(""))), bare).parse(rest)?;
        raw += inside;
        raw += bare;
        rest = after;
        if !bare.ends_with(['=', ',']) {
            return Ok((rest, raw));
        }
    }
}

/// Text between quotes. Word processors curl them, and not always in pairs.
fn quoted(input: &str) -> IResult<&str, &str> {
    let families = ["\"“”„", "'‘’", "«»"];
    let (rest, family) = map_opt(anychar, |c| families.into_iter().find(|f| f.contains(c))).parse(input)?;
    let (rest, inside) = cut(terminated(take_till(|c| family.contains(c)), anychar)).parse(rest)?;
    // French quotes come with a space on the inside.
    Ok((rest, if family == "«»" { inside.trim() } else { inside }))
}

fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn raw(line: &str) -> Vec<Vec<String>> {
        let words = |command: Command| command.words.iter().map(|word| word.raw.to_string()).collect();
        commands(line).map(|command| command.map_or(vec!["refused".to_owned()], words)).collect()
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
    }

    #[test]
    fn commands_before_a_fault_stand() {
        assert_eq!(raw("a; b \"c; d"), [["a"], ["refused"]]);
        assert_eq!(raw("a; ! ; b"), [["a"], ["refused"]]);
    }

    #[test]
    fn parts_of_a_word_know_their_place() {
        let line = "play players=Zoé,@hrad";
        let command = commands(line).next().unwrap().unwrap();
        let (key, value) = command.words[1].key_value().unwrap();
        assert_eq!(&line[key.span], "players");
        assert_eq!(&line[value.split(',')[1].span.clone()], "@hrad");
    }
}
