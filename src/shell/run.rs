//! One line on its way through the shell: its statements in turn, `!`, and what a refusal does.

use std::borrow::Cow;
use std::ops::ControlFlow;

use serde::Serialize;

use super::dry_run::DryRun;
use super::loops::{self, Turn};
use super::replay::ReplayLog;
use super::sitting::Sitting;
use super::{Host, Reply, Snapshot, commands};
use crate::game::Clock;
use crate::game::json::fields;
use crate::language::{self, FollowUp};
use crate::storage::Storage;
use crate::syntax::{
    Form, LINE_LIMIT, Refusal, Statement, Statements, expand, refuse, rows, span, statements,
};
use crate::text::{Role, Text};

/// A line as it is both echoed and run.
pub(super) fn cleaned(line: &str) -> Cow<'_, str> {
    rows::printable_row(line.trim_end())
}

/// A line that did not go through. Its refusal has already been written.
pub(super) struct Failure {
    pub code: &'static str,
    pub reason: String,
    /// The reason without its advice.
    pub cause: String,
    pub reach: Reach,
    /// The host has been told of it.
    pub was_reported: bool,
    /// The reason says at which turn of the loops it came.
    pub has_turns: bool,
}

/// How much a failure stops.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    Line,
    /// The scripts that source the line, up to a `!`.
    Scripts,
    /// Those scripts, and no `!` takes it for the refusal that it wanted.
    Everything,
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
    /// How many `!` are under way.
    pub negations: usize,
    /// The loops under way, from the outermost.
    pub loops: Vec<Turn>,
    /// Where the text of the command under way starts in `out`, but for what has been kept already.
    text_start: Option<usize>,
}

impl<'a, 's> Run<'a, 's> {
    pub fn new(
        sitting: &'a mut Sitting,
        storage: &'a mut Storage<'s>,
        log: &'a mut ReplayLog,
        host: &'a mut dyn Host,
        out: &'a mut Text,
    ) -> Self {
        Self {
            sitting,
            storage,
            log,
            host,
            out,
            reply: Reply::default(),
            depth: 0,
            negations: 0,
            loops: Vec::new(),
            text_start: None,
        }
    }

    pub fn reply_to(mut self, line: &str) -> Reply {
        let outcome = self.line(line);
        self.into_reply(outcome)
    }

