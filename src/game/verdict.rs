//! What `solve` finds on a board.

use std::fmt::Display;

use serde_json::json;

use super::{Seats, Side, State, fields, spelled};
use crate::text::{Text, joined, say};

/// The outcome under best play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Win,
    Loss,
    Draw,
    /// The search ended without a proof.
    Unknown,
}

impl Verdict {
    /// Tells the outcome and its line of play, and gives both as the command's result.
    pub fn report(self, to_move: Side, line: &[impl Display], table: &Seats, out: &mut Text) -> State {
        let (outcome, winner) = match self {
            Self::Win => ("win", Some(to_move)),
            Self::Loss => ("loss", Some(to_move.other())),
            Self::Draw => ("draw", None),
            Self::Unknown => ("unknown", None),
        };
        let (moves, lang) = (joined(line, " "), out.lang());
        match winner {
            Some(side) => {
                let (name, count) = (table.name(side.index(), lang), line.len().div_ceil(2));
                let s = lang.plural(count);
                say!(
                    out,
                    "{name} gagne en {count} coup{s} : {moves}.",
                    "{name} wins in {count} move{s}: {moves}."
                );
            }
            None if self == Self::Unknown => say!(
                out,
                "Issue inconnue : aucun gain forcé n'a été trouvé, ni pour l'un ni pour l'autre.",
                "Outcome unknown: no forced win was found for either side."
            ),
            None => {
                say!(out, "Match nul si chacun joue au mieux : {moves}.", "A draw with best play: {moves}.")
            }
        }
        fields([("outcome", json!(outcome)), ("line", spelled(line))])
    }
}
