//! The files, the date and the clock that any program can lend to the shell.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::Path;

use crate::game::Clock;
use crate::shell::Reply;
use crate::text::Text;

/// A front end's files, date and clock. By default it lends nothing: a host without files simply has no paths.
pub trait Host {
    /// Opens a file that a command names.
    fn open(&mut self, _path: &Path) -> io::Result<Box<dyn Read>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Says, without writing, whether a file could be written there. It is asked before each write.
    fn may_write(&mut self, _path: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Writes a whole file that a command names, or leaves the old one as it was.
    fn write(&mut self, _path: &Path, _bytes: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Writes the sitting so far to a transcript, and goes on writing it.
    fn record(&mut self, _path: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Whether the file is the transcript that this sitting is replayed from, or is being recorded to.
    fn is_own_transcript(&self, _path: &Path) -> bool {
        false
    }

    /// The local date: year, month and day.
    fn today(&mut self) -> Option<(i16, i8, i8)> {
        None
    }

    /// The clock for `time=` and Ctrl-C. Without one, `time=` scales the work that a computer does.
    fn clock(&self) -> Option<&dyn Clock> {
        None
    }

    /// Offers what is ready of a long reply. A host that shows text as it comes takes it, and clears `out`.
    fn show(&mut self, _out: &mut Text) {}

    /// Marks a pause in a slide show, and asks whether to go on. A host with a keyboard may wait here for a key.
    fn wait(&mut self, millis: u32, out: &mut Text) -> ControlFlow<()> {
        out.pause(millis);
        self.show(out);
        ControlFlow::Continue(())
    }

    /// Tells of a refused line of a sourced file, at `FILE:LINE`, and asks whether to go on.
    fn refused(&mut self, _place: &str, _reason: &str) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// As [`Host::refused`], which it calls by default, with all that is known of the line.
    fn failed(&mut self, place: &str, reply: &Reply) -> ControlFlow<()> {
        self.refused(place, reply.error.as_deref().unwrap_or_default())
    }

    /// Whether nothing more should run once a line has failed.
    fn bails(&self) -> bool {
        false
    }
}

/// The host that lends nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoHost;

impl Host for NoHost {}
