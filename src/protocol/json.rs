//! `--json`: one object for each line that holds a command.

use serde::Serialize;
use serde_json::Value;

use crate::game::json::fields;
use crate::shell::{Reply, Shell};
use crate::text::Text;

/// Fields may be added, and never removed.
#[derive(Serialize)]
struct JsonReply<'a> {
    ok: bool,
    error: Option<&'a str>,
    text: &'a str,
    state: Value,
    result: Option<&'a Value>,
    code: Option<&'a str>,
}

impl Shell {
    /// The `--json` object for a line that has just been run.
    pub fn json(&self, reply: &Reply, out: &Text) -> Value {
        Value::Object(fields(JsonReply {
            ok: reply.error.is_none(),
            error: reply.error.as_deref(),
            text: out.as_str(),
            state: self.state(),
            result: reply.result.as_ref(),
            code: reply.code,
        }))
    }
}
