//! Reads options.
//!
//! ```text
//! options = (filler* option)*
//! option  = flag                    daily, mot du jour
//!         | key "=" value           vs=hard; spaces may surround the sign, or replace it
//!         | choice                  hard, 10x10, classique
//! ```

use nom::Parser;
use nom::branch::alt;
use nom::combinator::opt;

use super::{Kind, OptionSpec, Settings, Value};
use crate::syntax::parser::{NO_MATCH, Parsed, keyword, skip, token};
use crate::syntax::{Refusal, Result, Token, Tokens, nearest, refuse};
use crate::text::{Phrase, phrase};

/// Words that people put around a game's name and options, and that add nothing.
pub(crate) const FILLERS: &[&str] = &[
    "a", "au", "avec", "de", "du", "en", "jeu", "la", "le", "mode", "niveau", "partie", "un", "une", "at",
    "game", "level", "of", "on", "the", "with",
];

/// Whether the words only name the game, as in `rules of the game`. Other fillers announce a word that must follow.
pub(crate) fn says_the_game(tokens: Tokens) -> bool {
    tokens.iter().all(|token| FILLERS.contains(&&*token.folded))
        && tokens.last().is_some_and(|last| matches!(&*last.folded, "jeu" | "partie" | "game"))
}

type Setting = (&'static OptionSpec, Value, Token<'static>);

/// Parses all the tokens as options among `specs`, for a game that has `seats` seats.
pub(crate) fn parse<'a>(
    specs: &[&'static OptionSpec],
    seats: usize,
    mut input: Tokens<'a>,
) -> Parsed<'a, Settings> {
    let mut settings = Settings::default();
    while let Some(last) = input.last().filter(|_| !says_the_game(input)) {
        (input, ()) = skip(FILLERS)(input)?;
        let first = input.first().ok_or_else(|| Refusal::extra(last))?;
        let mut option = alt((
            |input| flag(specs, input),
            |input| key_and_value(specs, seats, input),
            |input| bare_choice(specs, input),
            |_| Err(unknown_option(specs, first).into()),
        ));
        let (rest, (spec, value, typed)) = option.parse(input)?;
        let key = spec.name();
        if settings.has(spec) {
            let refusal = refuse!(
                repeated_option,
                "l'option {key} est donnée deux fois.",
                "the option {key} is given twice."
            );
            return Err(refusal.on(first).into());
        }
        settings.0.push((key, value, typed));
        input = rest;
    }
    refuse_conflicts(specs, &settings)?;
    Ok((&[], settings))
}

fn flag<'a>(specs: &[&'static OptionSpec], input: Tokens<'a>) -> Parsed<'a, Setting> {
    for &spec in specs.iter().filter(|spec| spec.is_flag()) {
        if let Ok((rest, _)) = keyword(spec.names)(input) {
            return Ok((rest, (spec, Value::Flag, Token::join(&input[..input.len() - rest.len()], " "))));
        }
    }
    Err(NO_MATCH)
}

fn key_and_value<'a>(specs: &[&'static OptionSpec], seats: usize, input: Tokens<'a>) -> Parsed<'a, Setting> {
    let (rest, first) = token(input)?;
    let (key, attached) = first.key_value().unzip();
    let key = key.as_ref().unwrap_or(first);
    let &spec = specs.iter().find(|spec| spec.names.contains(&&*key.folded)).ok_or(NO_MATCH)?;
    let (rest, value) = match attached {
        Some(value) if !value.raw.is_empty() => (rest, Some(value)),
        _ => opt(detached_value).parse(rest)?,
    };
    let value = value.ok_or_else(|| missing_value(spec).on(first))?;
    let (rest, value) = rest_of_list(value, rest);
    Ok((rest, (spec, read_value(spec, seats, &value)?, value)))
}

/// The value in `key = value`, `key =value`, `key= value` or `key value`.
fn detached_value(input: Tokens<'_>) -> Parsed<'_, Token<'static>> {
    let (rest, ((), value)) = (skip(&["=", "the"]), token).parse(input)?;
    match value.key_value() {
        None => Ok((rest, value.to_static())),
        Some((key, value)) if key.raw.is_empty() => Ok((rest, value)),
        Some(_) => Err(NO_MATCH),
    }
}

/// Joins `Alice, Bob`, which the lexer has cut at the space.
fn rest_of_list<'a>(first: Token<'static>, input: Tokens<'a>) -> (Tokens<'a>, Token<'static>) {
    let mut items = vec![first];
    for next in input {
        if next.key_value().is_some() || !items[items.len() - 1].raw.ends_with(',') {
            break;
        }
        items.push(next.to_static());
    }
    (&input[items.len() - 1..], Token::join(&items, " "))
}

