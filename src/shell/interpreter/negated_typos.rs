//! A `!` over a line that cannot be read, such as `!crad 7S`. It fails unless `expect refused=` explains it.
//!
//! The outcome is known only at the next command, so the failure is kept until the front end asks for it.

use super::{Failure, Interpreter, Reach};
use crate::text::clip;

/// The refusals of a line that cannot be read.
const UNREAD: [&str; 11] = [
    "unknown_command",
    "unknown_game",
    "unknown_option",
    "unknown_topic",
    "missing_argument",
    "extra_argument",
    "bad_value",
    "bad_notation",
    "bad_players",
    "ambiguous",
    "unreadable",
];
/// The most that wait for a front end to ask for them.
const MOST: usize = 100;

struct Typo {
    statement: String,
    code: &'static str,
    reason: String,
    /// Which of the sitting's lines holds it or sources it, from 1.
    typed_line: usize,
    /// The number of that line in the front end's file.
    number: Option<usize>,
    /// `FILE:LINE`, which may be in a sourced file.
    place: Option<String>,
}

/// A `!` that has failed because nothing explains it.
pub(crate) struct Unexplained {
    /// The number of the line that holds it or sources it.
    pub number: usize,
    /// `FILE:LINE`, which may be in a sourced file.
    pub place: String,
    pub reason: String,
}

#[derive(Default)]
pub(in crate::shell) struct NegatedTypos {
    /// The last command's, which an `expect refused=` may still explain.
    open: Option<Typo>,
    failed: Vec<Typo>,
}

impl NegatedTypos {
    pub fn is_empty(&self) -> bool {
        self.open.is_none() && self.failed.is_empty()
    }

    pub fn explain(&mut self) {
        self.open = None;
    }

    /// Another command has come, or the end of the sitting.
    pub fn close(&mut self) {
        if let Some(typo) = self.open.take()
            && self.failed.len() < MOST
        {
            self.failed.push(typo);
        }
    }

    /// Which of the sitting's lines holds the one that may still be explained.
    pub fn open_line(&self) -> Option<usize> {
        self.open.as_ref().map(|typo| typo.typed_line)
    }

    /// Says where the line that has just run is.
    pub fn locate(&mut self, place: impl Fn() -> String) {
        for typo in self.open.iter_mut().chain(&mut self.failed) {
            typo.place.get_or_insert_with(&place);
        }
    }

    /// Takes those that have failed. `number` is that of the line that has just run.
    pub fn take(&mut self, number: usize, lang: crate::text::Lang) -> Vec<Unexplained> {
        if let Some(typo) = &mut self.open {
            typo.number.get_or_insert(number);
        }
        let told = |Typo { statement, code, reason, number: own_number, place, .. }| Unexplained {
            number: own_number.unwrap_or(number),
            place: place.unwrap_or_default(),
            reason: crate::text::tr!(
                lang,
                "ce « ! » ne prouve rien, car sa commande n'a pas été comprise : {reason} \
                 Si ce refus est voulu, écrivez « {statement}; expect refused={code} ».",
                "this “!” proves nothing, since its command was not understood: {reason} \
                 If that refusal is meant, write “{statement}; expect refused={code}”."
            ),
        };
        self.failed.drain(..).map(told).collect()
    }
}

impl Interpreter<'_, '_, '_> {
    /// The statement `typed`, which starts with `!`, has got this refusal.
    pub(super) fn note_negated_typo(&mut self, typed: &str, failure: Failure) {
        if UNREAD.contains(&failure.code) {
            let (statement, typed_line) = (clip(typed, 200), self.world.log.lines());
            let Failure { code, reason, .. } = failure;
            self.world.log.close_negated_typo();
            self.world.log.negated_typos.open =
                Some(Typo { statement, code, reason, typed_line, number: None, place: None });
        }
    }

    /// A command is about to run. It does not, if a `!` is left unexplained and the host stops at a failure.
    pub(super) fn close_negated_typo(&mut self) -> Result<(), Failure> {
        let Some(Typo { code, .. }) = self.world.log.negated_typos.open else { return Ok(()) };
        self.world.log.close_negated_typo();
        if !self.world.bails() {
            return Ok(());
        }
        let reason = self.world.out.lang().pick(
            "cette commande n'a pas été exécutée : celle du « ! » qui la précède n'a pas été comprise.",
            "this command was not run: that of the “!” before it was not understood.",
        );
        let (reason, cause) = (reason.to_owned(), reason.to_owned());
        Err(Failure { code, reason, cause, reach: Reach::Everything, was_reported: true, has_turns: false })
    }
}
