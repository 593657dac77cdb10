//! The time control: how long a team may think.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::USUAL_TIME;
use crate::syntax::{Refusal, Result, refuse};

/// `@hard` uses the time on its clock, divided by this.
const MOVES_TO_GO: u32 = 12;

#[derive(Clone, Copy)]
pub(crate) struct TimeControl {
    pub a_move: Option<Duration>,
    /// The time for all the moves of a round, and what each move adds to it.
    pub clock: Option<(Duration, Duration)>,
    /// How late an answer may be.
    pub margin: Duration,
}

impl TimeControl {
    pub const USUAL: Self = Self { a_move: None, clock: None, margin: Duration::from_millis(250) };
}

/// The time that a program is told it has.
#[derive(Clone, Copy)]
pub(crate) struct TimeLeft {
    pub for_move: Duration,
    /// The time for all its moves in this round, if there is such a limit.
    pub on_clock: Option<Duration>,
    /// How late its answer may be.
    pub margin: Duration,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct TimeUsed {
    pub moves: u64,
    pub total: Duration,
    pub longest: Duration,
}

impl TimeUsed {
    pub fn add(&mut self, other: Self) {
        self.moves += other.moves;
        self.total += other.total;
        self.longest = self.longest.max(other.longest);
    }
}

/// One team's time in one round.
#[derive(Clone, Copy)]
pub(crate) struct Timer {
    control: TimeControl,
    /// The time left on the clock, with the margin added.
    left: Option<Duration>,
    pub used: TimeUsed,
}

impl Timer {
    pub fn new(control: TimeControl) -> Self {
        Self {
            control,
            left: control.clock.map(|(start, _)| start + control.margin),
            used: TimeUsed::default(),
        }
    }

    fn increment(&self) -> Duration {
        self.control.clock.map_or(Duration::ZERO, |(_, increment)| increment)
    }

    pub(super) fn time_left(&self) -> TimeLeft {
        let TimeControl { a_move, margin, .. } = self.control;
        let on_clock = self.left.map(|left| left.saturating_sub(margin));
        let for_move = a_move.into_iter().chain(on_clock).min().unwrap_or(USUAL_TIME);
        TimeLeft { for_move, on_clock, margin: self.left.map_or(margin, |left| margin.min(left)) }
    }

    /// None if there is no limit, and `@hard` does its usual work.
    pub(super) fn thinking_time(&self) -> Option<Duration> {
        let share = |left: Duration| (left / MOVES_TO_GO + self.increment()).min(left / 2);
        self.control.a_move.into_iter().chain(self.time_left().on_clock.map(share)).min()
    }

    /// Refuses a search that has taken longer than it was allowed.
    pub(super) fn check(&self, took: Duration) -> Result<()> {
        let time = self.time_left();
        let is_late = self.thinking_time().is_some() && took > time.for_move + time.margin;
        if is_late { Err(out_of_time(time)) } else { Ok(()) }
    }

    pub(super) fn charge(&mut self, took: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(took) + self.increment());
        self.used.add(TimeUsed { moves: 1, total: took, longest: took });
    }
}

pub(crate) fn out_of_time(time: TimeLeft) -> Refusal {
    let millis = time.for_move.as_millis();
    refuse!(out_of_time, "il n'a pas répondu en {millis} ms.", "it did not answer in {millis} ms.")
}