fn bare_choice<'a>(specs: &[&'static OptionSpec], input: Tokens<'a>) -> Parsed<'a, Setting> {
    let (rest, value) = token(input)?;
    let setting =
        specs.iter().find_map(|&spec| Some((spec, Value::Choice(choice(spec, value)?), value.to_static())));
    Ok((rest, setting.ok_or(NO_MATCH)?))
}

fn choice(spec: &OptionSpec, value: &Token) -> Option<usize> {
    let Kind::Choice { choices, .. } = spec.kind else { return None };
    choices.iter().position(|choice| choice.names.contains(&&*value.folded))
}

fn read_value(spec: &OptionSpec, seats: usize, value: &Token) -> Result<Value> {
    let key = spec.name();
    let number = |min: u32, max: u32| match value.folded.parse() {
        Ok(number) if (min..=max).contains(&number) => Ok(Value::Number(number)),
        _ => Err(refuse!(
            bad_value,
            "{key}= attend un nombre de {min} à {max}.",
            "{key}= takes a number from {min} to {max}."
        )
        .on(value)),
    };
    let unknown_value = |choices: &[&str]| {
        let typed = value.shown();
        let refusal = refuse!(
            bad_value,
            "valeur inconnue « {typed} » pour {key}=.",
            "unknown value “{typed}” for {key}=."
        );
        match (spec.advice)(&value.folded) {
            Some(advice) => refusal.on(value).advise(advice),
            None => refusal.among(value, choices),
        }
    };
    match spec.kind {
        Kind::Flag => Err(refuse!(
            bad_value,
            "l'option {key} ne prend pas de valeur.",
            "the option {key} takes no value."
        )
        .on(value)),
        Kind::Switch { .. } => match &*value.folded {
            "yes" | "oui" | "true" => Ok(Value::Switch(true)),
            "no" | "non" | "false" => Ok(Value::Switch(false)),
            _ => Err(unknown_value(&["yes", "no", "oui", "non"])),
        },
        Kind::Number { min, max, .. } => number(min, max),
        Kind::Seat => number(1, seats as u32),
        Kind::Choice { .. }
            if spec.takes_programs && value.raw.starts_with(|c: char| c == '@' || c.is_ascii_digit()) =>
        {
            Ok(choice(spec, value).map_or(Value::Text, Value::Choice))
        }
        Kind::Choice { choices, .. } => choice(spec, value).map(Value::Choice).ok_or_else(|| {
            let names: Vec<&str> = choices.iter().map(|choice| choice.names[0]).collect();
            unknown_value(&names)
        }),
        Kind::Text { .. } | Kind::File { .. } => Ok(Value::Text),
    }
}

fn missing_value(spec: &OptionSpec) -> Refusal {
    let key = spec.name();
    let Phrase { fr, en } = Phrase::each(|lang| spec.example(lang));
    refuse!(missing_argument, "il manque la valeur de {key}=.", "the value of {key}= is missing.")
        .advise(phrase!("Elle s'écrit ainsi : {fr}", "It is written like this: {en}"))
}

fn unknown_option(specs: &[&OptionSpec], option: &Token) -> Refusal {
    let key = option.key_value().map_or_else(|| option.to_static(), |(key, _)| key);
    let refusal = Refusal::unknown_option(&key);
    let mut known: Vec<&str> = specs.iter().flat_map(|spec| spec.names).copied().collect();
    for spec in specs {
        if let Kind::Choice { choices, .. } = spec.kind {
            known.extend(choices.iter().flat_map(|choice| choice.names));
        }
    }
    match nearest(&key.folded, known) {
        Some(meant) => refusal.suggest(&key, meant),
        None => refusal.among(&key, &Vec::from_iter(specs.iter().map(|spec| spec.name()))),
    }
}

fn refuse_conflicts(specs: &[&OptionSpec], settings: &Settings) -> Result<()> {
    for spec in specs.iter().filter(|spec| settings.has(spec)) {
        for other in spec.excludes {
            if let Some((_, value)) = settings.get(other) {
                let key = spec.name();
                let refusal = refuse!(
                    conflicting_options,
                    "les options {key} et {other} ne vont pas ensemble.",
                    "the options {key} and {other} do not go together."
                );
                return Err(refusal.on(value));
            }
        }
    }
    Ok(())
}
