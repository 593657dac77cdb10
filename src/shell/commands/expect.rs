//! `expect`: assertions on the state of the game, and on the command before.

use serde_json::Value;

use crate::language::claims::{Claim, OWN_KEYS, Operator};
use crate::shell::sitting::Sitting;
use crate::syntax::{Refusal, Token, fold, refuse};
use crate::text::{clip, joined};

/// A faulty claim is reported before an untrue one, since only the latter may pass under `!`.
pub(super) fn check(sitting: &Sitting, claims: &[Claim]) -> Result<(), Refusal> {
    let mut first_untrue = None;
    for claim in claims {
        let actual = look_up(sitting, &claim.key)?;
        if !holds(claim, &actual)? && first_untrue.is_none() {
            first_untrue = Some(untrue(claim, &actual));
        }
    }
    first_untrue.map_or(Ok(()), Err)
}

fn look_up(sitting: &Sitting, key: &Token) -> Result<Value, Refusal> {
    let path = key.split('.');
    let last = &sitting.session.last;
    let mut value = match &*path[0].folded {
        "result" => last.result.clone().unwrap_or_default(),
        "text" => joined(last.text.split_whitespace(), " ").into(),
        "refused" => last.refused.into(),
        name => {
            sitting.game()?;
            let mut state = sitting.state().unwrap_or_default();
            let found = state.get_mut(name).map(Value::take);
            found.ok_or_else(|| unknown_key(&path[0], state.keys().map(String::as_str).chain(OWN_KEYS)))?
        }
    };
    for name in &path[1..] {
        value = part(value, name)?;
    }
    Ok(value)
}

/// A field of an object, the length of a list, or its item of that number, from 1.
fn part(whole: Value, name: &Token) -> Result<Value, Refusal> {
    let typed = name.shown();
    match whole {
        Value::Object(fields) => {
            let found = fields.iter().find(|(key, _)| fold(key) == name.folded);
            found
                .map(|(_, value)| value.clone())
                .ok_or_else(|| unknown_key(name, fields.keys().map(String::as_str)))
        }
        Value::Array(items) if name.folded == "count" => Ok(items.len().into()),
        Value::Array(items) => match name.folded.parse::<usize>() {
            Ok(number @ 1..) => Ok(items.into_iter().nth(number - 1).unwrap_or_default()),
            _ => Err(refuse!(
                bad_assertion,
                "une liste a « count » et des numéros à partir de 1, pas « {typed} ».",
                "a list has “count” and numbers from 1, not “{typed}”."
            )
            .on(name)),
        },
        other => {
            let whole = clip(&spell(&other), 40);
            Err(refuse!(
                bad_assertion,
                "il n'y a pas de « {typed} » dans {whole}.",
                "there is no “{typed}” in {whole}."
            )
            .on(name))
        }
    }
}

fn unknown_key<'a>(key: &Token, known: impl Iterator<Item = &'a str>) -> Refusal {
    let name = key.shown();
    refuse!(bad_assertion, "clé inconnue « {name} ».", "unknown key “{name}”.")
        .among(key, &Vec::from_iter(known))
}

fn holds(claim: &Claim, actual: &Value) -> Result<bool, Refusal> {
    let compare = |test: fn(&f64, &f64) -> bool| {
        let wanted =
            claim.value.folded.replace(',', ".").parse::<f64>().ok().filter(|number| number.is_finite());
        match (wanted, actual.as_f64()) {
            (Some(wanted), Some(actual)) => Ok(test(&actual, &wanted)),
            (Some(_), None) if actual.is_null() => Ok(false),
            _ => Err(misused(claim, "compare deux nombres", "compares two numbers")),
        }
    };
    match claim.operator {
        Operator::Equal => Ok(is_equal(claim, actual)),
        Operator::NotEqual => Ok(!is_equal(claim, actual)),
        Operator::Less => compare(f64::lt),
        Operator::AtMost => compare(f64::le),
        Operator::Greater => compare(f64::gt),
        Operator::AtLeast => compare(f64::ge),
        Operator::Holds => Ok(presence(claim, actual)?.iter().all(|&is_there| is_there)),
        Operator::Lacks => Ok(!presence(claim, actual)?.contains(&true)),
    }
}

fn is_equal(Claim { key, value, .. }: &Claim, actual: &Value) -> bool {
    if actual.is_f64() {
        return actual.as_f64() == value.folded.replace(',', ".").parse().ok();
    }
    let mut sides = [items(&spell(actual)), items(&value.raw)];
    // The order of a hand or of the legal moves is only a matter of display.
    if matches!(key.folded.rsplit('.').next(), Some("hand" | "legal")) {
        for side in &mut sides {
            side.sort();
        }
    }
    sides[0] == sides[1]
}

/// For each thing that a claim seeks, whether it is there: the items of a list, or one string in a text.
fn presence(claim: &Claim, actual: &Value) -> Result<Vec<bool>, Refusal> {
    let sought = joined(claim.value.folded.split_whitespace(), " ");
    match actual {
        Value::String(text) if !sought.is_empty() => Ok(vec![fold(text).contains(&sought)]),
        Value::Array(list) if !sought.is_empty() => {
            let list: Vec<String> = list.iter().map(|value| item(&spell(value))).collect();
            Ok(items(&sought).iter().map(|wanted| list.contains(wanted)).collect())
        }
        Value::Null if !sought.is_empty() => Ok(vec![false]),
        _ => Err(misused(
            claim,
            "cherche quelque chose dans une liste ou un texte",
            "looks for something in a list or a text",
        )),
    }
}

fn misused(Claim { key, operator, value }: &Claim, french: &str, english: &str) -> Refusal {
    let sign = operator.sign();
    refuse!(bad_assertion, "le signe {sign} {french}.", "the sign {sign} {english}.")
        .at(key.span.start..value.span.end)
}

fn untrue(Claim { key, operator, value }: &Claim, actual: &Value) -> Refusal {
    let name = key.shown();
    let actual = clip(&spell(actual), 400);
    let wanted = clip(&value.raw, 200);
    let sign = operator.sign();
    let refusal = match operator {
        Operator::Equal => {
            refuse!(
                assertion_failed,
                "{name} vaut {actual}, et non {wanted}.",
                "{name} is {actual}, not {wanted}."
            )
        }
        Operator::Holds => refuse!(
            assertion_failed,
            "{name} ne contient pas « {wanted} » ; il vaut : {actual}",
            "{name} does not hold “{wanted}”; it is: {actual}"
        ),
        Operator::Lacks => refuse!(
            assertion_failed,
            "{name} contient « {wanted} » ; il vaut : {actual}",
            "{name} holds “{wanted}”; it is: {actual}"
        ),
        _ => refuse!(
            assertion_failed,
            "{name} vaut {actual}, et l'on attendait {sign} {wanted}.",
            "{name} is {actual}, where {sign} {wanted} was expected."
        ),
    };
    refusal.at(key.span.start..value.span.end)
}

/// A value as `expect` writes it.
fn spell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) if !items.is_empty() => joined(items.iter().map(spell), ","),
        Value::Null | Value::Array(_) => "none".to_owned(),
        other => other.to_string(),
    }
}

fn item(typed: &str) -> String {
    match &*fold(typed.trim()) {
        "" | "null" | "aucun" => "none".to_owned(),
        "vrai" => "true".to_owned(),
        "faux" => "false".to_owned(),
        other => other.to_owned(),
    }
}

fn items(list: &str) -> Vec<String> {
    list.split(',').map(item).collect()
}
