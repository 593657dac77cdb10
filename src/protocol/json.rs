//! `--json`: one object for each line that holds a command.

use serde_json::{Value, json};

use crate::shell::{Reply, Shell};
use crate::text::Text;

impl Shell {
    /// Gives the `--json` object for a line that has just been run. Fields may be added, and never removed.
    pub fn json(&self, reply: &Reply, out: &Text) -> Value {
        let Reply { error, result, code, .. } = reply;
        let mut object = json!({
            "ok": error.is_none(), "error": error, "text": out.as_str(), "state": null, "result": result, "code": code,
        });
        object["state"] = self.state();
        object
    }
}
