//! The guess that finds the secrets in the fewest tries, by branch and bound.
//!
//! A set of `n` secrets costs at least `2n - 1` guesses. So a guess that splits a set into `k` parts costs at least
//! `3n - k`, and one less if it may be the secret. Guesses are tried in that order until the bound shuts the rest out.
//! To give an answer at any time, a pass tries only the first few at each step, and passes widen until none is cut.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::marking::{BLOCK, Code, Matrix};
use crate::game::{Budget, WHOLE};
use crate::games::sutom::Word;

/// Guesses, summed over secrets.
type Cost = u64;
/// What a secret that is never found adds: more than any saving in guesses.
const MISS: Cost = 1 << 32;
/// The codes read in a second.
pub(crate) const PACE: u64 = 1_000_000_000;
/// The most codes in one matrix.
const MOST_CODES: usize = 1 << 26;
/// Up to so many secrets, it is faster to compare all pairs of codes than to count them.
const FEW: usize = 24;

/// A first guess, and what it leads to under the best play that was found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub guess: Word,
    /// The guesses made, summed over the secrets.
    pub total: u64,
    /// The secrets that the tries left cannot reach.
    pub missed: u64,
    /// Whether it is proven that nothing does better.
    pub is_exact: bool,
}

impl Plan {
    fn new(guess: Word, cost: Cost, is_exact: bool) -> Self {
        Self { guess, total: cost % MISS, missed: cost / MISS, is_exact }
    }
}

/// The best plan for some secrets, which are among the guesses. Both are sorted. `first` imposes the first guess.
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
    match first {
        None if secrets.len() * guesses.len() <= MOST_CODES => {
            Some(Solver::new(secrets, guesses, budget, work).widening(tries))
        }
        // Too many words to weigh: a secret that splits a sample well, and then each part with its own words.
        None => {
            let sample = Vec::from_iter(secrets.iter().copied().step_by(secrets.len().div_ceil(500)));
            let guess = Solver::new(&sample, &sample, budget, work).widening(tries).guess;
            Some(Plan { is_exact: secrets.len() == 1, ..after(guess, secrets, None, tries, budget, work) })
        }
        Some(guess) => Some(after(guess, secrets, Some(guesses), tries, budget, work)),
    }
}

fn after(
    guess: Word,
    secrets: &[Word],
    guesses: Option<&[Word]>,
    tries: usize,
    budget: Budget,
    work: &mut u64,
) -> Plan {
    let mut marked = Vec::from_iter(
        secrets.iter().filter(|&&secret| secret != guess).map(|secret| (secret.mark(&guess), *secret)),
    );
    marked.sort_unstable();
    let mut whole = Plan { guess, total: secrets.len() as u64, missed: 0, is_exact: true };
    for part in marked.chunk_by(|a, b| a.0 == b.0) {
        let part = Vec::from_iter(part.iter().map(|&(_, secret)| secret));
        // Two secrets need no other guess.
        match plan(&part, guesses.filter(|_| part.len() > 2).unwrap_or(&part), tries - 1, None, budget, work)
        {
            Some(Plan { total, missed, is_exact, .. }) => {
                whole = Plan {
                    guess,
                    total: whole.total + total,
                    missed: whole.missed + missed,
                    is_exact: whole.is_exact && is_exact,
                };
            }
            None => whole.missed += part.len() as u64,
        }
    }
    whole
}

/// What is known of a set: its cost with a guess, or without one a bound that its cost is not under.
#[derive(Clone, Copy)]
struct Finding {
    cost: Cost,
    guess: Option<usize>,
}

/// A set of secrets, and the tries left.
type Question = (Box<[u32]>, usize);

struct Solver<'a> {
    guesses: &'a [Word],
    /// Each secret's place among the guesses.
    places: Vec<usize>,
    matrix: Rc<Matrix>,
    budget: Budget<'a>,
    work: &'a mut u64,
    /// The most guesses tried at one step of this pass.
    width: usize,
    /// How many times the width has shut a guess out.
    cuts: u64,
    /// Each with the width that it holds for.
    known: FxHashMap<Question, (Finding, usize)>,
    /// For each code, the count of parts that it was last met in.
    met: Vec<u32>,
    counts: u32,
}

impl<'a> Solver<'a> {
    fn new(secrets: &[Word], guesses: &'a [Word], budget: Budget<'a>, work: &'a mut u64) -> Self {
        *work += 2 * (secrets.len() * guesses.len()) as u64;
        let places = secrets.iter().map(|secret| guesses.partition_point(|guess| guess < secret)).collect();
        let (matrix, known) = (Rc::new(Matrix::new(guesses, secrets)), FxHashMap::default());
        Self { guesses, places, matrix, budget, work, width: 1, cuts: 0, known, met: Vec::new(), counts: 0 }
    }

    fn is_spent(&self) -> bool {
        self.budget.used(*self.work) >= WHOLE
    }

