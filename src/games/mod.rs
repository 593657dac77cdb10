//! The games.

pub mod belote;
pub mod gomoku;
pub mod morpion;
pub mod sutom;

use crate::game::{Entry, Started};
use crate::record::{Record, Unpacker};
use crate::syntax::{Refusal, Token, refuse};
use crate::text::{clip, printable};

/// Share codes name a game by its place here, so a new one goes last.
pub(crate) static GAMES: [Entry; 4] = [
    Entry::of::<morpion::Morpion>(),
    Entry::of::<gomoku::Gomoku>(),
    Entry::of::<sutom::Sutom>(),
    Entry::of::<belote::Belote>(),
];

pub(crate) fn named(folded: &str) -> Option<&'static Entry> {
    GAMES.iter().find(|entry| entry.info.names.contains(&folded))
}

pub(crate) fn names() -> Vec<&'static str> {
    GAMES.iter().map(|entry| entry.info.name()).collect()
}

pub(crate) fn find(word: &Token) -> Result<&'static Entry, Refusal> {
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
