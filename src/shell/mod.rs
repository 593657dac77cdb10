//! The shell runs one line on the game in progress. Every front end is a thin loop around [`Shell::run`].

mod commands;
mod complete;
mod daily;
mod expect;
mod files;
mod help;
mod host;
mod journal;
mod keeper;
mod play;
mod reading;
mod review;
mod saves;
mod share;
mod sitting;
mod stats;
mod store;

use std::borrow::Cow;
use std::path::PathBuf;

#[cfg(feature = "cli")]
pub(crate) use files::may_replace;
pub use host::{Host, NoHost};
use keeper::Keeper;
pub(crate) use keeper::Trouble;
use serde_json::{Value, json};
use sitting::Sitting;
#[cfg(any(feature = "cli", target_arch = "wasm32"))]
pub(crate) use store::Memory;
pub(crate) use store::Store;

use crate::games::{Clock, State};
use crate::language::{self, Command, Header, LINE_LIMIT, Refusal, refuse, span};
use crate::text::{Lang, Text, printable};

/// One sitting: the game in progress, the language, the seed.
pub struct Shell {
    sitting: Sitting,
    /// The folder of the script being run, where a file that it names may also be.
    folder: Option<PathBuf>,
    /// How many lines have been run.
    lines: usize,
    /// The lines whose replies may differ when they are run again.
    unrepeatable: Vec<usize>,
    keeper: Keeper,
    /// A share code that stopped short, and its line. The next line may hold the rest.
    cut_code: Option<(usize, String)>,
    /// The first day whose round was asked for.
    first_day: Option<i32>,
}

/// How a line went. What it said is in the [`Text`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reply {
    /// Why the line was refused.
    pub error: Option<String>,
    /// What the last command found, as in `--json`.
    pub result: Option<Value>,
    /// False for a blank line or a comment.
    pub has_command: bool,
    /// An `expect` or a `!` did not hold.
    pub assertion_failed: bool,
    /// The user has asked to leave.
    pub quit: bool,
    /// The refusal came from a sourced file, and [`Host::refused`] has been told of it.
    pub was_reported: bool,
}

impl Shell {
    /// A sitting in which all chance follows from `seed`. Its saves by name last as long as it does.
    pub fn new(seed: u64, lang: Lang) -> Self {
        Self::from_header(&Header::new(seed, lang))
    }

    pub(crate) fn from_header(header: &Header) -> Self {
        let mut keeper = Keeper::default();
        keeper.expect(&header.taken);
        Self {
            sitting: Sitting::new(header),
            folder: None,
            lines: 0,
            unrepeatable: Vec::new(),
            keeper,
            cut_code: None,
            first_day: None,
        }
    }

    /// Starts afresh under a transcript's header.
    fn restart(&mut self, header: &Header) {
        self.sitting = Sitting { serial: self.sitting.serial, ..Sitting::new(header) };
        self.keeper.expect(&header.taken);
    }

    fn autosave(&mut self) {
        let Sitting { serial, game, is_new, .. } = &self.sitting;
        self.keeper.autosave(*serial, game.as_deref(), *is_new);
    }

    /// Runs a line and adds the reply's text to `out`.
    pub fn run(&mut self, line: &str, host: &mut dyn Host, out: &mut Text) -> Reply {
        self.lines += 1;
        let mut run = Run { shell: self, host, out, reply: Reply::default(), depth: 0, rehearsal: false };
        match run.line(line) {
            Ok(()) => run.reply,
            Err(Failure { reason, was_reported, .. }) => {
                Reply { error: Some(reason), was_reported, ..run.reply }
            }
        }
    }

    /// The game in progress as in `--json`, or null.
    pub fn state(&self) -> Value {
        self.sitting.game.as_ref().map_or(Value::Null, |game| game.state().into())
    }

    /// The `--json` object for a line that has just been run.
    pub fn json(&self, reply: &Reply, out: &Text) -> Value {
        let Reply { error, result, .. } = reply;
        json!({"ok": error.is_none(), "error": error, "text": out.as_str(), "state": self.state(), "result": result})
    }

    /// The language of the replies.
    pub fn lang(&self) -> Lang {
        self.sitting.lang
    }

    /// Adds a line to the dialogue as the prompt shows it.
    pub fn echo(line: &str, out: &mut Text) {
        out.prompted(&cleaned(line));
    }
}

/// What the front ends need beyond [`Shell::run`].
impl Shell {
    /// Gives the shell a data folder. Only a person's sitting is autosaved and counted there.
    pub(crate) fn set_store(&mut self, store: Box<dyn Store>, is_personal: bool) {
        (self.keeper.store, self.keeper.is_personal) = (store, is_personal);
    }

