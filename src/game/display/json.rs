//! Turning the serde types of states and results into JSON.

use std::fmt::Display;

use serde::Serialize;
use serde_json::{Map, Value};

/// A JSON object: a `state`, a `result`, or a part of one.
pub(crate) type Fields = Map<String, Value>;

/// The fields of a struct.
pub(crate) fn fields(value: impl Serialize) -> Fields {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("a struct of plain data is a JSON object"),
    }
}

/// Moves, cards or marks, each in its standard spelling.
pub(crate) fn spelled(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
