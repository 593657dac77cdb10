//! Checks the claims of `expect` and `until` against the state of the game and the previous command.

mod keys;
mod values;

use keys::{Field, spell};
use serde_json::Value;
use values::{Comparison, normalised_items};

use super::interpreter::{NegatedTypos, ReplyText};
use super::sitting::Sitting;
use crate::game::{ItemType, Shape};
use crate::language::claims::{Claim, Operator};
use crate::syntax::{Refusal, Result, Token, refuse};
use crate::text::clip;

pub(super) fn expect(claims: &[Claim], sitting: &Sitting, typos: &mut NegatedTypos) -> Result<()> {
    first_untrue(sitting, claims)?.map_or(Ok(()), Err)?;
    if claims.iter().any(|claim| claim.key.folded == "refused" && claim.operator == Operator::Equal) {
        typos.explain();
    }
    Ok(())
}

/// The refusal for the first untrue claim, if any. A malformed claim is an error, even after an untrue one.
pub(super) fn first_untrue(sitting: &Sitting, claims: &[Claim]) -> Result<Option<Refusal>> {
    let mut first_untrue = None;
    for claim in claims {
        let field = keys::look_up(sitting, &claim.key)?;
        if !holds(&Comparison { claim, field: &field, sitting })? && first_untrue.is_none() {
            first_untrue = Some(untrue(claim, &field.value));
        }
    }
    Ok(first_untrue)
}

/// The expansion of `$KEY`: the items of a list, one value, or nothing.
pub(super) fn key_value(sitting: &Sitting, key: &Token) -> Result<Vec<String>> {
    let Field { value, kind, is_cut } = keys::look_up(sitting, key)?;
    let name = key.shown();
    match value {
        _ if is_cut => Err(text_is_cut(key)),
        Value::Null => Ok(Vec::new()),
        Value::Array(items) if items.is_empty() => Ok(Vec::new()),
        _ if matches!(kind.item, ItemType::Object) => Err(refuse!(
            bad_variable,
            "{name} a des champs : nommez-en un.",
            "{name} has fields: name one of them."
        )),
        Value::Array(items) => Ok(items.iter().map(spell).collect()),
        one => Ok(vec![spell(&one)]),
    }
}

fn holds(comparison: &Comparison) -> Result<bool> {
    let Comparison { claim, field, .. } = *comparison;
    let compare = |test: fn(&f64, &f64) -> bool| match (values::number(&claim.value), &field.kind.item) {
        (Some(wanted), ItemType::Integer(_) | ItemType::Number) if !field.kind.shape.is_list() => {
            Ok(field.value.as_f64().is_some_and(|actual| test(&actual, &wanted)))
        }
        _ => Err(misused(claim, "compare deux nombres", "compares two numbers")),
    };
    match claim.operator {
        Operator::Equal => is_equal(comparison),
        Operator::NotEqual => is_equal(comparison).map(|is_equal| !is_equal),
        Operator::Less => compare(f64::lt),
        Operator::AtMost => compare(f64::le),
        Operator::Greater => compare(f64::gt),
        Operator::AtLeast => compare(f64::ge),
        Operator::Holds => Ok(!presence(comparison)?.contains(&false)),
        Operator::Lacks => Ok(!presence(comparison)?.contains(&true)),
    }
}

fn is_equal(comparison: &Comparison) -> Result<bool> {
    if comparison.field.is_cut {
        return Err(text_is_cut(&comparison.claim.key));
    }
    let mut sides = [normalised_items(&comparison.field.value), comparison.whole()?];
    if comparison.field.kind.shape == Shape::Set {
        sides.iter_mut().for_each(|side| side.sort());
    }
    Ok(sides[0] == sides[1])
}

/// Whether the field contains each thing that a `~` claim looks for: items in a list, or one string in a text.
fn presence(comparison: &Comparison) -> Result<Vec<bool>> {
    let Comparison { claim, field, .. } = *comparison;
    let held = normalised_items(&field.value);
    let is_number = matches!(field.kind.item, ItemType::Integer(_) | ItemType::Number);
    let is_text = !is_number && matches!(field.value, Value::String(_) | Value::Null);
    if claim.value.folded.trim().is_empty() || !(field.kind.shape.is_list() || is_text) {
        return Err(misused(
            claim,
            "cherche quelque chose dans une liste ou un texte",
            "looks for something in a list or a text",
        ));
    }
    if field.kind.shape.is_list() {
        return Ok(comparison.items()?.iter().map(|wanted| held.contains(wanted)).collect());
    }
    let sought = comparison.substring()?;
    match field.value.is_string() && held[0].contains(&sought) {
        false if field.is_cut => Err(text_is_cut(&claim.key)),
        is_there => Ok(vec![is_there]),
    }
}

fn text_is_cut(key: &Token) -> Refusal {
    let most = ReplyText::LIMIT >> 20;
    refuse!(
        bad_assertion,
        "la réponse dépasse {most} Mio, et text n'en voit que la fin.",
        "the reply is over {most} MiB, and text sees only its end."
    )
    .on(key)
}

fn misused(Claim { key, operator, value }: &Claim, french: &str, english: &str) -> Refusal {
    let sign = operator.sign();
    refuse!(bad_assertion, "le signe {sign} {french}.", "the sign {sign} {english}.")
        .at(key.span.start..value.span.end)
}

fn untrue(Claim { key, operator, value }: &Claim, actual: &Value) -> Refusal {
    let name = key.shown();
    let spelled = spell(actual);
    // A list that is longer than a line needs spaces at which to wrap.
    let is_long_list = actual.is_array() && spelled.chars().count() > 78;
    let actual = clip(&if is_long_list { spelled.replace(',', ", ") } else { spelled }, 400);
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
