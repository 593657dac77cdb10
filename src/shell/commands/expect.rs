//! `expect KEY=VALUE…`: assertions on the state of the game.

use serde_json::Value;

use crate::game::json::Fields;
use crate::language::arguments::Claim;
use crate::syntax::{Refusal, fold, refuse};
use crate::text::{clip, joined};

pub(super) fn check(state: &Fields, claims: &[Claim]) -> Result<(), Refusal> {
    for Claim { key, value: wanted } in claims {
        let name = key.shown();
        let value = state.get(&*key.folded).ok_or_else(|| {
            let keys: Vec<&str> = state.keys().map(String::as_str).collect();
            refuse!(bad_assertion, "clé inconnue « {name} ».", "unknown key “{name}”.").among(key, &keys)
        })?;
        let actual = spell(value);
        // The order of a hand or of the legal moves is only a matter of display.
        let is_set = matches!(&*key.folded, "hand" | "legal");
        if items(&actual, is_set) != items(&wanted.raw, is_set) {
            let actual = clip(&actual, 200);
            let shown = wanted.shown();
            return Err(refuse!(
                assertion_failed,
                "{name} vaut {actual}, et non {shown}.",
                "{name} is {actual}, not {shown}."
            )
            .at(key.span.start..wanted.span.end));
        }
    }
    Ok(())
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

fn items(list: &str, is_set: bool) -> Vec<String> {
    let item = |typed: &str| match &*fold(typed.trim()) {
        "" | "null" | "aucun" => "none".to_owned(),
        "vrai" => "true".to_owned(),
        "faux" => "false".to_owned(),
        other => other.to_owned(),
    };
    let mut items: Vec<String> = list.split(',').map(item).collect();
    if is_set {
        items.sort();
    }
    items
}
