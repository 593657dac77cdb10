//! One line on its way through the shell: its statements in turn, `!`, and what a refusal does.

use std::borrow::Cow;

use serde::Serialize;

use super::dry_run::DryRun;
use super::replay::ReplayLog;
use super::sitting::Sitting;
use super::{Host, Reply, Snapshot, commands};
use crate::game::Clock;
use crate::game::json::fields;
use crate::language::{self, FollowUp};
use crate::storage::Storage;
use crate::syntax::{LINE_LIMIT, Refusal, Statement, refuse, span, statements};
use crate::text::{Text, printable};

/// A line as it is both echoed and run.
pub(super) fn cleaned(line: &str) -> Cow<'_, str> {
    printable(line.trim_end())
}

/// A line that did not go through. Its refusal has already been written.
pub(super) struct Failure {
    pub code: &'static str,
    pub reason: String,
    /// The scripts that source this line must stop too.
    pub is_fatal: bool,
    /// The host has been told of it.
    pub was_reported: bool,
}

/// Why a command stopped.
pub(super) enum Stop {
    Refused(Refusal),
    /// A line that the command ran has failed.
    Failed(Failure),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// What a command can reach. Under `!`, the sitting is a copy, and the storage and the host are dry runs.
pub(super) struct Run<'a, 's> {
    pub sitting: &'a mut Sitting,
    pub storage: &'a mut Storage<'s>,
    pub log: &'a mut ReplayLog,
    pub host: &'a mut dyn Host,
    pub out: &'a mut Text,
    pub reply: Reply,
    /// How many `source` commands are under way.
    pub depth: usize,
}

impl<'a, 's> Run<'a, 's> {
    pub fn new(
        sitting: &'a mut Sitting,
        storage: &'a mut Storage<'s>,
        log: &'a mut ReplayLog,
        host: &'a mut dyn Host,
        out: &'a mut Text,
    ) -> Self {
        Self { sitting, storage, log, host, out, reply: Reply::default(), depth: 0 }
    }

    pub fn reply_to(mut self, line: &str) -> Reply {
        match self.line(line) {
            Ok(()) => self.reply,
            Err(Failure { code, reason, was_reported, .. }) => {
                Reply { error: Some(reason), code: Some(code), was_reported, ..self.reply }
            }
        }
    }

    pub fn line(&mut self, line: &str) -> Result<(), Failure> {
        self.out.set_locale(self.sitting.session.locale);
        let line = cleaned(line);
        if line.len() > LINE_LIMIT {
            self.reply.has_command = true;
            let refusal = refuse!(too_large, "une ligne fait au plus 64 Kio.", "a line is at most 64 KiB.");
            return Err(self.tell(refusal.into(), ""));
        }
        for (index, statement) in statements(&line).enumerate() {
            if index > 0 && self.is_interrupted() {
                let refusal = refuse!(
                    interrupted,
                    "la suite de la ligne est abandonnée.",
                    "the rest of the line is dropped."
                );
                return Err(self.tell(refusal.into(), ""));
            }
            self.reply.has_command = true;
            self.reply.result = None;
            self.reply.command = None;
            let outcome = match statement {
                Ok(statement) if statement.is_negated => self.negated(&statement, &line),
                Ok(statement) => self.statement(&statement, &line),
                Err(refusal) => {
                    self.sitting.session.follow_up = None;
                    Err(refusal.into())
                }
            };
            self.sitting.autosave(self.storage);
            outcome.map_err(|stop| self.tell(stop, &line))?;
            if self.reply.quit {
                break;
            }
        }
        Ok(())
    }

    fn statement(&mut self, statement: &Statement, line: &str) -> Result<(), Stop> {
        let command = language::parse(statement, &self.sitting.context());
        let follow_up = self.sitting.session.follow_up.take();
        let outcome =
            command.map_err(Stop::from).and_then(|command| commands::execute(self, command, follow_up));
        if let Err(Stop::Refused(refusal)) = &outcome {
            self.reply.assertion_failed |= refusal.code() == "bad_assertion";
            if let Some(corrected) = refusal.corrected(line, statement.start) {
                self.sitting.session.follow_up = Some(FollowUp::Correction(corrected));
            }
        }
        outcome
    }

    /// `!COMMAND`: tries the command in a dry run, and passes if it is refused.
    fn negated(&mut self, statement: &Statement, line: &str) -> Result<(), Stop> {
        let bookmark = self.out.bookmark();
        let outcome = {
            let mut sitting = self.sitting.clone();
            let mut storage = self.storage.dry_run();
            let mut host = DryRun::new(self.host);
            let mut trial = Run::new(&mut sitting, &mut storage, self.log, &mut host, self.out);
            trial.depth = self.depth;
            trial.statement(statement, line)
        };
        self.out.set_locale(self.sitting.session.locale);
        if let Err(stop) = outcome {
            self.tell(stop, line);
            return Ok(());
        }
        self.out.rewind(bookmark);
        self.reply.assertion_failed = true;
        let refusal = refuse!(
            not_refused,
            "cette commande aurait dû être refusée, mais elle est valable. Elle n'a pas été exécutée.",
            "this command should have been refused, but it is valid. It was not run."
        );
        Err(refusal.at(span(&statement.tokens)).into())
    }

    /// Writes a refusal, unless that has been done.
    pub fn tell(&mut self, stop: Stop, line: &str) -> Failure {
        match stop {
            Stop::Failed(failure) => failure,
            Stop::Refused(refusal) => {
                refusal.write(line, self.out);
                let reason = refusal.summary(self.out.lang());
                Failure { code: refusal.code(), reason, is_fatal: false, was_reported: false }
            }
        }
    }

    /// Lets the host show what is ready, once it is safe in the journal.
    pub fn flush(&mut self) {
        self.sitting.autosave(self.storage);
        self.host.watch(&|| serde_json::to_value(Snapshot::of(self.sitting)).unwrap_or_default());
        self.host.show(self.out);
    }

    /// Whether the user has asked to stop. If so, a replay would not do what this line does.
    pub fn is_interrupted(&mut self) -> bool {
        let is_interrupted = self.host.clock().is_some_and(Clock::interrupted);
        if is_interrupted {
            self.log.will_not_repeat();
        }
        is_interrupted
    }

    pub fn set_result(&mut self, result: impl Serialize) {
        self.reply.result = Some(fields(result).into());
    }
}
