//! `hint`, `solve` and `analyse`.

use std::cmp::Reverse;

use super::{bots, solver};
use crate::game::json::spelled;
use crate::game::{
    Advice, Analysis, Asker, Coach, Colour, Explain, Hint, Measure, Ranked, Ranking, Solution, Status,
    Thinker, Thinking, Verdict, Why,
};
use crate::games::morpion::{Board, Cell, Morpion};
use crate::record::Level;
use crate::syntax::{Refusal, Result};
use crate::text::{Label, Phrase, label, phrase};

pub(crate) struct MorpionCoach;

impl Coach<Morpion> for MorpionCoach {
    fn hint(&self, &board: &Board, thinking: &mut Thinking) -> Option<Hint> {
        let cell = bots::choose(board, Level::Hard, &mut thinking.stream)?;
        Some(Hint::new(cell, effect(board, cell)?))
    }

    fn rank(&self, &board: &Board, count: usize, thinking: &mut Thinking) -> Ranking {
        let hinted = bots::choose(board, Level::Hard, &mut thinking.stream);
        let mut values = Vec::from_iter(solver::values(board));
        values.sort_by_key(|&(cell, value)| Reverse((value, Some(cell) == hinted)));
        let ranked = |(cell, value): (Cell, i8)| {
            let effect = effect(board, cell)?;
            Some(Ranked { step: cell.to_string(), value: solver::chance(value), effect })
        };
        let moves = values.into_iter().take(count).filter_map(ranked).collect();
        Ranking { measure: Measure::Chance, moves }
    }

    fn solve(&self, game: &Morpion, _: Asker, _: &mut Thinking) -> Result<Box<dyn Advice>> {
        let to_move = game.turn().ok_or_else(Refusal::round_is_over)?.team();
        let (outcome, line) = solver::solve(game.board);
        Ok(Box::new(Solution { to_move, outcome, line: spelled(line) }))
    }

    fn analyse(&self, start: &Morpion, moves: &[Cell], _: Asker, _: &Thinker) -> Result<Analysis> {
        let (analysis, boards) = solver::analyse(start.board, moves);
        Ok(analysis.told(moves.len(), Morpion::COLOURS, |ply| boards[ply]))
    }

    fn why(&self, start: &Morpion, moves: &[Cell], _: Asker, _: &Thinker) -> Result<Why> {
        let ((analysis, boards), ply) = (solver::analyse(start.board, moves), moves.len() - 1);
        Ok(analysis.why(moves[ply], Morpion::COLOURS, &boards[ply]))
    }
}

impl Explain<Cell> for Board {
    fn after(&self, cell: Cell) -> Option<Self> {
        self.successors().find(|&(played, _)| played == cell).map(|(_, after)| after)
    }

    fn effect(&self, cell: Cell, _: bool) -> Phrase {
        effect(*self, cell).map(Phrase::from).unwrap_or_default()
    }

    fn threat(&self, colour: Colour) -> Option<Phrase> {
        let free = self.threats(colour).next()?;
        let from_free =
            |cell: Cell| (cell.column() as i32 - free.column() as i32, cell.row() as i32 - free.row() as i32);
        let own = || Cell::all().filter(|&cell| self.at(cell) == Some(colour));
        let is_in_line = |&(one, other): &(Cell, Cell)| {
            let ((x, y), (other_x, other_y)) = (from_free(one), from_free(other));
            one != other && x * other_y == y * other_x
        };
        let (one, other) = own().flat_map(|one| own().map(move |other| (one, other))).find(is_in_line)?;
        Some(phrase!(
            "La ligne de {one} et {other} va gagner",
            "The line of {one} and {other} is about to win"
        ))
    }
}

/// Says what a move does.
fn effect(board: Board, cell: Cell) -> Option<Label> {
    let colour = board.turn()?;
    let (_, after) = board.successors().find(|&(played, _)| played == cell)?;
    let (_, value) = solver::values(board).find(|&(played, _)| played == cell)?;
    Some(match solver::verdict(value) {
        _ if after.winner().is_some() => {
            label("aligne trois symboles et gagne", "makes three in a line and wins")
        }
        Verdict::Win if after.threats(colour).count() > 1 => {
            label("crée deux menaces à la fois et gagne", "makes two threats at once and wins")
        }
        Verdict::Win => label("force la victoire", "forces a win"),
        _ if board.threats(colour.other()).any(|threat| threat == cell) => {
            label("bloque un alignement adverse", "blocks the opponent's line")
        }
        Verdict::Draw | Verdict::Unknown => label("assure au moins le match nul", "secures at least a draw"),
        Verdict::Loss if solver::values(board).any(|(_, other)| other > value) => {
            label("perd si l'adversaire joue bien", "loses to best play")
        }
        Verdict::Loss => label("résiste le plus longtemps", "holds out the longest"),
    })
}
