//! A transcript as a series of exchanges, read one at a time so that its length costs no memory.

use crate::language::Script;
use crate::syntax::{Result, refuse};

/// A typed line, and the lines between it and the next typed line.
#[derive(Default)]
pub(super) struct Exchange {
    pub number: usize,
    /// The typed line as written, with its `>>`.
    pub line: String,
    /// The reply and any comments. Each line ends in a newline.
    pub below: String,
}

impl Exchange {
    pub fn typed(&self) -> &str {
        Script::typed(&self.line).unwrap_or_default()
    }
}

pub(super) struct Exchanges {
    lines: Script,
    /// The typed line of the next exchange. It is empty at the end.
    ahead: String,
}

pub(super) fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

impl Exchanges {
    /// Reads past the header.
    pub fn new(lines: Script) -> Result<Self> {
        let mut exchanges = Self { lines, ahead: String::new() };
        while exchanges.read_untyped()? {
            let line = &exchanges.ahead;
            if !is_comment(line) && !line.trim().is_empty() {
                let place = exchanges.lines.place();
                return Err(refuse!(
                    no_transcript,
                    "{place}: aucune ligne tapée ne précède celle-ci. Une ligne tapée commence par « >> ».",
                    "{place}: no typed line comes before this one. A typed line starts with “>>”."
                ));
            }
        }
        Ok(exchanges)
    }

    /// Reads the next exchange into `exchange`, or returns false at the end.
    pub fn read(&mut self, exchange: &mut Exchange) -> Result<bool> {
        if self.ahead.is_empty() {
            return Ok(false);
        }
        exchange.number = self.lines.number();
        exchange.line.clone_from(&self.ahead);
        exchange.below.clear();
        while self.read_untyped()? {
            exchange.below.extend([&self.ahead, "\n"]);
        }
        Ok(true)
    }

    /// Reads a line into `ahead`. Returns false if it is a typed line, or at the end.
    fn read_untyped(&mut self) -> Result<bool> {
        if !self.lines.read_any(&mut self.ahead)? {
            self.ahead.clear();
            return Ok(false);
        }
        if Script::typed(&self.ahead).is_some() {
            return Ok(false);
        }
        // No reply starts with `>`, so this line was meant to be run.
        if self.ahead.trim_start().starts_with('>') {
            let place = self.lines.place();
            return Err(refuse!(
                no_transcript,
                "{place}: une ligne tapée commence par « >> », et non par un seul « > ».",
                "{place}: a typed line starts with “>>”, not with a single “>”."
            ));
        }
        Ok(true)
    }
}
