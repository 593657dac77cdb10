//! What `analyse` finds on a board.

use std::fmt::Display;

use serde::Serialize;

use super::json::{Fields, fields};
use super::{Scene, Side};
use crate::text::{Text, say};

/// The most mistakes that the text lists.
const LISTED: usize = 20;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fault {
    /// The player had a forced win, and let it go.
    MissedWin,
    /// The move gave the opponent one.
    AllowedWin,
}

#[derive(Clone, Copy)]
pub(crate) struct Mistake<M> {
    /// The move's place in the round, from 1.
    pub number: usize,
    pub side: Side,
    pub played: M,
    pub better: M,
    pub fault: Fault,
    /// False if no move was found that holds, so that `better` only resists best.
    pub is_rescued: bool,
}

impl<M: Display> Mistake<M> {
    /// Tells of each, and gives them as the command's result.
    pub fn report(mistakes: &[Self], scene: &Scene, out: &mut Text) -> Fields {
        if mistakes.is_empty() {
            say!(
                out,
                "Aucune erreur décisive trouvée : ni gain forcé manqué, ni gain forcé offert.",
                "No decisive mistake found: no forced win missed, and none allowed."
            );
        }
        let untold = mistakes.len().saturating_sub(LISTED);
        if untold > 0 {
            let all = mistakes.len();
            say!(out, "Les {LISTED} dernières erreurs, sur {all} :", "The last {LISTED} mistakes, of {all}:");
        }
        for mistake in &mistakes[untold..] {
            mistake.tell(scene, out);
        }
        fields(Analysis { mistakes: mistakes.iter().map(Self::json).collect() })
    }

    fn tell(&self, scene: &Scene, out: &mut Text) {
        let Self { number, played, better, .. } = self;
        let name = scene.name(self.side.index());
        match self.fault {
            Fault::MissedWin => say!(
                out,
                "Coup {number}, {name} : {played} laisse échapper le gain. {better} gagnait.",
                "Move {number}, {name}: {played} lets the win slip. {better} won."
            ),
            Fault::AllowedWin if !self.is_rescued => say!(
                out,
                "Coup {number}, {name} : {played} perd la manche. La meilleure défense était {better}, sans preuve \
                 qu'elle suffisait.",
                "Move {number}, {name}: {played} loses the manche. The best defence was {better}, with no proof that \
                 it was enough."
            ),
            Fault::AllowedWin => say!(
                out,
                "Coup {number}, {name} : {played} offre un gain forcé. Mieux valait {better}.",
                "Move {number}, {name}: {played} allows a forced win. {better} was better."
            ),
        }
    }

    fn json(&self) -> MistakeJson {
        MistakeJson {
            number: self.number,
            seat: self.side.index() + 1,
            r#move: self.played.to_string(),
            better: self.better.to_string(),
            kind: self.fault,
            rescued: self.is_rescued,
        }
    }
}

#[derive(Serialize)]
struct Analysis {
    mistakes: Vec<MistakeJson>,
}

#[derive(Serialize)]
struct MistakeJson {
    number: usize,
    seat: usize,
    r#move: String,
    better: String,
    kind: Fault,
    rescued: bool,
}
