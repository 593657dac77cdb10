//! Which words may be the secret, and the solver's answers about them.

use super::solver::{Plan, WORK_PER_SECOND, best_guess, plan};
use crate::game::{Thinking, WHOLE};
use crate::games::sutom::{Grid, Word};

/// On a grid played elsewhere, a common word is taken to be so many times as likely as another. The common words
/// together are then about as likely as all the others.
const COMMON_WEIGHT: u64 = 25;
/// The most common words that are weighed as the next guess, besides the solver's two choices.
const COMMON_GUESSES: usize = 3;

/// All that the coach and the computers know.
#[derive(Clone, Copy)]
pub(crate) struct Knowledge<'a> {
    pub grid: &'a Grid,
    pub pool: Pool,
}

/// Where the secret comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pool {
    /// The list of secrets.
    Common,
    /// The other accepted words.
    Rare,
    /// Another game, whose list is not known.
    Unknown,
}

pub(super) struct Candidates {
    /// The words that could be the secret.
    pub words: Vec<Word>,
    /// Those of them that are in the list of secrets.
    pub common: Vec<Word>,
    /// They were sought among all accepted words.
    pub is_widened: bool,
}

impl Knowledge<'_> {
    pub(super) fn candidates(self) -> Candidates {
        let dictionary = self.grid.dictionary();
        let common = self.grid.fitting(dictionary.secrets());
        let has_one_list = dictionary.custom().next().is_some();
        let is_widened = common.is_empty() || (self.pool != Pool::Common && !has_one_list);
        let words = if is_widened { self.grid.fitting(dictionary.accepted()) } else { common.clone() };
        Candidates { words, common, is_widened }
    }

    pub(super) fn plan(
        self,
        secrets: &[Word],
        first: Option<Word>,
        thinking: &Thinking,
        share: u32,
    ) -> Option<Plan> {
        let budget = thinking.budget(share, WORK_PER_SECOND);
        plan(secrets, &self.guesses(secrets), self.grid.tries_left(), first, budget, &mut 0)
    }

    pub(super) fn best_guess(self, candidates: &Candidates, thinking: &Thinking) -> Option<Word> {
        let Candidates { words, common, .. } = candidates;
        let best_for = |secrets: &[Word], share| {
            let budget = thinking.budget(share, WORK_PER_SECOND);
            best_guess(secrets, &self.guesses(secrets), self.grid.tries_left(), budget)
        };
        if self.pool != Pool::Unknown || common.is_empty() || common.len() == words.len() {
            return best_for(words, WHOLE);
        }
        // The solver takes all words as equally likely, so a few guesses are each solved for both lists.
        let weighted_cost = |&guess: &Word| {
            let [all, common] =
                [words, common].map(|secrets| self.plan(secrets, Some(guess), thinking, WHOLE / 20));
            let weigh = |all, common| all + (COMMON_WEIGHT - 1) * common;
            all.zip(common)
                .map(|(all, common)| (weigh(all.missed, common.missed), weigh(all.total, common.total)))
        };
        let choices = [best_for(common, WHOLE / 10), best_for(words, WHOLE * 2 / 5)].into_iter().flatten();
        choices.chain(common.iter().copied().take(COMMON_GUESSES)).min_by_key(weighted_cost)
    }

    fn guesses(self, secrets: &[Word]) -> Vec<Word> {
        self.grid.dictionary().advisable(self.grid.length(), self.grid.first() as u8, secrets)
    }
}
