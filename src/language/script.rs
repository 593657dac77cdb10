//! A file of lines to run: a plain script, or a transcript, of which only the typed lines count.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::Header;
use super::column_titles::{Titles, titles};
use crate::syntax::{Lines, Result, refuse, rows, unreadable};
use crate::text::{is_space, printable};

/// The most comments and blank lines that are read ahead.
const MOST_AHEAD: usize = 1000;

pub(crate) struct Script {
    name: String,
    lines: Lines,
    /// The lines that were read to tell a transcript from a script, or titles from a command.
    ahead: VecDeque<String>,
    header: Option<Header>,
    /// The number of lines above the script, if it is a block in a larger file.
    lines_above: usize,
    /// True until a line is returned to run, not counting comments and empty rows.
    is_at_top: bool,
    /// A program waits for the answer to each line, so none may be skipped or read ahead.
    is_awaited: bool,
}

impl Script {
    pub fn open(name: &str, input: Box<dyn Read>) -> Result<Self> {
        Self::new(name, Lines::of_file(input))?.with_header()
    }

    /// The lines of stdin. If a program awaits the answer to each, they are never a transcript.
    pub fn piped(input: Box<dyn Read>, is_awaited: bool) -> Result<Self> {
        let script = Self { is_awaited, ..Self::new("stdin", Lines::new(input))? };
        if is_awaited { Ok(script) } else { script.with_header() }
    }

    fn new(name: &str, lines: io::Result<Lines>) -> Result<Self> {
        Ok(Self {
            name: name.to_owned(),
            lines: lines.map_err(|error| unreadable(name, &error))?,
            ahead: VecDeque::new(),
            header: None,
            lines_above: 0,
            is_at_top: true,
            is_awaited: false,
        })
    }

    /// Reads the opening comments, which are the header if this is a transcript.
    fn with_header(mut self) -> Result<Self> {
        let mut is_transcript = false;
        while let Some(line) = self.read_ahead()? {
            is_transcript |= Header::opens(line.trim_start()) || Self::typed(line).is_some();
            if !Self::is_comment(line) || (!is_transcript && self.ahead.len() == MOST_AHEAD) {
                break;
            }
        }
        let lines = self.ahead.iter().map(String::as_str);
        let header = is_transcript.then(|| Header::from_lines(lines)).transpose()?;
        Ok(Self { header, ..self })
    }

    fn read_ahead(&mut self) -> Result<Option<&str>> {
        let mut line = String::new();
        if !self.lines.read(&mut line).map_err(|error| unreadable(&self.name, &error))? {
            return Ok(None);
        }
        self.ahead.push_back(line);
        Ok(self.ahead.back().map(String::as_str))
    }

    /// Numbers the lines as a block that starts below line `number` of a larger file.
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

    pub fn may_block(&self) -> bool {
        self.ahead.is_empty() && self.lines.may_block()
    }

