//! The shell's host for one request of the page.

use std::any::Any;
use std::cell::Cell;
use std::io::{self, Cursor, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use jiff::civil::Date;
use serde_json::Value;

use super::frame::Frame;
use crate::game::{Clock, WHOLE};
use crate::shell::{Host, Limits};
use crate::table::{TableServer, Tables};
use crate::text::Text;

/// After this long, a request's searches end as they would on Ctrl-C.
pub(super) const THINKING_LIMIT: Duration = Duration::from_secs(20);
/// The most bytes of text in a reply, and in the part of it that waits to be sent.
const REPLY_LIMIT: usize = 2 << 20;
const WAITING_LIMIT: usize = 256 << 10;
/// It is what a search without `time=` takes, so such a search plays here as it does anywhere.
pub(super) const TABLE_LIMIT: usize = 16 << 20;

/// What carries a request's frames, and what it can afford. The offline page has a browser to itself.
pub(super) trait Transport: Sync {
    fn clock(&self) -> &dyn Clock;

    /// Takes each frame as soon as it is ready.
    fn send(&self, frame: Frame);

    /// Whether the page has stopped listening.
    fn is_gone(&self) -> bool {
        false
    }

    fn most_moves(&self) -> usize {
        usize::MAX
    }

    fn tables(&self) -> Option<&dyn TableServer> {
        None
    }

    /// As [`Limits::reserve`]. It waits no longer than until the clock is interrupted.
    fn reserve(&self, _megabytes: u32, _deadline: &dyn Clock) -> Option<Box<dyn Any>> {
        Some(Box::new(()))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Deadline<'a> {
    transport: &'a dyn Transport,
    at: Duration,
    pub shows_progress: bool,
}

impl Clock for Deadline<'_> {
    fn now(&self) -> Duration {
        self.transport.clock().now()
    }

    fn interrupted(&self) -> bool {
        self.now() >= self.at || self.is_abandoned()
    }

    fn is_abandoned(&self) -> bool {
        self.transport.is_gone()
    }

    fn table_limit(&self) -> usize {
        TABLE_LIMIT
    }

    fn show_progress(&self, done: u32) {
        if self.shows_progress && done < WHOLE {
            let mut frame = Frame::new(&Text::new(), Value::Null);
            frame.progress = Some(done);
            self.transport.send(frame);
        }
    }
}

/// How far the computers play within a request.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    /// Until a person is to move.
    Whole,
    /// The same, but one move at a time in a demo.
    Stepwise,
    Halted,
}

/// Its only file is the one that a request may bring, so no command can reach a path through it.
pub(super) struct PageHost<'a> {
    pub deadline: Deadline<'a>,
    pub pace: Pace,
    /// No frame is sent.
    pub is_quiet: bool,
    /// The browser's date.
    pub today: Option<Date>,
    pub was_date_read: bool,
    /// A search has found no room.
    pub was_busy: Cell<bool>,
    /// The position to send with the next frame.
    snapshot: Value,
    /// The text already sent, as a terminal would show it.
    pub sent: String,
    /// The request's file. It can be read once.
    pub lent: Option<Vec<u8>>,
    pub may_write: bool,
    pub written: Option<String>,
}

impl<'a> PageHost<'a> {
    pub fn new(transport: &'a dyn Transport, today: Option<Date>) -> Self {
        Self {
            deadline: Deadline {
                transport,
                at: transport.clock().now() + THINKING_LIMIT,
                shows_progress: false,
            },
            pace: Pace::Whole,
            is_quiet: false,
            today,
            was_date_read: false,
            was_busy: false.into(),
            snapshot: Value::Null,
            sent: String::new(),
            lent: None,
            may_write: false,
            written: None,
        }
    }
}

impl Host for PageHost<'_> {
    fn open(&mut self, _: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.lent.take().ok_or(io::ErrorKind::Unsupported)?)))
    }

    fn may_write(&mut self, _: &Path) -> io::Result<()> {
        self.may_write.then_some(()).ok_or(io::ErrorKind::Unsupported.into())
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.may_write(path)?;
        self.written = Some(str::from_utf8(bytes).map_err(|_| io::ErrorKind::Unsupported)?.to_owned());
        Ok(())
    }

    fn today(&mut self) -> Option<(i16, i8, i8)> {
        self.was_date_read = true;
        self.today.map(|date| (date.year(), date.month(), date.day()))
    }

    fn clock(&self) -> Option<&dyn Clock> {
        Some(&self.deadline)
    }

    fn limits(&self) -> Option<&dyn Limits> {
        Some(self)
    }

    fn tables(&self) -> Option<Tables<'_>> {
        self.deadline.transport.tables().map(|server| Tables { server, is_dry_run: false })
    }

    fn watch(&mut self, snapshot: &dyn Fn() -> Value) {
        self.snapshot = snapshot();
    }

    fn show(&mut self, out: &mut Text) {
        if !self.is_quiet {
            self.deadline.transport.send(Frame::new(out, self.snapshot.take()));
        }
        self.sent.push_str(out.as_str());
        out.clear();
    }

    /// A slide show is sent without its pauses, and the page shows its end.
    fn wait(&mut self, _: u32, _: &mut Text) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl Limits for PageHost<'_> {
    fn has_room(&self, out: &Text) -> bool {
        out.size() < WAITING_LIMIT && self.sent.len() + out.size() < REPLY_LIMIT
    }

    fn most_moves(&self) -> usize {
        self.deadline.transport.most_moves()
    }

    fn reserve(&self, megabytes: u32) -> Option<Box<dyn Any>> {
        let reserved = self.deadline.transport.reserve(megabytes, &self.deadline);
        self.was_busy.set(reserved.is_none());
        reserved
    }

    fn lets_computer_move(&self, is_demo: bool, moves_made: usize) -> bool {
        match self.pace {
            Pace::Whole => true,
            Pace::Stepwise => !is_demo || moves_made == 0,
            Pace::Halted => false,
        }
    }
}
