//! The console as the shell's host: real files, the screen, and the record of the dialogue.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use super::check::sandbox::Sandbox;
use super::cli::arguments::Flags;
use super::programs::Running;
use super::recorder::Recorder;
use super::screen::Screen;
use super::signals::RealClock;
use super::{Status, disk, spinner, terminal};
use crate::game::{Clock, Machine};
use crate::language::{Header, Script};
use crate::shell::{
    Hand, Host, Reply, Services, Shell, after_quit, edited_transcript, is_edited_transcript, starts_as_ours,
};
use crate::syntax::{Result, quote, refuse, unwritable};
use crate::text::{Display, Lang, Text, phrase, printable, tr};

/// Whether a line has to be shown before its reply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Echo {
    Show,
    /// The line was typed at the prompt, and is on the screen already.
    AlreadyShown,
}

pub(super) struct ConsoleHost<'a> {
    pub screen: &'a mut Screen,
    flags: &'a Flags,
    recorder: Recorder,
    programs: Rc<Running<'a>>,
    /// The older recording that `--record` names. It is replaced only once a command has been accepted.
    older_recording: Option<&'a Path>,
    /// The warnings about the recording that have been given.
    warned: Vec<String>,
    pub status: Status,
    /// At the prompt, the private hand whose owner has confirmed that they are at the screen.
    hand_shown: Option<Hand>,
}

