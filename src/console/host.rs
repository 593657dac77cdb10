//! The console as the shell's host: real files, the screen, and the record of the dialogue.

use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use super::cli::arguments::Flags;
use super::screen::Screen;
use super::signals::RealClock;
use super::transcript::recorder::Recorder;
use super::{Status, disk, terminal};
use crate::game::Clock;
use crate::language::Header;
use crate::shell::{Host, Reply, Shell, may_replace};
use crate::syntax::{Refusal, refuse, unwritable};
use crate::text::{Lang, Text, printable};

/// Whether a line has to be shown before its reply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Echo {
    Show,
    /// It was typed at the prompt, and is on the screen already.
    AlreadyShown,
}

pub(super) struct ConsoleHost<'a> {
    pub screen: &'a mut Screen,
    flags: &'a Flags,
    recorder: Recorder,
    pub status: Status,
}

impl<'a> ConsoleHost<'a> {
    pub fn new(header: Header, flags: &'a Flags, screen: &'a mut Screen) -> Result<Self, Refusal> {
        let recorder = Recorder::new(header);
        let mut host = Self { screen, flags, recorder, status: Status::Fine };
        if let Some(path) = &flags.record {
            let name = path.to_string_lossy();
            let name = printable(&name);
            if path.is_file() && !may_replace(&mut host, path, Header::starts) {
                return Err(refuse!(
                    file_exists,
                    "« {name} » existe déjà et n'est pas une transcription : il n'a pas été écrasé.",
                    "“{name}” exists and is not a transcript: it was not overwritten."
                ));
            }
            host.recorder.record(path).map_err(|error| unwritable(&name, &error))?;
        }
        Ok(host)
    }

    /// Runs a line, and shows and records it with its reply.
    pub fn exchange(&mut self, shell: &mut Shell, line: &str, echo: Echo, out: &mut Text) -> Reply {
        Shell::echo(line, out);
        self.recorder.add(out.as_str());
        if echo == Echo::Show && !self.flags.json {
            self.screen.print(out);
        }
        out.clear();
        let reply = shell.run(line, self, out);
        self.recorder.add_to_header(shell.taken());
        if self.flags.json {
            self.recorder.add(out.as_str());
            if reply.has_command {
                self.screen.send(shell.json(&reply, out));
            }
            out.clear();
        }
        self.show(out);
        reply
    }

    /// Reports a script's line if it was refused, and says whether to go on.
    pub fn after(&mut self, reply: &Reply, place: impl FnOnce() -> String) -> ControlFlow<()> {
        match &reply.error {
            _ if reply.quit || self.screen.failure.is_some() => ControlFlow::Break(()),
            Some(_) if reply.was_reported && self.flags.bail => ControlFlow::Break(()),
            Some(reason) if !reply.was_reported => self.refused(&place(), reason),
            _ => ControlFlow::Continue(()),
        }
    }

    pub fn flush(&mut self, lang: Lang) {
        self.screen.flush();
        self.recorder.flush();
        for (path, error) in std::mem::take(&mut self.recorder.failures) {
            self.status = super::complain(self.screen, &unwritable(&path.to_string_lossy(), &error), lang);
        }
    }

    pub fn finish(mut self, shell: &Shell) -> Status {
        self.flush(shell.lang());
        if let Some(warning) = shell.repeat_warning()
            && self.flags.record.is_some()
        {
            self.screen.warn(warning);
        }
        self.status
    }
}

impl Host for ConsoleHost<'_> {
    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read>> {
        disk::open(&disk::expand_home(path))
    }

    fn may_write(&mut self, path: &Path) -> io::Result<()> {
        disk::may_write(&disk::expand_home(path))
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        disk::replace(&disk::expand_home(path), |file| file.write_all(bytes)).map(drop)
    }

    fn today(&mut self) -> Option<(i16, i8, i8)> {
        let today = jiff::ZonedDateTime::now().date();
        self.recorder.settle_date(today);
        Some((today.year(), today.month(), today.day()))
    }

    fn clock(&self) -> Option<&dyn Clock> {
        Some(&RealClock)
    }

    fn wait(&mut self, millis: u32, out: &mut Text) -> ControlFlow<()> {
        self.show(out);
        let is_stopped =
            self.screen.is_paced && terminal::pressed_within(Duration::from_millis(millis.into()));
        if is_stopped || self.screen.failure.is_some() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn record(&mut self, path: &Path) -> io::Result<()> {
        self.recorder.record(&disk::expand_home(path))
    }

    fn show(&mut self, out: &mut Text) {
        if !self.flags.json {
            self.recorder.add(out.as_str());
            self.screen.print(out);
            out.clear();
        }
    }

    fn refused(&mut self, place: &str, reason: &str) -> ControlFlow<()> {
        self.screen.warn(format_args!("{place}: {reason}"));
        self.status = self.status.max(Status::Refused);
        if self.flags.bail { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
