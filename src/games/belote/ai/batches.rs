//! Spreads batches of samples over all cores, with the same result on any number of them.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use crate::game::{Budget, WHOLE, run_next_few};

/// Runs batches numbered from 0, until there are `max_batches` or the budget is spent.
///
/// `merge` gets their results in order, and returns the work done so far. Batches that ran past the budget are
/// dropped, so that more cores give the same answer sooner. Under a clock, no batch but the first starts unless
/// the longest so far would still end in time.
pub(super) fn run_batches<T: Send>(
    max_batches: usize,
    budget: Budget,
    run: impl Fn(usize) -> T + Sync,
    mut merge: impl FnMut(T) -> u64,
) {
    let longest = AtomicU32::new(0);
    let run_in_time = |number| {
        // With no work to count, only a clock uses the budget.
        let began = budget.used(0);
        (number == 0 || began + longest.load(Relaxed) < WHOLE).then(|| {
            let batch = run(number);
            longest.fetch_max(budget.used(0).saturating_sub(began), Relaxed);
            batch
        })
    };
    let mut done = 0;
    while done < max_batches {
        let batches = run_next_few(done..max_batches, &run_in_time);
        done += batches.len();
        let is_late = batches.iter().any(Option::is_none);
        if batches.into_iter().flatten().any(|batch| budget.used(merge(batch)) >= WHOLE) || is_late {
            return;
        }
    }
}
