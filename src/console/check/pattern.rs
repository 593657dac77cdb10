//! The patterns of a transcript in version 2: a line `...` matches any lines, and `[..]` any text within a line.
//!
//! Matching never backtracks. The text between two wildcards is matched at the first place where it fits, since a
//! later place would only leave less room for the rest.

const ANY_LINES: &str = "...";
const ANY_TEXT: &str = "[..]";

/// Rewrites the actual reply, keeping the expected patterns that still match.
/// The reply matches if, and only if, this gives back `expected`.
pub(super) fn restate<'a>(expected: &[&'a str], actual: &[&'a str]) -> Vec<&'a str> {
    let runs: Vec<&[&str]> = expected.split(|line| *line == ANY_LINES).collect();
    let [first, middle @ .., last] = &runs[..] else {
        return restate_lines(expected, actual);
    };
    // A first or a last run that has changed keeps its length.
    let start = places(first, actual).next().unwrap_or(0);
    let (head, mut rest) = actual.split_at(actual.len().min(start + first.len()));
    let mut restated = restate_lines(first, head);
    // Where a run between two `...` is gone, its neighbourhood is written out, so that the test does not weaken.
    let mut is_run_gone = false;
    let skip = |restated: &mut Vec<&'a str>, lines: &[&'a str], is_run_gone: bool| {
        restated.extend(if is_run_gone { lines } else { &[ANY_LINES] });
    };
    for run in middle {
        let Some(at) = places(run, rest).next() else {
            is_run_gone = true;
            continue;
        };
        skip(&mut restated, &rest[..at], std::mem::take(&mut is_run_gone));
        restated.extend(*run);
        rest = &rest[at + run.len()..];
    }
    let at = places(last, rest).next_back().unwrap_or(rest.len().saturating_sub(last.len()));
    skip(&mut restated, &rest[..at], is_run_gone);
    restated.extend(restate_lines(last, &rest[at..]));
    restated
}

/// The positions at which a run of patterns matches consecutive lines.
fn places(run: &[&str], lines: &[&str]) -> impl DoubleEndedIterator<Item = usize> {
    let starts = 0..(lines.len() + 1).saturating_sub(run.len());
    starts.filter(move |&at| run.iter().zip(&lines[at..]).all(|(pattern, line)| matches(pattern, line)))
}

/// Does the work of [`restate`] for patterns without `...`. Each pattern is tried at its own line, counted from
/// either end, and then at the other lines.
fn restate_lines<'a>(expected: &[&'a str], actual: &[&'a str]) -> Vec<&'a str> {
    let mut restated = actual.to_vec();
    let mut free = 0..actual.len();
    for (index, pattern) in expected.iter().enumerate().filter(|(_, line)| line.contains(ANY_TEXT)) {
        let from_end = (index + actual.len()).saturating_sub(expected.len());
        let mut candidates = [index, from_end].into_iter().chain(free.clone());
        if let Some(at) = candidates.find(|at| free.contains(at) && matches(pattern, actual[*at])) {
            restated[at] = pattern;
            free.start = at + 1;
        }
    }
    restated
}

fn matches(pattern: &str, line: &str) -> bool {
    let Some((start, after)) = pattern.split_once(ANY_TEXT) else { return pattern == line };
    let (middle, end) = after.rsplit_once(ANY_TEXT).unwrap_or(("", after));
    let between = line.strip_prefix(start).and_then(|rest| rest.strip_suffix(end));
    let find_each =
        |rest| middle.split(ANY_TEXT).try_fold(rest, |rest: &str, part| Some(rest.split_once(part)?.1));
    between.and_then(find_each).is_some()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Matching by trying every length for every wildcard. `None` is a wildcard.
    fn reference<P, T>(patterns: &[Option<P>], items: &[T], fits: &dyn Fn(&P, &T) -> bool) -> bool {
        match patterns {
            [] => items.is_empty(),
            [None, rest @ ..] => (0..=items.len()).any(|at| reference(rest, &items[at..], fits)),
            [Some(one), rest @ ..] => {
                items.first().is_some_and(|item| fits(one, item)) && reference(rest, &items[1..], fits)
            }
        }
    }

    fn reference_match(expected: &[&str], actual: &[&str]) -> bool {
        let lines: Vec<Option<&str>> = expected.iter().map(|&line| (line != "...").then_some(line)).collect();
        reference(&lines, actual, &|pattern, line| {
            let bytes: Vec<_> =
                pattern.replace("[..]", "*").bytes().map(|b| (b != b'*').then_some(b)).collect();
            reference(&bytes, line.as_bytes(), &u8::eq)
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn it_agrees_with_backtracking_and_what_it_writes_matches(
            expected in prop::collection::vec(
                select(&["...", "...", "a", "ab", "[..]", "a[..]", "[..]a", "a[..]a", "[..]b[..]a[..]"][..]), 0..6),
            actual in prop::collection::vec(select(&["", "a", "ab", "aba", "ba"][..]), 0..6),
        ) {
            let restated = restate(&expected, &actual);
            prop_assert_eq!(restated == expected, reference_match(&expected, &actual));
            prop_assert!(reference_match(&restated, &actual));
        }
    }

    #[test]
    fn a_changed_reply_keeps_the_patterns_that_still_match() {
        let cases = [
            ("x[..] old y[..]", "x1 new y2", "x[..] new y[..]"),
            ("x[..] y[..]", "new x1 y2 new", "new x[..] y[..] new"),
            ("old ... y[..]", "new a b y2", "new ... y[..]"),
            ("... old", "a b new", "... new"),
            ("a b ...", "new a b c", "new a b ..."),
            ("... a ... old ... d ...", "0 a b new d e", "... a b new d ..."),
        ];
        for (expected, actual, restated) in cases {
            let lines = |text: &'static str| Vec::from_iter(text.split(' '));
            assert_eq!(restate(&lines(expected), &lines(actual)), lines(restated));
        }
    }
}
