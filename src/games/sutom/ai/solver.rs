//! The guess that finds the secrets in the fewest tries on average, by branch and bound.
//!
//! The cost of a set of secrets is the number of guesses made, summed over its secrets. At best one is found at once
//! and each other with the next guess, so `n` secrets cost at least `2n - 1`. It follows that a guess that splits
//! them into `k` buckets, one for each pattern of marks, costs at least `3n - k`, or one less if it may be the secret.
//! Guesses are tried in order of that bound, until it rules out all the rest.
//!
//! So that it can answer at any time, the search uses iterative broadening: a pass tries only the first few guesses
//! at each node, and each pass tries more, until one leaves nothing out.

use std::cmp::Reverse;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::marking::{BLOCK, Pattern, PatternMatrix};
use crate::game::{Budget, WHOLE};
use crate::games::sutom::Word;

/// A number of guesses, summed over secrets.
type Cost = u64;
/// The penalty for a secret that is not found in time. It outweighs any saving in guesses.
const MISS: Cost = 1 << 32;
/// The work done in a second, counted in patterns read.
pub(crate) const WORK_PER_SECOND: u64 = 1_000_000_000;
/// The most patterns in one matrix.
const MAX_MATRIX_SIZE: u64 = 1 << 26;
/// The work, for each pattern, of building a matrix and searching it once.
const FIRST_PASS_COST: u64 = 4;
/// The most secrets that a guess is chosen on, when the whole matrix would be too large.
const SAMPLE_SIZE: usize = 500;
/// Up to this many secrets, the fastest way to count different patterns is to compare every pair.
const MAX_PAIRWISE: usize = 24;
/// The width of a search that left no guess out.
const FULL_WIDTH: usize = usize::MAX;

/// A first guess, and its cost under the best play that was found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub guess: Word,
    /// The guesses made, summed over the secrets.
    pub total: u64,
    /// How many secrets are not found before the tries run out.
    pub missed: u64,
    /// Whether it is proven that nothing does better.
    pub is_exact: bool,
}

impl Plan {
    fn new(guess: Word, cost: Cost, is_exact: bool) -> Self {
        Self { guess, total: cost % MISS, missed: cost / MISS, is_exact }
    }
}

/// The best plan for some secrets, which must be among the guesses. Both lists must be sorted. With no
/// guesses, each word that is played must be one that may still be the secret.
///
/// `first` imposes the first guess. The work done is added to `work`, which is what `budget` limits.
pub(crate) fn plan(
    secrets: &[Word],
    guesses: &[Word],
    tries: usize,
    first: Option<Word>,
    budget: Budget,
    work: &mut u64,
) -> Option<Plan> {
    if secrets.is_empty() || tries == 0 {
        return None;
    }
    if let Some(guess) = first {
        return Some(plan_after(guess, secrets, Some(guesses), tries, budget, work));
    }
    if is_affordable(secrets, guesses, budget, *work) {
        return Some(Solver::new(secrets, guesses, budget, work).run(tries));
    }
    // There are too many words. Play the best guess for a sample of the secrets, and from then on guess only secrets.
    let guess = guess_by_sample(secrets, tries, budget, work);
    let plan = plan_after(guess, secrets, None, tries, budget, work);
    Some(Plan { is_exact: secrets.len() == 1, ..plan })
}

/// The first guess of [`plan`], without the work of computing its cost.
pub(crate) fn best_guess(secrets: &[Word], guesses: &[Word], tries: usize, budget: Budget) -> Option<Word> {
    if secrets.is_empty() || tries == 0 {
        return None;
    }
    if is_affordable(secrets, guesses, budget, 0) {
        return Some(Solver::new(secrets, guesses, budget, &mut 0).run(tries).guess);
    }
    Some(guess_by_sample(secrets, tries, budget, &mut 0))
}

/// Whether what is left of the budget pays for the whole matrix, and for a first pass over it.
fn is_affordable(secrets: &[Word], guesses: &[Word], budget: Budget, work: u64) -> bool {
    let left = budget.work() / u64::from(WHOLE) * u64::from(WHOLE - budget.used(work));
    secrets.len() as u64 * guesses.len().max(secrets.len()) as u64
        <= (left / FIRST_PASS_COST).clamp(4, MAX_MATRIX_SIZE)
}

