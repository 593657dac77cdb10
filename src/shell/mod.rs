//! The shell runs one line on the game in progress. Every front end is a thin loop around [`Shell::run`].

mod assertions;
mod commands;
#[cfg(all(test, feature = "cli"))]
mod drawn_tests;
mod front_ends;
mod interpreter;
mod play;
mod sitting;
#[cfg(test)]
mod tests;
mod world;

pub(crate) use front_ends::{Hand, Listed, Snapshot};
use interpreter::Interpreter;
pub(crate) use interpreter::Unexplained;
use serde_json::Value;
use sitting::Sitting;
pub(crate) use world::{
    DryRun, FileUse, Page, Services, edited_transcript, is_edited_transcript, normalised, starts_as_ours,
};
pub use world::{Host, NoHost};
use world::{ReplayLog, World};

use crate::language::{Header, Taken};
use crate::storage::{Memory, Storage, Store, Trouble, User};
use crate::text::{Display, Lang, Text};

/// One sitting: the game in progress, the language, the seed.
pub struct Shell {
    sitting: Sitting,
    storage: Storage<'static>,
    log: ReplayLog,
}

/// The outcome of a line. Its words are in the [`Text`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reply {
    /// Why the line was refused.
    pub error: Option<String>,
    /// The error without its advice.
    pub(crate) cause: Option<String>,
    /// The refusal's name, which unlike its wording never changes.
    pub code: Option<&'static str>,
    /// The last command's result, as in `--json`.
    pub result: Option<Value>,
    /// False for a blank line or a comment.
    pub has_command: bool,
    /// An `expect` or a `!` did not hold, was faulty, or was never reached; or a statement came after `quit`.
    pub assertion_failed: bool,
    /// The user has asked to leave.
    pub quit: bool,
    /// The refusal came from a sourced file, and [`Host::refused`] has been told of it.
    pub was_reported: bool,
    /// At least one of the line's commands was accepted.
    pub(crate) has_acted: bool,
    /// The English name of the last command, unless that was a move or an answer.
    pub(crate) command: Option<&'static str>,
    /// The layout that `display` has asked for. It is the front end that applies it.
    pub(crate) display: Option<Display>,
}

/// Why a line that nothing refused has failed all the same.
pub(crate) fn after_quit(lang: Lang) -> &'static str {
    lang.pick("ce qui suit « quit » n'est jamais exécuté.", "what follows “quit” is never run.")
}

impl Shell {
    /// A sitting in which all chance follows from `seed`. Its saves by name last as long as it does.
    pub fn new(seed: u64, lang: Lang) -> Self {
        Self::from_header(&Header::new(seed, lang))
    }

    /// Runs a line and adds the reply's text to `out`.
    pub fn run(&mut self, line: &str, host: &mut dyn Host, out: &mut Text) -> Reply {
        self.run_with(line, host, Services::NONE, out)
    }

    /// The game in progress as in `--json`, or null.
    pub fn state(&self) -> Value {
        self.sitting.state().map_or(Value::Null, Value::Object)
    }

    /// The language of the replies.
    pub fn lang(&self) -> Lang {
        self.sitting.locale.lang
    }

    /// Adds a line to the dialogue as the prompt shows it.
    pub fn echo(line: &str, out: &mut Text) {
        out.prompted(&interpreter::cleaned(line));
    }
}

/// The methods that the front ends need beyond [`Shell::run`].
impl Shell {
    pub(crate) fn run_with(
        &mut self,
        line: &str,
        host: &mut dyn Host,
        services: Services,
        out: &mut Text,
    ) -> Reply {
        let Self { sitting, storage, log } = self;
        log.begin_line();
        let mut interpreter = Interpreter::new(sitting, World::new(host, services, storage, log, out));
        let outcome = interpreter.line(line);
        let reply = interpreter.into_reply(outcome);
        if reply.assertion_failed {
            log.will_fail(log.lines());
        }
        log.end_line(line);
        reply
    }

    fn autosave(&mut self) {
        world::autosave(&mut self.sitting, &mut self.storage);
    }

    pub(crate) fn from_header(header: &Header) -> Self {
        Self::with_store(header, Box::new(Memory::default()), User::Script)
    }

    pub(crate) fn with_store(header: &Header, store: Box<dyn Store>, user: User) -> Self {
        let mut log = ReplayLog::default();
        log.expect(&header.taken);
        Self { sitting: Sitting::new(header), storage: Storage::new(store, user), log }
    }

    /// The saves that have come from the data folder since the last call, for a transcript's header.
    pub(crate) fn taken(&mut self) -> Option<Taken> {
        self.log.take_saves()
    }

    /// Says which lines of the sitting a check may not find the same.
    pub(crate) fn transcript_warnings(&self, repeats: &dyn Fn(&FileUse) -> bool) -> Vec<String> {
        self.log.warnings(self.lang(), repeats)
    }

    pub(crate) fn troubles(&mut self) -> Vec<Trouble> {
        self.storage.take_troubles()
    }

    /// The one of [`Self::transcript_warnings`] that `record` gives in its reply.
    pub(crate) fn repeat_warning(&self) -> Option<String> {
        self.log.warning(self.lang())
    }

    /// Each `!` that has failed for lack of an `expect refused=`. The line that has just run has this number and place.
    pub(crate) fn unexplained(
        &mut self,
        number: usize,
        place: impl Fn() -> String,
        lang: Lang,
    ) -> Vec<Unexplained> {
        if self.log.negated_typos.is_empty() {
            return Vec::new();
        }
        self.log.negated_typos.locate(place);
        self.log.negated_typos.take(number, lang)
    }

    /// The `!` that is left unexplained when no line follows.
    pub(crate) fn last_unexplained(&mut self, lang: Lang) -> Vec<Unexplained> {
        self.log.close_negated_typo();
        self.log.negated_typos.take(0, lang)
    }

    /// Says where the script that is about to run lies.
    pub(crate) fn set_folder(&mut self, folder: Option<std::path::PathBuf>) {
        self.sitting.folder = folder;
    }

    /// Starts afresh under a transcript's header. A recording cannot tell of that, so it will not repeat.
    pub(crate) fn obey(&mut self, header: &Header) {
        self.sitting.restart(header);
        self.log.expect(&header.taken);
        self.log.note_gap(1);
    }

    pub(crate) fn welcome(&mut self, out: &mut Text) {
        out.set_locale(self.sitting.locale);
        let latest = self.storage.unfinished(None).next().map(|kept| kept.game.summary(out.lang()));
        commands::menu::show(latest.as_deref(), out);
    }

    /// Ends the sitting.
    pub(crate) fn leave(&mut self) {
        self.autosave();
        self.storage.close_journal();
    }
}
