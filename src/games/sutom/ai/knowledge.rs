//! The words that may be the secret, and the solver's answers about them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::solver::{Plan, WORK_PER_SECOND, best_guess, plan};
use crate::game::{Thinking, WHOLE};
use crate::games::sutom::{Grid, Word};

/// On a grid played elsewhere, a common word is taken to be this many times as likely as another. The common words
/// together are then about as likely as all the others.
const COMMON_WEIGHT: u64 = 25;
/// The most common words that are weighed as the next guess, besides the solver's two choices.
const COMMON_GUESSES: usize = 3;
/// The sample sizes, for guesses and for secrets, used to find the guesses worth ranking.
const SAMPLED_GUESSES: usize = 3000;
const SAMPLED_SECRETS: usize = 200;

/// The information available to the coach and the computers. It does not include the secret.
#[derive(Clone, Copy)]
pub(crate) struct Knowledge<'a> {
    pub grid: &'a Grid,
    pub pool: Pool,
}

/// The list that the secret comes from.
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
    /// The candidates that are in the list of secrets.
    pub common: Vec<Word>,
    /// Whether the candidates come from all accepted words, and not only from the list of secrets.
    pub is_widened: bool,
}

/// The misses and tries after a guess, as weighted sums over the secrets. Lower is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    missed: u64,
    total: u64,
    secrets: u64,
}

/// At most `most` of the words, evenly spaced.
fn spread(words: &[Word], most: usize) -> Vec<Word> {
    words.iter().copied().step_by(words.len().div_ceil(most).max(1)).collect()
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
        let plan = plan(secrets, &self.guesses(secrets), self.grid.tries_left(), first, budget, &mut 0)?;
        // In strict mode a rare word that fits the marks might do better than any of the secrets.
        let is_unbeatable = !self.grid.is_strict || plan.total < 2 * secrets.len() as u64;
        Some(Plan { is_exact: plan.is_exact && is_unbeatable, ..plan })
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
        let choices = [best_for(common, WHOLE / 10), best_for(words, WHOLE * 2 / 5)].into_iter().flatten();
        let choices = choices.chain(common.iter().copied().take(COMMON_GUESSES));
        choices.min_by_key(|&guess| self.cost(guess, candidates, thinking, WHOLE / 20))
    }

    fn cost(self, guess: Word, candidates: &Candidates, thinking: &Thinking, share: u32) -> Cost {
        let Candidates { words, common, .. } = candidates;
        let extra_weight = if self.pool == Pool::Unknown { COMMON_WEIGHT - 1 } else { 0 };
        let mut cost = Cost::default();
        for (secrets, weight) in
            [(words, 1), (common, extra_weight)].into_iter().filter(|&(_, weight)| weight > 0)
        {
            if let Some(plan) = self.plan(secrets, Some(guess), thinking, share) {
                cost.missed += weight * plan.missed;
                cost.total += weight * plan.total;
                cost.secrets += weight * secrets.len() as u64;
            }
        }
        cost
    }

    /// The best guesses, each with the tries to expect: the hint, and those that split the candidates most.
    pub(super) fn rank(self, candidates: &Candidates, count: usize, thinking: &Thinking) -> Vec<(Word, f64)> {
        let Some(hinted) = self.best_guess(candidates, thinking) else { return Vec::new() };
        let sample = spread(&candidates.words, SAMPLED_SECRETS);
        let mut others = [spread(&self.guesses(&candidates.words), SAMPLED_GUESSES), sample.clone()].concat();
        others.sort_unstable();
        others.dedup();
        others.retain(|&word| word != hinted);
        others.sort_by_cached_key(|guess| {
            let patterns = BTreeSet::from_iter(sample.iter().map(|secret| secret.mark(guess))).len();
            let [may_win, is_common] =
                [&candidates.words, &candidates.common].map(|it| it.binary_search(guess).is_ok());
            Reverse((patterns + usize::from(may_win), is_common))
        });
        let share = WHOLE / (4 * count as u32);
        let weighed = std::iter::once(hinted).chain(others).take(2 * count - 1);
        let mut ranked =
            Vec::from_iter(weighed.map(|guess| (guess, self.cost(guess, candidates, thinking, share))));
        ranked.sort_by_key(|(_, cost)| cost.total + cost.missed);
        let mean = |cost: Cost| (cost.total + cost.missed) as f64 / cost.secrets as f64;
        ranked.into_iter().take(count).map(|(guess, cost)| (guess, mean(cost))).collect()
    }

    /// The words that the solver may play. In strict mode the list is empty, which leaves it only the secrets.
    fn guesses(self, secrets: &[Word]) -> Vec<Word> {
        if self.grid.is_strict {
            return Vec::new();
        }
        self.grid.dictionary().advisable(self.grid.length(), self.grid.first() as u8, secrets)
    }
}
