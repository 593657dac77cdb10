//! The messages that a `--bot` is sent: one JSON object a line.

use serde_json::json;

use crate::game::TimeLeft;
use crate::game::programs::AgentView;

/// Fields may be added, and never removed. Times are in milliseconds, and the final state has none.
pub(crate) fn message(view: &AgentView, time: Option<TimeLeft>) -> String {
    let message = json!({
        "state": view.state(),
        "seat": view.seat,
        "time_left": time.map(|time| time.for_move.as_millis() as u64),
        "clock": time.and_then(|time| time.on_clock).map(|left| left.as_millis() as u64),
        "seed": view.seed(),
        "options": view.options(),
    });
    format!("{message}\n")
}
