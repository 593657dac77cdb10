//! A seat that is played at the prompt. The other players' moves are printed above the line being typed.

use std::io::{Write, stdout};
use std::thread;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::MemHistory;
use rustyline::validate::Validator;
use rustyline::{Context, Editor, ExternalPrinter, Helper};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Frame, Remote, is_last};
use crate::console::repl::editor::config;
use crate::console::repl::prompt::terminal_failed;
use crate::console::screen::Screen;
use crate::console::{Status, terminal};
use crate::syntax::Result;
use crate::text::{PROMPT, Piece, Text, ansi, printable};

pub(super) fn run(mut remote: Remote, arrival: &Frame, screen: &mut Screen) -> Result<Status> {
    let is_coloured = screen.is_coloured;
    let open =
        || config(is_coloured).and_then(|it| Editor::with_history(it.clone(), MemHistory::with_config(&it)));
    let mut editor = open().map_err(|error| terminal_failed(&error))?;
    // A dumb terminal cannot print above the line being typed.
    let mut printer = editor.create_external_printer().ok();
    terminal::guard();
    screen.print(&arrival.text_in(remote.display()));
    screen.flush();
    let feed = remote.clone();
    thread::spawn(move || {
        feed.follow(|frame| {
            let text = painted(&frame.text_in(feed.display()), is_coloured);
            // If the terminal has failed, the prompt will say so.
            match &mut printer {
                _ if text.is_empty() => {}
                Some(printer) => drop(printer.print(text)),
                None => drop(write!(stdout(), "\n{text}{PROMPT}").and_then(|()| stdout().flush())),
            }
        });
    });
    let is_own = |seat: &&Value| seat["is_own"] == true;
    let seat = arrival.result["seats"].as_array().and_then(|seats| seats.iter().find(is_own));
    if seat.is_some_and(|seat| seat["has_name"] == false) {
        screen.send(remote.lang.pick(
            "Quel est votre nom ? Tapez-le après « nom », pour que les autres le voient.",
            "What is your name? Type it after “name”, for the others to see.",
        ));
    }
    loop {
        editor.set_helper(Some(EditorHelper(remote.clone())));
        screen.flush();
        let typed = match editor.readline(PROMPT) {
            Ok(typed) => typed,
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => return Ok(Status::Fine),
            Err(error) => return Err(terminal_failed(&error)),
        };
        for line in typed.lines().filter(|line| !line.trim().is_empty()) {
            let _ = editor.add_history_entry(printable(line));
            screen.begin_work();
            let answer = remote.run(line);
            screen.end_work();
            match answer {
                Ok(answer) => {
                    answer.display.inspect(|&display| screen.choose(display, remote.lang));
                    screen.print(&answer.text_in(remote.display()));
                    if is_last(&answer) {
                        return Ok(Status::Fine);
                    }
                }
                Err(refusal) => screen.warn(refusal.summary(remote.lang)),
            }
        }
    }
}

fn painted(text: &Text, is_coloured: bool) -> String {
    let paint = |piece| match piece {
        Piece::Words(words, role) if is_coloured => ansi::paint(words, role).to_string(),
        Piece::Words(words, _) => words.to_owned(),
        Piece::Pause(_) | Piece::Sketch(_) => String::new(),
    };
    text.pieces().map(paint).collect()
}

/// The line editor's helper, which asks the server for Tab completions.
struct EditorHelper(Remote);

impl Completer for EditorHelper {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let text = &line[..cursor];
        let result = self.0.ask(json!({"ask": "complete", "text": text})).unwrap_or_default().result;
        let start = usize::deserialize(&result["start"]).ok().filter(|&start| text.is_char_boundary(start));
        let words = Vec::<String>::deserialize(&result["words"]).unwrap_or_default();
        Ok((start.unwrap_or(cursor), words.iter().map(|word| printable(word).into_owned()).collect()))
    }
}

impl Hinter for EditorHelper {
    type Hint = String;
}

impl Highlighter for EditorHelper {}
impl Validator for EditorHelper {}
impl Helper for EditorHelper {}