    /// The saves that have come from the data folder since the last call, for a transcript's header.
    pub(crate) fn taken(&mut self) -> std::collections::BTreeMap<usize, String> {
        std::mem::take(&mut self.keeper.taken)
    }

    pub(crate) fn troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.keeper.troubles)
    }

    /// The position on show, for the page, or null.
    pub(crate) fn sight(&self) -> Value {
        self.sitting.game.as_ref().map_or(Value::Null, |game| game.sight(self.lang()))
    }

    pub(crate) fn drawing(&self) -> Option<String> {
        self.sitting.game.as_ref().map(|game| game.picture(self.lang()).to_string())
    }

    /// What `resume 1`, `resume 2`… would take up.
    pub(crate) fn unfinished(&mut self) -> Vec<String> {
        let lang = self.lang();
        self.keeper.unfinished().map(|(_, game)| game.summary(lang)).collect()
    }

    /// The result of a command that changes nothing, run as no part of the dialogue.
    pub(crate) fn aside(&mut self, line: &str, host: &mut dyn Host) -> Option<Value> {
        let counts = (self.lines, self.unrepeatable.len());
        let result = self.run(line, host, &mut Text::new()).result;
        self.lines = counts.0;
        self.unrepeatable.truncate(counts.1);
        result
    }
}

/// What only the console needs.
#[cfg(feature = "cli")]
impl Shell {
    pub(crate) fn name(&self) -> Option<&crate::record::Name> {
        self.sitting.name.as_ref()
    }

    pub(crate) fn set_folder(&mut self, folder: Option<PathBuf>) {
        self.folder = folder;
    }

    /// Starts afresh under a transcript's header. A recording cannot tell of that, so it will not repeat.
    pub(crate) fn obey(&mut self, header: &Header) {
        self.restart(header);
        self.unrepeatable.push(self.lines + 1);
    }

    pub(crate) fn welcome(&mut self, out: &mut Text) {
        out.set_lang(self.lang());
        let latest = self.keeper.unfinished().next().map(|(_, game)| game.summary(out.lang()));
        help::menu(latest.as_deref(), out);
    }

    /// Ends the sitting.
    pub(crate) fn leave(&mut self) {
        self.autosave();
        self.keeper.close_journal(false);
    }
}

/// A line as it is both echoed and run.
fn cleaned(line: &str) -> Cow<'_, str> {
    printable(line.trim_end())
}

/// A line that did not go through. It has already said so.
struct Failure {
    reason: String,
    /// Scripts that source this one must stop too.
    is_fatal: bool,
    was_reported: bool,
}

/// Why a command stopped.
enum Stop {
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
struct Run<'a> {
    shell: &'a mut Shell,
    host: &'a mut dyn Host,
    out: &'a mut Text,
    reply: Reply,
    /// How many `source` commands are under way.
    depth: usize,
    /// Under `!`: the command will be undone, so it must not touch the world.
    rehearsal: bool,
}

impl Run<'_> {
    fn line(&mut self, line: &str) -> Result<(), Failure> {
        self.out.set_lang(self.shell.lang());
        let line = cleaned(line);
        if line.len() > LINE_LIMIT {
            self.reply.has_command = true;
            return Err(
                self.tell(refuse!("une ligne fait au plus 64 Kio.", "a line is at most 64 KiB.").into(), "")
            );
        }
        for (done, command) in language::commands(&line).enumerate() {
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
            "cette commande devait être refusée, mais elle est valable. Elle n'a pas été exécutée.",
            "this command should have been refused, but it is valid. It was not run."
        );
        Err(refusal.at(span(&command.words)).into())
    }

    fn tell(&mut self, stop: Stop, line: &str) -> Failure {
        match stop {
            Stop::Failed(failure) => failure,
            Stop::Refused(refusal) => {
                refusal.write(line, self.out);
                Failure { reason: refusal.summary(self.out.lang()), is_fatal: false, was_reported: false }
            }
        }
    }

    /// Lets the host show what is ready, once it is safe in the journal.
    fn flush(&mut self) {
        if !self.rehearsal {
            self.shell.autosave();
            self.host.watch(&|| self.shell.sight());
            self.host.show(self.out);
        }
    }

    fn is_interrupted(&self) -> bool {
        self.host.clock().is_some_and(Clock::interrupted)
    }

    fn set_result(&mut self, result: State) {
        self.reply.result = Some(result.into());
    }

    /// Notes that this line may give another reply when a transcript is checked.
    fn will_not_repeat(&mut self) {
        let Shell { lines, unrepeatable, .. } = self.shell;
        if unrepeatable.last() != Some(lines) {
            unrepeatable.push(*lines);
        }
    }
}
