//! `recre gomocup` and `pbrain-recre`: the Gomocup protocol on stdin and stdout.

use std::io;
use std::process::ExitCode;

use super::screen::Screen;
use super::signals::RealClock;
use super::{Status, close, complain};
use crate::protocol::gomocup::Brain;
use crate::syntax::{Lines, Refusal, unreadable};
use crate::text::Lang;

/// Runs the `pbrain-recre` program.
///
/// It does not go through the argument parser, so the linker can drop the rest of the application.
pub fn pbrain_main() -> ExitCode {
    let lang = Lang::default();
    let mut screen = Screen::new(None);
    let status = run(&mut screen).unwrap_or_else(|refusal| complain(&mut screen, &refusal, lang));
    ExitCode::from(close(screen, status, lang) as u8)
}

/// Answers the manager until it says `END` or closes either stream.
pub(super) fn run(screen: &mut Screen) -> Result<Status, Refusal> {
    let failed = |error| unreadable("stdin", &error);
    let mut brain = Brain::new(&RealClock);
    let mut lines = Lines::new(Box::new(io::stdin())).map_err(failed)?;
    let mut line = String::new();
    while !brain.has_ended && screen.failure.is_none() && lines.read(&mut line).map_err(failed)? {
        if let Some(answer) = brain.respond(&line) {
            // The protocol's lines end in CRLF.
            screen.send(format_args!("{answer}\r"));
        }
    }
    Ok(Status::Fine)
}
