//! The clock, Ctrl-C, and leaving the terminal usable when the program is killed.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use crate::games::Clock;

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

/// From now on Ctrl-C only raises a flag. If that cannot be arranged, it goes on ending the program.
pub(super) fn watch() {
    let _ = signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&INTERRUPTED));
    #[cfg(unix)]
    restore_terminal_when_killed();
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

/// The line editor turns echo off, and cannot turn it back on if a signal ends the program while it waits.
#[cfg(unix)]
fn restore_terminal_when_killed() {
    use nix::sys::termios::{SetArg, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};

    const END_BRACKETED_PASTE: &[u8] = b"\x1b[?2004l\r\n";
    let Ok(modes) = tcgetattr(std::io::stdin()) else { return };
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGTERM, SIGHUP, SIGQUIT]) else { return };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let _ = tcsetattr(std::io::stdin(), SetArg::TCSANOW, &modes);
            let _ = nix::unistd::write(std::io::stdout(), END_BRACKETED_PASTE);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}
