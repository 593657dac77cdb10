//! Puzzles: win by force, or find the move that holds.
//!
//! Any move after which the prover has a win is right, however long that win. A move holds if it has none for the opponent.

use super::analysis::{escape, win};
use super::searcher::{Line, NODES_PER_SECOND, Searcher};
use crate::game::{Explain, Judgement, Puzzles, Thinking, WHOLE, spell_line};
use crate::games::gomoku::{Gomoku, Move, Phase};
use crate::record::Goal;
use crate::text::{Phrase, phrase, tr};

/// The shares of a second for the proof that makes a puzzle, and for the one that judges an answer.
const GLANCE: u32 = WHOLE / 500;
const SCRUTINY: u32 = WHOLE / 5;

impl Puzzles for Gomoku {
    fn spot(&self, thinking: &mut Thinking) -> Option<(Goal, u8)> {
        if self.phase() != Phase::Play {
            return None;
        }
        // Making or blocking a five is the easiest of all.
        let difficulty = |line: Line| [1, 1, 2, 3, 4, 5, 5].get(line.len().div_ceil(2) - 1).copied();
        match win(&self.sheet, thinking, GLANCE) {
            Some(line) => Some((Goal::Win, difficulty(line)?)),
            None => {
                let threat = win(&self.sheet.passed(), thinking, GLANCE)?;
                // Against a longer threat, it is harder to see that there is one.
                let is_hidden = threat.len() > 3;
                Some((Goal::Hold, (difficulty(threat)? + u8::from(is_hidden)).min(5)))
            }
        }
    }

    fn solution(&self, goal: Goal, thinking: &mut Thinking) -> Option<String> {
        let point = if goal == Goal::Win {
            win(&self.sheet, thinking, SCRUTINY)?[0]
        } else {
            escape(&self.sheet, thinking)?
        };
        match (self.judge(goal, &point.to_string(), thinking), goal) {
            (Judgement::Solved, _) | (Judgement::Answered(_), Goal::Win) => Some(point.to_string()),
            _ => None,
        }
    }

    fn judge(&self, goal: Goal, step: &str, thinking: &mut Thinking) -> Judgement {
        let Ok(Move::Mark(point)) = step.parse() else {
            return Judgement::Wrong(phrase!(
                "Un point interdit perd la manche.",
                "A forbidden point loses the manche."
            ));
        };
        let Some((next, opponent)) =
            self.sheet.after(point).and_then(|next| next.turn().map(|colour| (next, colour)))
        else {
            return Judgement::Solved;
        };
        if goal == Goal::Win {
            let proof =
                Searcher::on(&next).and_then(|mut it| it.loss(thinking.budget(SCRUTINY, NODES_PER_SECOND)));
            if let Some(line) = proof {
                return Judgement::Answered(line[0].to_string());
            }
        }
        match win(&next, thinking, if goal == Goal::Win { GLANCE } else { SCRUTINY }) {
            Some(line) => Judgement::Wrong(Phrase::each(|lang| {
                let threat =
                    next.threat(opponent).map(|threat| format!("{}. ", threat.get(lang))).unwrap_or_default();
                let line = spell_line(&line);
                tr!(lang, "{threat}L'adversaire gagne : {line}", "{threat}The opponent wins: {line}")
            })),
            None if goal == Goal::Win => Judgement::Wrong(phrase!(
                "Après ce coup, aucun gain forcé n'est trouvé.",
                "After this move, no forced win is found."
            )),
            // A four only puts the question off, unless it may not be blocked.
            None => next
                .threats(opponent.other())
                .into_iter()
                .find(|&block| next.is_playable(block))
                .map_or(Judgement::Solved, |it| Judgement::Answered(it.to_string())),
        }
    }
}
