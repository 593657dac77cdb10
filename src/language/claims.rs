//! The arguments of `expect`.
//!
//! ```text
//! claim    = key operator value         with or without spaces; `key=` alone claims that there is no value
//! key      = name ("." name)*
//! operator = "=" | "!=" | "<" | "<=" | ">" | ">=" | "~" | "!~"
//! ```

use super::arguments::{Argument, param};
use crate::syntax::parser::{Parsed, token};
use crate::syntax::{Candidates, Param, Refusal, Token, Tokens, refuse};
use crate::text::joined;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    /// A list holds an item, or a text holds a string.
    Holds,
    Lacks,
}

impl Operator {
    /// A sign is listed before its prefixes, so that `<=` is tried before `<`.
    const ALL: [Self; 8] = [
        Self::Equal,
        Self::NotEqual,
        Self::AtMost,
        Self::Less,
        Self::AtLeast,
        Self::Greater,
        Self::Holds,
        Self::Lacks,
    ];

    pub fn sign(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
            Self::Holds => "~",
            Self::Lacks => "!~",
        }
    }
}

#[derive(Debug)]
pub(crate) struct Claim {
    pub key: Token<'static>,
    pub operator: Operator,
    pub value: Token<'static>,
}

#[derive(Debug)]
pub(crate) struct Claims(pub Vec<Claim>);

/// The keys that are not fields of the game's state.
pub(crate) const OWN_KEYS: [&str; 4] = ["result", "text", "refused", "cell"];

const SIGNS: [char; 5] = ['=', '!', '<', '>', '~'];

fn malformed() -> Refusal {
    let signs = joined(Operator::ALL.map(Operator::sign), " ");
    refuse!(
        bad_assertion,
        "expect attend une clé, un signe ({signs}) et une valeur.",
        "expect takes a key, a sign ({signs}) and a value."
    )
}

fn claim(input: Tokens<'_>) -> Parsed<'_, Claim> {
    let (mut rest, first) = token(input)?;
    let faulty = || malformed().on(first);
    // The sign is either in the key's token or in the next token.
    let (key, signed, from) = match first.signs(&SIGNS).next() {
        Some(at) => (first.part(&first.raw[..at]), first, at),
        None => {
            let (second, after) = rest.split_first().ok_or_else(faulty)?;
            rest = after;
            (first.to_static(), second, 0)
        }
    };
    let split = |operator: Operator| Some((operator, signed.raw[from..].strip_prefix(operator.sign())?));
    let (operator, value) = Operator::ALL.into_iter().find_map(split).ok_or_else(faulty)?;
    let mut value = signed.part(value);
    if value.raw.is_empty() && (operator != Operator::Equal || from == 0) {
        let (next, after) = rest.split_first().ok_or_else(faulty)?;
        value = next.to_static();
        rest = after;
    }
    // `==`, `=<` and `<>` are other languages' signs. Under `!` they would pass for an untrue claim.
    if key.raw.is_empty() || (key.folded != "text" && value.signs(&SIGNS).next() == Some(0)) {
        return Err(faulty().into());
    }
    Ok((rest, Claim { key, operator, value }))
}

impl Argument for Claims {
    const PARAMS: &[Param] = &[param("CLÉ=VALEUR…", "KEY=VALUE…", Candidates::StateKeys)];

    fn parse(mut input: Tokens<'_>) -> Parsed<'_, Self> {
        if input.is_empty() {
            return Err(malformed().into());
        }
        let mut claims = Vec::new();
        while !input.is_empty() {
            let (rest, claim) = claim(input)?;
            claims.push(claim);
            input = rest;
        }
        Ok((input, Self(claims)))
    }
}
