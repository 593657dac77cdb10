//! The clock, Ctrl-C, and the bar that shows how far a long answer has come.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::game::{Clock, WHOLE};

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

    fn show_progress(&self, done: u32) {
        static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);
        let mut bar = BAR.lock().unwrap_or_else(PoisonError::into_inner);
        if done < WHOLE {
            bar.get_or_insert_with(|| progress_bar("analyse")).set_position(done.into());
        } else if let Some(bar) = bar.take() {
            bar.finish_and_clear();
        }
    }
}

/// It draws on stderr, and only if that is a terminal.
pub(super) fn progress_bar(name: &str) -> ProgressBar {
    let bar = ProgressBar::new(WHOLE.into()).with_prefix(name.to_owned());
    bar.set_style(
        ProgressStyle::with_template("{prefix:16}{wide_bar} {percent:>3} %").unwrap_or(bar.style()),
    );
    bar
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
