//! Runs one line: its statements in turn, its loops, `!` and `source`, and what a refusal does to the rest.

mod last_command;
mod loops;
mod negated_typos;
mod source;

use std::borrow::Cow;

pub(super) use last_command::{LastCommand, ReplyText};
pub(super) use loops::Turn;
pub(super) use negated_typos::NegatedTypos;
pub(crate) use negated_typos::Unexplained;

use super::{Reply, Sitting, World, commands};
use crate::language::{self, Command, FollowUp};
use crate::syntax::{
    Form, LINE_LIMIT, Refusal, Result, Statement, Statements, expand, refuse, rows, span, statements,
};
use crate::text::{Role, say};

/// The commands whose replies a later release is free to change.
const MAY_CHANGE: [&str; 12] = [
    "help", "menu", "saves", "games", "stats", "hint", "solve", "analyse", "why", "puzzle", "words", "share",
];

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
    /// The failure stops those scripts, and no `!` takes it for the refusal that it wanted.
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

/// The interpreter runs one line. Under `!`, the sitting is a copy and the world is a dry run.
pub(super) struct Interpreter<'a, 'w, 's> {
    pub sitting: &'a mut Sitting,
    pub world: World<'w, 's>,
    reply: Reply,
}

impl<'a, 'w, 's> Interpreter<'a, 'w, 's> {
    pub fn new(sitting: &'a mut Sitting, world: World<'w, 's>) -> Self {
        world.out.set_locale(sitting.locale);
        Self { sitting, world, reply: Reply::default() }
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
        self.world.out.set_locale(self.sitting.locale);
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
        let mut is_first = self.world.nesting.loops.is_empty();
        while let Some(statement) = rest.next() {
            let may_go_on = if std::mem::take(&mut is_first) {
                Ok(())
            } else {
                self.world.check_interruption(self.sitting)
            };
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
        if !self.world.nesting.loops.is_empty() && !std::mem::replace(&mut failure.has_turns, true) {
            let turns = loops::describe(&self.world.nesting.loops, self.world.out.lang());
            self.world.out.say(Role::Plain, &turns);
            failure.reason.extend([" ", &turns]);
        }
        failure
    }

    /// Runs one statement, and keeps what a following `expect` may ask of it. A loop also takes the `rest` of the line.
    fn step(&mut self, mut statement: Result<Statement>, rest: &mut Statements) -> Result<(), Failure> {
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
            self.sitting.last.clear();
            self.world.text_start = Some(self.world.out.size());
        }
        let outcome = match statement {
            Ok(ref statement) if statement.is_negated => self.negated(statement, rest),
            Ok(ref statement) => self.statement(statement, rest),
            Err(refusal) => {
                self.sitting.follow_up = None;
                Err(refusal.into())
            }
        };
        self.world.autosave(self.sitting);
        let outcome = outcome.map_err(|stop| self.tell(stop, line));
        self.reply.has_acted |= outcome.is_ok();
        self.reply.assertion_failed |= is_assertion && outcome.is_err();
        if is_command {
            self.world.end_text(self.sitting);
            let last = &mut self.sitting.last;
            last.result.clone_from(&self.reply.result);
            last.refused = outcome.as_ref().err().map(|failure| failure.code).or(last.refused);
        }
        outcome
    }

    fn statement(&mut self, statement: &Statement, rest: &mut Statements) -> Result<(), Stop> {
        let command = language::parse(statement, &self.sitting.context());
        let follow_up = self.sitting.follow_up.take();
        let outcome = command.map_err(Stop::from).and_then(|command| self.command(command, follow_up, rest));
        if let Err(Stop::Refused(refusal)) = &outcome {
            self.reply.assertion_failed |= matches!(refusal.code(), "bad_assertion" | "assertion_failed");
            // A yes could not bring back the values that the line had.
            let has_values = !self.world.nesting.loops.is_empty()
                || statement.tokens.iter().any(|token| token.has_values());
            let corrected = refusal.corrected(rest.line(), statement.start).filter(|_| !has_values);
            if let Some(corrected) = corrected {
                self.sitting.follow_up = Some(FollowUp::Correction(corrected));
            }
        }
        outcome
    }

    /// `follow_up` is what the statement before this one had left open. A loop takes the `rest` of the line.
    fn command(
        &mut self,
        command: Command,
        follow_up: Option<FollowUp>,
        rest: &mut Statements,
    ) -> Result<(), Stop> {
        self.reply.command = command.name();
        if self.reply.command.is_some_and(|name| MAY_CHANGE.contains(&name)) {
            self.world.log.may_change();
        }
        self.sitting.activities.check_all(command.needs())?;
        match command {
            Command::AnswerCorrection { is_meant } => match follow_up {
                Some(FollowUp::Correction(line)) if is_meant => self.line(&line).map_err(Stop::Failed)?,
                _ => say!(self.world.out, "D'accord.", "All right."),
            },
            Command::Shortcut(line) => {
                self.world.out.only_drawn(|out| out.line(Role::Muted, &out.command(&line)));
                self.line(&line).map_err(Stop::Failed)?;
            }
            Command::Display { display } => {
                self.reply.display = Some(display);
                commands::settings::display(self.sitting, display, self.world.out);
            }
            Command::Quit {} => {
                self.reply.quit = true;
                say!(self.world.out, "Au revoir !", "Goodbye!");
            }
            Command::Source { file } => source::source(self, &file.0)?,
            Command::For { head } => loops::for_each(self, &head, &rest.take_body()?)?,
            Command::Until { claims } => loops::until(self, &claims.0, &rest.take_body()?)?,
            command => self.reply.result = commands::execute(command, self.sitting, &mut self.world)?,
        }
        Ok(())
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
        let bookmark = self.world.out.bookmark();
        // The last reply may be long, so the copy borrows it, and only for a claim.
        let mut text = std::mem::take(&mut self.sitting.last.text);
        let mut sitting = self.sitting.clone();
        let mut lend_text = |sitting: &mut Sitting| {
            if statement.form == Form::Expect {
                std::mem::swap(&mut text, &mut sitting.last.text);
            }
        };
        lend_text(&mut sitting);
        let outcome = self
            .world
            .sandboxed(false, |world| Interpreter::new(&mut sitting, world).statement(statement, rest));
        lend_text(&mut sitting);
        self.sitting.last.text = text;
        self.world.out.set_locale(self.sitting.locale);
        let Err(stop) = outcome else {
            self.world.out.rewind(bookmark);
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
            self.sitting.last.refused = Some(failure.code);
        }
        self.note_negated_typo(&line[place], failure);
        Ok(())
    }

    /// Writes a refusal, unless that has been done.
    pub fn tell(&mut self, stop: Stop, line: &str) -> Failure {
        match stop {
            Stop::Failed(failure) => failure,
            Stop::Refused(refusal) => {
                refusal.write(line, self.world.out);
                let reason = refusal.summary(self.world.out.lang());
                let reach = if refusal.code() == "interrupted" { Reach::Everything } else { Reach::Line };
                Failure {
                    code: refusal.code(),
                    reason,
                    cause: refusal.cause(self.world.out.lang()).to_owned(),
                    reach,
                    was_reported: false,
                    has_turns: false,
                }
            }
        }
    }
}