fn guess_by_sample(secrets: &[Word], tries: usize, budget: Budget, work: &mut u64) -> Word {
    if budget.used(*work) >= WHOLE {
        return secrets[secrets.len() / 2];
    }
    let sample: Vec<Word> = secrets.iter().copied().step_by(secrets.len().div_ceil(SAMPLE_SIZE)).collect();
    Solver::new(&sample, &sample, budget, work).run(tries).guess
}

/// Plays a guess, and plans for each bucket that it leaves. Without `guesses`, only a bucket's own words are tried.
fn plan_after(
    guess: Word,
    secrets: &[Word],
    guesses: Option<&[Word]>,
    tries: usize,
    budget: Budget,
    work: &mut u64,
) -> Plan {
    let others = secrets.iter().filter(|&&secret| secret != guess);
    let mut marked: Vec<_> = others.map(|&secret| (secret.mark(&guess), secret)).collect();
    marked.sort_unstable();
    let mut whole = Plan { guess, total: secrets.len() as u64, missed: 0, is_exact: true };
    for bucket in marked.chunk_by(|(a, _), (b, _)| a == b) {
        let bucket: Vec<Word> = bucket.iter().map(|&(_, secret)| secret).collect();
        let next_guesses = match guesses {
            // With one or two secrets left, nothing beats guessing them.
            Some(guesses) if bucket.len() > 2 => guesses,
            _ => &bucket,
        };
        match plan(&bucket, next_guesses, tries - 1, None, budget, work) {
            Some(rest) => {
                whole.total += rest.total;
                whole.missed += rest.missed;
                whole.is_exact &= rest.is_exact;
            }
            None => whole.missed += bucket.len() as u64,
        }
    }
    whole
}

/// The lowest possible cost of a set with this number of secrets.
fn least_cost(secrets: usize) -> Cost {
    2 * secrets as Cost - 1
}

/// The result of searching a set of secrets under a limit.
#[derive(Clone, Copy)]
struct Solution {
    /// The cost after `guess`. If there is no guess, nothing cheaper than this cost was found.
    cost: Cost,
    guess: Option<usize>,
}

/// A guess, with a lower bound on what a set costs after it.
#[derive(Clone, Copy)]
struct Candidate {
    bound: Cost,
    guess: usize,
}

#[derive(PartialEq, Eq, Hash)]
struct MemoKey {
    set: Box<[u32]>,
    tries: usize,
}

#[derive(Clone, Copy)]
struct MemoEntry {
    solution: Solution,
    /// The width that the set was searched at, or [`FULL_WIDTH`].
    width: usize,
}

/// The search over one pattern matrix. A guess is an index into the guesses, and a set holds indices of secrets.
struct Solver<'a> {
    guesses: &'a [Word],
    /// A guess must be one of the secrets that are left.
    is_strict: bool,
    /// Each secret's index among the guesses.
    secret_as_guess: Vec<usize>,
    matrix: Rc<PatternMatrix>,
    budget: Budget<'a>,
    work: &'a mut u64,
    /// The most guesses that this pass tries at one node.
    width: usize,
    /// How often the width or the budget has left a guess untried. A search that does not add to it is exact.
    truncations: u64,
    memo: FxHashMap<MemoKey, MemoEntry>,
    counter: PatternCounter,
}

impl<'a> Solver<'a> {
    fn new(secrets: &'a [Word], guesses: &'a [Word], budget: Budget<'a>, work: &'a mut u64) -> Self {
        let is_strict = guesses.is_empty();
        let guesses = if is_strict { secrets } else { guesses };
        *work += 2 * (secrets.len() * guesses.len()) as u64;
        let index = |secret| guesses.partition_point(|guess| guess < secret);
        Self {
            guesses,
            is_strict,
            secret_as_guess: secrets.iter().map(index).collect(),
            matrix: Rc::new(PatternMatrix::new(guesses, secrets)),
            budget,
            work,
            width: 1,
            truncations: 0,
            memo: FxHashMap::default(),
            counter: PatternCounter::default(),
        }
    }