impl<'a> ConsoleHost<'a> {
    pub fn new(header: Header, flags: &'a Flags, screen: &'a mut Screen) -> Result<Self> {
        let mut host = Self {
            screen,
            flags,
            recorder: Recorder::new(header),
            programs: Rc::new(Running::new(&flags.programs, &RealClock)),
            older_recording: None,
            warned: Vec::new(),
            status: Status::Fine,
            hand_shown: None,
        };
        let Some(path) = &flags.record else { return Ok(host) };
        let name = path.to_string_lossy();
        let name = printable(&name);
        if !path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) {
            host.recorder.record(path).map_err(|error| unwritable(&name, &error))?;
        } else if !starts_as_ours(disk::open(path), &Header::starts) {
            return Err(refuse!(
                file_exists,
                "« {name} » existe déjà et n'est pas une transcription : il n'a pas été écrasé.",
                "“{name}” exists and is not a transcript: it was not overwritten."
            ));
        } else if is_edited_transcript(disk::open(path)) {
            let line = format!("record {} force", quote(&name));
            return Err(edited_transcript(&name).advise(phrase!(
                "Supprimez le fichier, ou tapez « {line} » pendant la séance.",
                "Remove the file, or type “{line}” during the sitting."
            )));
        } else {
            host.older_recording = Some(path);
        }
        Ok(host)
    }

    /// Runs a line, and shows and records it with its reply.
    pub fn exchange(&mut self, shell: &mut Shell, line: &str, echo: Echo, out: &mut Text) -> Reply {
        Shell::echo(line, out);
        // In a script, the echo stays in `out` and leaves with the reply.
        if echo == Echo::AlreadyShown || self.flags.json || self.screen.is_prompt() {
            self.recorder.add(out.as_str());
            if echo == Echo::Show && !self.flags.json {
                self.screen.print_plain(out);
            }
            out.clear();
        }
        let programs = Rc::clone(&self.programs);
        let machine = Machine { threads: None, supervisor: &RealClock, ..Machine::BARE };
        let services = Services { machine, programs: Some(&*programs), ..Services::NONE };
        let reply = if self.screen.is_prompt() {
            self.run_at_prompt(shell, line, services, out)
        } else {
            shell.run_with(line, self, services, out)
        };
        if let Some(saves) = shell.taken() {
            self.recorder.add_to_header(saves);
        }
        if self.flags.json {
            self.recorder.add(out.as_str());
            if reply.has_command || !Script::is_comment(line) {
                self.screen.send(shell.json(&reply, out));
            }
            out.clear();
        }
        match self.hand_to_hide(shell) {
            Some(hand) => self.hide(hand, shell, &reply, out),
            None => self.show(out),
        }
        if let Some(path) = self.older_recording.take_if(|_| reply.has_acted)
            && let Err(error) = self.recorder.record(path)
        {
            self.recorder.failures.push((path.to_owned(), error));
        }
        if reply.command == Some("record") && reply.error.is_none() {
            // The reply already includes this warning.
            self.warned.extend(shell.repeat_warning());
            self.warn_of_recordings(shell);
        }
        reply
    }

    fn run_at_prompt(
        &mut self,
        shell: &mut Shell,
        line: &str,
        mut services: Services,
        out: &mut Text,
    ) -> Reply {
        if self.screen.display() == Display::Plain {
            // A screen reader would read out each step of a bar.
            services.machine.supervisor = Machine::BARE.supervisor;
        }
        self.screen.prepare(out);
        self.screen.begin_work();
        let reply = shell.run_with(line, self, services, out);
        self.screen.end_work();
        if let Some(display) = reply.display {
            self.screen.choose(display, shell.lang());
        }
        reply
    }

    /// At the prompt, the private hand whose turn it is, as long as its owner has not asked to see it.
    pub fn hand_to_hide(&self, shell: &Shell) -> Option<Hand> {
        self.screen.is_prompt().then(|| shell.private_hand())?.filter(|&hand| self.hand_shown != Some(hand))
    }

    /// Records a reply without showing it, and calls the hand's owner to the screen.
    fn hide(&mut self, hand: Hand, shell: &Shell, reply: &Reply, out: &mut Text) {
        self.recorder.add(out.as_str());
        out.clear();
        if self.hand_shown.take().is_some() {
            self.screen.wipe();
        }
        if reply.error.is_some() {
            self.screen.send(shell.lang().pick("La ligne a été refusée.", "The line was refused."));
        }
        self.show_aside(|out| shell.call_for(hand, out));
    }

    /// Shows text that is no part of the dialogue.
    pub fn show_aside(&mut self, write: impl FnOnce(&mut Text)) {
        let mut out = Text::new();
        self.screen.prepare(&mut out);
        write(&mut out);
        self.screen.print(&out);
    }

    /// Shows the hand that is hidden, if there is one.
    pub fn reveal(&mut self, shell: &Shell) {
        if let Some(hand) = self.hand_to_hide(shell) {
            self.hand_shown = Some(hand);
            self.screen.wipe();
            self.show_aside(|out| shell.position(out));
        }
    }

    /// Prints new warnings about the transcripts. They are not recorded, since they depend on a transcript's location.
    fn warn_of_recordings(&mut self, shell: &Shell) {
        for path in self.recorder.paths() {
            let sandbox = Sandbox::for_transcript(path);
            for warning in shell.transcript_warnings(&|used| sandbox.repeats(used)) {
                if !self.warned.contains(&warning) {
                    self.screen.warn(&warning);
                    self.warned.push(warning);
                }
            }
        }
    }

    /// Reports a script's line if it has failed, and says whether to go on.
    pub fn after(&mut self, shell: &mut Shell, reply: &Reply, script: &Script) -> ControlFlow<()> {
        for typo in shell.unexplained(script.number(), || script.place(), shell.lang()) {
            self.report(&typo.place, &typo.reason);
        }
        match &reply.error {
            _ if reply.was_reported || self.screen.failure.is_some() => {}
            Some(reason) => self.report(&script.place(), reason),
            None if reply.assertion_failed => self.report(&script.place(), after_quit(shell.lang())),
            None => {}
        }
        break_if(reply.quit || self.screen.failure.is_some() || (self.flags.bail && reply.error.is_some()))
    }

    pub fn report(&mut self, place: &str, reason: &str) {
        self.screen.warn(format_args!("{place}: {reason}"));
        self.status = self.status.max(Status::Refused);
    }

    pub fn flush(&mut self, lang: Lang) {
        self.screen.flush();
        // At the prompt the next line may be hours away.
        if self.screen.is_prompt() {
            self.recorder.update_header();
        }
        self.recorder.flush();
        for (path, error) in std::mem::take(&mut self.recorder.failures) {
            self.status = super::complain(self.screen, &unwritable(&path.to_string_lossy(), &error), lang);
        }
    }

    pub fn finish(mut self, shell: &Shell) -> Status {
        self.recorder.update_header();
        self.flush(shell.lang());
        self.warn_of_recordings(shell);
        if let Some(path) = self.older_recording {
            let name = path.to_string_lossy();
            let name = printable(&name);
            self.screen.warn(tr!(
                shell.lang(),
                "Aucune commande n'a été acceptée : « {name} » reste tel qu'il était.",
                "No command was accepted: “{name}” stays as it was."
            ));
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
        disk::write(&disk::expand_home(path), bytes)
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
        spinner::stop();
        let is_stopped =
            self.screen.is_prompt() && terminal::pressed_within(Duration::from_millis(millis.into()));
        break_if(is_stopped || self.screen.failure.is_some())
    }

    fn record(&mut self, path: &Path) -> io::Result<()> {
        self.recorder.record(&disk::expand_home(path))
    }

    fn is_own_transcript(&self, path: &Path) -> bool {
        self.recorder.paths().any(|own| own == disk::expand_home(path))
    }

    fn bails(&self) -> bool {
        self.flags.bail && !self.screen.is_prompt()
    }

    fn show(&mut self, out: &mut Text) {
        if !self.flags.json {
            self.recorder.add(out.as_str());
            self.screen.print(out);
            out.clear();
            self.screen.prepare(out);
        }
    }

    fn refused(&mut self, place: &str, reason: &str) -> ControlFlow<()> {
        self.report(place, reason);
        break_if(self.flags.bail)
    }
}

fn break_if(stops: bool) -> ControlFlow<()> {
    if stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
