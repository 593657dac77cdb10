//! The interactive prompt.

use std::io;

use rustyline::error::ReadlineError;

use super::editor::{self, Editor, shell};
use crate::console::cli::arguments::Flags;
use crate::console::home::Home;
use crate::console::host::{ConsoleHost, Echo};
use crate::console::screen::Screen;
use crate::console::window::Window;
use crate::console::{Status, header, random_seed, signals, terminal};
use crate::language::Header;
use crate::shell::Shell;
use crate::storage::{Store, Trouble, User, stored_name};
use crate::syntax::{Refusal, Result, read_log, refuse, unwritable};
use crate::text::{Lang, PROMPT, Text, printable, tr};

const HISTORY: &str = "history";

pub(crate) fn run(opening: Option<&str>, flags: &Flags, screen: &mut Screen) -> Result<Status> {
    let mut home = Home::find().swept();
    let header = Header { name: stored_name(&home), ..header(flags, random_seed()) }.for_person();
    let shell = Shell::with_store(&header, Box::new(Home::find()), User::Person);
    let window = Window::open(screen.is_coloured);
    let mut editor =
        editor::new(shell, window.clone(), screen.is_coloured).map_err(|error| terminal_failed(&error))?;
    // There is no history on the first run.
    let _ = mend_history(&mut home);
    let _ = editor.load_history(&home.folder.join(HISTORY));
    screen.window = Some(window);
    signals::watch();
    terminal::guard();
    let host = ConsoleHost::new(header, flags, screen)?;
    Prompt { editor, host, home, out: Text::new(), has_warned: false, has_lost_history: false }
        .converse(opening)
}

/// Repairs the history file. The line editor reads only UTF-8, but an editor or a power cut may have left other bytes.
fn mend_history(home: &mut Home) -> io::Result<()> {
    if io::read_to_string(home.open(HISTORY)?).is_ok_and(|text| !text.contains('\0')) {
        return Ok(());
    }
    let text = read_log(home.open(HISTORY)?, usize::MAX)?;
    home.write(HISTORY, text.as_bytes())
}

pub(crate) fn terminal_failed(error: &ReadlineError) -> Refusal {
    refuse!(terminal_failed, "le terminal ne répond plus : {error}.", "the terminal has failed: {error}.")
}

struct Prompt<'a> {
    editor: Editor,
    host: ConsoleHost<'a>,
    home: Home,
    out: Text,
    /// The user has been warned that the data folder cannot be written.
    has_warned: bool,
    /// The user has been warned that the history file cannot be written.
    has_lost_history: bool,
}

impl Prompt<'_> {
    fn converse(mut self, opening: Option<&str>) -> Result<Status> {
        match opening {
            Some(line) => {
                let reply =
                    self.host.exchange(shell(&mut self.editor), line, Echo::AlreadyShown, &mut self.out);
                if reply.error.is_some() {
                    return Ok(Status::Unusable);
                }
            }
            None => self.host.show_aside(|out| shell(&mut self.editor).welcome(out)),
        }
        loop {
            let lang = shell(&mut self.editor).lang();
            self.report_troubles(lang);
            self.host.flush(lang);
            let is_hiding = self.host.hand_to_hide(shell(&mut self.editor)).is_some();
            editor::keep_quiet(&mut self.editor, is_hiding);
            match self.editor.readline(PROMPT) {
                Ok(typed) if typed.trim().is_empty() => self.host.reveal(shell(&mut self.editor)),
                Ok(typed) if self.run_block(&typed) => {}
                Ok(_) | Err(ReadlineError::Eof) => break,
                Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    self.host.screen.warn(lang.pick(
                        "Ligne ignorée : le terminal n'envoie pas de l'UTF-8.",
                        "Line ignored: the terminal does not send UTF-8.",
                    ));
                }
                Err(error) => return Err(terminal_failed(&error)),
            }
        }
        shell(&mut self.editor).leave();
        let lang = shell(&mut self.editor).lang();
        self.report_troubles(lang);
        // A refusal at the prompt is part of the conversation, not a failure of the program.
        let status = self.host.finish(shell(&mut self.editor));
        Ok(if status == Status::Refused { Status::Fine } else { status })
    }

    /// Runs typed or pasted text, line by line. Returns false if the program should exit.
    fn run_block(&mut self, typed: &str) -> bool {
        signals::forget_interruption();
        let lines: Vec<&str> = typed.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
        let echo = if lines.len() > 1 { Echo::Show } else { Echo::AlreadyShown };
        for line in &lines {
            let shell = shell(&mut self.editor);
            let reply = self.host.exchange(shell, line, echo, &mut self.out);
            let lang = shell.lang();
            self.report_troubles(lang);
            if let Err(error) = self.add_to_history(line)
                && !self.has_warned
                && !std::mem::replace(&mut self.has_lost_history, true)
            {
                let cause =
                    unwritable(&self.home.folder.join(HISTORY).to_string_lossy(), &error).summary(lang);
                self.host.screen.warn(tr!(
                    lang,
                    "Attention : {cause} L'historique des lignes n'est pas gardé.",
                    "Warning: {cause} The history of lines is not kept."
                ));
            }
            if reply.quit || self.host.screen.failure.is_some() {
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
                Trouble::Notice(notice) => self.host.screen.warn(printable(notice.get(lang))),
            }
        }
    }

    fn warn_once(&mut self, error: &io::Error, lang: Lang) {
        if !std::mem::replace(&mut self.has_warned, true) {
            let cause = unwritable(&self.home.folder.to_string_lossy(), error).summary(lang);
            self.host.screen.warn(tr!(
                lang,
                "Attention : {cause} Le jeu continue, mais il n'est pas sauvegardé.",
                "Warning: {cause} Play goes on, but it is not being saved."
            ));
        }
    }
}