    fn is_budget_spent(&self) -> bool {
        self.budget.used(*self.work) >= WHOLE
    }

    /// Searches wider and wider, until a pass is exact or the budget is spent.
    fn run(mut self, tries: usize) -> Plan {
        let all: Vec<u32> = (0..self.secret_as_guess.len() as u32).collect();
        let mut best_cost = Cost::MAX;
        let mut best_guess = 0;
        loop {
            let truncations_before = self.truncations;
            let solution = self.solve(&all, tries, best_cost);
            if let Some(guess) = solution.guess
                && (solution.cost, guess) < (best_cost, best_guess)
            {
                best_cost = solution.cost;
                best_guess = guess;
            }
            let is_exact = self.truncations == truncations_before;
            if is_exact || self.is_budget_spent() {
                return Plan::new(self.guesses[best_guess], best_cost, is_exact);
            }
            self.width = self.width.saturating_mul(8);
        }
    }

    /// The best guess for a set, if one costs less than `limit`.
    fn solve(&mut self, set: &[u32], tries: usize, limit: Cost) -> Solution {
        let first_secret = Some(self.secret_as_guess[set[0] as usize]);
        if tries == 1 {
            let count = set.len() as Cost;
            return Solution { cost: count + (count - 1) * MISS, guess: first_secret };
        }
        if set.len() <= 2 {
            return Solution { cost: least_cost(set.len()), guess: first_secret };
        }

        let key = MemoKey { set: set.into(), tries };
        if let Some(&MemoEntry { solution, width }) = self.memo.get(&key)
            && width >= self.width
            && (solution.guess.is_some() || solution.cost >= limit)
        {
            if width != FULL_WIDTH {
                self.truncations += 1;
            }
            return solution;
        }

        let truncations_before = self.truncations;
        let mut best = Solution { cost: limit, guess: None };
        for (tried, candidate) in self.candidates(set, limit).into_iter().enumerate() {
            if candidate.bound >= best.cost {
                break;
            }
            if tried >= self.width || (tried > 0 && self.is_budget_spent()) {
                self.truncations += 1;
                break;
            }
            let cost = self.cost_after(candidate, set, tries, best.cost);
            if cost < best.cost {
                best = Solution { cost, guess: Some(candidate.guess) };
            }
        }
        let width = if self.truncations == truncations_before { FULL_WIDTH } else { self.width };
        self.memo.insert(key, MemoEntry { solution: best, width });
        best
    }

    /// The cost of a set after a guess. The search stops as soon as the cost is known to reach `limit`.
    fn cost_after(&mut self, candidate: Candidate, set: &[u32], tries: usize, limit: Cost) -> Cost {
        let Candidate { bound, guess } = candidate;
        let others = set.iter().filter(|&&secret| self.secret_as_guess[secret as usize] != guess);
        let mut marked: Vec<(Pattern, u32)> =
            others.map(|&secret| (self.matrix.pattern(guess, secret as usize), secret)).collect();
        marked.sort_unstable();
        *self.work += 20 * set.len() as u64;

        // The bound assumes that every bucket costs the least it can. Correct that, from the largest bucket down.
        let mut buckets: Vec<_> =
            marked.chunk_by(|(a, _), (b, _)| a == b).filter(|bucket| bucket.len() > 1).collect();
        buckets.sort_by_key(|bucket| Reverse(bucket.len()));
        let mut cost = bound;
        for bucket in buckets {
            let bucket: Vec<u32> = bucket.iter().map(|&(_, secret)| secret).collect();
            let assumed = least_cost(bucket.len());
            cost += self.solve(&bucket, tries - 1, limit - cost + assumed).cost - assumed;
            if cost >= limit {
                break;
            }
        }
        cost
    }

