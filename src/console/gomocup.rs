//! `recre gomocup` and `pbrain-recre`: the Gomocup protocol on stdin and stdout.

use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::screen::Screen;
use super::signals::RealClock;
use super::{Status, close, complain};
use crate::game::Clock;
use crate::protocol::gomocup::Brain;
use crate::syntax::{Lines, Result, unreadable};
use crate::text::Lang;

/// An `END` that follows the previous line within this time comes from a script, so it does not stop the search.
const SCRIPT_GAP: Duration = Duration::from_millis(20);
/// The most lines that are read ahead of the line being answered.
const READ_AHEAD: usize = 256;

/// Runs the `pbrain-recre` program.
///
/// It does not go through the argument parser, so the linker can drop the rest of the application.
pub fn pbrain_main() -> ExitCode {
    let lang = Lang::default();
    let mut screen = Screen::new(None);
    let status = run(&mut screen).unwrap_or_else(|refusal| complain(&mut screen, &refusal, lang));
    ExitCode::from(close(screen, status, lang) as u8)
}

/// Answers the manager until it says `END` or closes either stream.
pub(super) fn run(screen: &mut Screen) -> Result<Status> {
    let manager = Arc::new(Manager::default());
    let (sender, lines) = mpsc::sync_channel(READ_AHEAD);
    let listener = Arc::clone(&manager);
    thread::spawn(move || listener.listen(&sender).map_err(|error| sender.send(Err(error))));

    let mut brain = Brain::new(&*manager);
    for line in lines {
        let line = line.map_err(|error| unreadable("stdin", &error))?;
        manager.lines_taken.fetch_add(1, Relaxed);
        brain.respond(&line, &mut |answer| {
            if !manager.has_ended.load(Relaxed) {
                // The protocol's lines end in CRLF.
                screen.send(format_args!("{answer}\r"));
            }
        });
        if brain.has_ended || manager.has_ended.load(Relaxed) || screen.failure.is_some() {
            break;
        }
    }
    Ok(Status::Fine)
}

/// The stop requests from the manager, which another thread reads while the engine searches.
#[derive(Default)]
struct Manager {
    /// The number of lines that the engine has been given.
    lines_taken: AtomicUsize,
    /// The number of the last line that said `YXSTOP`. It stops the searches that earlier lines asked for.
    stop_line: AtomicUsize,
    has_ended: AtomicBool,
}

impl Manager {
    /// Passes on the lines of stdin, and notes at once those that stop a search.
    fn listen(&self, sender: &SyncSender<io::Result<String>>) -> io::Result<()> {
        let mut lines = Lines::new(Box::new(io::stdin()))?;
        let mut line = String::new();
        let mut waiting_since = Instant::now();
        while lines.read(&mut line)? {
            let says = |command: &str| line.trim().eq_ignore_ascii_case(command);
            if says("yxstop") {
                self.stop_line.store(lines.number(), Relaxed);
            } else if says("end") && waiting_since.elapsed() > SCRIPT_GAP {
                self.has_ended.store(true, Relaxed);
            }
            if sender.send(Ok(line.clone())).is_err() {
                break;
            }
            waiting_since = Instant::now();
        }
        Ok(())
    }
}

impl Clock for Manager {
    fn now(&self) -> Duration {
        RealClock.now()
    }

    fn interrupted(&self) -> bool {
        self.has_ended.load(Relaxed) || self.stop_line.load(Relaxed) > self.lines_taken.load(Relaxed)
    }
}
