//! One line on its way through the shell: its commands in turn, `!`, and what a refusal does.

use std::borrow::Cow;

use super::{Host, Reply, Shell};
use crate::game::{Clock, State};
use crate::syntax;
use crate::syntax::{Command, LINE_LIMIT, Refusal, refuse, span};
use crate::text::{Text, printable};

/// A line as it is both echoed and run.
pub(super) fn cleaned(line: &str) -> Cow<'_, str> {
    printable(line.trim_end())
}

/// A line that did not go through. It has already said so.
pub(super) struct Failure {
    pub reason: String,
    /// Scripts that source this one must stop too.
    pub is_fatal: bool,
    pub was_reported: bool,
}

/// Why a command stopped.
pub(super) enum Stop {
    Refused(Refusal),
    /// A line of a sourced file failed.
    Failed(Failure),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// Everything that a command can reach while one line runs.
pub(super) struct Run<'a> {
    pub shell: &'a mut Shell,
    pub host: &'a mut dyn Host,
    pub out: &'a mut Text,
    pub reply: Reply,
    /// How many `source` commands are under way.
    pub depth: usize,
    /// Under `!`: the command will be undone, so it must not touch the world.
    pub rehearsal: bool,
}

impl Run<'_> {
    pub fn line(&mut self, line: &str) -> Result<(), Failure> {
        self.out.set_lang(self.shell.lang());
        let line = cleaned(line);
        if line.len() > LINE_LIMIT {
            self.reply.has_command = true;
            return Err(
                self.tell(refuse!("une ligne fait au plus 64 Kio.", "a line is at most 64 KiB.").into(), "")
            );
        }
        for (done, command) in syntax::commands(&line).enumerate() {
            if done > 0 && self.is_interrupted() {
                self.will_not_repeat();
                let refusal =
                    refuse!("la suite de la ligne est abandonnée.", "the rest of the line is dropped.");
                return Err(self.tell(refusal.into(), ""));
            }
            (self.reply.has_command, self.reply.result) = (true, None);
            let outcome = command.map_err(Stop::from).and_then(|command| {
                if command.negated { self.negated(&command, &line) } else { self.command(&command) }
            });
            if !self.rehearsal {
                self.shell.autosave();
            }
            outcome.map_err(|stop| self.tell(stop, &line))?;
            if self.reply.quit {
                break;
            }
        }
        Ok(())
    }

    /// `!COMMAND`: tries the command on a copy of the sitting, and passes if it is refused.
    fn negated(&mut self, command: &Command, line: &str) -> Result<(), Stop> {
        let (sitting, reply, text) = (self.shell.sitting.clone(), self.reply.clone(), self.out.bookmark());
        let rehearsal = std::mem::replace(&mut self.rehearsal, true);
        let outcome = self.command(command);
        (self.shell.sitting, self.reply, self.rehearsal) = (sitting, reply, rehearsal);
        self.out.set_lang(self.shell.lang());
        if let Err(stop) = outcome {
            self.tell(stop, line);
            return Ok(());
        }
        self.out.rewind(text);
        self.reply.assertion_failed = true;
        let refusal = refuse!(
            "cette commande aurait dû être refusée, mais elle est valable. Elle n'a pas été exécutée.",
            "this command should have been refused, but it is valid. It was not run."
        );
        Err(refusal.at(span(&command.words)).into())
    }

    pub fn tell(&mut self, stop: Stop, line: &str) -> Failure {
        match stop {
            Stop::Failed(failure) => failure,
            Stop::Refused(refusal) => {
                refusal.write(line, self.out);
                Failure { reason: refusal.summary(self.out.lang()), is_fatal: false, was_reported: false }
            }
        }
    }

    /// Lets the host show what is ready, once it is safe in the journal.
    pub fn flush(&mut self) {
        if !self.rehearsal {
            self.shell.autosave();
            self.host.watch(&|| self.shell.sight());
            self.host.show(self.out);
        }
    }

    pub fn is_interrupted(&self) -> bool {
        self.host.clock().is_some_and(Clock::interrupted)
    }

    pub fn set_result(&mut self, result: State) {
        self.reply.result = Some(result.into());
    }

    /// Notes that this line may give another reply when a transcript is checked.
    pub fn will_not_repeat(&mut self) {
        let Shell { lines, unrepeatable, .. } = self.shell;
        if unrepeatable.last() != Some(lines) {
            unrepeatable.push(*lines);
        }
    }
}
