//! The syntax of SGF: its charsets, its games and their properties.
//!
//! The crates for SGF reorder and respell what they read. These parsers keep each property as the file spells it, so
//! that an export gives it back unchanged.

use std::borrow::Cow;

use encoding_rs::{Encoding, ISO_2022_JP, UTF_8};
use memchr::memmem;
use nom::branch::alt;
use nom::character::complete::{alpha1, anychar, char, multispace0, none_of};
use nom::combinator::{recognize, value};
use nom::multi::{many0_count, many1};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Offset, Parser};

use crate::record::FormatError;
use crate::syntax::{Refusal, Result, refuse};
use crate::text::{clip, printable};

#[derive(Clone)]
pub(super) enum Item<'a> {
    /// A game or a variation starts.
    Open,
    Close,
    Node,
    Property(Property<'a>),
}

#[derive(Clone)]
pub(super) struct Property<'a> {
    /// The capitals of its name: old files write `AddBlack` for `AB`.
    pub key: String,
    /// What stands between each pair of brackets, with its escapes.
    pub values: Vec<&'a str>,
}

impl Property<'_> {
    /// The values as plain text, one a line.
    pub fn text(&self) -> String {
        let escaped = self.values.join("\n").replace("\r\n", "\n").replace('\r', "\n");
        let (mut text, mut characters) = (String::new(), escaped.chars());
        while let Some(character) = characters.next() {
            // A backslash takes the next character as it is, but joins two lines.
            text.extend(if character == '\\' {
                characters.next().filter(|&it| it != '\n')
            } else {
                Some(character)
            });
        }
        text.trim().to_owned()
    }

    pub fn spelled(&self) -> String {
        format!("{}[{}]", self.key, self.values.join("]["))
    }
}

pub(super) fn spell(key: &str, text: &str) -> String {
    format!("{key}[{}]", text.replace('\\', "\\\\").replace(']', "\\]"))
}

fn item(input: &str) -> IResult<&str, Item<'_>> {
    let character = alt((preceded(char('\\'), anychar), none_of("\\]")));
    let bracketed = delimited((multispace0, char('[')), recognize(many0_count(character)), char(']'));
    let property = (alpha1, many1(bracketed)).map(|(name, values): (&str, _)| {
        let key = if name.contains(char::is_uppercase) {
            name.replace(char::is_lowercase, "")
        } else {
            name.to_uppercase()
        };
        Item::Property(Property { key, values })
    });
    let signs =
        alt((value(Item::Open, char('(')), value(Item::Close, char(')')), value(Item::Node, char(';'))));
    preceded(multispace0, alt((signs, property))).parse(input)
}

/// Reads items for as long as there are any.
pub(super) fn items(mut text: &str) -> impl Iterator<Item = Item<'_>> {
    std::iter::from_fn(move || {
        let (rest, found) = item(text).ok()?;
        text = rest;
        Some(found)
    })
}

/// Gives the text of the first property of that name.
pub(super) fn find(properties: &str, key: &str) -> Option<String> {
    items(properties).find_map(|item| match item {
        Item::Property(property) if property.key == key => Some(property.text()),
        _ => None,
    })
}

/// The offset of the next game. A smiley in the text around the games is not one.
fn next_game(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let node = text[at + 1..].trim_start().strip_prefix(';').map(str::trim_start);
        node.is_some_and(|node| {
            let after_name = node.trim_start_matches(|c: char| c.is_ascii_alphabetic());
            let has_property = after_name.len() < node.len() && after_name.trim_start().starts_with('[');
            has_property || node.starts_with([';', '(']) || after_name.trim().is_empty()
        })
    })
}

pub(super) fn has_game(text: &str) -> bool {
    next_game(text).is_some()
}

/// Cuts a file into its games. Mail and forums add text around them, which is skipped unless it holds a move.
pub(super) fn games(text: &str) -> Result<Vec<&str>> {
    let mut games = Vec::new();
    let mut rest = text;
    loop {
        let (around, game) = rest.split_at(next_game(rest).unwrap_or(rest.len()));
        if let Some(at) = [";B[", ";W["].into_iter().filter_map(|node| around.find(node)).min() {
            return Err(faulty(text, &rest[at..]));
        }
        if game.is_empty() {
            return Ok(games);
        }
        rest = game;
        let mut depth = 0usize;
        while depth > 0 || rest.len() == game.len() {
            let (after, found) = item(rest).map_err(|_| faulty(text, rest))?;
            depth = match found {
                Item::Open => depth + 1,
                Item::Close => depth - 1,
                Item::Node | Item::Property(_) => depth,
            };
            rest = after;
        }
        games.push(&game[..game.offset(rest)]);
    }
}

/// Refuses a file whose `rest` cannot be read.
fn faulty(text: &str, rest: &str) -> Refusal {
    if !rest.contains(']') && !rest.trim_end().ends_with(')') {
        return FormatError::Truncated.into();
    }
    let line = 1 + text[..text.offset(rest.trim_start())].matches('\n').count();
    let words = clip(&printable(rest.trim_start().lines().next().unwrap_or_default()), 16);
    refuse!(
        damaged,
        "sa syntaxe SGF est fautive à la ligne {line}, devant « {words} ».",
        "its SGF syntax is faulty on line {line}, at “{words}”."
    )
}

/// Decodes a file by its `CA`. `guessed` is the file as any other would be decoded.
///
/// An editor that converts a file leaves its `CA` as it was. So valid UTF-8 is taken as such whatever `CA` says, and
/// `CA[UTF-8]` says nothing of any other file.
pub(super) fn decode<'a>(bytes: &'a [u8], guessed: &'a str) -> Result<Cow<'a, str>> {
    let label = memmem::find(bytes, b"CA[").and_then(|at| bytes[at + 3..].split(|&byte| byte == b']').next());
    let encoding = label.and_then(Encoding::for_label_no_replacement);
    let is_unicode = Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok();
    if is_unicode && encoding != Some(ISO_2022_JP) {
        return Ok(guessed.into());
    }
    let Some(label) = label.filter(|_| encoding != Some(UTF_8)) else {
        // In Shift-JIS, Big5 and GBK, a character may end in the byte of a backslash, and so hide the moves after it.
        let may_hide_moves = bytes.windows(3).any(|it| !it[0].is_ascii() && it[1..] == *b"\\]");
        return if may_hide_moves {
            Err(refuse!(
                damaged,
                "il ne dit pas son vrai codage : donnez-le, comme CA[Shift_JIS], ou convertissez-le en UTF-8.",
                "it does not name its real charset: give it, as in CA[Shift_JIS], or convert the file to UTF-8."
            ))
        } else {
            Ok(guessed.into())
        };
    };
    let label = clip(&printable(&String::from_utf8_lossy(label)), 24);
    let encoding = encoding.ok_or_else(|| {
        refuse!(damaged, "son codage « {label} » est inconnu.", "its charset “{label}” is unknown.")
    })?;
    encoding.decode_without_bom_handling_and_without_replacement(bytes).ok_or_else(|| {
        refuse!(
            damaged,
            "il n'est pas dans le codage qu'il annonce, « {label} ».",
            "it is not in the charset that it names, “{label}”."
        )
    })
}