    pub fn into_reply(self, outcome: Result<(), Failure>) -> Reply {
        match outcome {
            Ok(()) => self.reply,
            Err(Failure { code, reason, cause, was_reported, .. }) => Reply {
                error: Some(reason),
                cause: Some(cause),
                code: Some(code),
                was_reported,
                ..self.reply
            },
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
        let mut all = statements(&line);
        if let Err(refusal) = language::check_row(&line, &self.sitting.context()) {
            self.reply.assertion_failed |= all.has_assertion();
            return self.step(Err(refusal), &mut all);
        }
        self.statements(all)
    }

    /// Runs the statements of a line, or those of one turn of a loop.
    pub fn statements(&mut self, mut rest: Statements) -> Result<(), Failure> {
        let mut is_first = self.loops.is_empty();
        while let Some(statement) = rest.next() {
            let may_go_on = if std::mem::take(&mut is_first) { Ok(()) } else { self.check_interruption() };
            let outcome = match may_go_on {
                Ok(()) => self.step(statement, &mut rest),
                Err(refusal) => Err(self.tell(refusal.into(), "")),
            };
            if outcome.is_err() || self.reply.quit {
                // An assertion that is never reached has not held, and nothing may follow `quit`.
                self.reply.assertion_failed |=
                    rest.has_assertion() || (self.reply.quit && rest.next().is_some());
                return outcome.map_err(|failure| self.name_turns(failure));
            }
        }
        Ok(())
    }

    fn name_turns(&mut self, mut failure: Failure) -> Failure {
        if !self.loops.is_empty() && !std::mem::replace(&mut failure.has_turns, true) {
            let turns = loops::describe(&self.loops, self.out.lang());
            self.out.say(Role::Plain, &turns);
            failure.reason.extend([" ", &turns]);
        }
        failure
    }

    /// Runs one statement, and keeps what a following `expect` may ask of it. A loop also takes the `rest` of the line.
    fn step(
        &mut self,
        mut statement: Result<Statement, Refusal>,
        rest: &mut Statements,
    ) -> Result<(), Failure> {
        let line = rest.line();
        self.reply.has_command = true;
        self.reply.result = None;
        self.reply.command = None;
        let is_assertion = rest.is_assertion(&statement);
        let is_command = statement.as_ref().ok().is_none_or(|statement| statement.form == Form::Command);
        // A `$KEY` may speak of the command before, so it is replaced first.
        if let Ok(read) = &mut statement
            && let Err(refusal) = expand(read, line, self)
        {
            statement = Err(refusal);
        }
        if is_command {
            self.close_negated_typo()?;
            self.sitting.session.last.clear();
            self.text_start = Some(self.out.size());
        }
        let outcome = match statement {
            Ok(ref statement) if statement.is_negated => self.negated(statement, rest),
            Ok(ref statement) => self.statement(statement, rest),
            Err(refusal) => {
                self.sitting.session.follow_up = None;
                Err(refusal.into())
            }
        };
        self.sitting.autosave(self.storage);
        let outcome = outcome.map_err(|stop| self.tell(stop, line));
        self.reply.has_acted |= outcome.is_ok();
        self.reply.assertion_failed |= is_assertion && outcome.is_err();
        if is_command {
            self.end_text();
            let last = &mut self.sitting.session.last;
            last.result.clone_from(&self.reply.result);
            last.refused = outcome.as_ref().err().map(|failure| failure.code).or(last.refused);
        }
        outcome
    }

    fn statement(&mut self, statement: &Statement, rest: &mut Statements) -> Result<(), Stop> {
        let command = language::parse(statement, &self.sitting.context());
        let follow_up = self.sitting.session.follow_up.take();
        let outcome =
            command.map_err(Stop::from).and_then(|command| commands::execute(self, command, follow_up, rest));
        if let Err(Stop::Refused(refusal)) = &outcome {
            self.reply.assertion_failed |= matches!(refusal.code(), "bad_assertion" | "assertion_failed");
            // A yes could not bring back the values that the line had.
            let has_values =
                !self.loops.is_empty() || statement.tokens.iter().any(|token| token.has_values());
            let corrected = refusal.corrected(rest.line(), statement.start).filter(|_| !has_values);
            if let Some(corrected) = corrected {
                self.sitting.session.follow_up = Some(FollowUp::Correction(corrected));
            }
        }
        outcome
    }

    /// `!COMMAND`: tries the command in a dry run, and passes if it is refused.
    fn negated(&mut self, statement: &Statement, rest: &mut Statements) -> Result<(), Stop> {
        let line = rest.line();
        let place = statement.start..span(&statement.tokens).end;
        if statement.form.is_loop() {
            let refusal = refuse!(
                bad_assertion,
                "« ! » porte sur une seule commande : placez-le dans la boucle.",
                "“!” applies to a single command: put it inside the loop."
            );
            return Err(refusal.at(place).into());
        }
        let bookmark = self.out.bookmark();
        let outcome = {
            // The last reply may be long, so the copy borrows it, and only for a claim.
            let mut text = std::mem::take(&mut self.sitting.session.last.text);
            let mut sitting = self.sitting.clone();
            let mut lend_text = |sitting: &mut Sitting| {
                if statement.form == Form::Expect {
                    std::mem::swap(&mut text, &mut sitting.session.last.text);
                }
            };
            lend_text(&mut sitting);
            let mut storage = self.storage.dry_run();
            let mut host = DryRun::new(self.host);
            let mut trial = Run::new(&mut sitting, &mut storage, self.log, &mut host, self.out);
            trial.depth = self.depth;
            trial.negations = self.negations + 1;
            trial.loops.clone_from(&self.loops);
            let outcome = trial.statement(statement, rest);
            lend_text(&mut sitting);
            self.sitting.session.last.text = text;
            outcome
        };
        self.out.set_locale(self.sitting.session.locale);
        let Err(stop) = outcome else {
            self.out.rewind(bookmark);
            let refusal = refuse!(
                not_refused,
                "cette commande aurait dû être refusée, mais elle est valable. Elle n'a pas été exécutée.",
                "this command should have been refused, but it is valid. It was not run."
            );
            return Err(refusal.at(span(&statement.tokens)).into());
        };
        let failure = self.tell(stop, line);
        let is_wanted = match statement.form {
            Form::Expect => failure.code == "assertion_failed",
            _ => !matches!(failure.code, "bad_assertion" | "bad_variable"),
        };
        if failure.reach == Reach::Everything || !is_wanted {
            return Err(Stop::Failed(Failure { was_reported: false, ..failure }));
        }
        if statement.form == Form::Command {
            self.sitting.session.last.refused = Some(failure.code);
        }
        self.note_negated_typo(&line[place], failure);
        Ok(())
    }

    /// Writes a refusal, unless that has been done.
    pub fn tell(&mut self, stop: Stop, line: &str) -> Failure {
        match stop {
            Stop::Failed(failure) => failure,
            Stop::Refused(refusal) => {
                refusal.write(line, self.out);
                let reason = refusal.summary(self.out.lang());
                let reach = if refusal.code() == "interrupted" { Reach::Everything } else { Reach::Line };
                Failure {
                    code: refusal.code(),
                    reason,
                    cause: refusal.cause(self.out.lang()).to_owned(),
                    reach,
                    was_reported: false,
                    has_turns: false,
                }
            }
        }
    }

    /// Lets the host show what is ready, once it is safe in the journal.
    pub fn flush(&mut self) {
        self.sitting.autosave(self.storage);
        self.host
            .watch(&|| serde_json::to_value(Snapshot::of(self.sitting, self.storage)).unwrap_or_default());
        self.offer_text(|host, out| host.show(out));
    }

    /// Marks a pause in a slide show, and asks whether to go on.
    pub fn wait(&mut self, millis: u32) -> ControlFlow<()> {
        if self.make_room().is_err() {
            return ControlFlow::Break(());
        }
        self.offer_text(|host, out| host.wait(millis, out))
    }

    /// The host may take the text, so what `expect` needs of it is kept first.
    fn offer_text<T>(&mut self, offer: impl FnOnce(&mut dyn Host, &mut Text) -> T) -> T {
        let is_in_command = self.text_start.is_some();
        self.end_text();
        let answer = offer(self.host, self.out);
        self.text_start = is_in_command.then(|| self.out.size());
        answer
    }

    /// Ends the text of the command under way. What follows belongs to no command, until the next begins.
    pub fn end_text(&mut self) {
        if let Some(start) = self.text_start.take() {
            self.sitting.session.last.text.add(self.out.words_from(start));
        }
    }

    pub fn check_interruption(&mut self) -> Result<(), Refusal> {
        if self.is_interrupted() {
            return Err(refuse!(interrupted, "la suite est abandonnée.", "the rest is dropped."));
        }
        self.make_room()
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
