//! The interactive prompt.

use std::io;

use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::FileHistory;
use rustyline::validate::Validator;
use rustyline::{CompletionType, Config, Context, Editor, Helper};

use crate::console::cli::arguments::Flags;
use crate::console::home::Home;
use crate::console::screen::Screen;
use crate::console::session::Session;
use crate::console::{Status, signals, terminal};
use crate::shell::{Shell, Trouble};
use crate::syntax::{Header, Refusal, Verb, fold, refuse, unwritable};
use crate::text::{Lang, PROMPT, Text, printable, tr};

const HISTORY: &str = "history";
const HISTORY_LINES: usize = 1000;

pub(crate) fn run(opening: Option<&str>, flags: &Flags, screen: &mut Screen) -> Result<Status, Refusal> {
    let home = Home::find();
    let header = Header { name: home.name(), ..crate::console::header(flags, crate::console::random_seed()) };
    let mut shell = Shell::from_header(&header);
    shell.set_store(Box::new(Home::find()), true);
    let mut editor = editor(shell).map_err(|error| terminal_failed(&error))?;
    // There is no history on the first run.
    let _ = editor.load_history(&home.folder.join(HISTORY));
    screen.is_paced = true;
    signals::watch();
    terminal::guard();
    let session = Session::new(header, flags, screen)?;
    Prompt { editor, session, home, out: Text::new(), has_warned: false }.converse(opening)
}

fn editor(shell: Shell) -> rustyline::Result<Editor<Completion, FileHistory>> {
    let config = Config::builder().completion_type(CompletionType::List).completion_prompt_limit(250);
    let mut editor = Editor::with_config(config.max_history_size(HISTORY_LINES)?.build())?;
    editor.set_helper(Some(Completion { shell, files: FilenameCompleter::new() }));
    Ok(editor)
}

fn terminal_failed(error: &ReadlineError) -> Refusal {
    refuse!("le terminal ne répond plus : {error}.", "the terminal has failed: {error}.")
}

struct Prompt<'a> {
    editor: Editor<Completion, FileHistory>,
    session: Session<'a>,
    home: Home,
    out: Text,
    /// The data folder has been found unwritable, and the user told.
    has_warned: bool,
}

/// The shell lives in the editor's helper, where Tab can reach it.
fn shell(editor: &mut Editor<Completion, FileHistory>) -> &mut Shell {
    &mut editor.helper_mut().expect("the editor is made with its helper").shell
}

impl Prompt<'_> {
    fn converse(mut self, opening: Option<&str>) -> Result<Status, Refusal> {
        match opening {
            Some(line) => {
                let reply = self.session.exchange(shell(&mut self.editor), line, false, &mut self.out);
                if reply.error.is_some() {
                    return Ok(Status::Unusable);
                }
            }
            None => {
                shell(&mut self.editor).welcome(&mut self.out);
                self.session.screen.print(&self.out);
                self.out.clear();
            }
        }
        loop {
            let lang = shell(&mut self.editor).lang();
            self.report_troubles(lang);
            self.session.flush(lang);
            match self.editor.readline(PROMPT) {
                Ok(typed) if self.run_block(&typed) => {}
                Ok(_) | Err(ReadlineError::Eof) => break,
                Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    self.session.screen.warn(lang.pick(
                        "Ligne ignorée : le terminal n'envoie pas de l'UTF-8.",
                        "Line ignored: the terminal does not send UTF-8.",
                    ));
                }
                Err(error) => return Err(terminal_failed(&error)),
            }
        }
        shell(&mut self.editor).leave();
        // A refusal at the prompt is part of the conversation, not a failure of the program.
        let status = self.session.finish(shell(&mut self.editor));
        Ok(if status == Status::Refused { Status::Fine } else { status })
    }

    /// Runs what was typed or pasted, line by line. Returns false to leave.
    fn run_block(&mut self, typed: &str) -> bool {
        signals::forget_interruption();
        let lines: Vec<&str> = typed.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
        for line in &lines {
            let shell = shell(&mut self.editor);
            let name = shell.name().cloned();
            let reply = self.session.exchange(shell, line, lines.len() > 1, &mut self.out);
            let remembered =
                shell.name().filter(|&new| Some(new) != name.as_ref()).map(|new| self.home.remember(new));
            let lang = shell.lang();
            if let Err(error) = self.add_to_history(line).and(remembered.unwrap_or(Ok(()))) {
                self.warn_once(&error, lang);
            }
            if reply.quit || self.session.screen.failure.is_some() {
                return false;
            }
            if signals::interrupted() {
                break;
            }
        }
        true
    }

    /// Appends rather than saves, so that two open programs keep each other's lines.
    fn add_to_history(&mut self, line: &str) -> io::Result<()> {
        let path = self.home.prepare(HISTORY);
        let added = self.editor.add_history_entry(printable(line));
        added.and_then(|_| self.editor.append_history(&path?)).map_err(|error| match error {
            ReadlineError::Io(error) => error,
            other => io::Error::other(other),
        })
    }

    fn report_troubles(&mut self, lang: Lang) {
        for trouble in shell(&mut self.editor).troubles() {
            match trouble {
                Trouble::Unwritable(error) => self.warn_once(&error, lang),
                Trouble::Notice(notice) => self.session.screen.warn(printable(notice.get(lang))),
            }
        }
    }

    fn warn_once(&mut self, error: &io::Error, lang: Lang) {
        if !std::mem::replace(&mut self.has_warned, true) {
            let cause = unwritable(&self.home.folder.to_string_lossy(), error).summary(lang);
            self.session.screen.warn(tr!(
                lang,
                "Attention : {cause} Le jeu continue, mais rien n'est gardé.",
                "Warning: {cause} Play goes on, but nothing is kept."
            ));
        }
    }
}

struct Completion {
    shell: Shell,
    files: FilenameCompleter,
}

impl Completer for Completion {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        context: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let command = line[..cursor].rsplit(';').next().unwrap_or_default().trim_start();
        let verb = command.split_once(' ').and_then(|(verb, _)| Verb::named(&fold(verb)));
        if verb.is_some_and(|verb| verb.arguments(Lang::En).starts_with("FILE")) {
            return self.files.complete(line, cursor, context);
        }
        let (start, words) = self.shell.complete(&line[..cursor]);
        let pair = |word: String| {
            let takes_more = Verb::named(&word).is_some_and(|verb| !verb.arguments(Lang::En).is_empty());
            Pair { replacement: if takes_more { format!("{word} ") } else { word.clone() }, display: word }
        };
        Ok((start, words.into_iter().map(pair).collect()))
    }
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {}
impl Validator for Completion {}
impl Helper for Completion {}
