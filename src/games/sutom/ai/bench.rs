//! The solver's workloads: the best opening for every length and first letter.

use serde_json::json;

use super::solver::{PACE, plan};
use crate::game::{Thinking, WHOLE, Work, Workload, fields};
use crate::games::sutom::rules::dictionary::List;
use crate::games::sutom::{Dictionary, LENGTHS, TRIES};
use crate::record::Stream;

pub(crate) const WORKLOADS: &[Workload] = &[
    Workload { name: "secrets", run: |progress| groups(Dictionary::french().secrets(), progress) },
    Workload { name: "all words", run: |progress| groups(Dictionary::french().accepted(), progress) },
];

fn groups(secrets: &List, progress: &dyn Fn(u32)) -> Work {
    let (dictionary, thinking) =
        (Dictionary::french(), Thinking { stream: Stream::for_deal(0), clock: None, time: None });
    let all: usize = LENGTHS.map(|length| secrets.starting(length, b"").len()).sum();
    let (mut nodes, mut words, mut total, mut groups, mut proven, mut missed) = (0, 0, 0, 0, 0, 0);
    for (length, first) in LENGTHS.flat_map(|length| (b'a'..=b'z').map(move |first| (length, first))) {
        let [secrets, guesses] = [secrets, dictionary.accepted()]
            .map(|list| Vec::from_iter(list.starting(length, &[first]).iter()));
        let mut work = 0;
        let Some(plan) = plan(&secrets, &guesses, TRIES, None, thinking.budget(WHOLE, PACE), &mut work)
        else {
            continue;
        };
        (nodes, words, total, missed) =
            (nodes + work, words + secrets.len(), total + plan.total, missed + plan.missed);
        (groups, proven) = (groups + 1, proven + u32::from(plan.is_exact));
        progress((words * WHOLE as usize / all) as u32);
    }
    let mean = (total * 10_000 / words as u64) as f64 / 10_000.0;
    let findings = [
        ("words", json!(words)),
        ("mean", json!(mean)),
        ("missed", json!(missed)),
        ("groups", json!(groups)),
        ("proven", json!(proven)),
    ];
    Work { nodes, findings: fields(findings) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_group_of_secrets_has_its_proven_optimum() {
        let findings = serde_json::Value::from(groups(Dictionary::french().secrets(), &|_| ()).findings);
        assert_eq!(findings, json!({"words": 6105, "mean": 2.261, "missed": 0, "groups": 92, "proven": 92}));
    }
}
