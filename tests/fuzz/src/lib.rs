//! What the fuzz targets share: a sitting that checks each reply, with one file and little patience.

use std::io::{self, Cursor, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use recre::{Clock, Host, Lang, Reply, Shell, Text};

/// Presses Ctrl-C soon after a search starts, so that the time goes to the parsers.
#[derive(Default)]
pub struct Impatience(AtomicU32);

impl Clock for Impatience {
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn interrupted(&self) -> bool {
        self.0.fetch_add(1, Ordering::Relaxed) > 20
    }
}

/// A world whose one file, `input`, can be opened once.
#[derive(Default)]
struct World {
    input: Option<Vec<u8>>,
    clock: Impatience,
}

impl Host for World {
    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read>> {
        let bytes = self.input.take_if(|_| path.ends_with("input")).ok_or(io::ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn clock(&self) -> Option<&dyn Clock> {
        Some(&self.clock)
    }

    fn show(&mut self, out: &mut Text) {
        assert_printable(out.as_str());
    }

    fn wait(&mut self, _millis: u32, _out: &mut Text) -> ControlFlow<()> {
        if self.clock.interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

pub fn assert_printable(text: &str) {
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
}

pub struct Sitting {
    pub shell: Shell,
    world: World,
}

impl Sitting {
    pub fn with_input(input: &[u8]) -> Self {
        Self {
            shell: Shell::new(1, Lang::Fr),
            world: World { input: Some(input.to_vec()), ..World::default() },
        }
    }

    /// Runs a line. If it is one command and is refused, it must change nothing.
    pub fn run(&mut self, line: &str) -> Reply {
        self.world.clock = Impatience::default();
        let before = self.shell.state();
        let mut out = Text::new();
        let reply = self.shell.run(line, &mut self.world, &mut out);
        assert_printable(out.as_str());
        if reply.error.is_some() && !reply.was_reported && !line.contains(';') {
            assert_eq!(before, self.shell.state(), "{line}");
        }
        reply
    }

    /// Starts a game by this line. If it is accepted, the game must show, come back from a save, and go on.
    pub fn take_up(&mut self, line: &str) {
        if self.run(line).error.is_some() {
            return;
        }
        let state = self.shell.state();
        for line in ["save kept", "load kept"] {
            assert_eq!(self.run(line).error, None, "{line}");
        }
        // Ctrl-C may have paused the computers, who then go on.
        assert!(
            self.shell.state()["moves"].as_array().map(Vec::len) >= state["moves"].as_array().map(Vec::len)
        );
        let next = self.shell.complete("").1.pop().unwrap_or_default();
        for line in ["show", "score", "share", "review", "goto 2", "back", &next, "again"] {
            self.run(line);
        }
    }
}
