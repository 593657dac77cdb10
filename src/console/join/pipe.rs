//! A seat that is played through pipes.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{Sender, channel};
use std::thread;

use serde_json::json;

use super::{Frame, Remote, is_last};
use crate::console::Status;
use crate::console::cli::arguments::Flags;
use crate::console::screen::Screen;
use crate::language::Script;
use crate::shell::Shell;
use crate::syntax::{LINE_LIMIT, Result, rows, span, statements};
use crate::text::{Text, printable};

enum Event {
    /// A line, and its place in the input.
    Line(String, String),
    End(Result<()>),
    Pushed(Box<Frame>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Line,
    Push,
}

pub(super) fn print(frame: &Frame, cause: Cause, flags: &Flags, screen: &mut Screen) {
    if !flags.json {
        screen.print(&frame.text());
        return screen.flush();
    }
    screen.send(json!({
        "ok": frame.error.is_none(),
        "error": frame.error,
        "text": frame.text().as_str(),
        "state": frame.sight["state"],
        "result": (cause == Cause::Line).then_some(&frame.result),
        "code": frame.code,
        "table": frame.sight["table"],
        "pushed": cause == Cause::Push,
    }));
}

fn read_lines(events: &Sender<Event>, is_awaited: bool) -> Result<()> {
    let mut script = Script::piped(Box::new(io::stdin()), is_awaited)?;
    let mut line = String::new();
    while script.read(&mut line)? && events.send(Event::Line(line.clone(), script.place())).is_ok() {}
    Ok(())
}

/// Splits a line into its statements as typed. A line that cannot be split is sent whole, for the server to refuse.
fn split_statements(line: &str) -> Vec<String> {
    let whole = || vec![line.to_owned()];
    if line.len() > LINE_LIMIT {
        return whole();
    }
    let mut parts = Vec::new();
    for statement in statements(line) {
        let Ok(statement) = statement else { return whole() };
        // The first part keeps the row's number, which the server checks.
        let start = if parts.is_empty() { 0 } else { statement.start };
        // A loop governs the rest of its line.
        if statement.form.is_loop() {
            parts.push(line[start..].to_owned());
            break;
        }
        parts.push(line[start..span(&statement.tokens).end].to_owned());
    }
    parts
}

/// Whether a statement was refused only because others must act first.
fn is_early(answer: &Frame) -> bool {
    matches!(answer.code.as_deref(), Some("not_your_turn" | "round_not_over"))
        && answer.sight["table"]["may_move"] == false
}

/// Plays the lines of stdin. Under `--json` a program sees each move and picks its own moment. Plain lines may be
/// a file of moves, so each one waits for its turn.
pub(super) fn run(mut remote: Remote, arrival: &Frame, flags: &Flags, screen: &mut Screen) -> Result<Status> {
    print(arrival, Cause::Line, flags, screen);
    let (events, inbox) = channel();
    let pushes = events.clone();
    let feed = remote.clone();
    thread::spawn(move || feed.follow(|frame| drop(pushes.send(Event::Pushed(Box::new(frame))))));
    let is_awaited = flags.json;
    thread::spawn(move || events.send(Event::End(read_lines(&events, is_awaited))));

    let mut status = Status::Fine;
    let mut waiting = VecDeque::new();
    let mut has_ended = false;
    for event in inbox {
        match event {
            Event::Line(line, place) => {
                let line = rows::printable_row(&line);
                let parts = if flags.json && !Script::is_comment(&line) {
                    vec![line.into_owned()]
                } else {
                    split_statements(&line)
                };
                waiting.extend(parts.into_iter().map(|part| (part, place.clone())));
            }
            Event::End(outcome) => has_ended = outcome.map(|()| true)?,
            Event::Pushed(frame) if frame.is_silent() && frame.error.is_none() => {}
            Event::Pushed(frame) => print(&frame, Cause::Push, flags, screen),
        }
        while let Some((line, place)) = waiting.pop_front() {
            let answer = remote.run(&line)?;
            if !flags.json && is_early(&answer) {
                waiting.push_front((line, place));
                break;
            }
            if !flags.json {
                let mut echo = Text::new();
                Shell::echo(&line, &mut echo);
                screen.print(&echo);
            }
            print(&answer, Cause::Line, flags, screen);
            if let Some(error) = &answer.error {
                screen.warn(format_args!("{place}: {}", printable(error)));
                status = Status::Refused;
                waiting.retain(|(_, other)| *other != place);
            }
            if is_last(&answer) || (flags.bail && status == Status::Refused) {
                return Ok(status);
            }
        }
        if (has_ended && waiting.is_empty()) || screen.failure.is_some() {
            break;
        }
    }
    Ok(status)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_cut_without_losing_a_word() {
        assert_eq!(split_statements("1;A1; !B2 # c"), ["1;A1", "!B2"]);
        assert_eq!(split_statements("A1; for c in B2,C3: $c; show"), ["A1", "for c in B2,C3: $c; show"]);
        assert_eq!(
            split_statements("until over=true: hint; $result.move"),
            ["until over=true: hint; $result.move"]
        );
        assert_eq!(split_statements(&"A1;".repeat(LINE_LIMIT)).len(), 1);
    }
}
