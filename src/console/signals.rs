//! The clock, the handling of Ctrl-C and other signals, and the progress bar.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::spinner;
use crate::game::{Clock, Supervisor, WHOLE};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static IS_WATCHED: AtomicBool = AtomicBool::new(false);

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

impl Supervisor for RealClock {
    fn show_progress(&self, done: u32) {
        spinner::show_progress(done);
    }
}

/// A progress bar that draws on stderr, and only if stderr is a terminal.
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
    IS_WATCHED.store(true, Ordering::Relaxed);
    let _ = signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&INTERRUPTED));
}

/// Registers a clean-up to run before a signal ends the program.
#[cfg(unix)]
pub(super) fn on_fatal_signal(clean_up: impl Fn() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    static CLEAN_UPS: Mutex<Vec<Box<dyn Fn() + Send>>> = Mutex::new(Vec::new());
    let lock = || CLEAN_UPS.lock().unwrap_or_else(PoisonError::into_inner);
    let mut clean_ups = lock();
    clean_ups.push(Box::new(clean_up));
    if clean_ups.len() == 1
        && let Ok(mut signals) = signal_hook::iterator::Signals::new(
            [SIGTERM, SIGHUP, SIGQUIT, SIGINT].into_iter().filter(|&it| !is_ignored(it)),
        )
    {
        std::thread::spawn(move || {
            for signal in signals.forever().filter(|&it| it != SIGINT || !IS_WATCHED.load(Ordering::Relaxed))
            {
                lock().iter().for_each(|clean_up| clean_up());
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }
}

/// Whether the parent has asked for a signal to be ignored, as `nohup` does.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    use nix::libc;
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only reads the current one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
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
