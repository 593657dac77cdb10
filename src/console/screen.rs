//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::time::Duration;

use super::terminal::{self, Unechoed};
use super::window::Window;
use super::{signals, spinner};
use crate::language::respell;
use crate::text::{self, Lang, Piece, Role, Text, ansi};

/// Buffered output. After a failed write, such as to a closed pipe, it writes nothing more and keeps the error.
pub(super) struct Screen {
    stdout: BufWriter<Stdout>,
    pub is_coloured: bool,
    /// A prompt has one.
    pub window: Option<Window>,
    /// A line is running in the drawn layout, so any wait gets a spinner.
    busy: Option<Unechoed>,
    /// The rows of the sketch that is on the screen.
    sketch: usize,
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
            stdout: BufWriter::with_capacity(1 << 16, io::stdout()),
            is_coloured: colour,
            window: None,
            busy: None,
            sketch: 0,
            failure: None,
        }
    }

    fn write(&mut self, write: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>) {
        if self.failure.is_none() {
            self.failure = write(&mut self.stdout).err();
        }
    }

    /// At a prompt, `print` waits at each pause in the text.
    pub fn is_prompt(&self) -> bool {
        self.window.is_some()
    }

    pub fn display(&self) -> text::Display {
        self.window.as_ref().map_or(text::Display::Plain, Window::display)
    }

    pub fn choose(&mut self, display: text::Display, lang: Lang) {
        if let Some(warning) = self.window.as_ref().and_then(|window| window.choose(display, lang)) {
            self.warn(warning);
        }
    }

    /// Has the next text written for the window as it is now. It gets both layouts, since a line may change the choice.
    #[inline]
    pub fn prepare(&self, out: &mut Text) {
        if let Some(window) = &self.window {
            out.set_viewport(window.viewport(), respell);
        }
    }

    /// Says that a line starts to run. Keys that are typed ahead wait unseen, or they would break the drawing.
    pub fn begin_work(&mut self) {
        if self.display() == text::Display::Drawn {
            self.busy = Some(terminal::unechoed());
            spinner::start();
        }
    }

    pub fn end_work(&mut self) {
        self.erase();
        self.busy = None;
    }

    /// Erases the spinner and the sketch.
    fn erase(&mut self) {
        if self.busy.is_some() {
            spinner::stop();
        }
        if let rows @ 1.. = std::mem::take(&mut self.sketch) {
            self.write(|stdout| write!(stdout, "\x1b[{rows}A\r\x1b[J"));
        }
    }

    #[inline]
    pub fn print(&mut self, text: &Text) {
        if self.is_prompt()
            && self.display() == text::Display::Drawn
            && let Some(layout) = text.drawn()
        {
            return self.print_pieces(layout.pieces());
        }
        self.print_plain(text);
    }

    pub fn print_plain(&mut self, text: &Text) {
        if !self.is_coloured && !self.is_prompt() {
            return self.write(|stdout| stdout.write_all(text.as_str().as_bytes()));
        }
        self.print_pieces(text.pieces());
    }

    fn print_pieces<'a>(&mut self, pieces: impl Iterator<Item = Piece<'a>>) {
        for piece in pieces {
            match piece {
                Piece::Words(words, role) => {
                    self.erase();
                    if self.is_coloured && role != Role::Plain {
                        self.write(|stdout| write!(stdout, "{}", ansi::paint(words, role)));
                    } else {
                        self.write(|stdout| stdout.write_all(words.as_bytes()));
                    }
                }
                Piece::Sketch(rows) => self.sketch = rows,
                Piece::Pause(millis) if self.is_prompt() => {
                    spinner::stop();
                    self.flush();
                    signals::sleep(Duration::from_millis(millis.into()));
                }
                Piece::Pause(_) => {}
            }
        }
        if self.is_prompt() {
            self.flush();
        }
        if self.busy.is_some() {
            spinner::start();
        }
    }

    /// Empties the terminal, and its scrollback.
    pub fn wipe(&mut self) {
        self.erase();
        self.write(|stdout| stdout.write_all(b"\x1b[H\x1b[2J\x1b[3J"));
    }

    /// Writes a line and sends it at once.
    pub fn send(&mut self, line: impl Display) {
        self.erase();
        self.write(|stdout| writeln!(stdout, "{line}"));
        self.flush();
    }

    pub fn flush(&mut self) {
        self.write(|stdout| stdout.flush());
    }

    /// Writes a line to stderr, after flushing stdout so that the two stay in order.
    pub fn warn(&mut self, line: impl Display) {
        self.erase();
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
