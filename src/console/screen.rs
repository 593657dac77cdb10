//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::time::Duration;

use super::signals;
use crate::text::{Piece, Role, Text, ansi};

/// Buffered output. After a failed write, such as to a closed pipe, it writes nothing more and keeps the error.
pub(super) struct Screen {
    stdout: BufWriter<StdoutLock<'static>>,
    pub is_coloured: bool,
    /// Whether `print` waits at each pause in the text, as it does at the prompt.
    pub is_paced: bool,
    /// The first write that failed.
    pub failure: Option<io::Error>,
}

impl Screen {
    /// `colour` is the value of `--color`, with `None` for `auto`.
    pub fn new(colour: Option<bool>) -> Self {
        let colour = colour.unwrap_or_else(wants_colour);
        // The older Windows console shows colour codes as text unless this mode is on.
        #[cfg(windows)]
        if colour {
            let _ = colored::control::set_virtual_terminal(true);
        }
        Self {
            stdout: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
            is_coloured: colour,
            is_paced: false,
            failure: None,
        }
    }

    fn write(&mut self, write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>) {
        if self.failure.is_none() {
            self.failure = write(&mut self.stdout).err();
        }
    }

    pub fn print(&mut self, text: &Text) {
        if !self.is_coloured && !self.is_paced {
            return self.write(|stdout| stdout.write_all(text.as_str().as_bytes()));
        }
        for piece in text.pieces() {
            match piece {
                Piece::Words(words, role) if self.is_coloured && role != Role::Plain => {
                    self.write(|stdout| write!(stdout, "{}", ansi::paint(words, role)));
                }
                Piece::Words(words, _) => self.write(|stdout| stdout.write_all(words.as_bytes())),
                Piece::Pause(millis) if self.is_paced => {
                    self.flush();
                    signals::sleep(Duration::from_millis(millis.into()));
                }
                Piece::Pause(_) => {}
            }
        }
        if self.is_paced {
            self.flush();
        }
    }

    /// Empties the terminal, and its scrollback.
    pub fn wipe(&mut self) {
        self.write(|stdout| stdout.write_all(b"\x1b[H\x1b[2J\x1b[3J"));
    }

    /// Writes a line and sends it at once.
    pub fn send(&mut self, line: impl Display) {
        self.write(|stdout| writeln!(stdout, "{line}"));
        self.flush();
    }

    pub fn flush(&mut self) {
        self.write(|stdout| stdout.flush());
    }

    /// Writes a line to stderr, after flushing stdout so that the two stay in order.
    pub fn warn(&mut self, line: impl Display) {
        self.flush();
        // A failure to write to stderr cannot be reported anywhere.
        let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
    }
}

/// Decides `--color auto`, following no-color.org and bixense.com/clicolors. An empty variable counts as unset.
fn wants_colour() -> bool {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    if !variable("NO_COLOR").is_empty() {
        return false;
    }
    let force = variable("CLICOLOR_FORCE");
    if !force.is_empty() && force != "0" {
        return true;
    }
    io::stdout().is_terminal() && variable("CLICOLOR") != "0" && variable("TERM") != "dumb"
}