    fn widening(mut self, tries: usize) -> Plan {
        let (all, mut best) = (Vec::from_iter(0..self.places.len() as u32), (Cost::MAX, 0));
        let is_exact = loop {
            let (cuts, found) = (self.cuts, self.solve(&all, tries, best.0));
            best = found.guess.map_or(best, |guess| best.min((found.cost, guess)));
            if self.cuts == cuts || self.is_spent() {
                break self.cuts == cuts;
            }
            self.width = self.width.saturating_mul(8);
        };
        Plan::new(self.guesses[best.1], best.0, is_exact)
    }

    /// A set's cost, if that is under `limit`.
    fn solve(&mut self, set: &[u32], tries: usize, limit: Cost) -> Finding {
        let (count, first) = (set.len() as Cost, Some(self.places[set[0] as usize]));
        if tries == 1 || count <= 2 {
            return Finding {
                cost: if tries == 1 { count + (count - 1) * MISS } else { 2 * count - 1 },
                guess: first,
            };
        }
        let key = (Box::from(set), tries);
        if let Some(&(known, width)) = self
            .known
            .get(&key)
            .filter(|(it, width)| *width >= self.width && (it.guess.is_some() || it.cost >= limit))
        {
            self.cuts += u64::from(width != usize::MAX);
            return known;
        }
        let (cuts, mut best) = (self.cuts, Finding { cost: limit, guess: None });
        for (tried, (bound, guess)) in self.promising(set, limit).into_iter().enumerate() {
            if bound >= best.cost {
                break;
            }
            if tried >= self.width || (tried > 0 && self.is_spent()) {
                self.cuts += 1;
                break;
            }
            let cost = self.cost(set, guess, tries, bound, best.cost);
            if cost < best.cost {
                best = Finding { cost, guess: Some(guess) };
            }
        }
        self.known.insert(key, (best, if self.cuts == cuts { usize::MAX } else { self.width }));
        best
    }

    /// What a set costs after a guess, from its `bound`, if that is under `limit`.
    fn cost(&mut self, set: &[u32], guess: usize, tries: usize, mut bound: Cost, limit: Cost) -> Cost {
        let others = set.iter().filter(|&&secret| self.places[secret as usize] != guess);
        let mut marked =
            Vec::from_iter(others.map(|&secret| (self.matrix.code(guess, secret as usize), secret)));
        marked.sort_unstable();
        *self.work += 20 * set.len() as u64;
        let mut parts = Vec::from_iter(marked.chunk_by(|a, b| a.0 == b.0).filter(|part| part.len() > 1));
        parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
        for part in parts {
            let (part, least) =
                (Vec::from_iter(part.iter().map(|&(_, secret)| secret)), 2 * part.len() as Cost - 1);
            bound += self.solve(&part, tries - 1, limit - bound + least).cost - least;
            if bound >= limit {
                break;
            }
        }
        bound
    }

    /// The guesses whose bound is under `limit`, lowest first. One that is sure to be best may stand alone.
    fn promising(&mut self, set: &[u32], limit: Cost) -> Vec<(Cost, usize)> {
        let (count, matrix) = (set.len() as Cost, Rc::clone(&self.matrix));
        let places = Vec::from_iter(set.iter().map(|&secret| self.places[secret as usize]));
        let mut bounds = Vec::new();
        for &guess in &places {
            let bound =
                3 * count - 1 - self.parts(set.iter().map(|&secret| matrix.code(guess, secret as usize)));
            if bound == 2 * count - 1 {
                return vec![(bound, guess)];
            }
            bounds.push((bound, guess));
        }
        *self.work += count * count;
        // No other guess can beat 2n, so they are looked at only if that would help.
        for (block, codes) in matrix.blocks().enumerate().filter(|_| limit > 2 * count) {
            *self.work += BLOCK as u64 * count;
            let parts = self.parts_of_block(set, codes);
            for (guess, parts) in (block * BLOCK..self.guesses.len()).zip(parts) {
                let bound = 3 * count - Cost::from(parts);
                if bound < limit && parts > 1 && places.binary_search(&guess).is_err() {
                    bounds.push((bound, guess));
                }
            }
            if parts.iter().any(|&parts| Cost::from(parts) == count) {
                break;
            }
        }
        // The sort is stable, so at equal bounds a guess that may win comes first.
        bounds.sort_by_key(|&(bound, _)| bound);
        bounds
    }

    fn parts(&mut self, codes: impl Iterator<Item = Code>) -> Cost {
        self.met.resize(1 << Code::BITS, 0);
        self.counts += 1;
        let (met, mark) = (&mut self.met[..1 << Code::BITS], self.counts);
        codes.map(|code| Cost::from(std::mem::replace(&mut met[usize::from(code)], mark) != mark)).sum()
    }

