//! The shell's host for one request of the page.

use std::ops::ControlFlow;
use std::time::Duration;

use jiff::civil::Date;
use serde_json::Value;

use super::frame::Frame;
use crate::game::Clock;
use crate::shell::Host;
use crate::text::Text;

/// After this long, a request's searches end as they would on Ctrl-C.
pub(super) const THINKING_LIMIT: Duration = Duration::from_secs(20);
/// A slide show stops once it has this many bytes of text.
const SLIDE_SHOW_LIMIT: usize = 2 << 20;

/// Takes each frame as soon as it is ready.
pub(super) type Sink<'a> = &'a mut dyn FnMut(Frame);

#[derive(Clone, Copy)]
pub(super) struct Deadline<'a> {
    clock: &'a dyn Clock,
    at: Duration,
}

impl<'a> Deadline<'a> {
    pub fn starting_now(clock: &'a dyn Clock) -> Self {
        Self { clock, at: clock.now() + THINKING_LIMIT }
    }
}

impl Clock for Deadline<'_> {
    fn now(&self) -> Duration {
        self.clock.now()
    }

    fn interrupted(&self) -> bool {
        self.now() >= self.at
    }
}

/// It has no files, so no command can reach a path through it.
pub(super) struct PageHost<'a, 'b> {
    deadline: Deadline<'a>,
    /// The browser's date.
    pub today: Option<Date>,
    pub was_date_read: bool,
    /// The position to send with the next frame.
    snapshot: Value,
    /// The text already sent, as a terminal would show it.
    pub sent: String,
    pub send: Sink<'b>,
}

impl<'a, 'b> PageHost<'a, 'b> {
    pub fn new(deadline: Deadline<'a>, today: Option<Date>, send: Sink<'b>) -> Self {
        Self { deadline, today, was_date_read: false, snapshot: Value::Null, sent: String::new(), send }
    }
}

impl Host for PageHost<'_, '_> {
    fn today(&mut self) -> Option<(i16, i8, i8)> {
        self.was_date_read = true;
        self.today.map(|date| (date.year(), date.month(), date.day()))
    }

    fn clock(&self) -> Option<&dyn Clock> {
        Some(&self.deadline)
    }

    fn watch(&mut self, snapshot: &dyn Fn() -> Value) {
        self.snapshot = snapshot();
    }

    fn show(&mut self, out: &mut Text) {
        if !self.snapshot.is_null() {
            (self.send)(Frame::new(out, self.snapshot.take()));
            self.sent.push_str(out.as_str());
            out.clear();
        }
    }

    /// A slide show is sent whole, and the page shows its end.
    fn wait(&mut self, _: u32, out: &mut Text) -> ControlFlow<()> {
        if out.size() > SLIDE_SHOW_LIMIT { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
