//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::time::Duration;

use super::signals;
use crate::text::{Piece, Role, Text, ansi};

/// Buffered output. After a failed write, such as to a closed pipe, it stays quiet and remembers why.
pub(super) struct Screen {
    stdout: BufWriter<StdoutLock<'static>>,
    colour: bool,
    /// Whether pauses are honoured.
    pub is_paced: bool,
    pub failure: Option<io::Error>,
}

impl Screen {
    pub fn new(colour: Option<bool>) -> Self {
        let colour = colour.unwrap_or_else(|| {
            let is_declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
            let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
            io::stdout().is_terminal() && !is_declined && !is_dumb
        });
        // Windows' older console prints the colour codes as they are, unless it is told to obey them.
        #[cfg(windows)]
        let _ = colour.then(|| colored::control::set_virtual_terminal(true));
        Self {
            stdout: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
            colour,
            is_paced: false,
            failure: None,
        }
    }

    fn attempt(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if self.failure.is_none() {
            self.failure = write(&mut self.stdout).err();
        }
    }

    pub fn print(&mut self, text: &Text) {
        if !self.colour && !self.is_paced {
            return self.attempt(|stdout| stdout.write_all(text.as_str().as_bytes()));
        }
        for piece in text.pieces() {
            match piece {
                Piece::Words(words, role) if self.colour && role != Role::Plain => {
                    self.attempt(|stdout| write!(stdout, "{}", ansi::paint(words, role)));
                }
                Piece::Words(words, _) => self.attempt(|stdout| stdout.write_all(words.as_bytes())),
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

    /// Writes a line and sends it at once.
    pub fn send(&mut self, line: impl Display) {
        self.attempt(|stdout| writeln!(stdout, "{line}"));
        self.flush();
    }

    pub fn flush(&mut self) {
        self.attempt(|stdout| stdout.flush());
    }

    /// Writes a line to stderr, after all that stdout has been given.
    pub fn warn(&mut self, line: impl Display) {
        self.flush();
        // With stderr gone too, there is nobody left to tell.
        let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
    }
}
