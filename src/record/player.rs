//! The players: people, computers and outside programs.

use std::fmt;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use unicode_normalization::UnicodeNormalization;

use super::Seat;
use crate::text::{Lang, is_stand_in, joined};

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Random,
    Easy,
    Medium,
    /// A rung of the ladder that leads up to `Hard`, from 1.
    Rung(u8),
    Hard,
}

const RUNG_NAMES: [&str; Level::RUNGS] =
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"];

impl Level {
    /// The levels that every game has.
    pub const NAMED: [Self; 4] = [Self::Random, Self::Easy, Self::Medium, Self::Hard];
    pub const RUNGS: usize = 15;

    /// The named levels, then the rungs.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::NAMED.into_iter().chain((1..=Self::RUNGS as u8).map(Self::Rung))
    }

    /// The level's name, then its French aliases.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Random => &["random", "hasard", "aleatoire"],
            Self::Easy => &["easy", "facile"],
            Self::Medium => &["medium", "moyen"],
            Self::Rung(number) => std::slice::from_ref(&RUNG_NAMES[usize::from(number) - 1]),
            Self::Hard => &["hard", "difficile", "fort"],
        }
    }

    pub fn name(self, lang: Lang) -> &'static str {
        self.names().get(lang.pick(1, 0)).unwrap_or(&self.names()[0])
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|level| level.names().contains(&name))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "@{}", self.names()[0])
    }
}

/// A person's name: short and printable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameError {
    Empty,
    TooLong,
    Control,
    LikeComputer,
}

impl Name {
    /// The most characters in a name.
    pub const LIMIT: usize = 32;

    /// Composes the accents, so that a name is the same however a keyboard or an editor encodes it.
    pub fn new(typed: &str) -> Result<Self, NameError> {
        let name: String = typed.trim().nfc().map(|c| if c == '\u{a0}' { ' ' } else { c }).collect();
        if name.is_empty() {
            Err(NameError::Empty)
        } else if name.chars().count() > Self::LIMIT {
            Err(NameError::TooLong)
        } else if name.contains(is_stand_in) {
            Err(NameError::Control)
        } else {
            Ok(Self(name))
        }
    }

    /// Parses a name typed in a command. A leading `@` marks a computer, so a person's own `@` is typed `@@`.
    pub fn typed(typed: &str) -> Result<Self, NameError> {
        match typed.trim().strip_prefix('@') {
            Some(name) if name.starts_with('@') => Self::new(name),
            Some(_) => Err(NameError::LikeComputer),
            None => Self::new(typed),
        }
    }

    /// Parses a program's name, without its `@`. The result is safe in a file's name and in a spreadsheet.
    pub fn of_program(typed: &str) -> Option<Self> {
        let is_plain = |name: &Self| {
            name.0.starts_with(char::is_alphabetic)
                && name.0.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_')
        };
        Self::new(typed).ok().filter(is_plain)
    }

    /// Whether this is what a seat without a name is called. Such a name stands for nobody in particular.
    pub fn is_placeholder(&self) -> bool {
        let number = self.0.strip_prefix("Joueur ").or_else(|| self.0.strip_prefix("Player "));
        number.is_some_and(|number| number.parse::<u8>().is_ok())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    /// A person. One who has no name is called by their seat, in the current language.
    Person(Option<Name>),
    Computer(Level),
    /// An outside program. Only the command line says which one a name stands for.
    Program(Name),
}

/// A seat's opponent, for the statistics: the strongest computer, `program`, `people` or `solo`.
pub(crate) fn opposition(players: &[Player], seat: Seat) -> &'static str {
    let opponents = players.iter().skip(seat.team().other().index()).step_by(2);
    match opponents.clone().map(Player::level).max() {
        Some(Some(level)) => level.names()[0],
        Some(None) if !opponents.clone().all(Player::is_person) => "program",
        Some(None) => "people",
        None => "solo",
    }
}

impl Player {
    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person(_))
    }

    /// A person's name.
    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Person(name) => name.as_ref(),
            Self::Computer(_) | Self::Program(_) => None,
        }
    }

    /// A person's name, unless it is a placeholder.
    pub fn own_name(&self) -> Option<&Name> {
        self.name().filter(|name| !name.is_placeholder())
    }

    /// Spells the seats as one word, with commas.
    pub fn spell_all(players: &[Self]) -> String {
        let spell = |player: &Self| match player {
            Self::Person(None) => String::new(),
            Self::Person(Some(name)) => utf8_percent_encode(name.as_str(), NON_ALPHANUMERIC).to_string(),
            Self::Computer(level) => level.to_string(),
            Self::Program(name) => format!("@{}", utf8_percent_encode(name.as_str(), NON_ALPHANUMERIC)),
        };
        joined(players.iter().map(spell), ",")
    }

    pub fn read_all(list: &str) -> Vec<Self> {
        let name = |word| Name::new(&percent_decode_str(word).decode_utf8_lossy()).ok();
        let computer =
            |word| Level::from_name(word).map(Self::Computer).or_else(|| name(word).map(Self::Program));
        list.split(',')
            .map(|word| word.strip_prefix('@').and_then(computer).unwrap_or_else(|| Self::Person(name(word))))
            .collect()
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Person(_) | Self::Program(_) => None,
            Self::Computer(level) => Some(*level),
        }
    }
}

/// Writes the player as it is typed: `@hard`, or a name.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(name) => f.write_str(name.as_ref().map_or("", Name::as_str)),
            Self::Computer(level) => level.fmt(f),
            Self::Program(name) => write!(f, "@{name}"),
        }
    }
}