    /// Reads the next line to run into `line`, or returns false at the end.
    pub fn read(&mut self, line: &mut String) -> Result<bool> {
        while self.read_any(line)? {
            if self.header.is_some() {
                let Some(typed) = Self::typed(line) else {
                    self.check_reply(line)?;
                    continue;
                };
                line.drain(..line.len() - typed.len());
                self.is_at_top = false;
                return Ok(true);
            }
            if self.is_at_top && line.starts_with("#!") && self.number() == 1 {
                continue;
            }
            if !self.is_at_top || !self.is_heading(line)? {
                return Ok(true);
            }
            if self.is_awaited {
                // An empty row replaces the heading: it does nothing, but still gets an answer.
                line.replace_range(.., ";");
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Refuses a line of a transcript that was not typed and cannot be a reply either.
    fn check_reply(&self, line: &str) -> Result<()> {
        if line.trim_start().starts_with('>') || (self.is_at_top && !Self::is_comment(line)) {
            let place = self.place();
            return Err(refuse!(
                no_transcript,
                "{place}: dans une transcription, une ligne tapée commence par « >> ».",
                "{place}: in a transcript, a typed line starts with “>>”."
            ));
        }
        Ok(())
    }

    /// Whether a line at the top is a spreadsheet's heading: `sep=;`, or column titles.
    fn is_heading(&mut self, line: &str) -> Result<bool> {
        if rows::names_separator(line) {
            return Ok(true);
        }
        if Self::is_comment(line) || rows::is_empty_row(line) {
            return Ok(false);
        }
        self.is_at_top = false;
        match titles(line) {
            Some(Titles::Usual) => Ok(true),
            Some(Titles::AboveFirstRow(separator)) if !self.is_awaited => self.is_above_first_row(separator),
            _ => Ok(false),
        }
    }

    fn is_above_first_row(&mut self, separator: u8) -> Result<bool> {
        for _ in 0..MOST_AHEAD {
            match self.read_ahead()? {
                Some(row) if rows::is_empty_row(row) => {}
                row => return Ok(matches!(row.and_then(|row| rows::numbered(row, separator)), Some((1, _)))),
            }
        }
        Ok(false)
    }

    /// Whether a line is blank or a comment. Under `--json`, every other line gets an answer.
    pub fn is_comment(line: &str) -> bool {
        matches!(line.trim_start_matches(is_space).chars().next(), None | Some('#'))
    }

    /// Reads the next line of the file, whatever it is.
    pub fn read_any(&mut self, line: &mut String) -> Result<bool> {
        match self.ahead.pop_front() {
            Some(early) => {
                *line = early;
                Ok(true)
            }
            None => self.lines.read(line).map_err(|error| unreadable(&self.name, &error)),
        }
    }

    /// The text after the prompt, if this line of a transcript is a typed line.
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
    use crate::syntax::{in_pieces, then_silent};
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

    /// The lines that a pipe gives to run, up to its end or its first fault.
    fn piped(input: Box<dyn Read>, is_awaited: bool) -> String {
        let mut script = Script::piped(input, is_awaited).unwrap();
        let mut line = String::new();
        std::iter::from_fn(|| script.read(&mut line).ok()?.then(|| format!("{line}\n"))).collect()
    }

    #[test]
    fn titles_at_the_top_are_skipped_however_the_bytes_arrive() {
        for (text, run) in [
            ("Tour;X;O\nA1\n", "A1\n"),
            ("# a\n;;\nsep=;\nPli;Joueur 1;Score;Carte\n", "# a\n;;\n"),
            ("sep=,\n\"Eux\",\"Nous\"\n\n\"1\",A1\n", "\n\"1\",A1\n"),
            ("n\tblanc\tnoir\n1\tA1\n", "1\tA1\n"),
            (";X;O\n1;A1\n", "1;A1\n"),
        ] {
            for size in 1..=text.len() {
                assert_eq!(piped(in_pieces(text.as_bytes(), size), false), run);
            }
        }
    }

    #[test]
    fn no_other_line_is_taken_for_titles() {
        let tops = [
            "try; G7",
            "try; undo",
            "try; expect turn=9",
            "plya morpion; exepct over=true",
            "plya morpion; show",
            "tour; exepct legal~A1",
            "tour; !undo",
            "tour; b 2",
            "coup, carte valet de pique",
            "pass; pass",
            "for n in 1,2: show",
            "recommencer; show",
            "Alice; non",
            "sep=; A1",
            "A1\nTour;X;O",
            "A1\nsep=;",
            "Tour",
            "n;X;O\n2;A1",
        ];
        for text in tops.map(|top| format!("{top}\n1;A1\n1,B2\n")) {
            assert_eq!(piped(in_pieces(text.as_bytes(), 1), false), text);
        }
    }

    #[test]
    fn an_awaited_line_is_given_at_once() {
        for (text, run) in [
            ("Tour;X;O\n", ";\n"),
            ("sep=;\n", ";\n"),
            ("n;X;O\n", "n;X;O\n"),
            ("# recre transcript 1\n>> a\nb\n", "# recre transcript 1\n>> a\nb\n"),
        ] {
            assert_eq!(piped(then_silent(in_pieces(text.as_bytes(), 1)), true), run);
        }
    }

    #[test]
    fn a_transcript_refuses_what_can_be_no_reply() {
        for (text, place) in [("# recre transcript 1\nA1\n", "f:2:"), (">> A1\nreply\n> B2\n", "f:3:")] {
            let mut script = open(text);
            let refusal = (0..2).find_map(|_| script.read(&mut String::new()).err()).unwrap();
            assert!(refusal.code() == "no_transcript" && refusal.cause(Lang::En).starts_with(place));
        }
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
    fn it_may_block_when_no_whole_line_is_waiting() {
        let mut script = open("a\r\nb\r\nc");
        let mut line = String::new();
        assert_eq!([(); 2].map(|()| script.read(&mut line).unwrap() && script.may_block()), [false, true]);
        assert!(!open("a\n").may_block());
    }
}
