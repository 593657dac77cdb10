//! Fixed tasks for `recre bench`.

use crate::game::json::Fields;

pub(crate) struct Workload {
    pub name: &'static str,
    /// Its argument reports progress, in thousandths.
    pub run: fn(&dyn Fn(u32)) -> Work,
}

pub(crate) struct Work {
    /// The search's fingerprint: it changes only when the search does.
    pub nodes: u64,
    pub findings: Fields,
}
