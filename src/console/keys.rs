//! Waiting for a key, to stop a slide show.

use std::time::Duration;

use super::signals;

/// Waits, and says whether a key or Ctrl-C cut the wait short. The key goes no further.
#[cfg(unix)]
pub(super) fn pressed_within(time: Duration) -> bool {
    use std::os::fd::AsFd;

    use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
    use nix::sys::termios::{LocalFlags, SetArg, SpecialCharacterIndices, tcgetattr, tcsetattr};

    let stdin = std::io::stdin();
    let Ok(usual) = tcgetattr(&stdin) else { return false };
    let mut direct = usual.clone();
    direct.local_flags.remove(LocalFlags::ICANON | LocalFlags::ECHO);
    direct.control_chars[SpecialCharacterIndices::VMIN as usize] = 1;
    // If the modes cannot be changed, Enter still stops the wait.
    let _ = tcsetattr(&stdin, SetArg::TCSANOW, &direct);
    let timeout = PollTimeout::try_from(time).unwrap_or(PollTimeout::MAX);
    let is_pressed = signals::interrupted()
        || poll(&mut [PollFd::new(stdin.as_fd(), PollFlags::POLLIN)], timeout) == Ok(1);
    let _ = tcsetattr(&stdin, if is_pressed { SetArg::TCSAFLUSH } else { SetArg::TCSANOW }, &usual);
    is_pressed || signals::interrupted()
}

/// Waits, and says whether Ctrl-C cut the wait short.
#[cfg(not(unix))]
pub(super) fn pressed_within(time: Duration) -> bool {
    signals::sleep(time);
    signals::interrupted()
}
