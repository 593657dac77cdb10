//! Spreads numbered tasks over all cores. Their results come in order, and so are the same on any number of cores.

use std::ops::Range;

/// Runs the first of some tasks: enough to keep every core busy.
#[cfg(feature = "cli")]
pub(crate) fn run_next_few<T: Send>(numbers: Range<usize>, run: &(impl Fn(usize) -> T + Sync)) -> Vec<T> {
    use rayon::prelude::*;
    match rayon::current_num_threads() {
        1 => vec![run(numbers.start)],
        threads => numbers.into_par_iter().take(4 * threads).with_max_len(1).map(run).collect(),
    }
}

#[cfg(not(feature = "cli"))]
pub(crate) fn run_next_few<T>(numbers: Range<usize>, run: &impl Fn(usize) -> T) -> Vec<T> {
    vec![run(numbers.start)]
}
