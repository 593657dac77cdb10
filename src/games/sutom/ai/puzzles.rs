//! Puzzles: find the word that the marks leave. Any word of the dictionary that fits them all is right.

use crate::game::{Judgement, Puzzles, Thinking};
use crate::games::sutom::Sutom;
use crate::games::sutom::rules::strict::ignored_clue;
use crate::games::sutom::ui::messages;
use crate::record::Goal;

impl Puzzles for Sutom {
    fn spot(&self, thinking: &mut Thinking) -> Option<(Goal, u8)> {
        self.solution(Goal::Word, thinking)?;
        let missing = self.grid().placed().iter().filter(|letter| letter.is_none()).count();
        // One missing letter is no puzzle.
        Some((Goal::Word, missing.checked_sub(1).filter(|&difficulty| difficulty > 0)?.min(5) as u8))
    }

    fn solution(&self, _: Goal, _: &mut Thinking) -> Option<String> {
        let grid = self.grid();
        let [word] = grid.fitting(grid.dictionary().secrets())[..] else { return None };
        (self.start.secret == Some(word) && !grid.rows().is_empty()).then(|| word.to_string())
    }

    fn judge(&self, _: Goal, step: &str, _: &mut Thinking) -> Judgement {
        let clue = step.parse().ok().and_then(|word| ignored_clue(self.grid(), &word));
        clue.map_or(Judgement::Solved, |clue| Judgement::Wrong(messages::clue_sentence(clue)))
    }
}
