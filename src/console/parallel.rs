//! Helpers for work that is spread over threads.

use std::collections::BTreeMap;
use std::sync::mpsc::Receiver;

pub(super) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Yields results in the order of their numbers, from 0. It ends when the next result can no longer arrive.
pub(super) fn in_order<T>(results: Receiver<(u64, T)>) -> impl Iterator<Item = T> {
    let mut early = BTreeMap::new();
    (0..).map_while(move |wanted| {
        while !early.contains_key(&wanted) {
            let (number, result) = results.recv().ok()?;
            early.insert(number, result);
        }
        early.remove(&wanted)
    })
}