    /// The guesses worth trying for a set under `limit`, lowest bound first.
    fn candidates(&mut self, set: &[u32], limit: Cost) -> Vec<Candidate> {
        let count = set.len() as Cost;
        let matrix = Rc::clone(&self.matrix);
        let possible_secrets: Vec<usize> =
            set.iter().map(|&secret| self.secret_as_guess[secret as usize]).collect();
        let mut candidates = Vec::new();
        for &guess in &possible_secrets {
            let buckets =
                self.counter.count(set.iter().map(|&secret| matrix.pattern(guess, secret as usize)));
            let candidate = Candidate { bound: 3 * count - 1 - buckets, guess };
            // Nothing beats a possible secret that tells all the others apart.
            if buckets == count {
                return vec![candidate];
            }
            candidates.push(candidate);
        }
        *self.work += count * count;

        // A guess that cannot be the secret costs at least `2n`.
        if limit > 2 * count && !self.is_strict {
            for (block, patterns) in matrix.blocks().enumerate() {
                *self.work += BLOCK as u64 * count;
                let bucket_counts = self.count_buckets(set, patterns);
                for (guess, buckets) in (block * BLOCK..self.guesses.len()).zip(bucket_counts) {
                    let bound = 3 * count - Cost::from(buckets);
                    if bound < limit && buckets > 1 && possible_secrets.binary_search(&guess).is_err() {
                        candidates.push(Candidate { bound, guess });
                    }
                }
                // Once one of them tells all the secrets apart, no later one can do better.
                if bucket_counts.iter().any(|&buckets| Cost::from(buckets) == count) {
                    break;
                }
            }
        }
        // The sort is stable, so at equal bounds a guess that may win comes first.
        candidates.sort_by_key(|candidate| candidate.bound);
        candidates
    }

    /// The number of buckets into which each guess of a block splits a set.
    fn count_buckets(&mut self, set: &[u32], patterns: &[[Pattern; BLOCK]]) -> [u16; BLOCK] {
        if set.len() > MAX_PAIRWISE {
            return std::array::from_fn(|lane| {
                self.counter.count(set.iter().map(|&secret| patterns[secret as usize][lane])) as u16
            });
        }
        // A secret opens a new bucket if its pattern differs from those of all the secrets before it.
        let mut counts = [0; BLOCK];
        for (index, &secret) in set.iter().enumerate() {
            let own = &patterns[secret as usize];
            let mut is_new = [1u16; BLOCK];
            for &earlier in &set[..index] {
                let other = &patterns[earlier as usize];
                for lane in 0..BLOCK {
                    is_new[lane] &= u16::from(own[lane] != other[lane]);
                }
            }
            for lane in 0..BLOCK {
                counts[lane] += is_new[lane];
            }
        }
        counts
    }
}

/// Counts different patterns, in a table that need not be cleared between two counts.
#[derive(Default)]
struct PatternCounter {
    /// For each pattern, the generation in which it was last seen. It is allocated on first use.
    last_seen: Vec<u32>,
    generation: u32,
}

