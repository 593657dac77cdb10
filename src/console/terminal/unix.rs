//! The terminal's modes, through termios.

use std::io::{stdin, stdout};
use std::os::fd::AsFd;
use std::sync::Mutex;
use std::time::Duration;

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::termios::{LocalFlags, SetArg, SpecialCharacterIndices, Termios, tcgetattr, tcsetattr};

use crate::console::signals;

/// Restores the terminal's modes if a signal or a panic ends the program while the line editor has echo off.
pub fn guard() {
    let Ok(modes) = tcgetattr(stdin()) else { return };
    let previous_hook = std::panic::take_hook();
    // A panic hook must be `Sync`, which `Termios` is not.
    let saved_modes = Mutex::new(modes.clone());
    std::panic::set_hook(Box::new(move |panic| {
        if let Ok(modes) = saved_modes.lock() {
            restore(&modes);
        }
        previous_hook(panic);
    }));
    signals::on_fatal_signal(move || restore(&modes));
}

/// Restores the modes. Failures are ignored, since the program is ending.
fn restore(modes: &Termios) {
    const END_BRACKETED_PASTE: &[u8] = b"\x1b[?2004l\r\n";
    let _ = tcsetattr(stdin(), SetArg::TCSANOW, modes);
    let _ = nix::unistd::write(stdout(), END_BRACKETED_PASTE);
}

/// The terminal shows no typed key until this is dropped.
pub struct Unechoed(Option<Termios>);

pub fn unechoed() -> Unechoed {
    Unechoed(tcgetattr(stdin()).ok().inspect(|original| {
        let mut modes = original.clone();
        modes.local_flags.remove(LocalFlags::ECHO);
        // If the modes cannot be changed, a key that is typed ahead only leaves a mark.
        let _ = tcsetattr(stdin(), SetArg::TCSANOW, &modes);
    }))
}

impl Drop for Unechoed {
    fn drop(&mut self) {
        if let Some(original) = &self.0 {
            let _ = tcsetattr(stdin(), SetArg::TCSANOW, original);
        }
    }
}

/// Waits, and says whether a key cut the wait short. The key is discarded. That includes Ctrl-Z, which would
/// otherwise suspend the program with echo off.
pub fn pressed_within(time: Duration) -> bool {
    let stdin = stdin();
    let Ok(original) = tcgetattr(&stdin) else { return false };
    let mut raw = original.clone();
    raw.local_flags.remove(LocalFlags::ICANON | LocalFlags::ECHO | LocalFlags::ISIG);
    raw.control_chars[SpecialCharacterIndices::VMIN as usize] = 1;
    // If the modes cannot be changed, Enter still stops the wait.
    let _ = tcsetattr(&stdin, SetArg::TCSANOW, &raw);
    let timeout = PollTimeout::try_from(time).unwrap_or(PollTimeout::MAX);
    let is_pressed = signals::interrupted()
        || poll(&mut [PollFd::new(stdin.as_fd(), PollFlags::POLLIN)], timeout) == Ok(1);
    // `TCSAFLUSH` also discards the pending input.
    let when = if is_pressed { SetArg::TCSAFLUSH } else { SetArg::TCSANOW };
    let _ = tcsetattr(&stdin, when, &original);
    is_pressed || signals::interrupted()
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    /// No line is known to make the program panic, so the test runs itself again in a terminal and panics there.
    #[test]
    fn a_panic_leaves_the_terminal_usable() {
        if std::env::var_os("RECRE_TEST_PANIC").is_some() {
            guard();
            let mut raw = tcgetattr(stdin()).unwrap();
            nix::sys::termios::cfmakeraw(&mut raw);
            tcsetattr(stdin(), SetArg::TCSANOW, &raw).unwrap();
            panic!("on purpose");
        }
        let mut itself = Command::new(std::env::current_exe().unwrap());
        itself.arg("a_panic_leaves_the_terminal_usable").env("RECRE_TEST_PANIC", "1");
        let mut session = rexpect::session::spawn_command(itself, Some(30_000)).unwrap();
        let tty = session.process().get_file_handle().unwrap();
        assert!(session.exp_eof().unwrap().contains("on purpose"));
        assert!(tcgetattr(tty).unwrap().local_flags.contains(LocalFlags::ICANON | LocalFlags::ISIG));
    }
}
