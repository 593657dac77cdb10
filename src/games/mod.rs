//! The games. Each folder implements [`Game`]; [`GAMES`] lists them for the shell.

pub mod belote;
mod code;
mod game;
pub mod gomoku;
mod history;
mod info;
mod kept;
mod matches;
mod mistakes;
pub mod morpion;
mod options;
mod playing;
mod poster;
mod review;
mod side;
mod state;
pub mod sutom;
mod table;
mod thinking;
mod verdict;
mod workload;

use game::{Game, Scene};
pub(crate) use history::Progress;
use info::Setting;
pub(crate) use info::{Info, Shown};
use kept::Kept;
pub(crate) use matches::Match;
use matches::{Entry, Started};
use mistakes::{Fault, Mistake};
use options::Given;
pub(crate) use options::{COMMON_OPTIONS, Invitation};
use review::Pictured;
pub use side::Side;
use state::spelled;
pub(crate) use state::{State, fields};
use table::Table;
pub use thinking::Clock;
pub(crate) use thinking::WHOLE;
use thinking::{Budget, Thinking};
use verdict::Verdict;
pub(crate) use workload::Work;
use workload::Workload;

use crate::language::{Refusal, Word, refuse};
use crate::record::{Record, Unpacker};
use crate::text::{clip, printable};

/// Share codes name a game by its place here, so a new one goes last.
pub(crate) static GAMES: [Entry; 4] = [
    Entry::of::<morpion::Round>(),
    Entry::of::<gomoku::Manche>(),
    Entry::of::<sutom::Round>(),
    Entry::of::<belote::Round>(),
];

pub(crate) fn named(folded: &str) -> Option<&'static Entry> {
    GAMES.iter().find(|entry| entry.info.names.contains(&folded))
}

pub(crate) fn names() -> Vec<&'static str> {
    GAMES.iter().map(|entry| entry.info.name()).collect()
}

pub(crate) fn find(word: &Word) -> Result<&'static Entry, Refusal> {
    named(&word.folded).ok_or_else(|| {
        let typed = word.shown();
        refuse!("jeu inconnu « {typed} ».", "unknown game “{typed}”.").among(word, &names())
    })
}

/// The match in a save or a journal.
pub(crate) fn restore(record: &Record) -> Started {
    let game = clip(&printable(&record.head.game), 24);
    let entry = named(&game).ok_or_else(|| refuse!("jeu inconnu « {game} ».", "unknown game “{game}”."))?;
    (entry.restore)(record)
}

/// The match in a share code.
pub(crate) fn open(mut bits: Unpacker) -> Started {
    let entry = bits.number().and_then(|game: usize| GAMES.get(game)).ok_or_else(|| {
        refuse!(
            "ce jeu demande une version plus récente de recre.",
            "that game needs a newer version of recre."
        )
    })?;
    (entry.unpack)(&mut bits)
}
