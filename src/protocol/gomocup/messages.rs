//! The `MESSAGE` lines that report a search's progress.

use std::time::Duration;

use super::coordinates;
use crate::games::gomoku::ai::searcher::Progress;
use crate::games::gomoku::engine::score::MAX_EVAL;
use crate::text::joined;

/// Among the iterations that end within this time, only the last is reported.
const QUIET_TIME: Duration = Duration::from_millis(100);

pub(super) struct Reporter<'a> {
    say: &'a mut dyn FnMut(&str),
    /// Whether to add the lines from which Yixin-Board marks the best move.
    is_realtime: bool,
    latest: String,
    is_latest_told: bool,
}

impl<'a> Reporter<'a> {
    pub fn new(say: &'a mut dyn FnMut(&str), is_realtime: bool) -> Self {
        Self { say, is_realtime, latest: String::new(), is_latest_told: true }
    }

    pub fn note(&mut self, Progress { depth, score, line }: Progress, elapsed: Duration) {
        let value = match score {
            _ if score > MAX_EVAL => "win".to_owned(),
            _ if score < -MAX_EVAL => "loss".to_owned(),
            _ => format!("{score:+}"),
        };
        let moves = joined(line.iter().map(|&point| coordinates(point)), " ");
        let mut lines = format!("MESSAGE depth {depth} value {value} line {moves}");
        if self.is_realtime {
            lines +=
                &format!("\nMESSAGE REALTIME BEST {}\nMESSAGE REALTIME VAL {score}", coordinates(line[0]));
        }
        if lines != self.latest {
            self.latest = lines;
            self.is_latest_told = false;
        }
        if elapsed >= QUIET_TIME {
            self.flush();
        }
    }

    pub fn flush(&mut self) {
        if !std::mem::replace(&mut self.is_latest_told, true) {
            for line in self.latest.lines() {
                (self.say)(line);
            }
        }
    }
}
