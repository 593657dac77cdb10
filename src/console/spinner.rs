//! The sign that the program is thinking: a spinner, or a bar once the work tells its progress. It leaves no trace.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::game::WHOLE;

/// A shorter wait shows nothing.
const DELAY: Duration = Duration::from_millis(200);
const TICK: Duration = Duration::from_millis(80);

/// The thread that draws. It ends when its sender is dropped.
static RUNNING: Mutex<Option<(Sender<()>, JoinHandle<()>)>> = Mutex::new(None);
/// How much of the work is done, or [`WHOLE`] if that is not known.
static DONE: AtomicU32 = AtomicU32::new(WHOLE);

/// Starts the delay, unless it has started already.
pub(super) fn start() {
    let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    if running.is_some() {
        return;
    }
    let (sender, receiver) = mpsc::channel();
    let lasts = move |time| receiver.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
    let draw = move || {
        if !lasts(DELAY) {
            return;
        }
        let bar = ProgressBar::new(WHOLE.into());
        loop {
            let done = DONE.load(Ordering::Relaxed);
            let template =
                if done < WHOLE { "{spinner} {bar:24} {percent:>3} %" } else { "{spinner} {elapsed}" };
            bar.set_style(ProgressStyle::with_template(template).unwrap_or(bar.style()));
            bar.update(|state| state.set_pos(done.min(WHOLE - 1).into()));
            if !lasts(TICK) {
                return bar.finish_and_clear();
            }
        }
    };
    // Without a thread there is only no spinner.
    *running = thread::Builder::new().spawn(draw).ok().map(|thread| (sender, thread));
}

/// Returns once the sign has been erased.
pub(super) fn stop() {
    if let Some((sender, thread)) = RUNNING.lock().unwrap_or_else(PoisonError::into_inner).take() {
        drop(sender);
        let _ = thread.join();
    }
}

pub(super) fn show_progress(done: u32) {
    DONE.store(done, Ordering::Relaxed);
    if done < WHOLE { start() } else { stop() }
}
