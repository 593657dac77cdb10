//! `hint`, `solve` and `analyse`.

use std::cmp::Reverse;

use super::{bots, solver};
use crate::game::json::Fields;
use crate::game::{Coach, Measure, Ranked, Ranking, Scene, Thinker, Thinking, Verdict};
use crate::games::morpion::{Board, Cell, Morpion};
use crate::record::Level;
use crate::syntax::Refusal;
use crate::text::{Label, Lang, Text, label, say};

pub(crate) struct MorpionCoach;

impl Coach<Morpion> for MorpionCoach {
    fn hint(&self, &board: &Board, thinking: &mut Thinking, out: &mut Text) -> Option<Cell> {
        let cell = bots::choose(board, Level::Hard, &mut thinking.stream)?;
        let reason = reason(board, cell)?.get(out.lang());
        say!(out, "Conseil : « {cell} » {reason}.", "Hint: “{cell}” {reason}.");
        Some(cell)
    }

    fn rank(&self, &board: &Board, count: usize, thinking: &mut Thinking, lang: Lang) -> Ranking {
        let hinted = bots::choose(board, Level::Hard, &mut thinking.stream);
        let mut values = Vec::from_iter(solver::values(board));
        values.sort_by_key(|&(cell, value)| Reverse((value, Some(cell) == hinted)));
        let ranked = |(cell, value): (Cell, i8)| {
            Some(Ranked {
                r#move: cell.to_string(),
                value: solver::chance(value),
                reason: reason(board, cell)?.get(lang),
            })
        };
        Ranking {
            measure: Measure::Chance,
            moves: values.into_iter().take(count).filter_map(ranked).collect(),
        }
    }

    fn solve(
        &self,
        game: &Morpion,
        scene: &Scene,
        _: &mut Thinking,
        out: &mut Text,
    ) -> Result<Fields, Refusal> {
        let side = game.board.turn().ok_or_else(Refusal::round_is_over)?;
        let (verdict, line) = solver::solve(game.board);
        Ok(verdict.report(side, &line, scene, out))
    }

    fn analyse(
        &self,
        start: &Morpion,
        moves: &[Cell],
        scene: &Scene,
        _: &Thinker,
        out: &mut Text,
    ) -> Result<Fields, Refusal> {
        let (analysis, boards) = solver::analyse(start.board, moves);
        let effect =
            |ply: usize, cell| reason(boards[ply], cell).map_or("", |reason| reason.get(scene.lang()));
        Ok(analysis.report(effect, scene, out))
    }
}

fn reason(board: Board, cell: Cell) -> Option<Label> {
    let side = board.turn()?;
    let (_, after) = board.successors().find(|&(played, _)| played == cell)?;
    let (_, value) = solver::values(board).find(|&(played, _)| played == cell)?;
    Some(match solver::verdict(value) {
        _ if after.winner().is_some() => {
            label("aligne trois symboles et gagne", "makes three in a line and wins")
        }
        Verdict::Win if after.threats(side).count() > 1 => {
            label("crée deux menaces à la fois et gagne", "makes two threats at once and wins")
        }
        Verdict::Win => label("force la victoire", "forces a win"),
        _ if board.threats(side.other()).any(|threat| threat == cell) => {
            label("bloque un alignement adverse", "blocks the opponent's line")
        }
        Verdict::Draw | Verdict::Unknown => label("assure au moins le match nul", "secures at least a draw"),
        Verdict::Loss if solver::values(board).any(|(_, other)| other > value) => {
            label("perd si l'adversaire joue bien", "loses to best play")
        }
        Verdict::Loss => label("résiste le plus longtemps", "holds out the longest"),
    })
}
