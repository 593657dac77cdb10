//! The limits that a manager sets with `INFO`, and the time and memory that they allow for the next move.

use std::time::Duration;

use crate::game::{Machine, Thinking, WHOLE};
use crate::games::gomoku::Rule;
use crate::games::gomoku::ai::searcher::{NODES_PER_SECOND, table_bytes};
use crate::record::Stream;

/// The bytes that the program needs besides its transposition table.
const BASE_MEMORY: i64 = 16 << 20;
/// The extra bytes needed by each thread after the first.
const THREAD_MEMORY: i64 = 1 << 20;
pub(super) const MAX_THREADS: i64 = 256;
/// The largest table, in bytes.
pub(super) const MAX_TABLE: i64 = 1 << 30;
/// A move may use the time left in the match, divided by this.
const MOVES_TO_GO: u32 = 12;
/// Yixin-Board sends this `timeout_turn` when its user has chosen no time.
const NO_LIMIT: Duration = Duration::from_secs(2000);
/// The time for a move that neither a time nor `max_node` limits.
const UNLIMITED_TIME: Duration = Duration::from_secs(5);

/// The settings have the protocol's names. A limit is `None` when there is none.
#[derive(Default)]
pub(super) struct Limits {
    timeout_turn: Duration,
    timeout_match: Option<Duration>,
    time_left: Option<Duration>,
    /// The time spent since the manager sent `time_left`, or else since the game began.
    time_used: Duration,
    max_memory: Option<i64>,
    /// The table's size in bytes, though the manager sends it in KiB.
    hash_size: Option<i64>,
    pub max_node: Option<u64>,
    pub max_depth: Option<i32>,
    pub thread_num: usize,
    rule: i64,
    pub show_detail: Option<bool>,
}

impl Limits {
    pub fn new() -> Self {
        Self { timeout_turn: Duration::from_secs(1), thread_num: 1, ..Self::default() }
    }

    /// Applies a `key value` pair. `INFO` has no answer, so an invalid setting is ignored.
    pub fn set(&mut self, setting: &str) {
        let Some((key, value)) = setting.trim().split_once(char::is_whitespace) else { return };
        let Ok(value) = value.trim().parse::<i64>() else { return };
        let limit = Some(value).filter(|&value| value > 0);
        match key {
            "timeout_turn" => self.timeout_turn = duration(value),
            "timeout_match" => self.timeout_match = limit.map(duration),
            "time_left" => {
                self.time_left = Some(duration(value));
                self.time_used = Duration::ZERO;
            }
            "max_memory" => self.max_memory = limit,
            "hash_size" => self.hash_size = limit.map(|kib| kib.saturating_mul(1024).min(MAX_TABLE)),
            "max_node" => self.max_node = limit.map(i64::unsigned_abs),
            "max_depth" => self.max_depth = limit.and_then(|depth| depth.try_into().ok()),
            "thread_num" => self.thread_num = value.clamp(1, MAX_THREADS) as usize,
            "rule" => self.rule = value,
            "show_detail" => self.show_detail = Some(limit.is_some()),
            _ => {}
        }
    }

    /// Resets the time for a new game. A `time_left` that no move has used yet is kept, since it is meant for this
    /// game.
    pub fn start_game(&mut self) {
        if !std::mem::take(&mut self.time_used).is_zero() {
            self.time_left = None;
        }
    }

    /// Reads the bits of `rule`: 1 is exact five and 4 renju. Yixin-Board sends 2 for renju. In the protocol 2 is a
    /// continuous game, whose stones are refused when they come.
    pub fn rule(&self) -> Result<Rule, &'static str> {
        match self.rule {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Exact),
            2 | 4 | 5 => Ok(Rule::Renju),
            _ => Err("the rules are freestyle (0), exact five (1) and renju (4)"),
        }
    }

    pub fn spend(&mut self, time: Duration) {
        self.time_used += time;
    }

    /// The longest that the next move may take.
    pub fn move_time(&self) -> Duration {
        let Some(allowed) = self.time_left.or(self.timeout_match) else { return self.turn_time() };
        self.turn_time().min(allowed.saturating_sub(self.time_used) / MOVES_TO_GO)
    }

    fn turn_time(&self) -> Duration {
        if self.timeout_turn == NO_LIMIT && self.max_node.is_none() {
            UNLIMITED_TIME
        } else {
            self.timeout_turn
        }
    }

    pub fn table_bytes(&self, machine: Machine) -> usize {
        let thinking = Thinking { stream: Stream::for_deal(0), machine, time: Some(self.turn_time()) };
        // The table serves for a whole game, so it gets four times what one move needs.
        let usual = table_bytes(thinking.budget(4 * WHOLE, NODES_PER_SECOND)) as i64;
        let others = BASE_MEMORY + THREAD_MEMORY * (self.thread_num as i64 - 1);
        let spare = self.max_memory.map_or(MAX_TABLE, |memory| (memory - others).max(0) / 4 * 3);
        self.hash_size.unwrap_or(usual).min(spare) as usize
    }
}

fn duration(millis: i64) -> Duration {
    Duration::from_millis(millis.clamp(0, u32::MAX.into()) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn yixin_boards_defaults_mean_a_few_seconds_unless_nodes_are_counted() {
        let mut limits = Limits::new();
        for setting in ["max_node -1", "timeout_match 100000000", "timeout_turn 2000000", "max_depth 225"] {
            limits.set(setting);
        }
        assert_eq!(limits.move_time(), Duration::from_secs(5));
        limits.set("max_node 38400000");
        assert_eq!(limits.move_time(), Duration::from_secs(2000));
    }
}
