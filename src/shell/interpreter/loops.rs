//! `for` and `until`, and the values that `$KEY` stands for.

use super::{Interpreter, Stop};
use crate::language::claims::Claim;
use crate::language::loops::ForHead;
use crate::shell::assertions;
use crate::syntax::{Refusal, Result, Statements, Token, Variables, refuse};
use crate::text::{Lang, clip, joined, tr};

/// The most loops inside one another.
const DEEPEST: usize = 16;
/// The most turns of one `until`.
const MOST_TURNS: usize = 10_000;

/// The turn that a loop is at.
#[derive(Clone)]
pub(in crate::shell) enum Turn {
    For {
        name: String,
        value: String,
    },
    /// The turns are counted from 1.
    Until(usize),
}

pub(super) fn for_each(run: &mut Interpreter, head: &ForHead, body: &Statements) -> Result<(), Stop> {
    let mut values = head.values().peekable();
    while let Some(value) = values.next() {
        let outcome = take_turn(run, Turn::For { name: head.name.clone(), value }, body);
        if outcome.is_err() || run.reply.quit {
            run.reply.assertion_failed |= values.peek().is_some() && (run.reply.quit || body.has_assertion());
            return outcome;
        }
    }
    Ok(())
}

pub(super) fn until(run: &mut Interpreter, claims: &[Claim], body: &Statements) -> Result<(), Stop> {
    let mut turns = 0;
    while let Some(untrue) = assertions::first_untrue(run.sitting, claims)?.filter(|_| !run.reply.quit) {
        if turns == MOST_TURNS {
            return Err(still_untrue(&untrue).into());
        }
        turns += 1;
        take_turn(run, Turn::Until(turns), body)?;
    }
    if turns == 0 && body.has_assertion() {
        return Err(refuse!(
            assertion_failed,
            "la condition est déjà vraie : les vérifications de la boucle ne sont jamais atteintes.",
            "the claim holds already, so the loop's assertions are never reached."
        )
        .into());
    }
    Ok(())
}

fn still_untrue(untrue: &Refusal) -> Refusal {
    let [fr, en] = [Lang::Fr, Lang::En].map(|lang| untrue.cause(lang));
    refuse!(assertion_failed, "après {MOST_TURNS} tours, {fr}", "after {MOST_TURNS} turns, {en}")
}

fn take_turn(run: &mut Interpreter, turn: Turn, body: &Statements) -> Result<(), Stop> {
    if run.world.nesting.loops.len() == DEEPEST {
        return Err(refuse!(
            too_deep,
            "plus de {DEEPEST} boucles imbriquées.",
            "more than {DEEPEST} nested loops."
        )
        .into());
    }
    run.world.nesting.loops.push(turn);
    let outcome = run.statements(body.clone());
    run.world.nesting.loops.pop();
    // The page takes the reply in larger pieces, since each comes with a position.
    if run.world.services.page.is_none() {
        run.world.flush(run.sitting);
    }
    outcome.map_err(Stop::Failed)
}

/// The sentence that says at which turn of each loop a line has failed.
pub(super) fn describe(loops: &[Turn], lang: Lang) -> String {
    let each = loops.iter().map(|turn| match turn {
        Turn::For { name, value } => format!("{name}={}", clip(value, 40)),
        Turn::Until(number) => tr!(lang, "tour {number} de until", "turn {number} of until"),
    });
    let turns = joined(each, ", ");
    tr!(lang, "Dans la boucle : {turns}.", "In the loop: {turns}.")
}

impl Variables for Interpreter<'_, '_, '_> {
    fn is_in_loop(&self) -> bool {
        !self.world.nesting.loops.is_empty()
    }

    fn loop_value(&self, sought: &str) -> Option<&str> {
        self.world.nesting.loops.iter().rev().find_map(|turn| match turn {
            Turn::For { name, value } if name == sought => Some(value.as_str()),
            _ => None,
        })
    }

    fn key_value(&self, key: &Token) -> Result<Vec<String>> {
        assertions::key_value(self.sitting, key)
    }
}
