//! The shell runs one line on the game in progress. Every front end is a thin loop around [`Shell::run`].

mod autosave;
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
mod resume;
mod review;
mod run;
mod saves;
mod share;
mod sitting;
mod stats;
mod store;

use std::path::PathBuf;

#[cfg(feature = "cli")]
pub(crate) use files::may_replace;
pub use host::{Host, NoHost};
use keeper::Keeper;
pub(crate) use keeper::Trouble;
use run::{Failure, Run, Stop, cleaned};
use serde_json::{Value, json};
use sitting::Sitting;
#[cfg(any(feature = "cli", target_arch = "wasm32"))]
pub(crate) use store::Memory;
pub(crate) use store::Store;

use crate::syntax::Header;
use crate::text::{Lang, Text};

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
