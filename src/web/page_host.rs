//! The shell's host for one request of the page.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::io::{self, Cursor, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use jiff::civil::Date;

use super::frame::Frame;
use super::searches::Searches;
use crate::game::{Clock, Machine, Supervisor, WHOLE};
use crate::shell::{Host, Page, Services, Snapshot};
use crate::syntax::{Refusal, Result};
use crate::table::{TableServer, Tables};
use crate::text::Text;

/// After this long, a request's searches end as they would on Ctrl-C.
pub(super) const THINKING_LIMIT: Duration = Duration::from_secs(20);
/// The most bytes of text in a reply, and in the part of it that waits to be sent.
const REPLY_LIMIT: usize = 2 << 20;
const WAITING_LIMIT: usize = 256 << 10;
/// A search without `time=` takes this much, so it plays here as it does anywhere.
const TABLE_LIMIT: usize = 16 << 20;

/// The carrier of a request's frames, with its limits. The offline page has a browser to itself.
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

    fn memory(&self) -> Option<&Arc<Searches>> {
        None
    }
}

/// A deadline ends searches at [`THINKING_LIMIT`], or once their page has gone.
pub(super) struct Deadline<'a> {
    clock: &'a dyn Clock,
    at: Duration,
    memory: Option<&'a Arc<Searches>>,
    listener: Option<&'a dyn Transport>,
    pub shows_progress: bool,
    /// A search has found no room.
    pub was_busy: AtomicBool,
}

impl<'a> Deadline<'a> {
    pub fn new(
        clock: &'a dyn Clock,
        memory: Option<&'a Arc<Searches>>,
        listener: Option<&'a dyn Transport>,
    ) -> Self {
        let at = clock.now() + THINKING_LIMIT;
        Self { clock, at, memory, listener, shows_progress: false, was_busy: false.into() }
    }

    pub fn machine(&self) -> Machine<'_> {
        Machine { table_limit: TABLE_LIMIT, supervisor: self, ..Machine::with_clock(self) }
    }
}

impl Clock for Deadline<'_> {
    fn now(&self) -> Duration {
        self.clock.now()
    }

    fn interrupted(&self) -> bool {
        self.now() >= self.at || self.is_abandoned()
    }
}

impl Supervisor for Deadline<'_> {
    fn is_abandoned(&self) -> bool {
        self.listener.is_some_and(Transport::is_gone)
    }

    fn show_progress(&self, done: u32) {
        if let Some(listener) = self.listener.filter(|_| self.shows_progress && done < WHOLE) {
            let mut frame = Frame::new(&Text::new(), None);
            frame.progress = Some(done);
            listener.send(frame);
        }
    }

    fn reserve(&self, megabytes: u32) -> Result<Option<Box<dyn Any>>> {
        let Some(memory) = self.memory.filter(|_| megabytes > 0) else { return Ok(None) };
        let reserved = memory.reserve(megabytes, self);
        self.was_busy.store(reserved.is_none(), Ordering::Relaxed);
        reserved.map(Some).ok_or_else(Refusal::server_busy)
    }
}

/// How far the computers play within a request.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    /// Until a person is to move.
    Whole,
    /// They play until a person is to move, but one move at a time in a demo.
    Stepwise,
    Halted,
}

/// The page, as the shell sees it during one request.
pub(super) struct PageLink<'a> {
    transport: &'a dyn Transport,
    pub deadline: Deadline<'a>,
    pub pace: Cell<Pace>,
    /// The position to send with the next frame.
    snapshot: Cell<Option<Snapshot>>,
    /// The text already sent, as a terminal would show it.
    pub sent: RefCell<String>,
}

impl<'a> PageLink<'a> {
    pub fn new(transport: &'a dyn Transport) -> Self {
        let deadline = Deadline::new(transport.clock(), transport.memory(), Some(transport));
        Self {
            transport,
            deadline,
            pace: Pace::Whole.into(),
            snapshot: None.into(),
            sent: RefCell::default(),
        }
    }

    pub fn services(&self) -> Services<'_> {
        let tables = self.transport.tables().map(|server| Tables { server, is_dry_run: false });
        Services { machine: self.deadline.machine(), programs: None, tables, page: Some(self) }
    }
}

/// Its only file is the one that a request may bring, so no command can reach a path through it.
pub(super) struct PageHost<'a> {
    pub page: &'a PageLink<'a>,
    /// No frame is sent.
    pub is_quiet: bool,
    /// The browser's date.
    pub today: Option<Date>,
    pub was_date_read: bool,
    /// The request's file. It can be read once.
    pub lent: Option<Vec<u8>>,
    pub may_write: bool,
    pub written: Option<String>,
}

impl<'a> PageHost<'a> {
    pub fn new(page: &'a PageLink<'a>, today: Option<Date>) -> Self {
        Self {
            page,
            is_quiet: false,
            today,
            was_date_read: false,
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
        Some(&self.page.deadline)
    }

    fn show(&mut self, out: &mut Text) {
        if !self.is_quiet {
            self.page.transport.send(Frame::new(out, self.page.snapshot.take()));
        }
        self.page.sent.borrow_mut().push_str(out.as_str());
        out.clear();
    }

    /// A slide show is sent without its pauses, and the page shows its end.
    fn wait(&mut self, _: u32, _: &mut Text) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl Page for PageLink<'_> {
    fn draw(&self, snapshot: Option<Snapshot>) {
        self.snapshot.set(snapshot);
    }

    fn has_room(&self, out: &Text) -> bool {
        out.weight() < WAITING_LIMIT && self.sent.borrow().len() + out.size() < REPLY_LIMIT
    }

    fn most_moves(&self) -> usize {
        self.transport.most_moves()
    }

    fn lets_computer_move(&self, is_demo: bool, moves_made: usize) -> bool {
        match self.pace.get() {
            Pace::Whole => true,
            Pace::Stepwise => !is_demo || moves_made == 0,
            Pace::Halted => false,
        }
    }
}
