//! The head of a `for` loop.
//!
//! ```text
//! head = name ("in" | "dans") item ("," item)*
//! item = number ".." number | value                 a range includes both its ends
//! ```

use std::ops::RangeInclusive;

use nom::Parser;

use super::arguments::{Argument, param};
use crate::syntax::parser::{Parsed, keyword, remainder, token};
use crate::syntax::{Candidates, Param, Refusal, Result, Token, Tokens, is_name, refuse};

/// The most values of one `for`.
const MOST_VALUES: u128 = 1_000_000;

#[derive(Debug)]
pub(crate) struct ForHead {
    /// The name of the loop variable, folded.
    pub name: String,
    items: Vec<Item>,
}

#[derive(Debug)]
enum Item {
    Range(RangeInclusive<i128>),
    Value(String),
}

impl ForHead {
    pub fn values(&self) -> impl Iterator<Item = String> {
        self.items.iter().flat_map(|item| -> Box<dyn Iterator<Item = String>> {
            match item {
                Item::Range(range) => Box::new(range.clone().map(|number| number.to_string())),
                Item::Value(value) => Box::new(std::iter::once(value.clone())),
            }
        })
    }
}

impl Item {
    fn read(token: &Token) -> Result<Self> {
        if token.raw.is_empty() {
            let refusal = refuse!(
                missing_argument,
                "une valeur de la liste est vide.",
                "a value of the list is empty."
            );
            return Err(refusal.on(token));
        }
        // A path such as `../a.save` is no range.
        let is_range =
            token.raw.starts_with(|c: char| c.is_alphanumeric() || c == '-') && !token.raw.contains('/');
        let dots = token.signs(&['.']).find(|&at| is_range && token.raw[at..].starts_with(".."));
        let Some(at) = dots else { return Ok(Self::Value(token.raw.to_string())) };
        match (token.raw[..at].parse(), token.raw[at + 2..].parse()) {
            (Ok(first), Ok(last)) if first <= last => Ok(Self::Range(first..=last)),
            _ => Err(refuse!(
                bad_value,
                "un intervalle va d'un entier à un entier au moins aussi grand, comme 1..10.",
                "a range runs from a whole number to one at least as large, as 1..10 does."
            )
            .on(token)),
        }
    }

    fn count(&self) -> u128 {
        match self {
            Self::Range(range) => range.end().abs_diff(*range.start()).saturating_add(1),
            Self::Value(_) => 1,
        }
    }
}

impl Argument for ForHead {
    const PARAMS: &[Param] = &[
        param("NOM", "NAME", Candidates::None),
        param("in", "in", Candidates::Words(&["in"])),
        param("VALEURS:", "VALUES:", Candidates::None),
    ];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        let (rest, (name, _, list)) = (token, keyword(&["in", "dans"]), remainder).parse(input)?;
        if !is_name(&name.raw) {
            let refusal = refuse!(
                bad_value,
                "le nom d'une boucle est une lettre, puis des lettres, des chiffres ou des _.",
                "a loop's name is a letter, then letters, digits or _."
            );
            return Err(refusal.on(name).into());
        }
        if let Some([_, extra]) = list.array_windows().find(|[before, _]| !before.raw.ends_with(',')) {
            return Err(Refusal::extra(extra).into());
        }
        let list = Token::join(list, " ");
        let items: Vec<Item> = list.split(',').iter().map(Item::read).collect::<Result<_, _>>()?;
        if items.iter().map(Item::count).fold(0, u128::saturating_add) > MOST_VALUES {
            let refusal = refuse!(
                too_large,
                "une boucle a au plus {MOST_VALUES} valeurs.",
                "a loop has at most {MOST_VALUES} values."
            );
            return Err(refusal.on(&list).into());
        }
        Ok((rest, Self { name: name.folded.to_string(), items }))
    }
}
