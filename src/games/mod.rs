//! The games. Each folder implements [`Game`]; [`GAMES`] lists them for the shell.

pub mod belote;
mod code;
mod game;
pub mod gomoku;
mod history;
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

pub(crate) use code::open;
pub(crate) use game::{Game, Info, Shown};
pub(crate) use history::{Kept, Progress, restore};
pub(crate) use mistakes::{Fault, Mistake};
pub(crate) use options::{COMMON_OPTIONS, Given, Invitation, Setting};
pub(crate) use playing::{Entry, Match};
pub(crate) use review::{Pictured, Scene};
pub use side::Side;
pub(crate) use state::{State, fields, spelled};
pub(crate) use table::Table;
pub use thinking::Clock;
pub(crate) use thinking::{Budget, Thinking, WHOLE};
pub(crate) use verdict::Verdict;
pub(crate) use workload::{Work, Workload};

use crate::language::{Refusal, Word, refuse};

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
