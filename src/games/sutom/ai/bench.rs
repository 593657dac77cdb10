//! The solver's workloads: the best opening for every length and first letter.

use serde::Serialize;

use super::solver::{WORK_PER_SECOND, plan};
use crate::game::json::fields;
use crate::game::{Thinking, WHOLE, Work, Workload};
use crate::games::sutom::rules::dictionary::WordList;
use crate::games::sutom::{Dictionary, LENGTHS, TRIES};
use crate::record::Stream;

pub(crate) const WORKLOADS: &[Workload] = &[
    Workload { name: "secrets", run: |progress| groups(Dictionary::french().secrets(), progress) },
    Workload { name: "all words", run: |progress| groups(Dictionary::french().accepted(), progress) },
];

#[derive(Default, Serialize)]
struct Findings {
    words: usize,
    /// The mean tries a word, to four decimals.
    mean: f64,
    missed: u64,
    groups: u32,
    proven: u32,
}

fn groups(secrets: &WordList, progress: &dyn Fn(u32)) -> Work {
    let dictionary = Dictionary::french();
    let thinking = Thinking::by_work(Stream::for_deal(0), None);
    let all: usize = LENGTHS.map(|length| secrets.starting(length, b"").len()).sum();
    let mut findings = Findings::default();
    let mut nodes = 0;
    let mut total = 0;
    for (length, first) in LENGTHS.flat_map(|length| (b'a'..=b'z').map(move |first| (length, first))) {
        let secrets = Vec::from_iter(secrets.starting(length, &[first]).iter());
        let guesses = dictionary.advisable(length, first, &secrets);
        let mut work = 0;
        let Some(plan) =
            plan(&secrets, &guesses, TRIES, None, thinking.budget(WHOLE, WORK_PER_SECOND), &mut work)
        else {
            continue;
        };
        nodes += work;
        total += plan.total;
        findings.words += secrets.len();
        findings.missed += plan.missed;
        findings.groups += 1;
        findings.proven += u32::from(plan.is_exact);
        progress((findings.words * WHOLE as usize / all) as u32);
    }
    findings.mean = (total * 10_000 / findings.words as u64) as f64 / 10_000.0;
    Work { nodes, findings: fields(findings) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_group_of_secrets_has_its_proven_optimum() {
        let findings = serde_json::Value::from(groups(Dictionary::french().secrets(), &|_| ()).findings);
        assert_eq!(
            findings,
            serde_json::json!({"words": 6105, "mean": 2.2586, "missed": 0, "groups": 92, "proven": 92})
        );
    }
}
