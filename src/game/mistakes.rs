//! What `analyse` finds on a board.

use std::fmt::Display;

use serde_json::{Value, json};

use super::{Seats, Side, State, fields};
use crate::text::{Text, say};

/// The most mistakes that the text lists.
const LISTED: usize = 20;

#[derive(Clone, Copy)]
pub(crate) enum Fault {
    /// The player had a forced win, and let it go.
    MissedWin,
    /// The move gave the opponent one.
    AllowedWin,
}

pub(crate) struct Mistake<M> {
    /// The move's place in the round, from 1.
    pub number: usize,
    pub side: Side,
    pub played: M,
    pub better: M,
    pub fault: Fault,
}

impl<M: Display> Mistake<M> {
    /// Tells of each, and gives them as the command's result.
    pub fn report(mistakes: &[Self], table: &Seats, out: &mut Text) -> State {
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
        mistakes[untold..].iter().for_each(|mistake| mistake.tell(table, out));
        fields([("mistakes", mistakes.iter().map(Self::json).collect())])
    }

    fn tell(&self, table: &Seats, out: &mut Text) {
        let (Self { number, played, better, .. }, name) = (self, table.name(self.side.index(), out.lang()));
        match self.fault {
            Fault::MissedWin => say!(
                out,
                "Coup {number}, {name} : {played} laisse échapper le gain. {better} gagnait.",
                "Move {number}, {name}: {played} lets the win slip. {better} won."
            ),
            Fault::AllowedWin => say!(
                out,
                "Coup {number}, {name} : {played} offre un gain forcé. Mieux valait {better}.",
                "Move {number}, {name}: {played} allows a forced win. {better} was better."
            ),
        }
    }

    fn json(&self) -> Value {
        let kind = match self.fault {
            Fault::MissedWin => "missed_win",
            Fault::AllowedWin => "allowed_win",
        };
        let (played, better) = (self.played.to_string(), self.better.to_string());
        json!({"number": self.number, "seat": self.side.index() + 1, "move": played, "better": better, "kind": kind})
    }
}
