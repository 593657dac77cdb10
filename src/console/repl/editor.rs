//! The line editor: Tab, the colours of the line being typed, and the grey hint after it.

use std::borrow::Cow;
use std::fmt::Write;

use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::history::FileHistory;
use rustyline::validate::Validator;
use rustyline::{ColorMode, CompletionType, Config, Context, Helper};

use crate::console::disk;
use crate::console::window::Window;
use crate::language::verb_named;
use crate::shell::Shell;
use crate::syntax::fold;
use crate::text::{Role, ansi};

const HISTORY_LINES: usize = 1000;
/// A line is parsed again at each key, so a longer one, such as a pasted code, is left plain.
const LONGEST_PREVIEW: usize = 1000;

pub(super) type Editor = rustyline::Editor<EditorHelper, FileHistory>;

pub(crate) fn config(is_coloured: bool) -> rustyline::Result<Config> {
    let config = Config::builder()
        .completion_type(CompletionType::List)
        .completion_prompt_limit(250)
        .color_mode(if is_coloured { ColorMode::Enabled } else { ColorMode::Disabled })
        .max_history_size(HISTORY_LINES)?;
    Ok(config.build())
}

pub(super) fn new(shell: Shell, window: Window, is_coloured: bool) -> rustyline::Result<Editor> {
    let mut editor = Editor::with_config(config(is_coloured)?)?;
    editor.set_helper(Some(EditorHelper { shell, window, is_coloured, is_quiet: false }));
    Ok(editor)
}

/// The shell lives in the editor's helper, where each key can reach it.
pub(super) fn shell(editor: &mut Editor) -> &mut Shell {
    &mut editor.helper_mut().expect("the editor is made with its helper").shell
}

/// Turns Tab and the colours off or on. They must not reveal the cards of a hidden hand.
pub(super) fn keep_quiet(editor: &mut Editor, is_quiet: bool) {
    if let Some(assistant) = editor.helper_mut() {
        assistant.is_quiet = is_quiet;
    }
}

pub(super) struct EditorHelper {
    is_quiet: bool,
    shell: Shell,
    window: Window,
    /// Without colours, a hint could not be told from what was typed, so there is none.
    is_coloured: bool,
}

impl EditorHelper {
    fn previews(&self, line: &str) -> bool {
        self.is_coloured
            && !self.is_quiet
            && line.len() <= LONGEST_PREVIEW
            && !line.contains(char::is_control)
    }
}

impl Completer for EditorHelper {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<Pair>)> {
        if self.is_quiet {
            return Ok((cursor, Vec::new()));
        }
        let (start, words) =
            self.shell.complete_in(self.window.display(), &line[..cursor], &disk::paths_starting);
        let is_first_word =
            !line[..start].rsplit(';').next().unwrap_or_default().contains(char::is_alphabetic);
        let pair = |word: String| {
            let takes_more =
                is_first_word && verb_named(&fold(&word)).is_some_and(|verb| !(verb.params)().is_empty());
            Pair { replacement: if takes_more { format!("{word} ") } else { word.clone() }, display: word }
        };
        Ok((start, words.into_iter().map(pair).collect()))
    }
}

/// A hint that describes the next argument. Unlike rustyline's own hints, it cannot be accepted as text.
pub(super) struct Placeholder(String);

impl Hint for Placeholder {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for EditorHelper {
    type Hint = Placeholder;

    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<Placeholder> {
        if cursor < line.len() || !self.previews(line) {
            return None;
        }
        self.shell.hint(self.window.display(), line).filter(|hint| !hint.is_empty()).map(Placeholder)
    }
}

impl Highlighter for EditorHelper {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        if !self.previews(line) {
            return Cow::Borrowed(line);
        }
        let mut painted = String::new();
        let mut done = 0;
        for (range, role) in self.shell.colours(line) {
            let words = ansi::paint(&line[range.clone()], role);
            // The underline shows an error to someone who cannot see red.
            let words = if role == Role::Error { colored::Colorize::underline(words) } else { words };
            // Writing to a string cannot fail.
            let _ = write!(painted, "{}{words}", &line[done..range.start]);
            done = range.end;
        }
        Cow::Owned(painted + &line[done..])
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        Cow::Owned(ansi::paint(hint, Role::Muted).to_string())
    }

    fn highlight_char(&self, line: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor && self.previews(line)
    }
}

impl Validator for EditorHelper {}
impl Helper for EditorHelper {}
