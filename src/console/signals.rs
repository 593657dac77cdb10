//! The clock and Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use crate::game::Clock;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub(super) struct RealClock;

impl Clock for RealClock {
    fn now(&self) -> Duration {
        static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
        ORIGIN.elapsed()
    }

    fn interrupted(&self) -> bool {
        interrupted()
    }
}

/// Makes Ctrl-C set the flag that [`interrupted`] reads. If the handler cannot be installed, Ctrl-C still ends
/// the program.
pub(super) fn watch() {
    let _ = signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&INTERRUPTED));
}

pub(super) fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub(super) fn forget_interruption() {
    INTERRUPTED.store(false, Ordering::Relaxed);
}

/// Waits, unless Ctrl-C comes first.
pub(super) fn sleep(time: Duration) {
    let end = Instant::now() + time;
    while !interrupted() && Instant::now() < end {
        std::thread::sleep(Duration::from_millis(10));
    }
}
