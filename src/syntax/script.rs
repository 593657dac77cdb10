//! A file of lines to run: a plain script, or a transcript, of which only the typed lines count.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;
use std::io::Read;

use jiff::civil::Date;

use super::{Lines, Refusal, refuse, unreadable};
use crate::record::Name;
use crate::text::{Lang, clip, printable};

const VERSION: u32 = 1;

/// What a transcript says of its sitting, so that it repeats anywhere.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Header {
    pub seed: u64,
    pub lang: Lang,
    /// None stands for today.
    pub date: Option<Date>,
    /// The name remembered from an earlier sitting.
    pub name: Option<Name>,
    /// Where share links point, if not to the default.
    pub link: Option<String>,
    /// The saves that came from the data folder, by which request of the sitting took each, from 1.
    pub taken: BTreeMap<usize, String>,
}

impl Default for Header {
    fn default() -> Self {
        Self { date: Some(jiff::civil::date(2026, 1, 1)), ..Self::new(0, Lang::Fr) }
    }
}

impl Header {
    /// How every transcript that the program writes starts.
    const MAGIC: &str = "# recre transcript";

    pub fn new(seed: u64, lang: Lang) -> Self {
        Self { seed, lang, date: None, name: None, link: None, taken: BTreeMap::new() }
    }

    /// Whether these are the first bytes of a transcript.
    pub fn starts(bytes: &[u8]) -> bool {
        bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).starts_with(Self::MAGIC.as_bytes())
    }

    /// Whether the line is the first of a header, in any case and spacing.
    fn opens(line: &str) -> bool {
        let mut words = line.strip_prefix('#').unwrap_or_default().split_whitespace();
        ["recre", "transcript"]
            .iter()
            .all(|magic| words.next().is_some_and(|word| word.eq_ignore_ascii_case(magic)))
    }

    /// Takes in one `# key value` line. Any other comment is only a comment.
    fn read(&mut self, line: &str) -> Result<(), Refusal> {
        let line = printable(line);
        let faulty = || {
            let line = clip(&line, 60);
            refuse!("ligne d'en-tête illisible : « {line} ».", "unreadable header line: “{line}”.")
        };
        let setting = line.trim().trim_start_matches('#');
        let (words, lowered) = (Vec::from_iter(setting.split_whitespace()), setting.to_lowercase());
        match lowered.split_whitespace().collect::<Vec<_>>()[..] {
            ["recre", "transcript", version] => match version.parse::<u32>().map_err(|_| faulty())? {
                ..=VERSION => {}
                newer => {
                    return Err(refuse!(
                        "cette transcription est au format {newer} : il faut une version plus récente de recre.",
                        "this transcript is in format {newer}: it needs a newer version of recre."
                    ));
                }
            },
            ["seed", seed] => self.seed = seed.parse().map_err(|_| faulty())?,
            ["lang", code] => self.lang = Lang::from_code(code).ok_or_else(faulty)?,
            ["date", date] => self.date = Some(date.parse().map_err(|_| faulty())?),
            ["name", _, ..] => self.name = Some(Name::new(&setting.trim_start()[words[0].len()..])?),
            ["link", _] => self.link = Some(words[1].to_owned()),
            ["taken", number, "|", ..] => {
                let save = self.taken.entry(number.parse().map_err(|_| faulty())?).or_default();
                save.extend([setting.split_once('|').unwrap_or_default().1.trim(), "\n"]);
            }
            _ => {}
        }
        Ok(())
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {VERSION}", Self::MAGIC)?;
        writeln!(f, "# seed {}\n# lang {}", self.seed, self.lang.code())?;
        self.date.iter().try_for_each(|date| writeln!(f, "# date {date}"))?;
        self.name.iter().try_for_each(|name| writeln!(f, "# name {name}"))?;
        self.link.iter().try_for_each(|base| writeln!(f, "# link {base}"))?;
        let mut saves =
            self.taken.iter().flat_map(|(number, save)| save.lines().map(move |line| (number, line)));
        saves.try_for_each(|(number, line)| writeln!(f, "# taken {number} | {line}"))
    }
}

pub(crate) struct Script {
    name: String,
    lines: Lines,
    /// The opening lines, which were read to tell a transcript from a script.
    ahead: VecDeque<String>,
    header: Option<Header>,
}

impl Script {
    pub fn open(name: &str, input: Box<dyn Read>) -> Result<Self, Refusal> {
        const MOST_OPENING_COMMENTS: usize = 1000;
        let mut lines = Lines::new(input).map_err(|error| unreadable(name, &error))?;
        let (mut ahead, mut line) = (VecDeque::new(), String::new());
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
        let mut header = is_transcript.then(Header::default);
        if let Some(header) = &mut header {
            ahead
                .iter()
                .filter(|line| line.trim_start().starts_with('#'))
                .try_for_each(|line| header.read(line))?;
        }
        Ok(Self { name: name.to_owned(), lines, ahead, header })
    }

    /// The header, if this is a transcript.
    pub fn header(&self) -> Option<&Header> {
        self.header.as_ref()
    }

    /// `FILE:LINE` for the last line read.
    pub fn place(&self) -> String {
        format!("{}:{}", printable(&self.name), self.number())
    }

    fn number(&self) -> usize {
        self.lines.number() - self.ahead.len()
    }

    #[cfg(feature = "cli")]
    pub fn is_dry(&self) -> bool {
        self.ahead.is_empty() && self.lines.is_dry()
    }

    /// Reads the next line to run into `line`, or returns false at the end.
    pub fn read(&mut self, line: &mut String) -> Result<bool, Refusal> {
        loop {
            match self.ahead.pop_front() {
                Some(early) => *line = early,
                None if self.lines.read(line).map_err(|error| unreadable(&self.name, &error))? => {}
                None => return Ok(false),
            }
            if line.starts_with("#!") && self.number() == 1 {
                continue;
            }
            if self.header.is_none() {
                return Ok(true);
            }
            if let Some(typed) = line.trim_start().strip_prefix(">>") {
                let typed = typed.strip_prefix(char::is_whitespace).unwrap_or(typed);
                line.drain(..line.len() - typed.len());
                return Ok(true);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(text: &str) -> Script {
        Script::open("f", Box::new(std::io::Cursor::new(text.to_owned()))).unwrap()
    }

    /// Each line to run, after its place.
    fn lines(text: &str) -> Vec<String> {
        let (mut script, mut line) = (open(text), String::new());
        Vec::from_iter(std::iter::from_fn(|| {
            script.read(&mut line).unwrap().then(|| format!("{} {line}", script.place()))
        }))
    }

    #[test]
    fn a_header_reads_back_as_it_was_written() {
        let header = Header {
            date: Some(jiff::civil::date(2028, 2, 29)),
            name: Name::new("Jean Paul").ok(),
            link: Some("https://example.org/Page".to_owned()),
            taken: [(2, "recre save 1\nend\n".to_owned())].into(),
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
    fn it_is_dry_when_no_whole_line_is_waiting() {
        let (mut script, mut line) = (open("a\r\nb\r\nc"), String::new());
        assert_eq!([(); 2].map(|()| script.read(&mut line).unwrap() && script.is_dry()), [false, true]);
        assert!(!open("a\n").is_dry());
    }
}
