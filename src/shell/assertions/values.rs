//! Reads the value of a claim as its key's type. Both sides of a claim are then compared in one folded spelling.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::keys::{Field, spell};
use crate::game::{ItemType, Shape};
use crate::language::claims::Claim;
use crate::shell::sitting::Sitting;
use crate::syntax::{Refusal, Result, Token, fold, refuse};
use crate::text::{Phrase, joined, phrase};

const NONE: &str = "none";

fn is_none(token: &Token) -> bool {
    matches!(&*token.folded, "" | NONE | "null" | "aucun")
}

fn normalise(text: &str) -> String {
    joined(fold(text).split_whitespace(), " ")
}

pub(super) fn number(token: &Token) -> Option<f64> {
    token.folded.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// The items that a field holds now. Null and an empty list have the one item `none`.
pub(super) fn normalised_items(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) if !items.is_empty() => items.iter().flat_map(normalised_items).collect(),
        Value::Number(number) if number.is_f64() => {
            Vec::from_iter(number.as_f64().map(|it| (it + 0.0).to_string()))
        }
        other => vec![normalise(&spell(other))],
    }
}

fn describe_range(range: &RangeInclusive<i64>) -> Phrase {
    match (*range.start(), *range.end()) {
        (i64::MIN, _) => phrase!("C'est un nombre entier.", "It is a whole number."),
        (min, i64::MAX) => phrase!("C'est un entier, {min} ou plus.", "It is a whole number, {min} or more."),
        (min, max) => {
            phrase!("C'est un entier de {min} à {max}.", "It is a whole number from {min} to {max}.")
        }
    }
}

/// A claim, and the field that it is compared with.
pub(super) struct Comparison<'a> {
    pub claim: &'a Claim,
    pub field: &'a Field<'a>,
    pub sitting: &'a Sitting,
}

impl Comparison<'_> {
    /// The claim's value as a whole value of the field, in the form of [`normalised_items`].
    pub fn whole(&self) -> Result<Vec<String>> {
        let Field { value: actual, kind, .. } = self.field;
        let value = &self.claim.value;
        match kind.shape {
            Shape::Optional | Shape::List | Shape::Set if is_none(value) => Ok(vec![NONE.to_owned()]),
            Shape::One | Shape::Optional => Ok(vec![self.item(value)?]),
            Shape::Tuple if value.split(',').len() != normalised_items(actual).len() => {
                let count = normalised_items(actual).len();
                Err(self.impossible(value).advise(phrase!(
                    "Cette liste a toujours {count} éléments.",
                    "This list always has {count} items."
                )))
            }
            _ => self.items(),
        }
    }

    /// The claim's value as items of a list.
    pub fn items(&self) -> Result<Vec<String>> {
        let is_gap = |item: &Value| item.is_null() || item.is_array();
        let has_gaps = self.field.value.as_array().is_some_and(|items| items.iter().any(is_gap));
        let read =
            |item: &Token| if has_gaps && is_none(item) { Ok(NONE.to_owned()) } else { self.item(item) };
        self.claim.value.split(',').iter().map(read).collect()
    }

    /// The claim's value as a string that a field of one value could hold.
    pub fn substring(&self) -> Result<String> {
        let value = &self.claim.value;
        let sought = normalise(&value.raw);
        let could_be_held = match &self.field.kind.item {
            ItemType::Choice(choices) => choices.iter().any(|names| names[0].contains(&sought)),
            ItemType::Notation { alphabet, .. } => {
                sought.chars().all(|character| alphabet.contains(character))
            }
            _ => false,
        };
        let is_held = self.field.value.as_str().is_some_and(|actual| normalise(actual).contains(&sought));
        self.item(value).or_else(|refusal| if could_be_held || is_held { Ok(sought) } else { Err(refusal) })
    }

    fn item(&self, token: &Token) -> Result<String> {
        let faulty = |refusal: Refusal| refusal.with_code("bad_assertion").on(token);
        let spelled = match &self.field.kind.item {
            ItemType::Integer(range) => {
                let whole = number(token).filter(|number| number.fract() == 0.0).map(|number| number as i64);
                let whole = whole.filter(|whole| range.contains(whole));
                whole.ok_or_else(|| self.impossible(token).advise(describe_range(range)))?.to_string()
            }
            ItemType::Number => number(token).map(|number| (number + 0.0).to_string()).ok_or_else(|| {
                self.impossible(token).advise(phrase!("C'est un nombre.", "It is a number."))
            })?,
            ItemType::Choice(choices) => {
                let standard = || Vec::from_iter(choices.iter().map(|names| names[0]));
                let chosen = choices.iter().find(|names| names.contains(&&*token.folded));
                chosen.ok_or_else(|| self.impossible(token).among(token, &standard()))?[0].to_owned()
            }
            ItemType::Notation { read, .. } => read(token).map_err(faulty)?,
            ItemType::Move => self.read_move(token).map_err(faulty)?,
            ItemType::Text if !token.raw.is_empty() => token.raw.to_string(),
            ItemType::Text => return Err(self.impossible(token)),
            ItemType::Object => {
                return Err(self.impossible(token).advise(phrase!(
                    "Cette clé se compare à none, ou par ses champs.",
                    "This key is compared with none, or by its fields."
                )));
            }
        };
        Ok(normalise(&spelled))
    }

    fn read_move(&self, token: &Token) -> Result<String> {
        let game = self.sitting.game()?;
        let words = Vec::from_iter(token.words());
        let (verb, words) = game.info().split_verb(&words);
        Ok(game.round().spell(&game.round().parse(verb, words, self.sitting.locale)?))
    }

    fn impossible(&self, value: &Token) -> Refusal {
        let (key, typed) = (self.claim.key.shown(), value.shown());
        refuse!(
            bad_assertion,
            "« {typed} » n'est pas une valeur de {key}.",
            "“{typed}” is not a value of {key}."
        )
        .on(value)
    }
}
