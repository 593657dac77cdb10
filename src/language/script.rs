//! A file of lines to run: a plain script, or a transcript, of which only the typed lines count.

use std::collections::VecDeque;
use std::io::Read;

use super::Header;
use super::titles::is_row_of_titles;
use crate::syntax::{Lines, Refusal, unreadable};
use crate::text::printable;

pub(crate) struct Script {
    name: String,
    lines: Lines,
    /// The opening lines, which were read to tell a transcript from a script.
    ahead: VecDeque<String>,
    header: Option<Header>,
    /// How many lines of its file come before it.
    lines_above: usize,
}

impl Script {
    pub fn open(name: &str, input: Box<dyn Read>) -> Result<Self, Refusal> {
        const MOST_OPENING_COMMENTS: usize = 1000;
        let mut lines = Lines::new(input).map_err(|error| unreadable(name, &error))?;
        let mut ahead = VecDeque::new();
        let mut line = String::new();
        let mut is_transcript = false;
        while lines.read(&mut line).map_err(|error| unreadable(name, &error))? {
            let start = line.trim_start();
            is_transcript |= Header::opens(start) || start.starts_with(">>");
            ahead.push_back(line.clone());
            let is_comment = start.is_empty() || start.starts_with('#');
            if !is_comment || (!is_transcript && ahead.len() == MOST_OPENING_COMMENTS) {
                break;
            }
        }
        let header =
            is_transcript.then(|| Header::from_lines(ahead.iter().map(String::as_str))).transpose()?;
        Ok(Self { name: name.to_owned(), lines, ahead, header, lines_above: 0 })
    }

    /// Numbers the lines as those of a block that starts below that line of a larger file.
    #[cfg(feature = "cli")]
    pub fn below_line(self, number: usize) -> Self {
        Self { lines_above: number, ..self }
    }

    /// The header, if this is a transcript.
    pub fn header(&self) -> Option<&Header> {
        self.header.as_ref()
    }

    /// `FILE:LINE` for the last line read.
    pub fn place(&self) -> String {
        format!("{}:{}", printable(&self.name), self.number())
    }

    /// The number of the last line read, from 1.
    pub fn number(&self) -> usize {
        self.lines_above + self.lines.number() - self.ahead.len()
    }

    #[cfg(feature = "cli")]
    pub fn may_block(&self) -> bool {
        self.ahead.is_empty() && self.lines.may_block()
    }

    /// Reads the next line to run into `line`, or returns false at the end.
    pub fn read(&mut self, line: &mut String) -> Result<bool, Refusal> {
        while self.read_any(line)? {
            if self.header.is_some() {
                let Some(typed) = Self::typed(line) else { continue };
                line.drain(..line.len() - typed.len());
                return Ok(true);
            }
            let is_shebang = line.starts_with("#!") && self.number() == 1;
            if !is_shebang && !is_row_of_titles(line, self.lines.waiting()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Reads the next line of the file, whatever it is.
    pub fn read_any(&mut self, line: &mut String) -> Result<bool, Refusal> {
        match self.ahead.pop_front() {
            Some(early) => {
                *line = early;
                Ok(true)
            }
            None => self.lines.read(line).map_err(|error| unreadable(&self.name, &error)),
        }
    }

    /// What follows the prompt, if a line of a transcript is a typed one.
    pub fn typed(line: &str) -> Option<&str> {
        let typed = line.trim_start().strip_prefix(">>")?;
        Some(typed.strip_prefix(char::is_whitespace).unwrap_or(typed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Request;
    use crate::record::Name;
    use crate::text::{Courts, Lang};

    fn open(text: &str) -> Script {
        Script::open("f", Box::new(std::io::Cursor::new(text.to_owned()))).unwrap()
    }

    /// Each line to run, after its place.
    fn lines(text: &str) -> Vec<String> {
        let mut script = open(text);
        let mut line = String::new();
        Vec::from_iter(std::iter::from_fn(|| {
            script.read(&mut line).unwrap().then(|| format!("{} {line}", script.place()))
        }))
    }

    #[test]
    fn a_header_reads_back_as_it_was_written() {
        let header = Header {
            date: Some(jiff::civil::date(2028, 2, 29)),
            name: Name::new("Jean Paul").ok(),
            courts: Some(Courts::Vdr),
            link: Some("https://example.org/Page".to_owned()),
            taken: [Request::Take, Request::Open]
                .map(|request| ((request, 2), "recre save 1\nend\n".to_owned()))
                .into(),
            ..Header::new(7, Lang::En)
        };
        assert_eq!(open(&header.to_string()).header(), Some(&header));
        assert_eq!(open("# recre\nseed\n").header(), None);
    }

    #[test]
    fn lines_keep_their_numbers_and_only_the_first_is_a_shebang() {
        assert_eq!(lines("#!/bin/recre\n#!b\nc\n"), ["f:2 #!b", "f:3 c"]);
        assert_eq!(lines("# seed 1\n>> a\nreply\n>> b\n"), ["f:2 a", "f:4 b"]);
    }

    #[test]
    fn endless_comments_are_a_script_but_a_header_may_be_long() {
        let comments = |count| "#\n".repeat(count);
        assert_eq!(
            [999, 1000].map(|count| open(&(comments(count) + ">> a")).header().is_some()),
            [true, false]
        );
        assert_eq!(
            open(&format!("# recre transcript 1\n{}# seed 5", comments(2000))).header().unwrap().seed,
            5
        );
    }

    #[test]
    #[cfg(feature = "cli")]
    fn it_may_block_when_no_whole_line_is_waiting() {
        let mut script = open("a\r\nb\r\nc");
        let mut line = String::new();
        assert_eq!([(); 2].map(|()| script.read(&mut line).unwrap() && script.may_block()), [false, true]);
        assert!(!open("a\n").may_block());
    }
}
