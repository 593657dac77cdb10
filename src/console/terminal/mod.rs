//! The terminal's modes: waiting for a single key, and leaving it usable however the program ends.

#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub(super) use fallback::{Unechoed, guard, pressed_within, unechoed};
#[cfg(unix)]
pub(super) use unix::{Unechoed, guard, pressed_within, unechoed};

#[cfg(not(unix))]
mod fallback {
    use std::time::Duration;

    use crate::console::signals;

    /// Nothing to do: on these platforms only the line editor changes the modes, and it restores them.
    pub fn guard() {}

    pub struct Unechoed;

    /// Nothing to do: these consoles echo a key only once it is read.
    pub fn unechoed() -> Unechoed {
        Unechoed
    }

    /// Waits, and says whether Ctrl-C cut the wait short.
    pub fn pressed_within(time: Duration) -> bool {
        signals::sleep(time);
        signals::interrupted()
    }
}
