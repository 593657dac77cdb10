//! The messages sent to a `--bot`: one JSON object a line.

use serde::Serialize;

use crate::game::json::{Fields, fields};
use crate::game::programs::AgentView;
use crate::game::{Seat, TimeLeft};

/// Fields may be added, and never removed. Times are in milliseconds.
#[derive(Serialize)]
struct Message {
    state: Fields,
    seat: Seat,
    time_left: Option<u64>,
    clock: Option<u64>,
    seed: u32,
    options: Vec<String>,
}

/// The line to send to a bot. Without `time`, the line gives the round's final state and asks for no move.
pub(crate) fn message(view: &AgentView, time: Option<TimeLeft>) -> String {
    let message = Message {
        state: view.state(),
        seat: view.seat,
        time_left: time.map(|time| time.for_move.as_millis() as u64),
        clock: time.and_then(|time| time.on_clock).map(|left| left.as_millis() as u64),
        seed: view.seed(),
        options: view.options(),
    };
    format!("{}\n", serde_json::Value::Object(fields(message)))
}
