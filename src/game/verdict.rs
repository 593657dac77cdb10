//! What `solve` finds on a board.

use std::fmt::Display;

use serde::Serialize;

use super::json::{Fields, fields, spelled};
use super::{Scene, Side};
use crate::text::{Text, joined, say};

#[derive(Serialize)]
struct Solution {
    outcome: Verdict,
    line: Vec<String>,
}

/// The outcome under best play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Win,
    Loss,
    Draw,
    /// The search ended without a proof.
    Unknown,
}

impl Verdict {
    /// Tells the outcome and its line of play, and gives both as the command's result.
    pub fn report(self, to_move: Side, line: &[impl Display], scene: &Scene, out: &mut Text) -> Fields {
        let winner = match self {
            Self::Win => Some(to_move),
            Self::Loss => Some(to_move.other()),
            Self::Draw | Self::Unknown => None,
        };
        let moves = joined(line, " ");
        match winner {
            Some(side) => {
                let name = scene.name(side.index());
                let count = line.len().div_ceil(2);
                let s = out.lang().plural(count);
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
        fields(Solution { outcome: self, line: spelled(line) })
    }
}