    fn parts_of_block(&mut self, set: &[u32], codes: &[[Code; BLOCK]]) -> [u16; BLOCK] {
        if set.len() > FEW {
            return std::array::from_fn(|lane| {
                self.parts(set.iter().map(|&secret| codes[secret as usize][lane])) as u16
            });
        }
        let mut parts = [0; BLOCK];
        for (at, &secret) in set.iter().enumerate() {
            let (own, mut is_new) = (&codes[secret as usize], [1u16; BLOCK]);
            for other in set[..at].iter().map(|&other| &codes[other as usize]) {
                (0..BLOCK).for_each(|lane| is_new[lane] &= u16::from(own[lane] != other[lane]));
            }
            (0..BLOCK).for_each(|lane| parts[lane] += is_new[lane]);
        }
        parts
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::game::Thinking;
    use crate::record::Stream;

    /// Words with many repeated letters.
    fn words(stream: &mut Stream, count: usize, length: usize, alphabet: usize) -> Vec<Word> {
        let mut word = || {
            Vec::from_iter(
                (0..length).map(|place| b'a' + if place == 0 { 0 } else { stream.below(alphabet) as u8 }),
            )
        };
        let mut words = Vec::from_iter((0..count).filter_map(|_| Word::from_letters(&word())));
        words.sort_unstable();
        words.dedup();
        words
    }

    #[test]
    fn the_matrix_holds_the_marks_of_the_rule() {
        for length in 6..=9 {
            let words = words(&mut Stream::for_deal(length as u32), 150, length, 3);
            let matrix = Matrix::new(&words, &words);
            for (guess, secret) in
                (0..words.len()).flat_map(|guess| (0..words.len()).map(move |secret| (guess, secret)))
            {
                let marks = words[secret].mark(&words[guess]).to_string();
                let bits =
                    |wanted| marks.bytes().skip(1).fold(0, |bits, mark| 2 * bits + u8::from(mark == wanted));
                assert_eq!(matrix.code(guess, secret).to_le_bytes(), [bits(b'R'), bits(b'J')]);
            }
        }
    }

    /// The secrets missed and the guesses made after one guess, trying every guess at every later step.
    fn brute_force(guess: Word, secrets: &[Word], guesses: &[Word], tries: usize) -> (u64, u64) {
        let mut parts: BTreeMap<_, Vec<Word>> = BTreeMap::new();
        secrets
            .iter()
            .filter(|&&secret| secret != guess)
            .for_each(|secret| parts.entry(secret.mark(&guess)).or_default().push(*secret));
        let best = |part: &Vec<Word>| {
            let costs =
                guesses.iter().filter(|_| tries > 1).map(|&next| brute_force(next, part, guesses, tries - 1));
            costs.min().unwrap_or((part.len() as u64, 0))
        };
        parts.values().map(best).fold((0, secrets.len() as u64), |sum, cost| (sum.0 + cost.0, sum.1 + cost.1))
    }

    #[test]
    fn the_solver_agrees_with_brute_force() {
        let (mut with_misses, mut by_other_words) = (0, 0);
        for seed in 0..300 {
            let mut thinking = Thinking { stream: Stream::for_deal(seed), clock: None, time: None };
            let (stream, tries) = (&mut thinking.stream, 1 + seed as usize % 4);
            // Words that differ little are the hardest to tell apart.
            let mut guesses = words(stream, if tries == 4 { 2 } else { 5 }, 6, 2 + seed as usize % 6);
            let twin = |stream: &mut Stream| {
                [b'a', b'a' + stream.below(8) as u8, b'a' + stream.below(2) as u8, b'a', b'b', b'a']
            };
            let twins = Vec::from_iter(
                (0..if tries == 4 { 8 } else { 14 }).filter_map(|_| Word::from_letters(&twin(stream))),
            );
            guesses.extend(&twins);
            guesses.sort_unstable();
            guesses.dedup();
            let secrets = Vec::from_iter(
                guesses.iter().copied().filter(|word| twins.contains(word) || stream.below(3) == 0),
            );
            let solve = |first| plan(&secrets, &guesses, tries, first, thinking.budget(WHOLE, PACE), &mut 0);
            let Some(best) = solve(None) else { continue };
            for &guess in &guesses {
                let (imposed, cost) =
                    (solve(Some(guess)).unwrap(), brute_force(guess, &secrets, &guesses, tries));
                assert_eq!((imposed.missed, imposed.total), cost, "{guess} for {secrets:?}");
                assert!(
                    best.is_exact
                        && (best.missed, best.total) <= cost
                        && (guess != best.guess || (best.missed, best.total) == cost),
                    "{secrets:?}"
                );
            }
            with_misses += usize::from(best.missed > 0 && tries > 1);
            by_other_words += usize::from(!secrets.contains(&best.guess));
        }
        assert!(with_misses > 10 && by_other_words > 10, "{with_misses} {by_other_words}");
    }
}
