//! The options of `play` and `demo`: those that every game shares, and the means to read a game's own.

use std::io::Read;
use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::{Info, Seats, Setting};
use crate::record::{Level, Name, Player, Stream};
use crate::syntax::{Refusal, Token, refuse};

pub(crate) const COMMON_OPTIONS: &[Setting] = &[
    Setting { names: &["players", "joueurs"], values: &["Alice,@hard"] },
    Setting { names: &["vs", "contre"], values: &["hard", "medium", "easy", "random"] },
    Setting { names: &["first", "premier"], values: &["1", "2"] },
    Setting { names: &["time", "temps"], values: &["1000"] },
];

/// The longest that `time=` may be, in milliseconds.
const TIME_LIMIT: u32 = 600_000;

/// Opens a file that an option names.
pub(crate) type Files<'a> = &'a mut dyn FnMut(&Token) -> Result<Box<dyn Read>, Refusal>;

/// Asks for the date, which is slow to find out.
pub(crate) type Today<'a> = &'a dyn Fn() -> Option<Date>;

/// What the shell brings to a new match.
pub(crate) struct NewMatch<'a> {
    pub options: &'a [Token<'a>],
    pub demo: bool,
    /// What the user is called, if they have said.
    pub name: Option<&'a Name>,
    pub seed: u32,
    pub files: Files<'a>,
    pub today: Today<'a>,
}

/// The options as given, checked against those that the game takes.
pub(crate) struct Settings<'a> {
    values: Vec<(&'static str, Token<'a>)>,
    pub table: Seats,
    /// The seat of `first=`.
    pub first: Option<usize>,
    pub time: Option<u32>,
    pub stream: Stream,
    pub files: Files<'a>,
    pub today: Today<'a>,
    /// The list that a record holds in place of `dict=`.
    pub words: &'a [String],
}

impl<'a> Settings<'a> {
    pub fn new(info: &Info, invitation: NewMatch<'a>) -> Result<Self, Refusal> {
        let NewMatch { options, demo, name, seed, files, today } = invitation;
        let (table, stream) = (Seats { players: Vec::new() }, Stream::for_deal(seed));
        let mut given =
            Self { values: Vec::new(), table, first: None, time: None, stream, files, today, words: &[] };
        for word in options {
            let (key, value) = read_option(info, word)?;
            if given.value(key).is_some() {
                return Err(refuse!(
                    "l'option {key} est donnée deux fois.",
                    "the option {key} is given twice."
                )
                .on(word));
            }
            given.values.push((key, value));
        }
        given.table.players = given.players(info, demo)?;
        let unnamed =
            given.table.lone_person().is_some_and(|seat| given.table.players[seat] == Player::Person(None));
        if let Some(name) = name.filter(|_| unnamed) {
            given.table.name_lone_person(name);
        }
        given.first = given.seat("first")?;
        given.time = given.number("time", 1..=TIME_LIMIT)?;
        Ok(given)
    }

