//! `recre gomocup`: the engine on stdin and stdout.

use std::io;

use super::Status;
use super::screen::Screen;
use super::signals::RealClock;
use crate::games::gomoku::Brain;
use crate::syntax::{Lines, Refusal, unreadable};

pub(super) fn run(screen: &mut Screen) -> Result<Status, Refusal> {
    let failed = |error| unreadable("stdin", &error);
    let (mut brain, mut line) = (Brain::new(&RealClock), String::new());
    let mut lines = Lines::new(Box::new(io::stdin())).map_err(failed)?;
    while !brain.has_ended && screen.failure.is_none() && lines.read(&mut line).map_err(failed)? {
        if let Some(answer) = brain.hear(&line) {
            screen.send(format_args!("{answer}\r"));
        }
    }
    Ok(Status::Fine)
}
