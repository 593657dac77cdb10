//! The games, and the list of them. Nothing above this folder names a game.

pub mod belote;
pub mod gomoku;
pub mod morpion;
pub mod sutom;

use crate::game::{Entry, Match, NamedRules};
use crate::record::{Packer, Record, Unpacker};
use crate::syntax::{Result, Verb, refuse};
use crate::text::{Label, clip, label, printable};

/// Share codes name a game by its place here, so a new one goes last.
pub(crate) static GAMES: [Entry; 4] = [
    Entry::of::<morpion::Morpion>(),
    Entry::of::<gomoku::Gomoku>(),
    Entry::of::<sutom::Sutom>(),
    Entry::of::<belote::Belote>(),
];

/// The lines that the menu offers, in the order of their keys, from 1.
pub(crate) const MENU: [(&str, Label); 9] = [
    ("play morpion vs=medium", label("Morpion contre l'ordinateur", "Morpion against the computer")),
    (
        "play gomoku vs=medium",
        label("Cinq en ligne contre l'ordinateur", "Five in a row against the computer"),
    ),
    ("play belote classique", label("Belote classique, avec enchères", "Classic belote, with bidding")),
    ("play contrée", label("Belote contrée", "Contrée: belote with contracts")),
    ("play sutom daily", label("SUTOM, le mot du jour", "SUTOM, the French word of the day")),
    ("play sutom", label("SUTOM, un autre mot", "SUTOM, another word")),
    ("play morpion", label("Morpion à deux", "Morpion for two")),
    ("play gomoku", label("Cinq en ligne à deux", "Five in a row for two")),
    ("play belote", label("Belote simple, sans enchères", "Simple belote, with no bidding")),
];

pub(crate) fn named(folded: &str) -> Option<&'static Entry> {
    GAMES.iter().find(|entry| entry.info.names.contains(&folded))
}

/// The rules that have a name of their own, each with its game.
pub(crate) fn named_rules() -> impl Iterator<Item = (&'static Entry, &'static NamedRules)> {
    GAMES.iter().flat_map(|entry| entry.info.named_rules.iter().map(move |rules| (entry, rules)))
}

pub(crate) fn with_rules_named(folded: &str) -> Option<(&'static Entry, &'static NamedRules)> {
    named_rules().find(|(_, rules)| rules.names.contains(&folded))
}

/// The game that a word stands for: by its own name, or by that of its rules.
pub(crate) fn meant_by(folded: &str) -> Option<&'static Entry> {
    named(folded).or_else(|| Some(with_rules_named(folded)?.0))
}

pub(crate) fn names() -> Vec<&'static str> {
    GAMES.iter().map(|entry| entry.info.name()).collect()
}

/// The commands that make a move, each with its game.
pub(crate) fn verbs() -> impl Iterator<Item = (&'static Entry, &'static Verb)> {
    GAMES.iter().flat_map(|entry| entry.info.verbs.iter().map(move |verb| (entry, verb)))
}

/// The match in a save or a journal.
pub(crate) fn restore(record: &Record) -> Result<Match> {
    let game = clip(&printable(&record.head.game), 24);
    let entry = named(&game)
        .ok_or_else(|| refuse!(unknown_game, "jeu inconnu « {game} ».", "unknown game “{game}”."))?;
    (entry.restore)(record)
}

/// The bits of a share code.
pub(crate) fn pack(game: &Match) -> Packer {
    let mut bits = Packer::default();
    bits.count(GAMES.iter().take_while(|entry| entry.info.name() != game.info().name()).count());
    game.pack(&mut bits);
    bits
}

/// The match in a share code.
pub(crate) fn unpack(mut bits: Unpacker) -> Result<Match> {
    let entry = bits.number().and_then(|game: usize| GAMES.get(game)).ok_or_else(|| {
        refuse!(
            newer_format,
            "ce jeu demande une version plus récente de recre.",
            "that game needs a newer version of recre."
        )
    })?;
    (entry.unpack)(&mut bits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    /// The result of opening a morpion code between two people, with this count of moves and these cells.
    fn forged(count: u64, cells: &[usize]) -> String {
        let mut bits = Packer::default();
        // The game, then no option and no word.
        for count in [0, 0, 0] {
            bits.count(count);
        }
        for _person in 0..2 {
            bits.flag(false);
            bits.text("");
        }
        bits.count(0);
        for _byte_of_the_seed in 0..4 {
            bits.below(0, 256);
        }
        for number in [0, 1, 1, count] {
            bits.number(number);
        }
        for &cell in cells {
            bits.below(cell, 9);
        }
        unpack(bits.into()).map_or_else(|refusal| refusal.summary(Lang::En), |game| game.summary(Lang::En))
    }

    #[test]
    fn a_forged_code_is_held_to_the_rules() {
        assert_eq!(forged(2, &[0, 4]), "morpion (Player 1, Player 2), game 1, 2 moves");
        assert_eq!(forged(2, &[4, 4]), "move 2 (B2) is illegal: the cell B2 is taken.");
        assert_eq!(forged(1_000_000_000, &[0]), "it does not hold the 1000000000 moves that it claims.");
    }
}
