//! Puzzles: win by force, or find the move that holds. The solver settles every answer.

use super::solver;
use crate::game::{Explain, Judgement, Puzzles, Thinking, Verdict, spell_line};
use crate::games::morpion::Morpion;
use crate::record::Goal;
use crate::text::phrase;

impl Puzzles for Morpion {
    fn spot(&self, _: &mut Thinking) -> Option<(Goal, u8)> {
        let outcomes = Vec::from_iter(solver::values(self.board).map(|(_, value)| value.signum()));
        let best = *outcomes.iter().max().filter(|&&best| best >= 0)?;
        let right = outcomes.iter().filter(|&&outcome| outcome == best).count();
        // In a position where most moves do as well, there is nothing to find.
        (2 * right <= outcomes.len()).then_some(())?;
        let is_threatened = self.board.threats(self.board.turn()?.other()).next().is_some();
        Some(match (best, solver::solve(self.board).1.len()) {
            (1, 1) => (Goal::Win, 1),
            (1, 3) => (Goal::Win, if is_threatened { 2 } else { 3 }),
            (1, _) => (Goal::Win, if right == 1 { 5 } else { 4 }),
            _ if is_threatened => (Goal::Hold, 1),
            _ => (Goal::Hold, if 3 * right <= outcomes.len() { 5 } else { 4 }),
        })
    }

    fn solution(&self, _: Goal, _: &mut Thinking) -> Option<String> {
        solver::solve(self.board).1.first().map(ToString::to_string)
    }

    fn judge(&self, goal: Goal, step: &str, _: &mut Thinking) -> Judgement {
        let next = step.parse().ok().and_then(|cell| self.board.after(cell)).unwrap_or(self.board);
        match solver::solve(next) {
            _ if next.winner().is_some() => Judgement::Solved,
            (Verdict::Loss, line) => Judgement::Answered(line[0].to_string()),
            (Verdict::Win, line) => {
                let line = spell_line(&line);
                Judgement::Wrong(phrase!("L'adversaire gagne : {line}", "The opponent wins: {line}"))
            }
            _ if goal == Goal::Hold => Judgement::Solved,
            _ => Judgement::Wrong(phrase!("Ce coup ne mène qu'au nul.", "This move leads only to a draw.")),
        }
    }
}
