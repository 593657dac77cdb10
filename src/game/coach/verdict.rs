//! The answer to `solve` on a board.

use serde::Serialize;

use super::Advice;
use crate::game::json::{Fields, fields};
use crate::game::{Scene, Team};
use crate::text::{Text, say};

#[derive(Serialize)]
pub(crate) struct Solution {
    #[serde(skip)]
    pub to_move: Team,
    pub outcome: Verdict,
    /// Best play by both sides.
    pub line: Vec<String>,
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

impl Advice for Solution {
    fn report(&self, scene: &Scene, out: &mut Text) -> Fields {
        let winner = match self.outcome {
            Verdict::Win => Some(self.to_move),
            Verdict::Loss => Some(self.to_move.other()),
            Verdict::Draw | Verdict::Unknown => None,
        };
        let moves = self.line.join(" ");
        match winner {
            Some(team) => {
                let name = scene.name(team.first_seat());
                let count = self.line.len().div_ceil(2);
                let s = out.lang().plural(count);
                say!(
                    out,
                    "{name} gagne en {count} coup{s} : {moves}.",
                    "{name} wins in {count} move{s}: {moves}."
                );
            }
            None if self.outcome == Verdict::Unknown => say!(
                out,
                "Issue inconnue : aucun gain forcé n'a été trouvé, ni pour l'un ni pour l'autre.",
                "Outcome unknown: no forced win was found for either side."
            ),
            None => {
                say!(out, "Match nul si chacun joue au mieux : {moves}.", "A draw with best play: {moves}.")
            }
        }
        fields(self)
    }
}
