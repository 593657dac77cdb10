//! `expect KEY=VALUE…`: assertions on the state of the game.

use serde_json::Value;

use crate::game::State;
use crate::syntax::{Refusal, Token, fold, refuse};
use crate::text::{clip, joined};

pub(super) fn check(state: &State, claims: &[Token]) -> Result<(), Refusal> {
    for claim in claims {
        let Some((key, wanted)) = claim.key_value() else {
            return Err(refuse!("expect attend CLÉ=VALEUR.", "expect takes KEY=VALUE.")
                .on(claim)
                .example("expect over=true"));
        };
        let name = key.shown();
        let value = state.get(&*key.folded).ok_or_else(|| {
            let keys: Vec<&str> = state.keys().map(String::as_str).collect();
            refuse!("clé inconnue « {name} ».", "unknown key “{name}”.").among(&key, &keys)
        })?;
        let actual = spell(value);
        // The order of a hand or of the legal moves is only a matter of display.
        let is_set = matches!(&*key.folded, "hand" | "legal");
        if items(&actual, is_set) != items(&wanted.raw, is_set) {
            let (actual, wanted) = (clip(&actual, 200), wanted.shown());
            return Err(refuse!(
                "{name} vaut {actual}, et non {wanted}.",
                "{name} is {actual}, not {wanted}."
            )
            .on(claim));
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
