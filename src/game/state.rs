//! The `state` and `result` objects of a `--json` reply.

use std::fmt::Display;

use serde_json::{Map, Value};

pub(crate) type State = Map<String, Value>;

pub(crate) fn fields<const N: usize>(fields: [(&str, Value); N]) -> State {
    fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

/// A list of moves, cards or marks, each in its one spelling.
pub(crate) fn spelled(items: impl IntoIterator<Item = impl Display>) -> Value {
    items.into_iter().map(|item| item.to_string()).collect()
}
