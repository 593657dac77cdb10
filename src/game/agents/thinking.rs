//! The time, the work and the memory that a computer may spend on a move.

use std::any::Any;
use std::ops::Range;
use std::time::Duration;

use super::parallel::{cores, run_next_few};
use crate::record::{Seat, Stream};
use crate::syntax::Result;

/// A whole allowance, in thousandths.
pub(crate) const WHOLE: u32 = 1000;
/// How long a computer thinks unless told otherwise.
pub(crate) const USUAL_TIME: Duration = Duration::from_secs(1);

/// Time and interruptions, as the front end knows them.
pub trait Clock: Sync {
    /// The time since any fixed moment. It is read only under `time=`.
    fn now(&self) -> Duration;

    /// Whether the user has asked to stop, as with Ctrl-C.
    fn interrupted(&self) -> bool {
        false
    }
}

/// The clock, the threads and the memory that a front end gives to searches.
#[derive(Clone, Copy)]
pub(crate) struct Machine<'a> {
    pub clock: Option<&'a dyn Clock>,
    /// The threads of a search under `time=`. None stands for one a core.
    pub threads: Option<usize>,
    /// The most bytes that the table of a long search may take.
    pub table_limit: usize,
    pub supervisor: &'a dyn Supervisor,
}

impl<'a> Machine<'a> {
    /// This machine has no clock, so its searches are counted in work.
    pub const BARE: Self = Self { clock: None, threads: Some(1), table_limit: usize::MAX, supervisor: &() };

    pub fn with_clock(clock: &'a dyn Clock) -> Self {
        Self { clock: Some(clock), ..Self::BARE }
    }

    pub fn is_interrupted(&self) -> bool {
        self.clock.is_some_and(Clock::interrupted)
    }
}

/// The front end that waits for a search.
pub(crate) trait Supervisor: Sync {
    /// Whether nobody waits for the answer any more. A move whose search was cut short is then not played.
    fn is_abandoned(&self) -> bool {
        false
    }

    /// Tells how many thousandths of a long answer are done. The last call has them all.
    fn show_progress(&self, _done: u32) {}

    /// Waits until a search may use so much memory, which stays reserved until the answer is dropped.
    fn reserve(&self, _megabytes: u32) -> Result<Option<Box<dyn Any>>> {
        Ok(None)
    }
}

impl Supervisor for () {}

/// The source of the [`Thinking`] for each position of one round.
#[derive(Clone, Copy)]
pub(crate) struct Thinker<'a> {
    pub seed: u32,
    pub machine: Machine<'a>,
    pub time: Option<Duration>,
}

impl<'a> Thinker<'a> {
    /// Gives the thinking that `@hard` has in that seat and at that ply.
    pub fn at(&self, ply: usize, seat: Seat) -> Thinking<'a> {
        Thinking {
            stream: Stream::for_move(self.seed, ply, seat.index()),
            machine: self.machine,
            time: self.time,
        }
    }

    pub fn show_progress(&self, done: u32) {
        self.machine.supervisor.show_progress(done);
    }

    /// Runs numbered tasks on all cores, while the progress shown goes through `stage`.
    pub fn run_all<T: Send>(
        &self,
        tasks: Range<usize>,
        stage: Range<u32>,
        run: impl Fn(usize) -> T + Sync,
    ) -> Vec<T> {
        let mut results = Vec::new();
        while results.len() < tasks.len() {
            self.show_progress(stage.start + (stage.len() * results.len() / tasks.len()) as u32);
            results.extend(run_next_few(tasks.start + results.len()..tasks.end, &run));
        }
        results
    }
}

/// All that a choice depends on, besides what the seat sees.
pub(crate) struct Thinking<'a> {
    pub stream: Stream,
    pub machine: Machine<'a>,
    /// The time that `time=` allows for one answer.
    pub time: Option<Duration>,
}

impl<'a> Thinking<'a> {
    /// Counts its time in work, and so gives the same answer on every machine.
    pub fn by_work(stream: Stream, time: Option<Duration>) -> Self {
        Self { stream, machine: Machine::BARE, time }
    }

    /// A budget of `share` thousandths of the time allowed for one answer, starting now.
    ///
    /// Without `time=`, or without a clock, the time spent is computed from the work done, at `pace` units of
    /// work a second. The answer is then the same on every machine.
    pub fn budget(&self, share: u32, pace: u64) -> Budget<'a> {
        let began = self.time.and(self.machine.clock).map(Clock::now);
        let mut time = self.time.unwrap_or(USUAL_TIME);
        if began.is_some() {
            time = time.saturating_sub(margin(time));
        }
        let time = time * share / WHOLE;
        Budget { machine: self.machine, began, micros: (time.as_micros() as u64).max(1), pace, done: 0 }
    }

    pub fn is_interrupted(&self) -> bool {
        self.machine.is_interrupted()
    }
}

/// The part of a time limit that is kept for stopping, freeing memory and answering. On a slow machine and a
/// crowded board, that takes 3 ms however short the search was.
fn margin(time: Duration) -> Duration {
    (time / 10 + Duration::from_millis(3)).min(time * 2 / 5).min(Duration::from_millis(100))
}

#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    machine: Machine<'a>,
    /// When the search began, if it runs by the clock.
    began: Option<Duration>,
    /// The time allowed.
    micros: u64,
    /// The units of work that count as a second.
    pace: u64,
    /// The work of earlier searches on the same budget.
    done: u64,
}

impl Budget<'_> {
    /// How many thousandths are used, after so much work. Ctrl-C uses them all.
    pub fn used(&self, work: u64) -> u32 {
        let micros = match (self.machine.clock, self.began) {
            (Some(clock), _) if clock.interrupted() => return WHOLE,
            (Some(clock), Some(began)) => clock.now().saturating_sub(began).as_micros() as u64,
            _ => (self.done + work) * 1_000_000 / self.pace,
        };
        (micros.min(self.micros) * u64::from(WHOLE) / self.micros) as u32
    }

    /// Counts the budget in work even under `time=`, for an answer that must repeat.
    pub fn by_work(self) -> Self {
        Self { began: None, ..self }
    }

    /// Gives the budget that is left for another search, after so much work.
    pub fn after(self, work: u64) -> Self {
        Self { done: self.done + work, ..self }
    }

    /// A search that is counted in work has one thread, so that it repeats.
    pub fn threads(&self) -> usize {
        self.began.map_or(1, |_| self.machine.threads.unwrap_or_else(cores))
    }

    pub fn table_limit(&self) -> usize {
        self.machine.table_limit
    }

    /// The work that it allows. Under a clock this is an estimate.
    pub fn work(&self) -> u64 {
        self.micros * self.pace / 1_000_000
    }
}
