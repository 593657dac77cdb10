//! The header of a transcript.

use std::collections::BTreeMap;
use std::fmt;

use jiff::civil::Date;

use crate::record::Name;
use crate::syntax::{Refusal, Result, refuse};
use crate::text::{Courts, Lang, clip, printable};

/// The version that a recording writes.
const LITERAL_VERSION: u32 = 1;
/// The version whose replies may hold `...` and `[..]`.
const PATTERNS_VERSION: u32 = 2;

/// The settings that a header gives at most once.
const SINGLE_KEYS: [&str; 8] =
    ["recre transcript", "seed", "lang", "cards", "date", "name", "greeting", "link"];

/// The saves of the matches loaded from the data folder, keyed by the request's kind and number, from 1.
pub(crate) type Taken = BTreeMap<(Request, usize), String>;

/// A command that asks the data folder for a match. Each kind is numbered on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Request {
    /// `load NAME`, `resume`, or the round of the day.
    Take,
    /// `open`, which resumes the player's copy if the link has been opened before.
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

/// The settings of a transcript's sitting, which let it replay identically anywhere.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Header {
    /// Whether replies may hold patterns. Only read from a header: a recording is always literal.
    pub has_patterns: bool,
    pub seed: u64,
    pub lang: Lang,
    /// The court cards' letters, if they follow the language. A script has None, which means J, Q and K.
    pub courts: Option<Courts>,
    /// The sitting's date. None means today.
    pub date: Option<Date>,
    /// The name remembered from an earlier sitting.
    pub name: Option<Name>,
    /// No game asks for a name or offers its rules, since the page has a field and a button for them.
    pub skips_greeting: bool,
    /// The base URL of share links, if it is not the default.
    pub link: Option<String>,
    pub taken: Taken,
}

impl Default for Header {
    fn default() -> Self {
        Self { date: Some(jiff::civil::date(2026, 1, 1)), ..Self::new(0, Lang::Fr) }
    }
}

impl Header {
    /// The prefix of every transcript that the program writes.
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

    /// Parses the header from a file's opening lines. Comments that are not settings are ignored.
    pub(super) fn from_lines<'a>(lines: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let mut header = Self::default();
        let mut given = Vec::new();
        for line in lines.into_iter().filter(|line| line.trim_start().starts_with('#')) {
            let Some(key) = header.read(line)? else { continue };
            if given.contains(&key) {
                return Err(refuse!(
                    bad_header,
                    "l'en-tête a deux lignes « # {key} ».",
                    "the header has two “# {key}” lines."
                ));
            }
            given.push(key);
        }
        Ok(header)
    }

    /// Whether a comment below the header has the form of a setting. `# name` and `# link` may be prose, so
    /// they do not count.
    pub fn is_setting(line: &str) -> bool {
        matches!(Self::default().read(line), Ok(Some(key)) if key != "name" && key != "link")
    }

    /// Applies one `# key value` line, and returns its key if that key may appear only once.
    fn read(&mut self, line: &str) -> Result<Option<&'static str>> {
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
        let lowered_words = Vec::from_iter(lowered.split_whitespace());
        match lowered_words[..] {
            ["recre", "transcript", version] => match version.parse::<u32>().map_err(|_| faulty())? {
                ..=LITERAL_VERSION => {}
                PATTERNS_VERSION => self.has_patterns = true,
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
            ["cards", code] => self.courts = Some(Courts::from_code(code).ok_or_else(faulty)?),
            ["date", date] => self.date = Some(date.parse().map_err(|_| faulty())?),
            ["name", _, ..] => self.name = Some(Name::new(&setting.trim_start()[words[0].len()..])?),
            ["greeting", "none"] => self.skips_greeting = true,
            ["link", _] => self.link = Some(words[1].to_owned()),
            [key @ ("taken" | "opened"), number, "|", ..] => {
                let request = if key == Request::Take.key() { Request::Take } else { Request::Open };
                let save = self.taken.entry((request, number.parse().map_err(|_| faulty())?)).or_default();
                save.extend([setting.split_once('|').unwrap_or_default().1.trim(), "\n"]);
            }
            ["greeting", _] => return Err(faulty()),
            _ => {
                return meant_setting(&lowered).map_or(Ok(None), |meant| Err(mistyped_line(&line, &meant)));
            }
        }
        Ok(SINGLE_KEYS.into_iter().find(|key| key.starts_with(lowered_words[0])))
    }
}

/// The setting that a comment almost spells. The typo may be a misspelt or French key, a `:` or a `=`, or a
/// trailing comment.
fn meant_setting(comment: &str) -> Option<String> {
    let comment = comment.split(" #").next().unwrap_or_default();
    let is_near = |word: &str, key: &str| word.len() <= key.len() + 1 && strsim::osa_distance(word, key) <= 1;
    let is_number = |word: &str| word.parse::<u64>().is_ok();
    let (key, value) = comment.trim_start().split_once([' ', ':', '='])?;
    let value = value.trim_start_matches([' ', ':', '=']).trim_end();
    let is = |keys: &[&str]| keys.iter().any(|known| is_near(key, known));
    let meant = match value.split_once(' ') {
        Some((word, version)) if is(&["recre"]) && is_near(word, "transcript") && is_number(version) => {
            return Some(format!("recre transcript {version}"));
        }
        Some((number, save)) if is_number(number) && save.starts_with('|') => {
            ["taken", "opened"].into_iter().find(|known| is_near(key, known))?
        }
        None if is_number(value) && is(&["seed", "graine"]) => "seed",
        None if Lang::from_code(value).is_some() && is(&["lang", "langue", "language"]) => "lang",
        None if Courts::from_code(value).is_some() && is(&["cards", "cartes"]) => "cards",
        None if is(&["date"]) && value.parse::<Date>().is_ok() => "date",
        None if value == "none" && is(&["greeting"]) => "greeting",
        None if value.contains("://") && key != "link" && is(&["link"]) => "link",
        // Any word is a name, so `# game over` must not pass for one.
        None if key != "name" && is(&["name"]) && key.chars().all(|letter| "name".contains(letter)) => "name",
        _ => return None,
    };
    let value = if matches!(meant, "name" | "link" | "taken" | "opened") { "…" } else { value };
    Some(format!("{meant} {value}"))
}

fn mistyped_line(line: &str, meant: &str) -> Refusal {
    let line = clip(line.trim(), 60);
    refuse!(
        bad_header,
        "ligne d'en-tête mal tapée : « {line} ». Écrivez « # {meant} », ou reformulez ce commentaire.",
        "mistyped header line: “{line}”. Write “# {meant}”, or reword this comment."
    )
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {LITERAL_VERSION}", Self::MAGIC)?;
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