    pub fn value(&self, key: &str) -> Option<&Token<'a>> {
        self.values.iter().find(|(given, _)| *given == key).map(|(_, value)| value)
    }

    pub fn number(&self, key: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, Refusal> {
        let (least, most) = (range.start(), range.end());
        let read = |value: &Token| {
            value.folded.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
                refuse!(
                    "{key}= attend un nombre de {least} à {most}.",
                    "{key}= takes a number from {least} to {most}."
                )
                .on(value)
            })
        };
        self.value(key).map(read).transpose()
    }

    pub fn seat(&self, key: &str) -> Result<Option<usize>, Refusal> {
        Ok(self.number(key, 1..=self.table.players.len() as u32)?.map(|seat| seat as usize - 1))
    }

    /// The meaning of a value among named choices.
    pub fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Result<Option<T>, Refusal> {
        let read = |value: &Token| {
            choices.iter().find(|(name, _)| *name == value.folded).map(|&(_, meaning)| meaning).ok_or_else(
                || {
                    let (typed, names) =
                        (value.shown(), choices.iter().map(|&(name, _)| name).collect::<Vec<_>>());
                    refuse!("valeur inconnue « {typed} » pour {key}=.", "unknown value “{typed}” for {key}=.")
                        .among(value, &names)
                },
            )
        };
        self.value(key).map(read).transpose()
    }

    pub fn yes_or_no(&self, key: &str) -> Result<Option<bool>, Refusal> {
        self.choice(key, &[("yes", true), ("no", false), ("oui", true), ("non", false)])
    }

    /// The seats that `players=` names, then those of `vs=`, else the game's own.
    fn players(&self, info: &Info, demo: bool) -> Result<Vec<Player>, Refusal> {
        let seats = info.seats.len();
        let named = self.value("players").map(|list| list.split(',')).unwrap_or_default();
        if let Some(extra) = named.get(seats) {
            let s = if seats > 1 { "s" } else { "" };
            return Err(
                refuse!("ce jeu n'a que {seats} siège{s}.", "this game has only {seats} seat{s}.").on(extra)
            );
        }
        if let Some(versus) = self.value("vs").filter(|_| named.len() == seats && seats > 1) {
            return Err(refuse!(
                "players= occupe déjà tous les sièges : il n'en reste pas pour vs=.",
                "players= already fills every seat: none is left for vs=."
            )
            .on(versus));
        }
        let versus = self.value("vs").map(read_level).transpose()?;
        let player = |seat: usize| match named.get(seat) {
            Some(word) if word.raw.starts_with('@') => read_level(word).map(Player::Computer),
            Some(word) if demo => {
                Err(refuse!("une démo se joue entre ordinateurs.", "a demo is played by computers.")
                    .on(word)
                    .example(&format!("demo {} players=@hard", info.name())))
            }
            Some(word) => {
                Name::new(&word.raw).map(Some).map(Player::Person).map_err(|e| Refusal::from(e).on(word))
            }
            None if demo => Ok(Player::Computer(versus.unwrap_or(info.demo_level))),
            None => Ok(versus
                .filter(|_| seat > 0)
                .or(info.seats[seat])
                .map_or(Player::Person(None), Player::Computer)),
        };
        (0..seats).map(player).collect()
    }
}

fn read_option<'a>(info: &Info, word: &Token<'a>) -> Result<(&'static str, Token<'a>), Refusal> {
    let (key, value) = word.key_value().map_or((word.clone(), None), |(key, value)| (key, Some(value)));
    let settings = || info.options.iter().chain(COMMON_OPTIONS);
    let Some(setting) = settings().find(|setting| setting.names.contains(&&*key.folded)) else {
        let (typed, names) = (key.shown(), settings().map(|setting| setting.names[0]).collect::<Vec<_>>());
        let refusal =
            refuse!("option inconnue « {typed} ».", "unknown option “{typed}”.").among(&key, &names);
        // `play morpion hard`: a value without its key.
        return Err(
            match settings().find(|setting| setting.values.contains(&key.folded.trim_start_matches('@'))) {
                Some(setting) => refusal.suggest(&format!("{}={}", setting.names[0], key.folded)),
                None => refusal,
            },
        );
    };
    let name = setting.names[0];
    match (setting.values.first(), value) {
        (None, None) => Ok((name, key)),
        (Some(_), Some(value)) if !value.raw.is_empty() => Ok((name, value)),
        (None, Some(value)) => {
            Err(refuse!("l'option {name} ne prend pas de valeur.", "the option {name} takes no value.")
                .on(&value))
        }
        (Some(example), _) => {
            Err(refuse!("il manque la valeur de {name}=.", "the value of {name}= is missing.")
                .on(word)
                .example(&format!("{name}={example}")))
        }
    }
}

fn read_level(word: &Token) -> Result<Level, Refusal> {
    let name = word.folded.strip_prefix('@');
    Level::from_name(name.unwrap_or(&word.folded)).ok_or_else(|| {
        let sign = if name.is_some() { "@" } else { "" };
        let (typed, levels) = (word.shown(), Level::ALL.map(|level| format!("{sign}{}", level.names()[0])));
        refuse!("niveau inconnu « {typed} ».", "unknown level “{typed}”.")
            .among(word, &levels.each_ref().map(String::as_str))
    })
}
