//! Spreads numbered tasks over all cores. Their results come in order, and so are the same on any number of cores.

use std::ops::Range;

pub(super) fn cores() -> usize {
    cfg_select! {
        feature = "cli" => { rayon::current_num_threads() }
        _ => { 1 }
    }
}

/// Runs the first of some tasks: enough to keep every core busy.
pub(crate) fn run_next_few<T: Send>(numbers: Range<usize>, run: &(impl Fn(usize) -> T + Sync)) -> Vec<T> {
    #[cfg(feature = "cli")]
    if let threads @ 2.. = cores() {
        use rayon::prelude::*;
        return numbers.into_par_iter().take(4 * threads).with_max_len(1).map(run).collect();
    }
    vec![run(numbers.start)]
}
