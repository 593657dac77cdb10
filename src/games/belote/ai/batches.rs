//! Spreads batches of samples over all cores, with the same result on any number of them.

use crate::game::{Budget, WHOLE, run_next_few};

/// Runs batches numbered from 0, until there are `max_batches` or the budget is spent.
///
/// `merge` gets their results in order, and returns the work done so far. Batches that ran past the budget are
/// dropped, so that more cores give the same answer sooner.
pub(super) fn run_batches<T: Send>(
    max_batches: usize,
    budget: Budget,
    run: impl Fn(usize) -> T + Sync,
    mut merge: impl FnMut(T) -> u64,
) {
    let mut done = 0;
    while done < max_batches {
        for batch in run_next_few(done..max_batches, &run) {
            done += 1;
            let work = merge(batch);
            if budget.used(work) >= WHOLE {
                return;
            }
        }
    }
}
