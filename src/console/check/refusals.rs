//! The rules for failing lines in a transcript: an assertion must hold, and a refusal must be written in the reply.

use std::collections::HashSet;

use super::findings::Findings;
use crate::shell::{Reply, after_quit};
use crate::text::{joined, printable, tr};

/// The refusals not marked with `!` that come from one typed line, or from the lines that it sources.
pub(super) struct Refusals {
    /// The number of the typed line.
    number: usize,
    /// The refused lines' places and replies, in the order of the output.
    refused: Vec<(String, Reply)>,
}

impl Refusals {
    /// Collects the refusals. Failed assertions are always faults, so they go to `findings` at once.
    pub fn sort(
        number: usize,
        reply: Reply,
        mut failed: Vec<(String, Reply)>,
        findings: &mut Findings,
    ) -> Self {
        let is_own = reply.error.is_some() && !reply.was_reported;
        if is_own || (reply.assertion_failed && !failed.iter().any(|(_, it)| it.assertion_failed)) {
            failed.push((format!("{}:{number}", findings.name), reply));
        }
        for (place, reply) in failed.extract_if(.., |(_, reply)| reply.assertion_failed) {
            let lang = findings.lang();
            let reason = match reply.error.filter(|_| reply.code.is_some()) {
                Some(error) => tr!(lang, "une vérification échoue : {error}", "an assertion fails: {error}"),
                None => after_quit(lang).to_owned(),
            };
            findings.fault_at(number, &place, &reason);
        }
        Self { number, refused: failed }
    }

    /// The index of the first refusal whose cause does not appear in these lines, however they are wrapped.
    pub fn first_missing(&self, lines: &[&str]) -> Option<usize> {
        if self.refused.is_empty() {
            return None;
        }
        let text = unwrapped(lines);
        let mut rest = &text[..];
        self.refused.iter().position(|(_, reply)| {
            let found = rest.split_once(&cause(reply));
            found.inspect(|(_, after)| rest = after).is_none()
        })
    }

    /// Whether `new` holds more refusals than `old`, and not only the same ones in other words.
    pub fn are_more(&self, old: &[&str], new: &[&str]) -> bool {
        let errors = |lines: &[&str]| {
            lines.iter().filter(|line| line.starts_with("Erreur : ") || line.starts_with("Error: ")).count()
        };
        // SUTOM's refusals are whole lines with nothing before them, and their wording is fixed.
        let causes =
            HashSet::<&str>::from_iter(self.refused.iter().filter_map(|(_, it)| it.cause.as_deref()));
        let fixed = |lines: &[&str]| lines.iter().filter(|line| causes.contains(*line)).count();
        errors(new) + fixed(new) > errors(old) + fixed(old)
    }

    /// Records a fault for the refusal at the index that [`Self::first_missing`] has returned.
    pub fn fault(&self, index: usize, findings: &mut Findings) {
        let (place, reply) = &self.refused[index];
        let error = reply.error.as_deref().unwrap_or_default();
        let reason = tr!(
            findings.lang(),
            "un refus n'est pas écrit dans la réponse : {error} S'il est voulu, ajoutez « ! » devant la commande.",
            "a refusal is not written in the reply: {error} If it is meant, add “!” before the command."
        );
        findings.fault_at(self.number, place, &reason);
    }
}

fn cause(reply: &Reply) -> String {
    unwrapped(&[&printable(reply.cause.as_deref().unwrap_or_default())])
}

/// Joins wrapped lines into one. It also restores `>`, which is shown as `›` at the start of a line.
fn unwrapped(lines: &[&str]) -> String {
    joined(lines.iter().flat_map(|line| line.split_whitespace()), " ").replace('›', ">")
}
