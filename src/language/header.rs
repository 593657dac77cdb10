//! The header of a transcript.

use std::collections::BTreeMap;
use std::fmt;

use jiff::civil::Date;

use crate::record::Name;
use crate::syntax::{Refusal, refuse};
use crate::text::{Courts, Lang, clip, printable};

/// The version that a recording writes.
const LITERAL: u32 = 1;
/// The version whose replies may hold `...` and `[..]`.
const WITH_PATTERNS: u32 = 2;

/// The matches that came from the data folder, as saves, by the kind and the number of the request, from 1.
pub(crate) type Taken = BTreeMap<(Request, usize), String>;

/// A command that asks the data folder for a match. Each kind is numbered on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Request {
    /// `load NAME`, `resume`, or the round of the day.
    Take,
    /// `open`, which takes up the player's copy if the link has been opened before.
    Open,
}

impl Request {
    fn key(self) -> &'static str {
        match self {
            Self::Take => "taken",
            Self::Open => "opened",
        }
    }
}

/// What a transcript says of its sitting, so that it repeats anywhere.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Header {
    /// It is read and never written: a recording is literal.
    pub has_patterns: bool,
    pub seed: u64,
    pub lang: Lang,
    /// The court cards' letters, in a sitting where they follow the language. None in a script: J, Q and K.
    pub courts: Option<Courts>,
    /// None stands for today.
    pub date: Option<Date>,
    /// The name remembered from an earlier sitting.
    pub name: Option<Name>,
    /// No game asks for a name or offers its rules, since the page has a field and a button for them.
    pub skips_greeting: bool,
    /// Where share links point, if not to the default.
    pub link: Option<String>,
    pub taken: Taken,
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
        Self {
            has_patterns: false,
            seed,
            lang,
            courts: None,
            date: None,
            name: None,
            skips_greeting: false,
            link: None,
            taken: BTreeMap::new(),
        }
    }

    /// The header of a person's sitting, at the prompt or on the page.
    pub fn for_person(self) -> Self {
        Self { courts: Some(Courts::usual_in(self.lang)), ..self }
    }

    /// Whether these are the first bytes of a transcript.
    pub fn starts(bytes: &[u8]) -> bool {
        bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).starts_with(Self::MAGIC.as_bytes())
    }

    /// Whether the line is the first of a header, in any case and spacing.
    pub(super) fn opens(line: &str) -> bool {
        let mut words = line.strip_prefix('#').unwrap_or_default().split_whitespace();
        ["recre", "transcript"]
            .iter()
            .all(|magic| words.next().is_some_and(|word| word.eq_ignore_ascii_case(magic)))
    }

    /// Takes in one `# key value` line. Any other comment is only a comment.
    pub(super) fn read(&mut self, line: &str) -> Result<(), Refusal> {
        let line = printable(line);
        let faulty = || {
            let line = clip(&line, 60);
            refuse!(
                bad_header,
                "ligne d'en-tête illisible : « {line} ».",
                "unreadable header line: “{line}”."
            )
        };
        let setting = line.trim().trim_start_matches('#');
        let words = Vec::from_iter(setting.split_whitespace());
        let lowered = setting.to_lowercase();
        match lowered.split_whitespace().collect::<Vec<_>>()[..] {
            ["recre", "transcript", version] => match version.parse::<u32>().map_err(|_| faulty())? {
                ..=LITERAL => {}
                WITH_PATTERNS => self.has_patterns = true,
                newer => {
                    return Err(refuse!(
                        newer_format,
                        "cette transcription est au format {newer} : il faut une version plus récente de recre.",
                        "this transcript is in format {newer}: it needs a newer version of recre."
                    ));
                }
            },
            ["seed", seed] => self.seed = seed.parse().map_err(|_| faulty())?,
            ["lang", code] => self.lang = Lang::from_code(code).ok_or_else(faulty)?,
            ["cards", code @ ("vdr" | "jqk")] => self.courts = Courts::from_code(code),
            ["date", date] => self.date = Some(date.parse().map_err(|_| faulty())?),
            ["name", _, ..] => self.name = Some(Name::new(&setting.trim_start()[words[0].len()..])?),
            ["greeting", "none"] => self.skips_greeting = true,
            ["link", _] => self.link = Some(words[1].to_owned()),
            [key @ ("taken" | "opened"), number, "|", ..] => {
                let request = if key == Request::Take.key() { Request::Take } else { Request::Open };
                let save = self.taken.entry((request, number.parse().map_err(|_| faulty())?)).or_default();
                save.extend([setting.split_once('|').unwrap_or_default().1.trim(), "\n"]);
            }
            _ => {}
        }
        Ok(())
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {LITERAL}", Self::MAGIC)?;
        writeln!(f, "# seed {}\n# lang {}", self.seed, self.lang.code())?;
        if let Some(date) = self.date {
            writeln!(f, "# date {date}")?;
        }
        if let Some(courts) = self.courts {
            writeln!(f, "# cards {}", courts.code())?;
        }
        if let Some(name) = &self.name {
            writeln!(f, "# name {name}")?;
        }
        if self.skips_greeting {
            writeln!(f, "# greeting none")?;
        }
        if let Some(base) = &self.link {
            writeln!(f, "# link {base}")?;
        }
        for ((request, number), save) in &self.taken {
            for line in save.lines() {
                writeln!(f, "# {} {number} | {line}", request.key())?;
            }
        }
        Ok(())
    }
}
