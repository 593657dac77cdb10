//! A game as data: who sits at the table, the seeded streams that all chance comes from,
//! and the formats in which a match is kept and shared.

mod bits;
pub(crate) mod code;
mod deck;
mod player;
mod puzzle;
pub(crate) mod save;
mod seat;
mod stats;
mod stream;
mod study;

pub(crate) use bits::{Packer, Unpacker};
pub(crate) use deck::{Deck, DeckLine, Event};
pub(crate) use player::{Level, Name, NameError, Player, opposition};
pub(crate) use puzzle::{Goal, Puzzle, PuzzleStatus};
pub(crate) use seat::{Seat, Team, ordinal};
pub(crate) use stats::{Details, Ending, Lineup, Outcome, Stats};
pub(crate) use stream::Stream;
pub(crate) use study::{Annotation, StudyRecord, Variation};

/// A whole match. Nothing in it is trusted until a game has replayed it through its rules.
#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    pub head: Head,
    pub rounds: Vec<RoundRecord>,
    pub notes: Notes,
}

/// The settings and the state of a match, apart from its rounds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Head {
    pub game: String,
    /// The options of `play` that differ from their defaults, as `key=value`.
    pub options: Vec<String>,
    /// The list of `dict=`, so that the match does not depend on a file.
    pub words: Vec<String>,
    pub players: Vec<Player>,
    /// The number of rounds before the first one on record. A share code leaves them out.
    pub skipped: u32,
    /// The seed of the first round on record.
    pub seed: u32,
    /// The scores, as `key=number` words.
    pub standing: String,
    /// An amount added to the match's progress, so that progress still grows when moves are taken back.
    pub detours: usize,
    /// The last round stays out of the statistics.
    pub is_unrated: bool,
    pub is_study: bool,
    pub puzzle: Option<Puzzle>,
}

/// The notes that a library keeps with a match. They are in its journal, and never in a save or a share code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub title: Option<Name>,
    /// The seat that the library's owner plays.
    pub owner: Option<Seat>,
    /// The time of the last move, in milliseconds since 1970.
    pub played: Option<u64>,
}

/// The last move of a round that the seat to move has given up. No game's move has brackets.
pub(crate) const RESIGNATION: &str = "[resign]";

/// The way in which a seat has lost a round without playing it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Concession {
    /// The team to move has given up.
    Resignation,
    /// The other team has.
    ResignationOutOfTurn,
    /// The program to move was too slow, has stopped, or has made no legal move.
    Forfeit,
}

impl Concession {
    pub const ALL: [Self; 3] = [Self::Resignation, Self::ResignationOutOfTurn, Self::Forfeit];

    pub fn spelled(self) -> &'static str {
        match self {
            Self::Resignation => RESIGNATION,
            Self::ResignationOutOfTurn => "[resign-out-of-turn]",
            Self::Forfeit => "[forfeit]",
        }
    }

    pub fn read(spelled: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|concession| concession.spelled() == spelled)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct RoundRecord {
    /// The starter, the word or the cards, as `key=number` words.
    pub start: String,
    /// The moves as they would be typed, each followed by `; `.
    pub moves: String,
    pub study: StudyRecord,
}

/// Why a file or a code cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FormatError {
    Empty,
    /// The data was not written by this program.
    Foreign,
    /// The data has this version of the format, which is later than ours.
    Newer(u32),
    /// The end of the data is missing.
    Truncated,
    /// The data does not match its checksum.
    Edited,
    /// The code is complete, but other words follow it.
    Followed,
    /// This line, counted from 1, cannot be understood.
    Line(usize),
    /// The data is complete, but describes no valid match.
    Impossible,
}

/// Checks the first line of a file, such as `recre save 1`.
pub(crate) fn check_version(line: &str, kind: &str, latest: u32) -> Result<(), FormatError> {
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [] => Err(FormatError::Empty),
        ["recre", found, version] if found == kind => match version.parse() {
            Ok(newer) if newer > latest => Err(FormatError::Newer(newer)),
            Ok(1..) => Ok(()),
            _ => Err(FormatError::Line(1)),
        },
        _ if format!("recre {kind} ").starts_with(line.trim()) => Err(FormatError::Truncated),
        _ => Err(FormatError::Foreign),
    }
}