impl PatternCounter {
    fn count(&mut self, patterns: impl Iterator<Item = Pattern>) -> u64 {
        const PATTERNS: usize = 1 << Pattern::BITS;
        self.last_seen.resize(PATTERNS, 0);
        self.generation += 1;
        let generation = self.generation;
        // A slice of known length spares the bounds checks.
        let last_seen = &mut self.last_seen[..PATTERNS];
        let mut count = 0;
        for pattern in patterns {
            let seen = &mut last_seen[usize::from(pattern)];
            count += u64::from(*seen != generation);
            *seen = generation;
        }
        count
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::game::Thinking;
    use crate::record::Stream;

    fn random_letter(stream: &mut Stream, alphabet: usize) -> u8 {
        b'a' + stream.below(alphabet) as u8
    }

    /// Sorted words that start with `a`. A small alphabet gives them many repeated letters.
    fn random_words(stream: &mut Stream, count: usize, length: usize, alphabet: usize) -> Vec<Word> {
        let mut words = Vec::new();
        for _ in 0..count {
            let mut letters = vec![b'a'];
            letters.resize_with(length, || random_letter(stream, alphabet));
            words.push(Word::from_letters(&letters).unwrap());
        }
        words.sort_unstable();
        words.dedup();
        words
    }

    /// One of a few words that differ in two letters only, and so are hard to tell apart.
    fn lookalike(stream: &mut Stream) -> Word {
        let letters = [b'a', random_letter(stream, 8), random_letter(stream, 2), b'a', b'b', b'a'];
        Word::from_letters(&letters).unwrap()
    }

    #[test]
    fn the_matrix_holds_the_marks_of_the_rule() {
        for length in 6..=9 {
            let words = random_words(&mut Stream::for_deal(length as u32), 150, length, 3);
            let matrix = PatternMatrix::new(&words, &words);
            for guess in 0..words.len() {
                for secret in 0..words.len() {
                    let marks = words[secret].mark(&words[guess]).to_string();
                    let bits = |wanted| {
                        marks.bytes().skip(1).fold(0, |bits, mark| 2 * bits + u8::from(mark == wanted))
                    };
                    assert_eq!(matrix.pattern(guess, secret).to_le_bytes(), [bits(b'R'), bits(b'J')]);
                }
            }
        }
    }

    /// Lower is better, and a miss outweighs any number of guesses.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    struct Score {
        missed: u64,
        total: u64,
    }

    impl From<Plan> for Score {
        fn from(plan: Plan) -> Self {
            Self { missed: plan.missed, total: plan.total }
        }
    }

    /// The score after one guess, trying every guess at every later step.
    fn brute_force(guess: Word, secrets: &[Word], guesses: &[Word], tries: usize) -> Score {
        let mut buckets: BTreeMap<_, Vec<Word>> = BTreeMap::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            buckets.entry(secret.mark(&guess)).or_default().push(secret);
        }
        let mut score = Score { missed: 0, total: secrets.len() as u64 };
        for bucket in buckets.values() {
            if tries == 1 {
                score.missed += bucket.len() as u64;
            } else {
                let best =
                    guesses.iter().map(|&next| brute_force(next, bucket, guesses, tries - 1)).min().unwrap();
                score.missed += best.missed;
                score.total += best.total;
            }
        }
        score
    }

    #[test]
    fn the_solver_agrees_with_brute_force() {
        let mut plans_with_misses = 0;
        let mut plans_by_other_words = 0;
        for seed in 0..300 {
            let mut thinking = Thinking::by_work(Stream::for_deal(seed), None);
            let stream = &mut thinking.stream;
            let tries = 1 + seed as usize % 4;
            // Four tries deep, brute force can afford fewer words.
            let word_count = if tries == 4 { 2 } else { 5 };
            let lookalike_count = if tries == 4 { 8 } else { 14 };
            let mut guesses = random_words(stream, word_count, 6, 2 + seed as usize % 6);
            let lookalikes: Vec<Word> = (0..lookalike_count).map(|_| lookalike(stream)).collect();
            guesses.extend(&lookalikes);
            guesses.sort_unstable();
            guesses.dedup();
            let mut secrets = guesses.clone();
            secrets.retain(|word| lookalikes.contains(word) || stream.below(3) == 0);

            let solve = |first| {
                plan(&secrets, &guesses, tries, first, thinking.budget(WHOLE, WORK_PER_SECOND), &mut 0)
                    .unwrap()
            };
            let best = solve(None);
            assert!(best.is_exact, "{secrets:?}");
            for &guess in &guesses {
                let expected = brute_force(guess, &secrets, &guesses, tries);
                assert_eq!(Score::from(solve(Some(guess))), expected, "{guess} for {secrets:?}");
                assert!(Score::from(best) <= expected, "{guess} for {secrets:?}");
                if guess == best.guess {
                    assert_eq!(Score::from(best), expected, "{secrets:?}");
                }
            }
            plans_with_misses += usize::from(best.missed > 0 && tries > 1);
            plans_by_other_words += usize::from(!secrets.contains(&best.guess));
        }
        assert!(plans_with_misses > 10, "{plans_with_misses}");
        assert!(plans_by_other_words > 10, "{plans_by_other_words}");
    }
}
